#include "core/fit/DoubleFit.h"
#include "core/fit/SingleFit.h"
#include "tests/support/Swinging.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

using namespace pendula;

/// The records are simulated apart from the product, so their answers are known.
class SeriesFitTest : public QObject
{
    Q_OBJECT

    /// With a deviation of 1.
    double noise()
    {
        double sum = -6;
        for (int part = 0; part < 12; ++part)
            sum += m_random.generateDouble();
        return sum;
    }

    MeasuredSeries recordOf(const Swinging &swinging, const std::vector<double> &times,
                            double scatter = 0.005, Signal signal = Signal::Angle)
    {
        MeasuredSeries record{signal, times, {{}}};
        for (const auto [angle, rate] : swinging.at(times)) {
            const double value = signal == Signal::Angle
                                     ? angle + 0.3
                                     : (signal == Signal::Rate ? rate : 2 + std::sin(angle));
            record.values[0].push_back(value + scatter * noise());
        }
        return record;
    }

    static std::optional<Unfit> refusalOf(const MeasuredSeries &record)
    {
        const auto outcome = fitSingle(record);
        return std::holds_alternative<Unfit>(outcome) ? std::optional(std::get<Unfit>(outcome))
                                                      : std::nullopt;
    }

    QRandomGenerator m_random{1};

private slots:
    void init() { m_random.seed(1); }

    void anyFreeSwingGivesItsLengthWithinItsError()
    {
        for (int trial = 0; trial < 60; ++trial) {
            const Swinging swinging{.length = 0.1 + m_random.bounded(2.0),
                                    .amplitude = 0.1 + m_random.bounded(trial % 3 == 2 ? 0.4 : 2.0),
                                    .viscous = m_random.bounded(0.1),
                                    .quadratic = m_random.bounded(0.02),
                                    .held = trial % 2 * m_random.bounded(5.0)};
            // Uneven, with a tenth of the rows and then 0.4 s missing.
            std::vector<double> times;
            for (const double time : evenTimes(30, 40)) {
                if (m_random.bounded(10) > 0 && std::abs(time - 17) > 0.2)
                    times.push_back(time + m_random.bounded(0.02));
            }
            const auto outcome =
                fitSingle(recordOf(swinging, times, 0.02 * swinging.amplitude, Signal(trial % 3)));
            QVERIFY2(std::holds_alternative<SingleFit>(outcome),
                     qPrintable(QString::number(trial)));
            const auto &fit = std::get<SingleFit>(outcome);
            VERIFY_NEAR(fit.law.stiffness * swinging.length / 9.81, 1, 3 * fit.stiffnessError);
            QVERIFY(fit.stiffnessError < (trial % 3 == 2 ? 0.04 : 0.01));
        }
    }

    void theErrorCoversTheTruthAtLeastAsOftenAsAStandardErrorDoes()
    {
        constexpr int trials = 100;
        int lengths = 0;
        int qualities = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const SingleFit fit = std::get<SingleFit>(fitSingle(recordOf({}, evenTimes(15, 30))));
            lengths += std::abs(fit.law.stiffness * 0.8 / 9.81 - 1) <= fit.stiffnessError ? 1 : 0;
            const double quality = fit.law.quality((fit.firstAmplitude + fit.lastAmplitude) / 2);
            qualities +=
                std::abs(quality * 0.05 / std::sqrt(9.81 / 0.8) - 1) <= fit.frictionError ? 1 : 0;
        }
        QVERIFY(lengths >= 68);
        QVERIFY(qualities >= 68);
    }

    void dragMakesQGrowAsTheSwingDies()
    {
        const auto fit = std::get<SingleFit>(
            fitSingle(recordOf({.viscous = 0, .quadratic = 0.05}, evenTimes(60, 50), 0.001)));
        // Q = 3π / (8 c A)
        VERIFY_NEAR(fit.law.quality(0.4), 58.9, 1);
        VERIFY_NEAR(fit.law.quality(0.2), 117.8, 2);
    }

    void aWildReadingOrASettingsRowChangesNothing()
    {
        MeasuredSeries record = recordOf({}, evenTimes(8, 1000), 0.001);
        record.values[0][0] = record.values[0][3000] = 4;
        VERIFY_NEAR(9.81 / std::get<SingleFit>(fitSingle(record)).law.stiffness, 0.8, 0.001);
    }

    void whatIsNoFreePendulumGivesNoNumber()
    {
        QCOMPARE(refusalOf(recordOf({}, evenTimes(3, 30))), Unfit::TooShort);
        QCOMPARE(refusalOf(recordOf({.amplitude = 0.02, .push = 0.1}, evenTimes(30, 30), 0.001)),
                 Unfit::Driven);
        // Damped enough for the drive to hold it level at a third of its start.
        QCOMPARE(refusalOf(recordOf({.viscous = 0.6, .push = 0.45}, evenTimes(40, 30), 0.001)),
                 Unfit::Driven);
        MeasuredSeries height = recordOf({}, evenTimes(30, 30), 0.001);
        for (double &value : height.values[0])
            value = 1 - std::cos(value - 0.3);
        QCOMPARE(refusalOf(height), Unfit::Doubled);

        MeasuredSeries wandering{Signal::Angle, evenTimes(30, 30), {{}}};
        for (int trial = 0; trial < 40; ++trial) {
            double value = 0;
            wandering.values[0].clear();
            while (wandering.values[0].size() < wandering.times.size())
                wandering.values[0].push_back(value = trial / 40.0 * value + 0.1 * noise());
            QVERIFY(refusalOf(wandering).has_value());
        }
    }

    void twoBarsGiveTheirLengthAndModes()
    {
        MeasuredSeries record{Signal::Angle, evenTimes(20, 120), {{}, {}}};
        for (const auto &state : twoBarsAt(record.times, 0.3)) {
            for (const int link : {0, 1})
                record.values[link].push_back(state[link] + 0.003 * noise());
        }
        const auto fit = std::get<DoubleFit>(fitDouble(record));
        VERIFY_NEAR(fit.law.stiffness() * 0.3 / 9.81, 1, 3 * fit.stiffnessError);
        QVERIFY(fit.stiffnessError < 0.005);
        // ω² = 3 (g / L) (1 ∓ 2 / √7)
        for (const int mode : {0, 1})
            VERIFY_NEAR(fit.law.modePeriods()[mode],
                        2 * pi / std::sqrt(3 * 9.81 / 0.3 * (1 + (4 * mode - 2) / std::sqrt(7))),
                        0.002);
        VERIFY_NEAR(fit.law.friction[0], 0.04 * 3 / 4, 0.005);
        QVERIFY(fit.prediction > 0.5);
        const Chain chain = fit.law.nearestChainUnder(9.81, 1);
        VERIFY_NEAR(chain.length[0], 0.3, 0.002);
    }
};

PENDULA_TEST(SeriesFitTest)
#include "SeriesFitTest.moc"
