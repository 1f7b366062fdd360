#include "tests/support/Logged.h"
#include "tests/support/Program.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using pendula::Logged;

/// Known pendulums, in random quantities, units, headings, separators and spellings of time. Each
/// gives the truth within three stated errors, or else asks, and one of the answers gives it.
class FitPropertyTest : public QObject
{
    Q_OBJECT

    struct Column {
        QString name;
        QString unit; ///< As the heading has it
        std::function<QString(const Logged &)> cell;
    };

    struct Quantity {
        QStringList names;
        QStringList units;
        std::function<double(const Logged &)> value; ///< In that unit
        QString asNamed;                             ///< What `--columns` calls it
    };

    double between(double low, double high)
    {
        return std::lerp(low, high, double(m_random()) / 0x1p32);
    }
    bool chance(double share) { return between(0, 1) < share; }
    template <typename Item>
    Item oneOf(const QList<Item> &items)
    {
        return items[qsizetype(m_random() % items.size())];
    }
    double noise() { return between(-1, 1) + between(-1, 1) + between(-1, 1); }

    [[nodiscard]] QString number(double value, int decimals) const
    {
        return pendula::fixed(value, decimals).replace(u'.', m_mark);
    }

    Column anyTime()
    {
        const auto name = oneOf<QString>({"t", "time", "Time", "TIME", "Zeit"});
        const double start = chance(0.5) ? 0 : std::floor(between(1, 500));
        if (chance(0.3)) {
            const QString format = oneOf<QString>({"mm:ss.zzz", "hh:mm:ss.zzz", "hh:mm:ss:zzz",
                                                   "dd/MM/yyyy hh:mm:ss.zzz", "h:mm:ss.zzz AP",
                                                   "yyyy-MM-ddThh:mm:ss.zzz"})
                                       .replace(u'.', m_mark);
            const QDateTime first({2026, 3, 12}, {int(between(0, 24)), 10, 30});
            return {name, {}, [=](const Logged &at) {
                        return QLocale::c().toString(first.addMSecs(qRound(1000 * at.time)),
                                                     format);
                    }};
        }
        const auto [unit, scale] = oneOf<std::pair<QString, double>>(
            {{"s", 1}, {"seconds", 1}, {"ms", 1e3}, {"µs", 1e6}, {"ns", 1e9}, {"min", 1.0 / 60}});
        return {name, scale >= 1 && chance(0.3) ? QString() : unit,
                [=, this, scale = scale](const Logged &at) {
                    return number((start + at.time) * scale,
                                  std::max(0, 4 - int(std::floor(std::log10(scale)))));
                }};
    }

    static QList<Quantity> quantities()
    {
        const QStringList angle{"angle", "Angle", "theta", "θ", "Angular Position", "Winkel"};
        const QStringList rate{"omega", "gyro_z", "Angular Velocity", "wz"};
        const QStringList position{"x", "Position", "distance"};
        const double perRadian = pendula::degreesInARadian;
        return {
            {angle, {"deg", "°", "degrees", ""}, &Logged::degrees, "theta1=2:deg"},
            {angle, {"rad", "radians", ""}, &Logged::angle, "theta1=2:rad"},
            {angle, {"mrad"}, [](const Logged &at) { return 1000 * at.angle; }, "theta1=2:mrad"},
            {angle, {"rev"}, [](const Logged &at) { return at.degrees() / 360; }, "theta1=2:rev"},
            {rate, {"rad/s", "rad s-1", ""}, &Logged::rate, "omega1=2:rad/s"},
            {rate,
             {"°/s", "deg/s", "dps", ""},
             [=](const Logged &at) { return perRadian * at.rate; },
             "omega1=2:deg/s"},
            {position, {"m", ""}, [](const Logged &at) { return 0.4 + at.x(); }, "raw1=2"},
            {position, {"cm", ""}, [](const Logged &at) { return 100 * at.x(); }, "raw1=2"},
            {position,
             {"mm", "px", ""},
             [](const Logged &at) { return 700 + 1000 * at.x(); },
             "raw1=2"},
            {{"height", "Height", "y", "h"}, {"m"}, &Logged::height, "height1=2"},
            {{"height", "y"},
             {"cm"},
             [](const Logged &at) { return 100 * (at.height() - at.length); },
             "height1=2"},
            {{"tension", "Force", "F"}, {"N"}, &Logged::tension, "height1=2"}};
    }

    Column anyColumnOf(const Quantity &quantity, const pendula::Swinging &swinging)
    {
        const double rate = std::sqrt(9.81 / swinging.length) * swinging.amplitude;
        const double size = std::abs(quantity.value({0, 0, swinging.amplitude, 0, swinging.length})
                                     - quantity.value({0, 0, 0, rate, swinging.length}));
        const double scatter = size * oneOf<double>({0, 0.002, 0.01, 0.03});
        const int decimals = std::max(0, 3 - int(std::floor(std::log10(size))));
        return {oneOf(quantity.names), oneOf(quantity.units), [=, this](const Logged &at) {
                    return number(quantity.value(at) + scatter * noise(), decimals);
                }};
    }

