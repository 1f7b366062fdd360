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

    /// The factor by which the scalar path stretches a nudge to θ₁ in 20 s.
    static double stretchOf(Setup setup)
    {
        constexpr double nudge = 1e-9;
        const State plain = fineStateAt(setup, 20);
        setup.angle[0] += nudge;
        const State nudged = fineStateAt(setup, 20);
        return std::hypot(nudged.angle[0] - plain.angle[0], nudged.angle[1] - plain.angle[1])
               / nudge;
    }

    using Kind = LyapunovVerdict::Kind;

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
            QCOMPARE(meter.verdict().kind, Kind::Regular);
            for (const LyapunovReading &reading : meter.readings())
                QVERIFY(!reading.isChaotic() && !reading.isSettling());
        }
    }

    /// Its phase space is a plane, which leaves no room for chaos (Poincaré–Bendixson).
    void oneLinkIsNeverChaotic()
    {
        const double toTheTop = 2 * std::sqrt(9.81); // rad/s
        for (const auto &[degrees, rate] : {std::pair{179.0, 0.0},
                                            {179.9, 0},
                                            {179.9999, 0},
                                            {180, 0},
                                            {-540, 0},
                                            {180, 1e-3},
                                            {0, toTheTop},
                                            {0, 6.2641},
                                            {0, 6.2643},
                                            {0, 20},
                                            {360, 0}}) {
            for (const double damping : {0.0, 1e-9, 1e-4, 1e-3, 0.1, 100.0}) {
                Setup setup = unitChain({degrees});
                setup.rate[0] = rate;
                setup.chain.damping = damping;
                const LyapunovMeter meter = finished(setup, damping < 1 ? 2000 : 300);
                QVERIFY(!meter.hasFailed());
                for (const LyapunovReading &reading : meter.readings()) {
                    QVERIFY2(!reading.isChaotic(),
                             qPrintable(QString("%1° %2 rad/s, b = %3, at %4 s")
                                            .arg(degrees)
                                            .arg(rate)
                                            .arg(damping)
                                            .arg(reading.time)));
                }
                if (damping == 0) // Liouville's theorem
                    VERIFY_NEAR(meter.readings().back().exponent, 0, 1e-3);
            }
        }
    }

    void anUprightDoubleIsChaoticOnlyOnceItHasFallen()
    {
        // A lean of 1e-9 rad grows at √((2 + √2) g / L) = 5.8 per s, so it stands for over 3 s.
        const LyapunovMeter upright = finished(unitChain({180, 180}));
        for (const LyapunovReading &reading : upright.readings())
            QVERIFY(reading.time > 3 || !reading.isChaotic());

        // A start with almost the same energy, far from that saddle, lies in the same chaotic sea.
        Setup pushed = unitChain({180, 0});
        pushed.rate[1] = std::sqrt(4 * 9.81);
        const LyapunovReading fallen = upright.readings().back();
        const LyapunovReading sea = finished(pushed).readings().back();
        QVERIFY(fallen.isChaotic());
        VERIFY_NEAR(fallen.exponent, sea.exponent, 3 * std::hypot(fallen.error, sea.error));
    }

    void aDampedSwingSettlesAtItsDecayRate()
    {
        Setup setup = unitChain({30});
        setup.chain.damping = 0.5;
        const LyapunovReading reading = finished(setup).readings().back();
        VERIFY_NEAR(reading.exponent, -0.5 / 2, 1e-3); // −b / 2 m L²
        QVERIFY(reading.isSettling());
    }

    void dampedMotionIsJudgedWhileItLasts()
    {
        Setup bars = unitChain({150, 170});
        bars.chain = {.length = {0.6, 0.5},
                      .mass = {},
                      .rodMass = {0.6, 0.5},
                      .jointDamping = {0.001, 0.001}};
        Setup double130 = unitChain({130, 130});
        double130.chain.damping = 0.01;
        for (Setup setup : {bars, double130}) {
            const LyapunovVerdict verdict = finished(setup).verdict();
            QVERIFY(verdict.kind == Kind::Chaotic && verdict.chaosEnd);
            QVERIFY(*verdict.chaosEnd > 40 && verdict.reading.time <= *verdict.chaosEnd);
            // So little friction has at first hardly changed the motion.
            Setup ideal = setup;
            ideal.chain = setup.chain.ideal();
            const double undamped = finished(ideal, 500).readings().back().exponent;
            VERIFY_NEAR(verdict.reading.exponent, undamped, 0.3 * undamped);

            QVERIFY(stretchOf(setup) > 1e6);
            const State later = fineStateAt(setup, 2.5 * *verdict.chaosEnd);
            setup.angle = later.angle;
            setup.rate = later.rate;
            QVERIFY(stretchOf(setup) < 100);
        }
    }

    void aShortRunDoesNotDecide()
    {
        for (const double seconds : {1, 2, 5}) {
            for (const double degrees : {10, 120}) {
                const LyapunovVerdict verdict =
                    finished(unitChain({degrees, degrees}), seconds).verdict();
                QVERIFY(verdict.kind == Kind::Undecided && !verdict.chaosEnd);
            }
        }
    }

    void aSwingThatIsPumpedUpFromAlmostNothingIsNotChaotic()
    {
        Setup setup = unitChain({1e-7});
        setup.chain.damping = 0.05;
        setup.chain.drive = {.kind = DriveKind::Vertical, .frequency = 0.99, .stroke = 0.08};
        const LyapunovMeter meter = finished(setup);
        QVERIFY(std::ranges::none_of(meter.readings(), &LyapunovReading::isChaotic));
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
