#include "core/chaos/TrustHorizon.h"
#include "tests/support/Setups.h"
#include "tests/support/Test.h"

using namespace pendula;

class HorizonTest : public QObject
{
    Q_OBJECT

    using Verdict = Trust::Verdict;

    static Setup chaoticDouble(std::string_view integrator, double step = 0)
    {
        return {.method = {integratorIndex(integrator), step, false}, .angle = {2, 2.5}};
    }

    static Trust trustOf(const Run &start, double until = 60)
    {
        TrustHorizon horizon(start);
        horizon.advanceTo(until);
        return horizon.trust();
    }

private slots:
    void horizonsAreTheKnownOnes()
    {
        for (const auto &[setup, seconds] : {std::pair{chaoticDouble("rk4"), 15.2},
                                             {chaoticDouble("glrk4"), 18.8},
                                             {defaultTriple("rk4", false), 10.8},
                                             {defaultTriple("glrk4", false), 12.2}}) {
            const Trust trust = trustOf(Run(setup));
            QCOMPARE(trust.verdict, Verdict::Ends);
            VERIFY_NEAR(trust.time, seconds, 2);
        }
    }

    void atTheHorizonTheRunIsATenthOfARadianOut()
    {
        const Setup setup = chaoticDouble("euler");
        Run run(setup);
        const double horizon = trustOf(run).time;
        QCOMPARE(run.advanceTo(horizon), StepStatus::Ok);
        const PerLink truth = fineStateAt(setup, horizon).angle;
        const PerLink shown = run.state().angle;
        VERIFY_NEAR(std::max(std::abs(shown[0] - truth[0]), std::abs(shown[1] - truth[1])), 0.1,
                    1e-3);
    }

    void aGentleSwingHolds()
    {
        const Trust trust = trustOf(Run(unitChain({10, 10})));
        QCOMPARE(trust.verdict, Verdict::Holds);
        VERIFY_NEAR(trust.time, 60, 0.01);
    }

    void theShadowGivesUpBeforeItWouldMisjudgeARunAsFineAsItself()
    {
        const Trust trust = trustOf(Run(chaoticDouble("dop853", 0.001)));
        QCOMPARE(trust.verdict, Verdict::ShadowLost);
        // At 0.93 per s, round-off of 1e-16 rad grows to 0.02 rad in about 35 s.
        VERIFY_NEAR(trust.time, 35, 10);
    }

    void aRunInMidSwingIsTakenAsTrue()
    {
        Run run(chaoticDouble("rk4"));
        QCOMPARE(run.advanceTo(40.001), StepStatus::Ok);
        const Trust trust = trustOf(run, 100);
        QCOMPARE(trust.verdict, Verdict::Ends);
        QVERIFY(trust.time > 45);
    }

    void stiffMotionGetsNoHorizon()
    {
        TrustHorizon horizon{Run(hopelesslyStiff())};
        horizon.advanceTo(60);
        QVERIFY(horizon.hasFailed() && horizon.trust() == (Trust{Verdict::ShadowLost, 0}));
    }

    void pausesChangeNothing()
    {
        const Run start(chaoticDouble("rk4"));
        TrustHorizon paused(start);
        while (!paused.isFinal())
            paused.advanceTo(paused.trust().time + 0.37, [] { return true; });
        QVERIFY(paused.trust() == trustOf(start));
    }
};

PENDULA_TEST(HorizonTest)
#include "HorizonTest.moc"
