#include "app/text/NumberReader.h"
#include "app/text/NumberText.h"
#include "tests/support/Scenes.h"

#include <numbers>
#include <random>

using namespace pendula;

class NumberTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void readsWhatPeopleType_data()
    {
        QTest::addColumn<Unit>("unit");
        QTest::addColumn<double>("value");
        const auto row = [](const char *text, Unit unit, double value) {
            QTest::newRow(text) << unit << value;
        };
        row("0.001", Unit::Angle, 0.001);
        row("1e-5", Unit::Angle, 1e-5);
        row("1E−5", Unit::Angle, 1e-5);
        row("pi/1000", Unit::Angle, std::numbers::pi / 1000);
        row("π/2", Unit::Angle, std::numbers::pi / 2);
        row("2pi", Unit::Angle, 2 * std::numbers::pi);
        row("-3 PI / 4 rad", Unit::Angle, -3 * std::numbers::pi / 4);
        row("90°", Unit::Angle, std::numbers::pi / 2);
        row("180 DEG", Unit::Angle, std::numbers::pi);
        row("2*sqrt(2)", Unit::Length, 2 * std::sqrt(2));
        row("10^-2", Unit::Length, 0.01);
        row("−3", Unit::Rate, -3);
        row("+.5", Unit::Rate, 0.5);
        row("0,5", Unit::Length, 0.5);
        row("0,001", Unit::Length, 0.001);
        row("1,5e-3", Unit::Length, 0.0015);
        row("1,000.5", Unit::Time, 1000.5);
        row("1.000,5", Unit::Time, 1000.5);
        row("\u00a0 1.5 m\t", Unit::Length, 1.5);
        row("150 cm", Unit::Length, 1.5);
        row("200 g", Unit::Mass, 0.2);
        row("2KG", Unit::Mass, 2);
        row("1/240 s", Unit::Time, 1.0 / 240);
        row("5 ms", Unit::Time, 0.005);
        row("9,81 m/s^2", Unit::Acceleration, 9.81);
        row("2.4×", Unit::Factor, 2.4);
        row("2×-3", Unit::Factor, -6);
        row("10⁻3", Unit::None, 1e-3);
        row("10⁻12", Unit::None, 1e-12);
        row("10^⁻³", Unit::None, 1e-3);
        row("10⁴", Unit::None, 1e4);
        row("2²³", Unit::None, 1 << 23);
        row("4⁰,5", Unit::None, 2);
        row("1.2×10⁻³", Unit::None, 1.2 * 1e-3);
        row("1.5 x 10⁴ g", Unit::Mass, 15);
        row("√2", Unit::None, std::numbers::sqrt2);
        row("2π√4", Unit::None, 4 * std::numbers::pi);
        row("1e\u20115", Unit::None, 1e-5);
        row("1e⁻5", Unit::None, 1e-5);
        row("١٫٥", Unit::Length, 1.5);
        row("\u061c-۲٫۵۰۰ m", Unit::Length, -2.5);
        row("१.५", Unit::Length, 1.5);
        row("\U0001e951.\U0001e955", Unit::Length, 1.5);
        row("－１．５", Unit::Length, -1.5);
        row("20\u202f000", Unit::None, 20'000);
        row("1’234.5", Unit::None, 1234.5);
        row("4.039 ± 0.012 s", Unit::Time, 4.039);
        row("1 + 20 cm", Unit::Length, 1.2);
        row("1 m - 25cm", Unit::Length, 0.75);
        row("(1 + 20) cm", Unit::Length, 0.21);
        row("2*(1 m + 50 cm)", Unit::Length, 3);
        row("100 cm / 4", Unit::Length, 0.25);
        row("1e-2 cm", Unit::Length, 1e-4);
        row("1 min + 30 s", Unit::Time, 90);
        row("pi/2 + 90°", Unit::Angle, std::numbers::pi);
        row("2*sin(90°) cm", Unit::Length, 0.02);
        row("cos(2*(45 + 45) deg)", Unit::None, -1);
        row("1·5", Unit::Acceleration, 1.5);
        row("9·81 m s-2", Unit::Acceleration, 9.81);
        row("3·10^2", Unit::None, 300);
        row("2·1.5", Unit::None, 3);
        row("01:10.03", Unit::Time, 70.03);
        row("1:05", Unit::Time, 65);
        row("500 mrad", Unit::Angle, 0.5);
        row("0.25 rev", Unit::Angle, std::numbers::pi / 2);
        row("20 µs", Unit::Time, 2e-5);
        row("12 in", Unit::Length, 12.0 / 10'000 * 254);
        row("0.05 1/s", Unit::Decay, 0.05);
        row("2 Nms", Unit::Damping, 2);
        row("2 N m s/rad", Unit::Damping, 2);
        row("3 kgm2", Unit::Inertia, 3);
        row("36 km/h", Unit::Speed, 10);
        row("2 ms-1", Unit::Speed, 2);
        row("2pi rad/s", Unit::Frequency, 1);
    }

    void readsWhatPeopleType()
    {
        QFETCH(Unit, unit);
        QFETCH(double, value);
        VERIFY_NEAR(readNumber(QTest::currentDataTag(), unit), value, 0);
    }

    void refusesWithTheReason_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        const auto row = [](const QString &text, const char *reason) {
            QTest::addRow("[%s]", qPrintable(text.left(20))) << text << reason;
        };
        row("", "number is needed");
        row("m", "number is needed");
        row("pi/", "unfinished");
        row("(1", "unfinished");
        row("1,000", "ambiguous");
        row("3,142", "ambiguous");
        row("1/2pi", "brackets");
        row("1 2", "cannot be read");
        row("1,2,3", "cannot be read");
        row("2 kg", "\"2 kg\" is not a number in m");
        row("60°", "is not a number in m");
        row("1 m / 50 cm", "is not a number in m");
        row("1 m 20 cm", "is not a number in m");
        row("20 cm^2", "is not a number in m");
        row("1 cm +", "\"1 cm +\" is unfinished");
        row("9·81/6", "write 9.81 or 9*81");
        row("2 m/s", "is not a number in m");
        row("1:05", "is not a number in m");
        row(">= 5", "is not a number in m");
        row("nan", "\"nan\"");
        row("inf", "\"inf\"");
        row("1<2", "\"1<2\"");
        row("1/0", "finite");
        row("sqrt(-1)", "finite");
        row("9^9^9", "finite");
        row(QString("1+").repeated(128) + "1", "256");
    }

    void refusesWithTheReason()
    {
        QFETCH(QString, text);
        QFETCH(QString, reason);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = readNumber(text, Unit::Length); }), reason);
    }

    void aReplyMayBeWrittenInManyWays_data()
    {
        QTest::addColumn<QString>("unit");
        QTest::addColumn<double>("value");
        const auto rows = [](const char *unit, double value, const QStringList &replies) {
            for (const QString &reply : replies)
                QTest::newRow(reply.toUtf8()) << QString(unit) << value;
        };
        rows("m/s²", 5.12,
             {"5.12 ms-2",
              "5.12(5) m/s²",
              "5.12 m/s² downwards",
              "5.12 ± 0.05 m/s² (1 %)",
              "5.12ms^-2",
              "5.12 m·s⁻²",
              "5.12 m.s-2",
              "5.12 m s^(-2)",
              "5.12 m/s/s",
              "5.12 M/S2",
              "5.12 N/kg",
              "5.12 N kg⁻¹",
              "5.12 Nkg-1",
              "512 cm/s²",
              "5.12 m/sec^2",
              "5.12 metres per second squared",
              "5.12 meters per second per second",
              "g = 5.12",
              "g=5,12 m/s²",
              "g ≈ 5.12",
              "~5.12",
              "about 5.12",
              "g is 5.12 m/s2.",
              "g: 5.12",
              "g = 10.24/2 = 5.12",
              "5.12.",
              "5·12",
              "5.12 (3 s.f.)",
              "5.12 +/- 0.2",
              "5.12+-0.2",
              "5.12 ± 2 %",
              "5.12 ± 0.2 m/s²",
              "(5.12 ± 0.2) m/s²",
              "5.12 m/s² ± 0.2 m/s²",
              "5.12 (± 0.2) m/s²",
              "5.12 m/s2 +/- 4%",
              "5.12 (m/s²)",
              "5.12 [m/s^2]"});
        rows("s", 2,
             {"2 seconds", "2 s per swing", "2 s/swing", "2 s (average)", "2 Sekunden", "2 secs",
              "2 Sec.", "T = 2 s", "2000 milliseconds", "0:02.00"});
        rows("m", 1.5, {"1.5 metres", "1.5 meter", "150 centimetres", "L₁ = 1.5m"});
        rows("s²/m", 4.03, {"4.03 s^2/m", "4.03 s2/m", "4.03 s² m⁻¹", "0.0403 s²/cm"});
        rows("°", 90, {"90 degrees", "90º", "pi/2 rad"});
        rows("swings", 10, {"10 swings", "10 Swing", "n = 10 swings.", "10 ± 1 swings"});
        rows("%", 18, {"18 %", "18%.", "18 percent"});
    }

    void aReplyMayBeWrittenInManyWays()
    {
        QFETCH(QString, unit);
        QFETCH(double, value);
        QCOMPARE(readNumberIn(QTest::currentDataTag(), unit, false), value);
    }

    void aReplyInAnotherKindOfUnitIsRefused()
    {
        for (const char *reply :
             {"5.12 m/s", "5.12 ms", "5.12 ms2", "5.12 s²/m", "5.12 N", "5 or 6"})
            VERIFY_CONTAINS(errorOf([&] { std::ignore = readNumberIn(reply, "m/s²", false); }),
                            "is not a number in m/s²");
    }

    void aFieldFollowsItsUnitAndLocale()
    {
        QCOMPARE(readNumber("90", Unit::Angle, {.degrees = true}), std::numbers::pi / 2);
        QCOMPARE(readNumber("pi/2", Unit::Angle, {.degrees = true}), std::numbers::pi / 2);
        QCOMPARE(readNumber("1 rad", Unit::Angle, {.degrees = true}), 1);
        QCOMPARE(readNumber("3,142", Unit::Length, {.decimalComma = true}), 3.142);
        QCOMPARE(readNumber("0.125", Unit::Length, {.decimalComma = true}), 0.125);
        VERIFY_CONTAINS(
            errorOf([] { std::ignore = readNumber("20.000", Unit::None, {.decimalComma = true}); }),
            "write 20,000 or 20000");
        QCOMPARE(readNumber("180*cos(60°)", Unit::Angle, {.degrees = true}), std::numbers::pi / 2);
        QCOMPARE(readNumber("90 + 1 rad", Unit::Angle, {.degrees = true}),
                 std::numbers::pi / 2 + 1);
    }

    void exactDigitsReadBackExactly()
    {
        std::mt19937_64 random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            const double value =
                std::ldexp(static_cast<double>(static_cast<std::int64_t>(random())),
                           -static_cast<int>(random() % 400));
            VERIFY_NEAR(readNumber(exactText(value), Unit::None), value, 0);
        }
        VERIFY_NEAR(readNumber("5e-324", Unit::None), std::numeric_limits<double>::denorm_min(), 0);
    }

    void showsNumbersPlainly()
    {
        QCOMPARE(fixedText(-0.004, 2), "0.00");
        QCOMPARE(fixedText(-1.5, 2), "−1.50");
        QCOMPARE(fixedText(3e20, 2), "3.00×10²⁰");
        QCOMPARE(settingText(2, 2), "2.00");
        QCOMPARE(settingText(0.125, 2), "0.125");
        QCOMPARE(settingText(1e-6), "1e−6");
        QCOMPARE(scientificText(-1.54e-12), "−1.5×10⁻¹²");
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(settingText(1000.5), "1000,5");
        QCOMPARE(exactText(0.5), "0.5");
    }
};

PENDULA_TEST(NumberTest)
#include "NumberTest.moc"
