#include "app/features/live/Timing.h"
#include "core/fit/LiveTracker.h"
#include "tests/support/Clips.h"
#include "tests/support/Scenes.h"

#include <random>

using namespace pendula;

/// Live readings of pendulums that are worked out with none of the product's code.
class TimingTest : public QObject
{
    Q_OBJECT

    using Sight = LiveTracker::Sight;

    static double smallPeriod(double length) { return 2 * M_PI * std::sqrt(length / 9.81); }

    /// Taps the first frame, `miss` px from the bob, and shows the tracker all the rest.
    static Take filmed(const Clip &clip, QPointF miss, QList<Sight> *sights = nullptr)
    {
        const auto pixelsOf = [](const QImage &frame) {
            return Pixels(frame.constBits(), frame.sizeInBytes());
        };
        const QImage wall = clip.paintedWall();
        const std::vector<double> times = evenTimes(clip.seconds, 30);
        const auto states = clip.swinging.at(times);
        const QPointF tapped = clip.firstPlace() + miss;
        LiveTracker tracker(clip.size.width(), clip.size.height(), {0, 0, tapped.x(), tapped.y()},
                            pixelsOf(clip.frameAt(wall, 0, states[0][0])));
        Take take;
        for (std::size_t frame = 1; frame < times.size(); ++frame) {
            const Sight sight = tracker.see(
                times[frame], pixelsOf(clip.frameAt(wall, times[frame], states[frame][0])));
            if (sight == Sight::Seen)
                take.add({times[frame], {tracker.bob().place.x, tracker.bob().place.y}});
            if (sights)
                *sights << sight;
        }
        return take;
    }

    /// A phone that hangs askew is handled for 3 s, swings, and is handled again.
    static Take swung(const Swinging &swinging, double seconds, unsigned seed, double twist = 0)
    {
        std::mt19937 random(seed);
        std::normal_distribution<double> normal;
        std::array axis{normal(random), normal(random), twist > 0 ? 0 : normal(random)};
        const double size = std::hypot(axis[0], axis[1], axis[2]);
        std::vector<double> times = evenTimes(seconds + 6, 60);
        Swinging released = swinging;
        released.held = 3;
        const auto states = released.at(times);
        Take take;
        std::array<double, 3> hand{};
        for (std::size_t row = 0; row < times.size(); ++row) {
            const bool isHandled = times[row] < 3 || times[row] > seconds + 3;
            LiveReading reading{times[row] + 0.001 * normal(random),
                                {0, 0, twist * std::sin(1.7 * times[row])}};
            for (int part = 0; part < 3; ++part) {
                hand[part] = 0.9 * hand[part] + 0.5 * normal(random);
                reading.values[part] +=
                    (isHandled ? hand[part] : states[row][1] * axis[part] / size) + 0.01
                    + 0.005 * normal(random);
            }
            take.add(reading);
        }
        return take;
    }

private slots:
    void aCameraGivesThePeriod_data()
    {
        QTest::addColumn<double>("length");
        QTest::addColumn<double>("amplitude");
        QTest::addColumn<double>("held");
        QTest::addColumn<bool>("hasPost");
        QTest::newRow("usual") << 0.5 << 0.2 << 0.0 << false;
        QTest::newRow("long and narrow") << 1.5 << 0.1 << 0.0 << false;
        QTest::newRow("its own width") << 0.4 << 0.05 << 0.0 << false;
        QTest::newRow("short and wide") << 0.2 << 0.55 << 0.0 << false;
        QTest::newRow("tapped in the hand") << 0.8 << 0.3 << 3.0 << false;
        QTest::newRow("behind a post") << 0.8 << 0.4 << 0.0 << true;
    }

    void aCameraGivesThePeriod()
    {
        QFETCH(double, length);
        QFETCH(double, amplitude);
        QFETCH(double, held);
        QFETCH(bool, hasPost);
        const Clip clip{.seconds = 14 + held,
                        .swinging = {.length = length, .amplitude = amplitude, .held = held},
                        .hasPost = hasPost};
        const Timing timing = timingOf(filmed(clip, {-14, 9}), ReadingSource::Camera, {});
        VERIFY_NEAR(timing.period.value, smallPeriod(length),
                    std::min(3 * timing.period.error, 0.01 * smallPeriod(length)));
        QVERIFY(timing.period.error < 0.01 * timing.period.value);
        VERIFY_NEAR(timing.swings, 14 / smallPeriod(length), 2.5);
    }

