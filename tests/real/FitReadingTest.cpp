#include "tests/support/Logged.h"
#include "tests/support/Program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTime>

using pendula::comma;
using pendula::degreesInARadian;
using pendula::fixed;
using pendula::Logged;
using pendula::logOf;
using pendula::metreAt;

/// The fit believes a heading, guesses nothing, and gives no impossible result. Unless a row says
/// otherwise, the pendulum is 1 m long, under 9.81 m/s².
class FitReadingTest : public QObject
{
    Q_OBJECT

    using Line = std::function<QString(const Logged &)>;

    Outcome fit(const QByteArray &bytes, const QString &options = "--set length1=1",
                const QString &name = "readings.csv")
    {
        writeBytes(m_folder.filePath(name), bytes);
        return cli(QString("fit \"%1\" %2").arg(m_folder.filePath(name), options));
    }

    static QJsonObject jsonOf(const Outcome &outcome)
    {
        return QJsonDocument::fromJson(outcome.output).object();
    }

    static void verifyGravity(const Outcome &outcome, double widestError, double gravity = 9.81)
    {
        QCOMPARE(outcome.errors, "");
        const double error = jsonOf(outcome)["gravity_error_m_s2"].toDouble();
        VERIFY_NEAR(jsonOf(outcome)["gravity_m_s2"].toDouble(), gravity, error);
        VERIFY_NEAR(error, 0, widestError);
    }

    /// The flags that the line with these words offers.
    static QString offerFor(const Outcome &outcome, const QString &words)
    {
        const QStringList lines = QString(outcome.errors).split(u'\n').mid(1).filter(words);
        return lines.value(0).mid(lines.value(0).indexOf("--"));
    }

    /// Of seconds and one value.
    static QString twoColumns(const QString &heading,
                              const std::function<double(const Logged &)> &value,
                              const pendula::Swinging &swinging = metreAt(20))
    {
        return logOf(
            heading, [&](const Logged &at) { return fixed(at.time, 2) + u',' + fixed(value(at)); },
            swinging);
    }

    static QString stamp(const Logged &at, const QString &format, QTime start = QTime(10, 15, 5))
    {
        return QLocale::c().toString(start.addMSecs(qRound(1000 * at.time)), format);
    }

    QTemporaryDir m_folder;

private slots:
    void anOrdinaryFileGivesGravityWithNoQuestion_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("widestError");
        // A ruler's 1 mm gives 0.01. A signal that does not tell how wide the swing is gives more.
        const auto exact = [](const char *name, const QString &text) {
            QTest::newRow(name) << text << 0.02;
        };
        const auto rough = [](const char *name, const QString &text) {
            QTest::newRow(name) << text << 0.25;
        };
        const auto timed = [&](const char *name, const QString &heading, const Line &time) {
            exact(name, logOf(heading,
                              [&](const Logged &at) { return time(at) + fixed(at.degrees(), 2); }));
        };
        const auto centimetres = [](const Logged &at) { return 100 * at.x(); };

        rough("a height", twoColumns("t (s),height (m)", &Logged::height));
        rough("y in metres", twoColumns("t (s),y (m)", &Logged::height));
        rough("a sideways y", twoColumns("t (s),y (m)", &Logged::x));
        rough("a force", twoColumns("Time (s),Force (N)", &Logged::tension));
        rough("x in cm", twoColumns("t,x", centimetres, metreAt(25)));
        rough("x in mm", twoColumns(
                             "t,x", [](auto &at) { return 1000 * at.x(); }, metreAt(8)));
        rough("a position", twoColumns("Time (s),Position", centimetres, metreAt(15)));
        rough("a potentiometer",
              twoColumns("t,adc", [](auto &at) { return std::round(512 + 3.4 * at.degrees()); }));
        exact("mrad", twoColumns("t (s),angle (mrad)", [](auto &at) { return 1000 * at.angle; }));
        exact("rev", twoColumns("t (s),angle (rev)", [](auto &at) { return at.degrees() / 360; }));
        exact("rpm", twoColumns("t (s),speed (rpm)",
                                [](auto &at) { return at.rate * degreesInARadian / 6; }));
        exact("gyro_z",
              twoColumns("t,gyro_z", [](auto &at) { return at.rate * degreesInARadian; }));
        exact("degrees headed rad", twoColumns("t (s),angle (rad)", &Logged::degrees));
        exact("wx, wy, wz", logOf(
                                "time,wx,wy,wz",
                                [](const Logged &at) {
                                    return fixed(at.time) + ",0.001," + fixed(0.02 * at.rate) + u','
                                           + fixed(at.rate);
                                },
                                metreAt(10)));
        rough("Sensor Logger", logOf("time,seconds_elapsed,z,y,x", [](const Logged &at) {
                  return QString::number(1'773'310'505'000'000'000LL + 20'000'000LL * at.row) + u','
                         + fixed(at.time) + u',' + fixed(at.rate) + u','
                         + fixed(0.01 * std::sin(at.row * at.row)) + u',' + fixed(0.03 * at.rate);
              }));

