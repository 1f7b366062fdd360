#include "app/drawing/Axis.h"
#include "app/scene/parameters/Parameter.h"
#include "app/text/NumberText.h"
#include "tests/support/Scenes.h"

#include <cmath>
#include <limits>
#include <random>

using namespace pendula;

/// Whatever number the app prints, it reads back.
class ReadBackTest : public QObject
{
    Q_OBJECT

    double share() { return static_cast<double>(m_random() >> 11) * 0x1p-53; }

    /// Of either sign, and from 10⁻ⁿ to 10ⁿ in size.
    double anyNumber(double n)
    {
        return (m_random() % 2 ? -1 : 1) * std::pow(10, n * (2 * share() - 1));
    }

    /// NaN if it is refused.
    static double typed(const QString &text, Unit unit = Unit::None, bool degrees = false)
    {
        double value = NAN;
        errorOf([&] { value = readNumber(text, unit, NumberStyle::ofField(degrees)); });
        return value;
    }

    static void verifyRead(const QString &text, double read, double value, double tolerance)
    {
        QVERIFY2(
            std::abs(read - value) <= tolerance + 1e-15 * std::abs(value),
            qPrintable(
                QString("%1 in %2 is not %3").arg(text, QLocale().name()).arg(value, 0, 'g', 17)));
    }

    static void verifyTicks(const Axis &axis)
    {
        QVERIFY(std::isfinite(axis.max - axis.min) && axis.min < axis.max);
        QVERIFY2(axis.ticks.size() >= 2 && axis.ticks.size() <= 9,
                 qPrintable(QString("%1 ticks from %2 to %3")
                                .arg(axis.ticks.size())
                                .arg(axis.min)
                                .arg(axis.max)));
        QSet<QString> labels;
        for (const auto &[place, label] : axis.ticks) {
            labels << label;
            QVERIFY(axis.shareOf(place) > -0.01 && axis.shareOf(place) < 1.01);
            // To a pixel or so: at the deepest zoom, doubles are hardly finer.
            const double read = axis.placeOf(axis.unit.toSi(typed(label)));
            verifyRead(
                label, read, place,
                std::min(1e-12 * std::abs(place) + 1e-15 * axis.log, (axis.max - axis.min) / 200));
        }
        QCOMPARE(labels.size(), std::ssize(axis.ticks));
    }