    void aLateTapOnTheBobsPathFindsIt()
    {
        const Clip clip{.seconds = 9, .swinging = {.length = 0.5, .amplitude = 0.4}};
        for (const double angle : {0.28, 0.2, 0.0, -0.4}) {
            const Take take = filmed(clip, clip.bobAt(angle) - clip.firstPlace());
            VERIFY_NEAR(timingOf(take, ReadingSource::Camera, {}).period.value, smallPeriod(0.5),
                        0.005);
        }
        QVERIFY(filmed(clip, QPointF(40, 40) - clip.firstPlace()).readings().empty());
    }

    void aBobAtRestOrAMovingCameraGivesNoReadings()
    {
        QList<Sight> sights;
        QVERIFY(
            filmed({.seconds = 3, .swinging = {.amplitude = 0}}, {}, &sights).readings().empty());
        QCOMPARE(sights.last(), Sight::Waiting);
        std::ignore = filmed({.seconds = 4, .shake = 25}, {}, &sights);
        QVERIFY(sights.contains(Sight::Shaken));
    }

    void aPhoneGivesThePeriodTheAmplitudeAndTheDamping()
    {
        for (unsigned seed = 1; seed <= 25; ++seed) {
            const Swinging swinging{.length = 0.3 + 0.05 * seed,
                                    .amplitude = 0.1 + 0.03 * (seed * 7 % 25),
                                    .viscous = 0.06};
            const Timing timing = timingOf(swung(swinging, 25, seed), ReadingSource::Phone, {});
            const double period = smallPeriod(swinging.length);
            VERIFY_NEAR(timing.period.value, period, 3 * timing.period.error);
            QVERIFY(timing.period.error < 0.005 * period);
            QVERIFY(timing.from > 2.9 && timing.to < 28 + 0.6 * period
                    && timing.to - timing.from > 18);
            const Estimate first = timing.firstAmplitude.value_or(Estimate{NAN, 0});
            VERIFY_NEAR(first.value, swinging.amplitude * std::exp(-0.03 * (timing.from - 3)),
                        2 * first.error);
            const Estimate quality = timing.quality.value_or(Estimate{NAN, 0});
            VERIFY_NEAR(quality.value, 2 * M_PI / period / 0.06,
                        3 * quality.error + 0.03 * quality.value);
            const double mean = (first.value + timing.lastAmplitude) / 2;
            VERIFY_NEAR(timing.swungPeriod / timing.period.value, 1 + mean * mean / 16,
                        std::pow(mean, 4) / 200);
        }
    }

    void aTwistIsNeverTakenForTheSwing()
    {
        const Take take = swung({.length = 0.6, .amplitude = 0.2, .viscous = 0.02}, 30, 4, 0.8);
        const QString question =
            errorOf([&] { std::ignore = timingOf(take, ReadingSource::Phone, {}); });
        VERIFY_CONTAINS(question, "swings in two ways");
        VERIFY_NEAR(timingOf(take, ReadingSource::Phone, 0.6).period.value, smallPeriod(0.6),
                    0.003);
    }

    void handlingAloneOrADriveGivesNoNumber()
    {
        for (unsigned seed = 1; seed <= 20; ++seed)
            QVERIFY(!errorOf([&] {
                         std::ignore = timingOf(swung({}, 0, seed), ReadingSource::Phone, {});
                     }).isEmpty());
        VERIFY_CONTAINS(errorOf([&] {
                            std::ignore = timingOf(swung({.amplitude = 0.05, .push = 0.08}, 25, 1),
                                                   ReadingSource::Phone, {});
                        }),
                        "grows");
    }

    void aLengthMustGiveAPossibleG()
    {
        const Timing timing{.period = {smallPeriod(0.5), 0.001}};
        const auto refusal = [&](double length) {
            return errorOf([&] { checkLength(timing, length); });
        };
        QCOMPARE(refusal(0.53), "");
        VERIFY_CONTAINS(refusal(50), "Did you mean 50 cm?");
        VERIFY_CONTAINS(refusal(0.6), "g would be 11.8 m/s², so that is no result");
    }

    void aTakeForgetsItsOldestReadings()
    {
        Take take;
        for (const double time : evenTimes(600, 50))
            take.add({time, {}});
        VERIFY_NEAR(double(take.readings().size()), 50 * Take::keptSeconds, 2);
    }
};

PENDULA_TEST(TimingTest)
#include "TimingTest.moc"
