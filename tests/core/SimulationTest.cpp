#include "core/History.h"
#include "tests/support/Setups.h"
#include "tests/support/Test.h"

#include <QProcess>

using namespace pendula;

class SimulationTest : public QObject
{
    Q_OBJECT

    static Simulation advanced(const Simulation &simulation, double time)
    {
        return record(simulation, time).end;
    }

private slots:
    void samplingDoesNotChangeTheMotion()
    {
        for (int index = 0; index < 3; ++index) {
            Setup setup = unitChain({120, 120});
            setup.chain.mass = {0.1, 10}; // So that the guard takes part.
            setup.method.integratorIndex = index;
            Simulation whole({setup});
            QVERIFY(!whole.advanceTo(30));

            for (const double interval : {0.0008, 1.0 / 144, 0.005, 0.37}) {
                Simulation sampled({setup});
                for (int i = 1; i * interval < 30; ++i)
                    QVERIFY(!sampled.advanceTo(i * interval));
                QVERIFY(!sampled.advanceTo(30));
                // Exact on purpose: chaos turns one stray bit into a different picture.
                QVERIFY(sampled == whole);
            }
        }
    }

    void aBuildForThisProcessorGivesTheSameBits()
    {
        // That build may use wider vectors and has fused multiply-adds at hand; this one does not.
        QProcess native;
        native.start(QCoreApplication::applicationDirPath() + "/native-bits", QStringList());
        QVERIFY(native.waitForFinished());
        QCOMPARE(native.readAllStandardOutput().toStdString(), chaoticFingerprint());
    }

    void stopsExactlyAtATime()
    {
        const Run run = advanced(Simulation({unitChain({90, 0})}), 2).run(pendulumA);
        QVERIFY(run.time() == 2);
        VERIFY_NEAR(run.state().angle[0], 0.829721, 1e-6);
        VERIFY_NEAR(run.state().angle[1], -1.213002, 1e-6);
        VERIFY_NEAR(run.state().rate[0], 0.032771, 1e-6);
        VERIFY_NEAR(run.state().rate[1], 3.721563, 1e-6);
    }

    void theTripleHasNoSignError()
    {
        Setup setup = unitChain({90, 90, 45});
        setup.chain.length[2] = 0.8;
        const State state = advanced(Simulation({setup}), 2).run(pendulumA).state();
        VERIFY_NEAR(state.angle[0], -1.242493, 1e-6);
        VERIFY_NEAR(state.angle[1], -1.065270, 1e-6);
        VERIFY_NEAR(state.angle[2], -1.560733, 1e-6);
    }

    void aLiveChangeKeepsTheMotionAndRestartsTheBaseline()
    {
        Setup setup = unitChain({60, 20});
        setup.chain.damping = 0.3;
        Simulation simulation = advanced(Simulation({setup, setup}), 1.2345);
        const Run before = simulation.run(pendulumA);

        Setup changed = setup;
        changed.chain.mass[0] = 5;
        simulation.retune({setup, changed});
        const Run &b = simulation.run(pendulumB);
        QVERIFY(simulation.run(pendulumA) == before);
        QVERIFY(b.state().angle == before.state().angle && b.state().rate == before.state().rate);
        QCOMPARE(b.energyError(b.state()), 0);
        QCOMPARE(b.baseline().earlierHeat + b.state().heat, before.state().heat);
    }

    void twinsWithDifferentStepsShareOneTime()
    {
        Setup other = unitChain({20});
        other.method = {integratorIndex("dop853"), 0.037};
        const Sample sample = advanced(Simulation({unitChain({20}), other}), 3.21).sample();
        VERIFY_NEAR(sample.states[pendulumA].angle[0], sample.states[pendulumB].angle[0], 1e-8);
    }

    void historyKeepsAFixedStretchWhateverTheStep()
    {
        Setup setup = unitChain({20});
        setup.method.step = 0.05;
        Simulation simulation({setup});
        History history(simulation);
        for (int time = 100; time <= 1200; time += 100) {
            const Batch batch = record(simulation, time);
            history.append(batch);
            simulation = batch.end;
        }
        QCOMPARE(history.startTime(), 1200 - History::keptSeconds);
        int samples = 0;
        history.visit(0, History::indexAt(1200),
                      [&](const Sample &, const Simulation &) { ++samples; });
        QCOMPARE(samples, History::keptSeconds * History::samplesPerSecond + 1);
    }

    void aBranchReplacesTheFuture()
    {
        Setup setup = unitChain({50});
        const Simulation start({setup});
        History history(start);
        history.append(record(start, 5));

        Simulation edited = advanced(start, 2.001);
        setup.chain.length[0] = 2;
        edited.retune({setup});
        history.branch(edited);
        QCOMPARE(history.endTime(), 2.001);
        history.append(record(edited, 3));

        std::int64_t expectedIndex = 0;
        history.visit(
            0, History::indexAt(5), [&](const Sample &sample, const Simulation &conditions) {
                QCOMPARE(sample.time, History::timeOf(expectedIndex++));
                QCOMPARE(conditions.run(pendulumA).chain().length[0], sample.time < 2.001 ? 1 : 2);
            });
        QCOMPARE(expectedIndex, 601);
    }
};

PENDULA_TEST(SimulationTest)
#include "SimulationTest.moc"
