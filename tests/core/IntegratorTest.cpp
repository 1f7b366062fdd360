#include "tests/support/Setups.h"
#include "tests/support/Test.h"

using namespace pendula;

class IntegratorTest : public QObject
{
    Q_OBJECT

private slots:
    void showsItsOrder_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(integrators()); ++index)
            QTest::newRow(integrators()[index].key.data()) << index;
    }

    void showsItsOrder()
    {
        QFETCH(int, index);
        const int order = integrators()[index].order;
        // The angles of double_gentle in reference.json after 2 s.
        const std::array truth{-0.10452140659800524, -0.04167626803745566};
        const auto errorAt = [&](double step) {
            Run run({.method = {index, step, false}, .angle = {0.2, -0.1}});
            return run.advanceTo(2) == StepStatus::Ok ? std::hypot(run.state().angle[0] - truth[0],
                                                                   run.state().angle[1] - truth[1])
                                                      : NAN;
        };
        // Short enough for the leading term to rule, and long enough to stay above round-off.
        const double step = std::map<int, double>{{1, 0.0005}, {4, 0.01}, {8, 0.1}}.at(order);
        VERIFY_NEAR(std::log2(errorAt(step) / errorAt(step / 2)), order, 0.05 * order);
    }

    void glrk4HoldsItsEnergyWhileRk4Drifts()
    {
        // One hour here; bench-energy runs the eight.
        Run glrk4(defaultTriple("glrk4", true));
        QVERIFY(worstEnergyError(glrk4, 3600) < 5e-6);
        QVERIFY2(std::isinf(glrk4.lastRefinement()), "The guard would spoil symplecticity");

        Run rk4(defaultTriple("rk4", false));
        const double early = worstEnergyError(rk4, 600);
        const double late = worstEnergyError(rk4, 3600);
        QVERIFY(late > 1e-4 && late > 3 * early);
        QVERIFY(rk4.energyError(rk4.state()) < 0);
    }

    void eulerGainsEnergy()
    {
        Setup setup = unitChain({30});
        setup.method = {integratorIndex("euler"), 0.01, true};
        Run run(setup);
        QCOMPARE(run.advanceTo(10), StepStatus::Ok);
        VERIFY_NEAR(run.dynamics().energy(run.state()) / run.baseline().energy, 2.494, 0.0005);
    }
};

PENDULA_TEST(IntegratorTest)
#include "IntegratorTest.moc"
