#include "core/chaos/Separation.h"
#include "tests/support/Setups.h"
#include "tests/support/Test.h"

using namespace pendula;

class SeparationTest : public QObject
{
    Q_OBJECT

    static Separation separationOf(const Setup &a, double nudge, double seconds)
    {
        Setup b = a;
        b.angle[0] += nudge;
        Recording recording{Simulation({a, b})};
        recording.append(record(recording.present, seconds));
        return measureSeparation(recording);
    }

private slots:
    void aFallFromTheTopGrowsAtItsKnownRate()
    {
        // B leaves the top as nudge × cosh(√(g / L) t), while A stays.
        const double rate = std::sqrt(9.81);
        const Separation separation = separationOf(unitChain({180}), 1e-9, 8);
        VERIFY_NEAR(separation.split.value_or(NAN), std::acosh(0.5 / 1e-9) / rate, 0.01);
        QVERIFY(separation.growth);
        VERIFY_NEAR(separation.growth->rate, rate, 0.01 * rate);
        QVERIFY(separation.growth->to <= *separation.split);
        VERIFY_NEAR(separation.growth->at(4) / (1e-9 * std::cosh(4 * rate)), 1, 0.05);
    }

    void gentleTwinsNeverSplit()
    {
        const Separation separation = separationOf(unitChain({10, 10}), 1e-3, 60);
        QVERIFY(!separation.split && !separation.growth);
        QCOMPARE(separation.law, Separation::Law::Bounded);
        QVERIFY(separation.points.size() > 400 && separation.points.size() <= 1001);
    }

    /// Two swings of one link differ in their periods, and so drift apart at a steady pace.
    void oneLinkPartsInProportionToTime()
    {
        for (const double degrees : {60, 90, 150}) {
            for (const double nudge : {1e-6, 1e-3, 0.01}) {
                const Separation separation = separationOf(unitChain({degrees}), nudge, 60);
                QCOMPARE(separation.law, Separation::Law::Proportional);
                QVERIFY(!separation.growth);
            }
            // However soon they split, or the run is looked at.
            for (const double nudge : {1e-3, 0.05, 0.1, 0.3}) {
                for (const double seconds : {1.5, 3.0, 6.0, 25.0})
                    QVERIFY(!separationOf(unitChain({degrees}), nudge, seconds).growth);
            }
        }
        QCOMPARE(separationOf(unitChain({90}), 0.05, 20).law, Separation::Law::Proportional);
    }

    /// A steady difference of the torques parts two swings as a power of the time.
    void aTwinWithSomeDampingDoesNotPartExponentially()
    {
        for (const double degrees : {60, 135, 165}) {
            Setup damped = unitChain({degrees});
            damped.chain.damping = 1e-3;
            Recording recording{Simulation({unitChain({degrees}), damped})};
            for (const double seconds : {2, 3, 5, 10, 30}) {
                recording.append(record(recording.present, seconds));
                QVERIFY(!measureSeparation(recording).growth);
            }
        }
    }

    void chaosPartsExponentially()
    {
        for (const double degrees : {100, 120, 130, 150}) {
            for (const double nudge : {1e-4, 1e-6, 1e-9}) {
                const Separation separation =
                    separationOf(unitChain({degrees, degrees}), nudge, 25);
                QVERIFY(separation.split && separation.growth);
                const double meanRate = std::log(0.5 / nudge) / *separation.split;
                VERIFY_NEAR(separation.growth->rate, meanRate, 0.3 * meanRate);
            }
        }
    }

    void dampedTwinsCloseInAtTheDecayRate()
    {
        Setup setup = unitChain({20});
        setup.chain.damping = 0.5;
        const Separation separation = separationOf(setup, 0.01, 40);
        QVERIFY(separation.growth);
        VERIFY_NEAR(separation.growth->rate, -0.5 / 2, 0.01); // −b / 2 m L²
    }

    void wholeTurnsAreNoSeparation()
    {
        for (const int turns : {1, -1, 20}) {
            const Separation same = separationOf(unitChain({10}), turns * 2 * pi, 20);
            QVERIFY(!same.split);
            VERIFY_NEAR(std::ranges::max(same.points, {}, &DataPoint::y).y, 0, 1e-9);
            const Separation falling = separationOf(unitChain({180}), turns * 2 * pi + 1e-6, 8);
            VERIFY_NEAR(falling.split.value_or(NAN), std::acosh(0.5 / 1e-6) / std::sqrt(9.81),
                        0.01);
        }
    }

    void equalTwinsHaveNoSlope()
    {
        const Separation separation = separationOf(Setup(), 0, 5);
        QVERIFY(!separation.split && !separation.growth);
    }
};

PENDULA_TEST(SeparationTest)
#include "SeparationTest.moc"