    QString anyTable(const QList<Column> &columns, const pendula::Swinging &swinging, bool isHeaded)
    {
        const auto separator = oneOf<QString>({",", ";", "\t"});
        const bool isQuoted = chance(0.2) || separator == m_mark;
        const auto form = oneOf<QString>({"%1 (%2)", "%1 [%2]", "%1 / %2", "%1(%2)", "%1 in %2"});
        const auto lineOf = [&](const auto &cellOf) {
            QStringList cells;
            for (const Column &column : columns)
                cells << (isQuoted ? u'"' + cellOf(column) + u'"' : cellOf(column));
            return cells.join(separator);
        };
        const QString heading = lineOf([&](const Column &column) {
            return column.unit.isEmpty() ? column.name : form.arg(column.name, column.unit);
        });
        const double period = 2 * std::sqrt(swinging.length);
        return pendula::logOf(
                   isHeaded ? (chance(0.2) ? "Pendulum, second try\n" : "") + heading : QString(),
                   [&](const Logged &at) {
                       return lineOf([&](const Column &column) { return column.cell(at); });
                   },
                   swinging, between(8, 20) * period, oneOf<double>({25, 50, 100}))
            .replace("\n", oneOf<QString>({"\n", "\r\n"}));
    }

    std::mt19937 m_random;
    QChar m_mark;
    QTemporaryDir m_folder;

private slots:
    void theTruthOrAQuestion_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < qEnvironmentVariable("PENDULA_FITS", "120").toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void theTruthOrAQuestion()
    {
        QFETCH(int, seed);
        m_random.seed(seed);
        m_mark = chance(0.3) ? u',' : u'.';
        const pendula::Swinging swinging{.length = between(0.2, 2.5),
                                         .amplitude = between(0.05, 0.8),
                                         .viscous = oneOf<double>({0.005, 0.02, 0.06})};
        const Quantity quantity = oneOf(quantities());
        const Column time = anyTime();
        const Column column = anyColumnOf(quantity, swinging);
        // These units and quantities cannot be found from the numbers.
        const bool isHeaded =
            time.unit == "min" || quantity.asNamed.startsWith("height") || chance(0.85);
        const QString path = m_folder.filePath("readings.csv");
        const QString text = anyTable({time, column}, swinging, isHeaded);
        writeBytes(path, text.toUtf8());
        const QString command =
            QString("fit \"%1\" ").arg(path)
            + (chance(0.5) ? "--set gravity=9.81"
                           : QString("--set length1=%1").arg(swinging.length, 0, 'g', 9));
        const QString story = QString("L = %1 m at %2 rad, %3\n%4\n")
                                  .arg(swinging.length)
                                  .arg(swinging.amplitude)
                                  .arg(command, text.left(120));

        Outcome outcome = cli(command);
        // A column of nothing but such as 9,245 does not tell what its commas are.
        if (outcome.errors.contains("decimals or thousands")) {
            QVERIFY2(!text.contains(QRegularExpression(R"((?<![\d:])(0,\d|\d+,(\d\d?|\d{4,})\b))")),
                     qPrintable(story));
            return;
        }
        if (outcome.status != 0) {
            // Only a heading that does not give the quantity and its unit leaves room for a
            // question.
            const bool isOpen = !isHeaded || column.unit.isEmpty() || column.name.size() == 1;
            QVERIFY2(isOpen && outcome.status == 2 && outcome.errors.contains("What is it?"),
                     qPrintable(story + outcome.errors));
            QVERIFY2(outcome.errors.contains(quantity.asNamed.toUtf8())
                         || column.unit.contains(QRegularExpression("mrad|rev")),
                     qPrintable(story + outcome.errors));
            outcome = cli(command + " --columns " + quantity.asNamed);
        }
        const QJsonObject json = QJsonDocument::fromJson(outcome.output).object();
        const double found = json["gravity_m_s2"].toDouble() / json["length_m"].toDouble();
        const double error =
            json["gravity_error_m_s2"].toDouble() > 0
                ? json["gravity_error_m_s2"].toDouble() / json["gravity_m_s2"].toDouble()
                : json["length_error_m"].toDouble() / json["length_m"].toDouble();
        QVERIFY2(std::abs(found * swinging.length / 9.81 - 1) <= 3 * error && error < 0.07,
                 qPrintable(story + outcome.errors + outcome.output));
    }
};

PENDULA_TEST(FitPropertyTest)
#include "FitPropertyTest.moc"
