#include "core/History.h"
#include "core/chaos/PoincareSection.h"
#include "tests/support/Setups.h"
#include "tests/support/Test.h"

using namespace pendula;

class FailureTest : public QObject
{
    Q_OBJECT

    static Setup runaway(int links)
    {
        return {.chain = {.links = links}, .method = {integratorIndex("euler"), 0.05}};
    }

    /// Found with the bare integrator, a step at a time.
    static double lastGoodTime(const Setup &setup)
    {
        const Dynamics dynamics(setup.chain);
        State state = setup.start();
        int steps = 0;
        while (steps < 10'000
               && plainStep(setup.method.integrator(), dynamics, state, 0.05) == StepStatus::Ok)
            ++steps;
        return steps * 0.05;
    }

    static Failure failureOf(Simulation simulation, double stride)
    {
        for (int tick = 1; tick * stride < 1000; ++tick) {
            if (const auto failure = simulation.advanceTo(tickTime(tick, stride)))
                return *failure;
        }
        return {StepStatus::Ok, pendulumA, NAN};
    }

private slots:
    void itsTimeDoesNotDependOnWhoAsks()
    {
        const double expected = lastGoodTime(runaway(5));
        Simulation start({runaway(5)});
        for (const double stride : {0.001, 0.05, 0.07, 1.0, 100.0})
            VERIFY_NEAR(failureOf(start, stride).time, expected, 1e-12);
        VERIFY_NEAR(record(start, 100).failure.value().time, expected, 1e-12);
        VERIFY_NEAR(visitSectionCrossings(start, 100, [](const Simulation &) {}).value().time,
                    expected, 1e-12);
    }

    void theFirstPendulumToFailIsNamed()
    {
        Setup gentler = runaway(5);
        gentler.chain.gravity = 1;
        QVERIFY(lastGoodTime(gentler) > lastGoodTime(runaway(5)));
        for (const int first : {pendulumA, pendulumB}) {
            std::vector setups(2, gentler);
            setups[first] = runaway(5);
            Simulation simulation(setups);
            const Failure failure = simulation.advanceTo(1000).value();
            QCOMPARE(failure.pendulum, first);
            VERIFY_NEAR(failure.time, lastGoodTime(runaway(5)), 1e-12);
            QVERIFY(simulation == Simulation(setups));
        }
    }
};

PENDULA_TEST(FailureTest)
#include "FailureTest.moc"