    std::mt19937_64 m_random{9};

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void everyFormInEveryLocale()
    {
        const auto locales = QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript,
                                                      QLocale::AnyTerritory);
        QVERIFY(locales.size() > 100);
        for (const QLocale &locale : locales) {
            QLocale::setDefault(locale);
            // 20.125 has the three decimals that could be taken for thousands.
            for (const double value : {20.125, anyNumber(7), anyNumber(300)}) {
                const double size = std::abs(value);
                const double ifLarge = size >= 1e7 ? 5e-3 * size : 0; // It has three digits.
                const auto verify = [&](const QString &text, double tolerance) {
                    verifyRead(text, typed(text), value, tolerance);
                    QVERIFY2(!text.contains(QRegularExpression(R"([\x{600}-\x{6ff}])")),
                             "right to left");
                };
                verify(fixedText(value, 3), 5e-4 + ifLarge);
                verify(settingText(value, 2), 5e-6 * size + ifLarge);
                verify(scientificText(value, 3), 5e-4 * size);
                verify(measuredText(value, 5), (size < 1e-4 ? 5e-3 : 5e-5) * size + ifLarge);
                verify(uncertainText(value, size / 50), std::max(1e-3 * size, 5e-7) + ifLarge);
                QCOMPARE(readNumber(exactText(value), Unit::None), value);
            }
            const int power = static_cast<int>(m_random() % 600) - 300;
            QCOMPARE(typed("10" + superscriptText(power)) / std::pow(10, power), 1);
            QCOMPARE(typed(locale.toString(-12.5)), -12.5);
            // Toki Pona writes 1 23 45,5, which could be three numbers.
            const QString grouped = locale.toString(12345.5, 'f', 1);
            QCOMPARE(typed(grouped), grouped.count(u'\u00a0') > 1 ? NAN : 12345.5);

            const Parameter &row = parameters()[m_random() % parameters().size()];
            const double usual = row.field.get(Scene());
            QCOMPARE(row.read(row.shownText(usual, true), NumberStyle::ofField(true)), usual);
            verifyTicks(
                Axis::fitting("x", {}, {0, std::abs(anyNumber(12))}, Axis::Shape::Symmetric));
        }
    }

    void everyParameterOverItsWholeRange()
    {
        for (const char *locale : {"en_GB", "de_DE", "ar_EG"}) {
            QLocale::setDefault(QLocale(locale));
            for (const Parameter &row : parameters()) {
                const auto [min, max] = row.valid;
                std::vector<double> values;
                if (row.kind == Parameter::Kind::Number)
                    values = {min, max, std::lerp(min, max, share()), std::lerp(min, max, 1e-7)};
                if (row.kind == Parameter::Kind::WholeNumber)
                    values = {min, max};
                for (const NamedValue &name : row.names)
                    values.push_back(name.value);
                for (const double value : values) {
                    for (const bool degrees : {false, true}) {
                        const QString text = row.shownText(value, degrees);
                        double read = NAN;
                        QCOMPARE(
                            errorOf([&] { read = row.read(text, NumberStyle::ofField(degrees)); }),
                            "");
                        if (read != value)
                            verifyRead(text, read, value, 1e-5 * std::abs(value));
                    }
                }
            }
        }
    }

    void ticksDifferAndEqualTheirValuesAtAnyZoom()
    {
        const std::array units{UnitSpelling(), shownUnit(Unit::Angle, true), findUnit("cm").second};
        for (int trial = 0; trial < 400; ++trial) {
            Extent extent;
            const double size = anyNumber(trial % 2 == 0 ? 8 : 307);
            for (const double value : {size, size * anyNumber(2) / 100})
                extent.add(value);
            const auto shape = static_cast<Axis::Shape>(m_random() % 4);
            // A direction is in one of the first two.
            const UnitSpelling &unit =
                units[m_random() % (shape == Axis::Shape::Direction ? 2 : 3)];
            const Axis whole = Axis::fitting("x", unit, extent, shape);
            const double from = share();
            const double to = std::lerp(from, 1, std::pow(10, -17 * share()));
            verifyTicks(whole);
            verifyTicks(whole.between(std::lerp(whole.min, whole.max, from),
                                      std::lerp(whole.min, whole.max, to)));
        }
    }

    void noExtentBreaksAnAxis()
    {
        using Limits = std::numeric_limits<double>;
        const std::array ends{0.0,
                              1.0,
                              -1.0,
                              2e-12,
                              Limits::denorm_min(),
                              Limits::min(),
                              Limits::max(),
                              Limits::lowest(),
                              Limits::infinity(),
                              -Limits::infinity(),
                              Limits::quiet_NaN()};
        const UnitSpelling degrees = shownUnit(Unit::Angle, true);
        for (const double low : ends) {
            for (const double high : ends) {
                for (const auto shape : {Axis::Shape::Plain, Axis::Shape::Symmetric,
                                         Axis::Shape::Direction, Axis::Shape::Log})
                    verifyTicks(Axis::fitting("x", degrees, {low, high, low}, shape));
                for (const bool log : {false, true})
                    verifyTicks(Axis{"x", degrees, log}.between(low, high));
            }
        }
    }

    void theCursorReadsFinerThanAPixel()
    {
        for (int trial = 0; trial < 300; ++trial) {
            const double low = anyNumber(trial % 2 == 0 ? 15 : 250);
            const double span = std::abs(low) * std::pow(10, 1 - 7 * share());
            const double value = low + span * share();
            const QString text =
                Axis{"x"}.between(low, low + span).reading(value).section(" = ", 1);
            verifyRead(text, typed(text), value, span / 10'000);
        }
        QCOMPARE(Axis{"x"}.reading(1e-17), "x = 0.0000");
    }
};

PENDULA_TEST(ReadBackTest)
#include "ReadBackTest.moc"
