#include "core/analysis/PeriodGate.h"
#include "tests/support/Setups.h"
#include "tests/support/Test.h"

using namespace pendula;

class PeriodGateTest : public QObject
{
    Q_OBJECT

    using Kind = Period::Kind;

    static Period periodAfter(const Setup &setup, double seconds)
    {
        Recording recording{Simulation({setup})};
        recording.append(record(recording.present, seconds));
        return measurePeriod(recording, pendulumA);
    }

    static Setup pushed(double degrees, double rate, double damping = 0)
    {
        Setup setup = unitChain({degrees});
        setup.rate[0] = rate;
        setup.chain.damping = damping;
        return setup;
    }

    /// A swing of 10° on a rod of 100 m, and its period in s.
    static std::pair<Setup, double> slowSwing(double gravity)
    {
        Setup setup = unitChain({10});
        setup.chain.length[0] = 100;
        setup.chain.gravity = gravity;
        setup.method.step = 0.05;
        return {setup, 4 * std::comp_ellint_1(std::sin(fromDegrees(5))) * std::sqrt(100 / gravity)};
    }

private slots:
    void chaosHasNoPeriod()
    {
        Recording recording;
        for (int tick = 1; tick <= 80; ++tick) {
            recording.append(record(recording.present, tick / 4.0));
            QVERIFY(!measurePeriod(recording, pendulumA).exists());
        }
    }

    void onlyALoneUndampedRodIsTimedFromOneCycle()
    {
        // The passes come at 0.5, 1.5, 2.5 s and so on.
        QCOMPARE(periodAfter(pushed(5, 0), 2.4).kind, Kind::NotYet);
        QCOMPARE(periodAfter(pushed(5, 0), 2.6).cycles, 1);
        QCOMPARE(periodAfter(pushed(5, 0, 0.1), 2.6).kind, Kind::Unrepeated);
        QCOMPARE(periodAfter(pushed(5, 0, 0.1), 4.6).cycles, 2);

        const Setup mode = unitChain({1, std::sqrt(2)});
        const double period = 2 * pi / std::sqrt((2 - std::sqrt(2)) * 9.81);
        QCOMPARE(periodAfter(mode, 2.5 * period).kind, Kind::Unrepeated);
        VERIFY_NEAR(periodAfter(mode, 3.5 * period).seconds, period, 1e-3);
    }

    void aDampedSwingKeepsItsPeriodWhereverItSettles()
    {
        const double period = 2 * pi / std::sqrt(9.81 - 0.75 * 0.75);
        for (const Setup &setup :
             {pushed(0, 12, 1.5), pushed(0, -60, 1.5), pushed(10, 0, 1.5), pushed(730, 0, 1.5)}) {
            for (const double seconds : {30.0, 36.0, 45.0, 60.0, 150.0})
                VERIFY_NEAR(periodAfter(setup, seconds).seconds, period, 1e-3);
        }
    }

    void aSlowSwingIsTimed()
    {
        const auto [setup, period] = slowSwing(0.1);
        for (const double seconds : {260.0, 1000.0})
            VERIFY_NEAR(periodAfter(setup, seconds).seconds / period, 1, 1e-6);
    }

    void aWatchingGateOutlastsTheHistory()
    {
        const auto [setup, period] = slowSwing(0.003);
        Recording recording(Simulation({setup}), 2);
        PeriodGate gate(pendulumA);
        for (int second = 0; second < 1.3 * period; ++second) {
            recording.append(record(recording.present, second + 1));
            gate.watch(recording, second, second + 1);
        }
        VERIFY_NEAR(gate.read(recording.present).seconds / period, 1, 1e-6);
        QCOMPARE(measurePeriod(recording, pendulumA).kind, Kind::TooSlow);
    }

    void roundOffIsNoMotion()
    {
        for (const Setup &setup : {unitChain({0}), unitChain({360}), unitChain({-3600}),
                                   unitChain({0, 360}), pushed(360, 0, 0.2)})
            QCOMPARE(periodAfter(setup, 60).kind, Kind::AtRest);
        for (const Setup &setup :
             {unitChain({180}), unitChain({-540}), pushed(180, 0, 1.5), unitChain({180, 180}),
              unitChain({0, 180}), pushed(0, 2 * std::sqrt(9.81))}) {
            for (const double seconds : {1.0, 60.0})
                QCOMPARE(periodAfter(setup, seconds).kind, Kind::Balanced);
        }
    }

    void aTinySwingIsStillASwing()
    {
        for (const double degrees : {1e-12, 360 + 1e-5})
            VERIFY_NEAR(periodAfter(unitChain({degrees}), 20).seconds, 2 * pi / std::sqrt(9.81),
                        1e-4);
    }
};

PENDULA_TEST(PeriodGateTest)
#include "PeriodGateTest.moc"
