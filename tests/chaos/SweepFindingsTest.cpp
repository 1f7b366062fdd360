#include "app/features/chaos/SweepFindings.h"
#include "app/features/chaos/SweepCharts.h"
#include "app/files/Presets.h"
#include "tests/support/Scenes.h"

using namespace pendula;

class SweepFindingsTest : public QObject
{
    Q_OBJECT

    static SweepResult sweepOf(const QString &name, const QString &settings, int points)
    {
        SweepPlan plan = sweepPlanOf(sceneOf(settings, preset(name).file.scene), false);
        plan.points = points;
        return runSweep(plan, 1, [](double) {});
    }

    static QString resultAt(const QString &name, const QString &value, const QString &settings = {})
    {
        const SweepResult sweep =
            sweepOf(name, QString("sweep_from=%1 sweep_to=%1 ").arg(value) + settings, 1);
        return pointText(sweep.plan, sweep.points.front(), true).section(" at ", 0, 0);
    }

    static QPolygonF dataOf(const SweepResult &sweep)
    {
        const Chart chart = sweepChart(sweep, {}, false, true);
        return std::ranges::find(chart.marks, ChartMark::Style::Data, &ChartMark::style)->points;
    }

private slots:
    /// By the multipliers of the orbit of period 1, the first fork is at 10.66373 N·m. Taylor's
    /// Classical Mechanics has the next two at 10.793 and 10.821 N·m.
    void aDyingAlternationIsNoDoubling()
    {
        for (const auto &[torque, period] : {std::pair{"10.655", 1},
                                             {"10.66", 1},
                                             {"10.6635", 1},
                                             {"10.664", 2},
                                             {"10.792", 2},
                                             {"10.794", 4},
                                             {"10.82", 4},
                                             {"10.8215", 8}})
            QCOMPARE(resultAt("route-to-chaos", torque), QString("Period %1").arg(period));
        QCOMPARE(resultAt("route-to-chaos", "10.66373"), "Undecided");
        QCOMPARE(resultAt("route-to-chaos", "11.05"), "No repeat");
    }

    void tooLittleSettlingDecidesNothing()
    {
        for (const char *seconds : {"0", "20", "640"})
            QCOMPARE(resultAt("route-to-chaos", "10.66", QString("sweep_settle=") + seconds),
                     "Undecided");
    }

    /// A linear system answers with the drive's period. The pendulum's own swing dies away slowly,
    /// and at these frequencies all but repeats after two or three cycles.
    void aDyingBeatIsNoLongerPeriod()
    {
        for (const char *frequency : {"0.99646", "1.4947"}) {
            for (int settle = 100; settle <= 1000; settle += 100) {
                const QString result =
                    resultAt("resonance", frequency,
                             QString("damping=0.02 drive_torque=0.01 sweep_vary=drive_frequency "
                                     "sweep_measure=strobe sweep_settle=%1")
                                 .arg(settle));
                QVERIFY2(result == "Undecided" || result == "Period 1", qPrintable(result));
            }
        }
    }

    void aJumpIsNoPeakAndIsNotJoined()
    {
        for (const char *measure : {"amplitude", "lag"}) {
            const SweepResult sweep = sweepOf(
                "resonance", QString("damping=0.2 drive_torque=1 sweep_measure=") + measure, 101);
            QCOMPARE(peakText(sweep, true), "");
            QCOMPARE(jumpsOf(sweep).size(), 1U);
            VERIFY_NEAR(jumpsOf(sweep).front(), 0.447, 0.01);
            VERIFY_CONTAINS(sweepRemarks(sweep, true), "jumps at");
            const QPolygonF line = dataOf(sweep);
            for (qsizetype index = 1; index < line.size(); ++index)
                QVERIFY(!(std::abs(line[index].y() - line[index - 1].y()) > 0.5));
        }
    }

    void aSmoothResonanceHasItsPeakAndNoJump()
    {
        for (const int points : {7, 11, 21, 101})
            QVERIFY(jumpsOf(sweepOf("resonance", {}, points)).empty());
        // Small swings peak at τ / b √(ω₀² − b²/4), where the rate is √(ω₀² − b²/2).
        QCOMPARE(peakText(sweepOf("resonance", "damping=2", 101), true).replace(QChar::Nbsp, u' '),
                 "Peak 2.90° at 0.444 Hz");
        // The top of one that is narrower than the points' spacing is not known.
        QCOMPARE(peakText(sweepOf("resonance", "damping=0.05 drive_torque=0.001", 21), true), "");
    }

    void whatCannotBeToldFromZeroIsZero()
    {
        // One undamped link, a gentle double, and a shaking that is too slow to pump a swing.
        for (const SweepResult &sweep :
             {sweepOf("simple", "sweep_measure=lyapunov", 9),
              sweepOf("double", "sweep_measure=lyapunov theta2=10deg sweep_to=0.35", 5),
              sweepOf("parametric", "sweep_from=0.6 sweep_to=0.8", 5)}) {
            for (const SweepPoint &point : sweep.points) {
                QCOMPARE(point.status, SweepPoint::Status::Ok);
                QCOMPARE(point.value, 0.0);
            }
        }
        // Over five cycles, chaos stretches a nudge no more than order may.
        QCOMPARE(resultAt("route-to-chaos", "11.05", "sweep_measure=lyapunov sweep_duration=10"),
                 "Not settled");
    }

    void strobesAboutTheTopAreNotCutThere()
    {
        const SweepResult sweep = sweepOf(
            "kapitza", "sweep_measure=strobe sweep_settle=0 sweep_from=0.02 sweep_to=0.025", 3);
        const Axis up = sweepChart(sweep, {}, false, true).y;
        QVERIFY(up.min > pi / 2 && up.min < pi && up.max > pi);
    }
};

PENDULA_TEST(SweepFindingsTest)
#include "SweepFindingsTest.moc"
