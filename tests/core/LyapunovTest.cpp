#include "core/chaos/Lyapunov.h"
#include "tests/support/Reference.h"
#include "tests/support/Setups.h"

using namespace pendula;

class LyapunovTest : public QObject
{
    Q_OBJECT

    static LyapunovMeter finished(const Setup &setup,
                                  double duration = LyapunovMeter::usualDuration)
    {
        LyapunovMeter meter(setup, duration);
        meter.advance();
        return meter;
    }

private slots:
    void chaoticExponentsAgreeWithTheReference()
    {
        for (const int index : {0, 1}) {
            const QJsonValue reference = references("lyapunov").at(index);
            const double truth = reference["exponent_per_s"].toDouble();
            const LyapunovReading reading = finished(referenceSetup(reference)).readings().back();
            QCOMPARE(reading.time, LyapunovMeter::usualDuration);
            VERIFY_NEAR(reading.exponent, truth, 0.05 * truth);
            QVERIFY(reading.isChaotic() && reading.error < 0.05 * truth);
            // The error is honest.
            VERIFY_NEAR(reading.exponent, truth,
                        3 * std::hypot(reading.error, reference["standard_error"].toDouble()));
        }
    }

    void regularMotionIsNeverCalledChaotic()
    {
        for (const Setup &setup :
             {referenceSetup(references("lyapunov").at(2)), unitChain({120}), unitChain({0, 0})}) {
            const LyapunovMeter meter = finished(setup);
            VERIFY_NEAR(meter.readings().back().exponent, 0, 0.01);
            for (const LyapunovReading &reading : meter.readings())
                QVERIFY(!reading.isChaotic() && !reading.isSettling());
        }
    }

    void aDampedSwingSettlesAtItsDecayRate()
    {
        Setup setup = unitChain({30});
        setup.chain.damping = 0.5;
        const LyapunovReading reading = finished(setup).readings().back();
        VERIFY_NEAR(reading.exponent, -0.5 / 2, 1e-3); // −b / 2 m L²
        QVERIFY(reading.isSettling());
    }

    void pausesChangeNothing()
    {
        LyapunovMeter paused(Setup(), 50);
        while (!paused.isFinished())
            paused.advance([] { return true; });
        QVERIFY(paused.readings() == finished(Setup(), 50).readings());
        QCOMPARE(paused.share(), 1);
        QVERIFY(std::ranges::is_sorted(paused.readings(), {}, &LyapunovReading::time));
    }

    void stiffMotionFails()
    {
        const LyapunovMeter meter = finished(hopelesslyStiff());
        QVERIFY(meter.hasFailed() && meter.readings().empty());
    }
};

PENDULA_TEST(LyapunovTest)
#include "LyapunovTest.moc"