        const auto several = [](const QString &heading,
                                const std::function<QList<double>(const Logged &)> &values) {
            return logOf(
                heading,
                [&](const Logged &at) {
                    QString line = fixed(at.time);
                    for (const double value : values(at))
                        line += u',' + fixed(value, 5);
                    return line;
                },
                metreAt(40));
        };
        exact("a gyroscope that hangs askew",
              several("t,Gyroscope x (rad/s),Gyroscope y (rad/s),Gyroscope z (rad/s)",
                      [](const Logged &at) {
                          return QList{0.6 * at.rate, 0.0, -0.8 * at.rate};
                      }));
        rough("an angle about another point", several("t,x,y,θ", [](const Logged &at) {
                  const double y = at.height() - 0.7;
                  return QList{at.x(), y, std::atan2(y, at.x()) * degreesInARadian};
              }));
        rough("a tracked pivot", several("t,x1,y1,x2,y2", [](const Logged &at) {
                  return QList{1e-4 * std::sin(at.row * at.row), 1e-4 * std::cos(at.row * at.row),
                               at.x(), at.height() - 1};
              }));
        QTest::newRow("shares of a wide picture") << several("t,x,y", [](const Logged &at) {
            return QList{0.5 + 0.45 * at.x(), 0.9 - 0.8 * at.height()};
        }) << 0.5;
        rough("tenths of a degree",
              twoColumns(
                  "t (s),Angle (0.1 deg)", [](auto &at) { return 10 * at.degrees(); }, metreAt(6)));

