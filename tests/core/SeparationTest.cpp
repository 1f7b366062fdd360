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
        QVERIFY(!separation.split && separation.growth);
        VERIFY_NEAR(separation.growth->rate, 0, 0.05);
        QVERIFY(separation.points.size() > 400 && separation.points.size() <= 1001);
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
