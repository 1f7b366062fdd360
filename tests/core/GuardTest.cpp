#include "tests/support/Setups.h"
#include "tests/support/Test.h"

using namespace pendula;

class GuardTest : public QObject
{
    Q_OBJECT

private slots:
    void noSliderSettingStopsOrLosesItsEnergy_data()
    {
        QTest::addColumn<int>("integrator");
        QTest::addColumn<double>("bound");
        QTest::newRow("glrk4") << integratorIndex("glrk4") << 1e-3;
        QTest::newRow("rk4") << integratorIndex("rk4") << 1e-2;
        QTest::newRow("dop853") << integratorIndex("dop853") << 1e-6;
    }

    void noSliderSettingStopsOrLosesItsEnergy()
    {
        QFETCH(int, integrator);
        QFETCH(double, bound);
        std::mt19937_64 random(20);
        for (int trial = 0; trial < 150; ++trial) {
            Setup setup = randomSliderSetup(random, 1 + trial % maxLinks);
            setup.method.integratorIndex = integrator;
            Run run(setup);
            const double worst = worstEnergyError(run, 20);
            QVERIFY2(worst < bound, qPrintable(QString("trial %1: %2").arg(trial).arg(worst)));
        }
    }

    void norDoesOneWithADriveFrictionAndSolidRods_data()
    {
        noSliderSettingStopsOrLosesItsEnergy_data();
    }

    void norDoesOneWithADriveFrictionAndSolidRods()
    {
        QFETCH(int, integrator);
        QFETCH(double, bound);
        std::mt19937_64 random(21);
        for (int trial = 0; trial < 100; ++trial) {
            Setup setup = randomDrivenSetup(random, 1 + trial % maxLinks);
            setup.method.integratorIndex = integrator;
            Run run(setup);
            const double worst = worstEnergyError(run, 20);
            QVERIFY2(worst < bound, qPrintable(QString("trial %1: %2").arg(trial).arg(worst)));
        }
    }

    void energyDoesNotCreep()
    {
        Run run([] {
            Setup setup = unitChain({0, 0});
            setup.angle[0] = 1;
            return setup;
        }());
        for (int second = 0; second <= 600; ++second) {
            QCOMPARE(run.advanceTo(second), StepStatus::Ok);
            VERIFY_NEAR(run.dynamics().energy(run.state()), 9.01927, 0.000005);
        }
    }

    void shortRodsHoldTheirEnergy()
    {
        Setup setup = unitChain({170, -170});
        setup.chain.length = {0.1, 0.1};
        Run run(setup);
        QVERIFY(worstEnergyError(run, 60) < 1e-4);
    }

    void aLargeMassRatioHoldsItsEnergy()
    {
        Setup setup = unitChain({120, 120});
        setup.chain.mass = {0.1, 10};
        Run run(setup);
        QVERIFY(worstEnergyError(run, 60) < 1e-4);
        QVERIFY(run.lastRefinement() > 0);
    }

    void aLongSpinLosesNoPrecision()
    {
        Setup setup = unitChain({0});
        setup.chain.gravity = 0;
        setup.rate[0] = 200;
        Run run(setup);
        QCOMPARE(run.advanceTo(5000), StepStatus::Ok);
        VERIFY_NEAR(run.state().angle[0], 1e6, 1e-9);
    }

    void energyErrorNeverDividesByZero()
    {
        Setup weightless = unitChain({40, 10});
        weightless.chain.gravity = 0;
        for (const Setup &setup : {unitChain({90, 90}), unitChain({0, 0}), weightless}) {
            Run run(setup);
            QCOMPARE(run.energyError(run.state()), 0);
            QCOMPARE(run.advanceTo(1), StepStatus::Ok);
            VERIFY_NEAR(run.energyError(run.state()), 0, 1e-6);
        }
    }

    void aHopelessRunStopsAtItsLastGoodState_data()
    {
        QTest::addColumn<QString>("integrator");
        QTest::addColumn<bool>("guard");
        QTest::addColumn<StepStatus>("status");
        QTest::newRow("guarded") << "glrk4" << true << StepStatus::TooStiff;
        QTest::newRow("implicit") << "glrk4" << false << StepStatus::NotConverged;
        QTest::newRow("explicit") << "rk4" << false << StepStatus::Runaway;
        QTest::newRow("euler") << "euler" << true << StepStatus::Runaway;
    }

    void aHopelessRunStopsAtItsLastGoodState()
    {
        QFETCH(QString, integrator);
        QFETCH(bool, guard);
        QFETCH(StepStatus, status);
        Run run({.chain = {2, {0.01, 0.01}, {0.001, 0.001}, 9.8, 1000},
                 .method = {integratorIndex(integrator.toStdString()), 0, guard}});
        const Run before = run;
        QCOMPARE(run.advanceTo(1), status);
        QVERIFY(run == before);
    }
};

PENDULA_TEST(GuardTest)
#include "GuardTest.moc"