        exact("a run that is empty",
              logOf("Latest: Time (s),Latest: Angle (deg),Run 1: Time (s),Run 1: Angle (deg)",
                    [](const Logged &at) {
                        return ",," + fixed(at.time) + u',' + fixed(at.degrees());
                    }));
        timed("days", "time,angle (deg)",
              [](auto &at) { return fixed(0.4 + at.time / 86'400, 10) + u','; });
        timed("ns", "time (ns),angle (deg)",
              [](auto &at) { return fixed(1e9 * at.time, 0) + u','; });
        timed("ns with no unit", "time,angle (deg)",
              [](auto &at) { return fixed(1e9 * at.time, 0) + u','; });
        timed("minutes", "t (min),angle (deg)",
              [](auto &at) { return fixed(at.time / 60, 7) + u','; });
        timed("ms headed s", "t (s),angle (deg)",
              [](auto &at) { return fixed(1000 * at.time, 0) + u','; });
        for (const char *format : {"mm:ss.zzz','", "hh:mm:ss.zzz','", "'\"'hh:mm:ss,zzz'\",'",
                                   "'12/03/2026 'hh:mm:ss.zzz','", "hh:mm:ss.zzz AP','",
                                   "hh:mm:ss:zzz','", "'2026-03-12T'hh:mm:ss.zzz'Z,'"})
            timed(format, "time,angle (deg)", [=](auto &at) { return stamp(at, format); });
        timed("past midnight", "time,angle (deg)", [](auto &at) {
            return stamp(at, "hh:mm:ss.zzz','", {23, 59, 50});
        });
        timed("whole seconds", "time,angle (deg)", [](auto &at) {
            return stamp(at, "hh:mm:ss','", {10, 15, 5, 300});
        });
        timed("whole numbers", "t,angle (deg)",
              [](auto &at) { return fixed(std::floor(at.time), 0) + u','; });
        timed("a serial monitor", "10:15:04.900 -> t,angle", [](auto &at) {
            // The computer stamps several lines at once.
            return stamp({.time = std::floor(at.time * 20) / 20}, "hh:mm:ss.zzz' -> '")
                   + fixed(1000 * at.time, 0) + u',';
        });
        timed("one time out of order", "t,angle (deg)",
              [](auto &at) { return fixed(at.row == 400 ? 0.8 : at.time) + u','; });
        timed("one time far ahead", "t,angle (deg)",
              [](auto &at) { return fixed(at.row == 20 ? 400 : at.time) + u','; });

        exact("every cell quoted", logOf(R"("t","angle")", [](const Logged &at) {
                  return QString(R"("%1","%2")").arg(fixed(at.time), fixed(at.degrees()));
              }));
        exact("quoted decimal commas", logOf("t (s),angle (deg)", [](const Logged &at) {
                  return QString(R"("%1","%2")").arg(comma(at.time), comma(at.degrees()));
              }));
        exact("a thousands point", logOf("t (ms);angle (deg)", [](const Logged &at) {
                  return QLocale(QLocale::German).toString(20 * at.row) + u';'
                         + comma(at.degrees());
              }));
        exact("spaces over tabs",
              logOf(
                  "time (s) angle (deg)",
                  [](const Logged &at) { return fixed(at.time) + u'\t' + fixed(at.degrees(), 2); },
                  metreAt(0.9)));
        QStringList lines = twoColumns({}, &Logged::degrees).split(u'\n');
        std::ranges::reverse(lines);
        exact("newest first", "t,angle (deg)" + lines.join(u'\n'));
        for (const double tilt : {0.1, 0.5, 1.2}) {
            for (const double degrees : {4, 20}) {
                rough(qPrintable(QString("pixels, %1° and tilted by %2").arg(degrees).arg(tilt)),
                      logOf(
                          "t,x,y",
                          [=](const Logged &at) {
                              return fixed(at.time) + u','
                                     + fixed(320 + 400 * std::sin(at.angle + tilt), 0) + u','
                                     + fixed(20 + 400 * std::cos(at.angle + tilt), 0);
                          },
                          metreAt(degrees)));
            }
        }
    }

    void anOrdinaryFileGivesGravityWithNoQuestion()
    {
        QFETCH(QString, text);
        QFETCH(double, widestError);
        verifyGravity(fit(text.toUtf8()), widestError);
        // The length must not be what settles it.
        const QJsonObject json = jsonOf(fit(text.toUtf8(), "--set gravity=9.81"));
        VERIFY_NEAR(json["length_m"].toDouble(), 1, json["length_error_m"].toDouble() + 1e-3);
    }

    void gapsAreLeftOutAndCounted()
    {
        const Outcome lost = fit(logOf("t,x,y", [](const Logged &at) {
                                     const bool isLost = at.row % 33 == 5;
                                     return fixed(at.time) + u','
                                            + fixed(isLost ? 0 : 320 + 400 * at.x(), 1) + u','
                                            + fixed(isLost ? 0 : 420 - 400 * at.height(), 1);
                                 }).toUtf8());
        verifyGravity(lost, 0.02);
        VERIFY_CONTAINS(lost.output, "31 rows that read 0");
        for (const double marker : {-9999, 0, 65535}) {
            const Outcome outcome = fit(twoColumns("t,angle (deg)", [=](const Logged &at) {
                                            return at.row % 100 == 7 ? marker : at.degrees();
                                        }).toUtf8());
            verifyGravity(outcome, 0.02);
            VERIFY_CONTAINS(outcome.output, "10 rows that read");
        }
    }

    void runsThatDifferAreAChoice_data()
    {
        QTest::addColumn<QString>("heading");
        QTest::addColumn<bool>("arePositions");
        QTest::newRow("Vernier")
            << "Data Set 1:Time(s),Data Set 1:Angle(rad),Data Set 2:Time(s),Data Set 2:Angle(rad)"
            << false;
        QTest::newRow("positions")
            << "Run 1: Time (s),Run 1: Position (m),Run 2: Time (s),Run 2: Position (m)" << true;
        QTest::newRow("Capstone")
            << "Time (s) Run #1,Angle (rad) Run #1,Time (s) Run #2,Angle (rad) Run #2" << false;
        QTest::newRow("numbered") << "t1 (s),angle 1 (rad),t2 (s),angle 2 (rad)" << false;
    }

    void runsThatDifferAreAChoice()
    {
        QFETCH(QString, heading);
        QFETCH(bool, arePositions);
        const auto beside = [&](double length) {
            const auto value = [&](const Logged &at) { return arePositions ? at.x() : at.angle; };
            const QStringList second =
                twoColumns({}, value, {.length = length, .amplitude = 0.2}).split(u'\n');
            return logOf(heading,
                         [&](const Logged &at) {
                             return fixed(at.time) + u',' + fixed(value(at)) + u','
                                    + second[at.row];
                         })
                .toUtf8();
        };
        const Outcome asked = fit(beside(0.5));
        QCOMPARE(asked.status, 2);
        VERIFY_CONTAINS(asked.errors, "several runs");
        verifyGravity(fit(beside(0.5), "--set length1=1 " + offerFor(asked, "Column B")), 0.25);
        verifyGravity(fit(beside(0.5), "--set length1=0.5 " + offerFor(asked, "Column D")), 0.25);
        verifyGravity(fit(beside(1)), 0.25);
    }

    void runsThatLieOneBelowTheOtherAreComparedToo()
    {
        const auto stacked = [](double length) {
            return (twoColumns("t (s),angle (deg)", &Logged::degrees)
                    + twoColumns({}, &Logged::degrees, {.length = length, .amplitude = 0.2}))
                .toUtf8();
        };
        const Outcome asked = fit(stacked(0.95));
        QCOMPARE(asked.status, 2);
        verifyGravity(fit(stacked(0.95), "--set length1=0.95 " + offerFor(asked, "Run 2")), 0.02);
        verifyGravity(fit(stacked(1)), 0.02);
    }

    void aCureNeverGoesAgainstAHeading()
    {
        const Outcome refused =
            fit(twoColumns("t (s),angle (rad)", &Logged::angle).toUtf8(), "--set length1=4");
        VERIFY_CONTAINS(refused.errors, "Check the length");
        QVERIFY(!refused.errors.contains("height"));
    }

    void twoAnglesThatSwingAloneAreNoDoubleUnasked()
    {
        const QStringList second = twoColumns({}, &Logged::angle, metreAt(10)).split(u'\n');
        const Outcome asked = fit(logOf("t,angle 1 (rad),angle 2 (rad)", [&](const Logged &at) {
                                      return fixed(at.time) + u',' + fixed(at.angle) + u','
                                             + second[at.row].section(u',', 1);
                                  }).toUtf8());
        QCOMPARE(asked.status, 2);
        VERIFY_CONTAINS(asked.errors, "two runs");
    }

    void aUnitThatIsLostIsNotGuessed()
    {
        const auto inWindows1252 = [](double noise) {
            std::mt19937 random(1);
            return twoColumns("t (s),angle (°)",
                              [&](const Logged &at) {
                                  return at.degrees() + noise * std::normal_distribution()(random);
                              },
                              {.length = 1, .amplitude = 0.9 / degreesInARadian, .viscous = 0})
                .toLatin1();
        };
        VERIFY_NEAR(jsonOf(fit(inWindows1252(0), "--set gravity=9.81"))["length_m"].toDouble(), 1,
                    1e-3);
        const Outcome asked = fit(inWindows1252(0.08), {});
        VERIFY_CONTAINS(asked.errors, "UTF-8");
        // That noise leaves g from a quarter of the record uncertain by 0.04.
        verifyGravity(fit(inWindows1252(0.08), "--set length1=1 " + offerFor(asked, "degrees")),
                      0.08);
    }

    void anImpossibleResultNamesItsCauseAndItsCure_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("length");
        QTest::addColumn<QString>("cause");
        const QString angles = twoColumns("t (s),angle (deg)", &Logged::degrees);
        pendula::Swinging steady = metreAt(20);
        steady.viscous = 0;
        QTest::newRow("tension") << twoColumns("t,raw1", &Logged::tension) << "1"
                                 << "tension";
        QTest::newRow("steady tension") << twoColumns(
            "t,raw1", [](auto &at) { return std::round(20 * at.tension()); }, steady)
                                        << "1"
                                        << "tension";
        QTest::newRow("centimetres") << angles << "100"
                                     << "The length is 1 m";
        QTest::newRow("slow motion") << logOf(
            "t (s),angle (deg)",
            [](const Logged &at) { return fixed(8 * at.time) + u',' + fixed(at.degrees()); })
                                     << "1"
                                     << "slowed 8 times";
    }

    void anImpossibleResultNamesItsCauseAndItsCure()
    {
        QFETCH(QString, text);
        QFETCH(QString, length);
        QFETCH(QString, cause);
        const QString known = "--set length1=" + length + u' ';
        const Outcome refused = fit(text.toUtf8(), known);
        QCOMPARE(refused.status, 2);
        QCOMPARE(refused.output, "");
        VERIFY_CONTAINS(offerFor(refused, cause), "--");
        verifyGravity(fit(text.toUtf8(), known + offerFor(refused, cause)), 0.25);
    }

    void aSteadySwingOffItsOwnPeriodIsCalledDriven()
    {
        const Outcome outcome = fit(twoColumns("t (s),angle (deg)", [](const Logged &at) {
                                        return 10 * std::sin(2 * std::acos(-1) * 0.7 * at.time);
                                    }).toUtf8());
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.errors, "a drive");
    }

    void theExpectedGravityCanBeSet()
    {
        // Under a sixth of the gravity, a sixth of the length swings alike.
        const QByteArray text = twoColumns("t (s),angle (deg)", &Logged::degrees).toUtf8();
        QCOMPARE(fit(text, "--set length1=1/6").status, 2);
        verifyGravity(fit(text, "--set length1=1/6 --set gravity=moon"), 0.02, 9.81 / 6);
    }

    void qIsGivenOnlyAboveTheNoise()
    {
        for (int seed = 0; seed < 6; ++seed) {
            std::mt19937 random(seed);
            const auto pixel = [&](double exact) {
                return fixed(exact + 0.1 * seed * std::normal_distribution()(random), 0);
            };
            const QJsonObject json =
                jsonOf(fit(logOf(
                               "t,x,y",
                               [&](const Logged &at) {
                                   return fixed(at.time) + u',' + pixel(320 + 300 * at.x()) + u','
                                          + pixel(320 - 300 * at.height());
                               },
                               {.length = 1, .amplitude = 0.3, .viscous = 0.057}, 240, 30)
                               .toUtf8()));
            const double quality = std::sqrt(9.81) / 0.057;
            VERIFY_NEAR(json["q_first"].toDouble(), quality, 0.1 * quality);
            VERIFY_NEAR(json["q_last"].toDouble(), quality, 0.2 * quality);
        }
    }

    void aFileThatCannotBeReadIsToldWhy()
    {
        VERIFY_CONTAINS(
            fit(logOf("t,angle",
                      [](const Logged &at) { return comma(at.time) + u',' + comma(at.degrees()); })
                    .toUtf8())
                .errors,
            "both to separate columns and to mark decimals");
        VERIFY_CONTAINS(
            fit("<?xml version=\"1.0\"?>\n<object class=\"org.opensourcephysics.cabrillo."
                "tracker.TrackerPanel\">\n<property name=\"width\">640.0</property>\n",
                {}, "swing.trk")
                .errors,
            "Export, Data File");
        VERIFY_CONTAINS(fit(logOf("time,angle",
                                  [](const Logged &at) {
                                      return "T+" + fixed(at.time) + u',' + fixed(at.degrees());
                                  })
                                .toUtf8())
                            .errors,
                        "\"T+0.0000\" at row 2, column A (time) is not a time");
    }
};

PENDULA_TEST(FitReadingTest)
#include "FitReadingTest.moc"
