#include "tests/support/Program.h"
#include "tests/support/window/Driver.h"

#include <QTemporaryDir>

using namespace pendula;

/// Works through each lesson as a pupil would, and reads every result off the screen. The expected
/// values come from closed forms, or from two independent solvers.
class LessonTest : public Driver
{
    Q_OBJECT

    void begin(int lesson) { openLesson(lesson); }

    void goOnTo(int step)
    {
        for (int clicks = step - 1 - scene().classwork.progress.step; clicks > 0; --clicks)
            click("Next");
    }

    bool isAccepted(double answer)
    {
        enter("answer", QString::number(answer, 'f', 5));
        return textOf("feedback").startsWith("Right");
    }

    /// Sets a parameter, restarts, and lets the gate time some swings.
    double periodWith(const QString &key, const QString &value)
    {
        enter(key + "Field", value);
        press(Qt::Key_R);
        goTo(20);
        return numberIn("gate");
    }

private slots:
    void whatSetsThePeriod()
    {
        begin(1);
        QVERIFY(!playback().isPlaying());
        click("option2");
        VERIFY_CONTAINS(textOf("feedback"), "Noted");
        goOnTo(2);
        goTo(10);
        VERIFY_NEAR(state(pendulumB).angle[0], state().angle[0], 1e-12);
        click("option1");
        VERIFY_CONTAINS(textOf("feedback"), "gap between the two bobs");
        click("option3");
        VERIFY_CONTAINS(textOf("feedback"), "Right");

        goOnTo(3);
        click("stopwatchButton");
        goTo(20.1);
        press(Qt::Key_S);
        goTo(21);
        QVERIFY(isAccepted(numberIn("stopwatch", "10 swings") / 10));
        QVERIFY(!isAccepted(1));

        goOnTo(6);
        QCOMPARE(periodWith("mass1", "3"), 2.01);
        for (const auto &[length, period] :
             {std::pair{"1.5", 2.46}, {"0.5", 1.42}, {"0.25", 1.01}}) {
            QCOMPARE(periodWith("length1", length), period);
            press(Qt::Key_M);
        }
        QVERIFY(isAccepted(numberIn("gate")));
        goOnTo(7);
        click("Power law");
        VERIFY_NEAR(numberIn("graph2", "power"), 0.5, 1e-6);
    }

    void digitsGoToTheAnswerWithoutAClick()
    {
        begin(1);
        type("2");
        QCOMPARE(scene().classwork.progress.replies.value(0), "2");
        press(Qt::Key_Return); // The list's entry is out of sight, and must not take it.
        QVERIFY(!find("Don’t save"));
        goOnTo(3);
        const Scene before = scene();
        type("2.0");
        press(Qt::Key_Return);
        VERIFY_CONTAINS(textOf("feedback"), "Right");
        QVERIFY(scene().physics == before.physics && playback().isPlaying());
        goOnTo(7);
        type(".5");
        press(Qt::Key_Return);
        VERIFY_CONTAINS(textOf("feedback"), "Right");
    }

    void findGFromStartToReport()
    {
        begin(2);
        enter("group", "Red");
        goOnTo(4);
        for (const char *length : {"0.25", "0.5", "0.75", "1", "1.5"}) {
            enter("length1Field", length);
            play(8);
            for (int repeat = 0; repeat < 3; ++repeat)
                click("record");
        }
        click("Alike trials", "stepControls");
        goOnTo(5);
        click("option2");
        goOnTo(6);
        click("Columns…");
        enter("formula", "T^2");
        press(Qt::Key_Escape);
        choose("Plot", "T² (s²)");
        click("Line");
        enter("Result", "g = 4pi^2/slope");
        const double slope = numberIn("graph2", "slope");
        const double found = numberIn("graph2", "g =");
        const double error = textOf("fitResult").section(u' ', 4, 4).toDouble();
        QVERIFY(error > 0.001 * found && error < 0.03 * found);
        VERIFY_NEAR(found, scene().physics.a.chain.gravity, 3 * error);
        QVERIFY(isAccepted(found));
        goOnTo(7);
        click("Steepest and shallowest lines");
        VERIFY_CONTAINS(textOf("fitRemarks"), "By them, the result is uncertain by");

        goOnTo(9);
        click("Reveal what is hidden");
        click("Reveal");
        QCOMPARE(numberIn("revealed"), scene().physics.a.chain.gravity);
        click("number", "trial15");
        enter("trialNote", "L < 2 & \"g\" <b>");
        VERIFY_CONTAINS(textsIn("trial15"), "L < 2 & \"g\" <b>");

        const QTemporaryDir folder;
        const QString path = folder.filePath("report.pdf");
        click("Save PDF report");
        pickFile(path);
        QTRY_VERIFY(QFile::exists(path));
        const QString text =
            QString::fromUtf8(runProgram("pdftotext", {"-layout", path, "-"}).output);
        for (const QString &part : QStringList{"unknown planet", "L < 2 & \"g\" <b>", "T² (s²)",
                                               "slope " + QString::number(slope).left(4)})
            VERIFY_CONTAINS(text, part);
    }

    void whereTheFormulaFails()
    {
        begin(3);
        goOnTo(2);
        goTo(2.00709);
        const QPoint ghost = centreOf("ghostBob") - centreOf("pivot");
        VERIFY_NEAR(std::atan2(ghost.x(), ghost.y()), pi / 3, 0.01);
        QVERIFY(state().angle[0] < pi / 3 - 0.05);

        goOnTo(4);
        for (const auto &[angle, period] :
             {std::pair{"30", 2.04203}, {"170", 4.89602}, {"179", 7.82979}, {"90", 2.36905}}) {
            QCOMPARE(periodWith("theta1", angle), period);
            press(Qt::Key_M);
        }
        QVERIFY(isAccepted(numberIn("gate")));
        goOnTo(6);
        VERIFY_NEAR(periodWith("theta1", "22.8") / 2.00709, 1.01, 5e-5);
    }

    void energyAndForces()
    {
        begin(4);
        QVERIFY(!textsIn("stage").contains("4.9") && !find("readouts"));
        QCOMPARE(numberIn("protractorReading"), 60);
        QVERIFY(isAccepted(4.9));
        goOnTo(3);
        play(2);
        QVERIFY(!playback().isPlaying());
        VERIFY_NEAR(state().angle[0], 0, 1e-8);
        VERIFY_NEAR(state().rate[0], -3.1305, 5e-6);
        QCOMPARE(numberIn("arrow1"), 3.13);
        goOnTo(4);
        QVERIFY(!find("arrow4"));
        click("arrow_tensionToggle");
        QCOMPARE(numberIn("arrow4"), 4.9);
        goOnTo(5);
        play(2);
        QVERIFY(!find("arrow4"));
        click("arrow_tensionToggle");
        QCOMPARE(numberIn("arrow4"), 19.6);
        QVERIFY(isAccepted(19.6));
        goOnTo(6);
        goTo(10);
        QVERIFY(numberIn("energyBars", "Potential") > 4); // The heat stands after that label.
        QCOMPARE(numberIn("energyBars", "Heat"), 4.9);
    }

    void simpleHarmonicMotion()
    {
        begin(9);
        goOnTo(4);
        goTo(3);
        QTest::mouseClick(window(), Qt::LeftButton, {}, pointIn(item("plotArea"), 0.9, 0.95));
        settle();
        const double slope =
            numberIn("cursorReading", "Acceleration") / numberIn("cursorReading", "Displacement");
        VERIFY_NEAR(slope, -9.8, 0.02);
        QVERIFY(isAccepted(slope));
        goOnTo(5);
        QVERIFY(isAccepted(2 * pi / std::sqrt(-slope)));
    }

    void dampingAndPhaseSpace()
    {
        begin(5);
        goOnTo(2);
        for (const auto &[rate, kind] : {std::pair{"6.2", "swing"},
                                         {"6.3", "rotation"},
                                         {"6.2609", "swing"},
                                         {"6.2611", "rotation"}}) {
            enter("omega1Field", rate);
            goTo(40);
            click("enlarge", "stage");
            VERIFY_CONTAINS(textsIn("gate"), kind);
            click("enlarge", "graph1");
            click("Keep", "graph1");
        }
        goOnTo(3);
        QCOMPARE(scene().presentation.kept.runs.size(), 4);

        goOnTo(5);
        goTo(10);
        std::vector<double> peaks;
        for (const double time : {4.0, 6.0}) {
            QTest::mouseClick(window(), Qt::LeftButton, {},
                              pointIn(item("plotArea", &item("graph2")), (time + 0.02) / 10));
            settle();
            peaks.push_back(numberIn("graph2", " s   θ₁"));
        }
        VERIFY_NEAR(peaks[1] / peaks[0], 0.81807, 0.005);
        QVERIFY(isAccepted(peaks[1] / peaks[0]));

        goOnTo(6);
        for (const auto &[damping, overshoots] : {std::pair{"6.2", true}, {"6.27", false}}) {
            enter("dampingField", damping);
            press(Qt::Key_R);
            goTo(10);
            QCOMPARE(state().angle[0] < 0, overshoots);
        }
    }

    void normalModes()
    {
        begin(6);
        for (const auto &[step, mode, period, shape] :
             {std::tuple{2, "mode1", 2.62239, 1}, {4, "mode2", 1.08623, -1}}) {
            goOnTo(step);
            QVERIFY(!textsIn("lessonCard").contains(QString::number(period).left(4)));
            click(mode);
            VERIFY_NEAR(scene().physics.a.angle[1] / scene().physics.a.angle[0],
                        shape * std::sqrt(2), 1e-12);
            goTo(12);
            VERIFY_NEAR(numberIn("gate"), period, 0.015 * period);
            QVERIFY(isAccepted(numberIn("gate")));
        }
        goOnTo(7);
        click("mode3");
        goTo(12);
        QVERIFY(isAccepted(numberIn("gate")));
    }

    void fromOrderToChaos()
    {
        begin(7);
        goOnTo(2);
        goTo(60);
        VERIFY_CONTAINS(textsIn("chaosCard"), "Not split");
        for (const auto &[step, split] : {std::pair{3, 6.82}, {5, 10.54}}) {
            goOnTo(step);
            goTo(12);
            VERIFY_NEAR(numberIn("chaosCard", "Split at"), split, 0.02);
            QVERIFY(isAccepted(split));
        }
    }

    void canWeTrustTheComputer()
    {
        begin(8);
        goOnTo(2);
        const double before = numberIn("readouts", "Energy");
        goTo(10);
        VERIFY_NEAR(numberIn("readouts", "Energy") / before, 2.491, 0.002);

        const auto error = [&](int pendulum) {
            return playback().recording().present.run(pendulum).energyError(state(pendulum));
        };
        goOnTo(4);
        goTo(10);
        const double coarse = error(pendulumA);
        enter("stepField", "0.02");
        press(Qt::Key_R);
        goTo(10);
        VERIFY_NEAR(coarse / error(pendulumA), 32, 2); // On an oscillator RK4 loses energy as h⁵.

        goOnTo(5);
        goTo(3600);
        VERIFY_NEAR(error(pendulumA), -0.15, 0.05);
        VERIFY_NEAR(error(pendulumB), 0, 2e-4);

        goOnTo(6);
        goTo(25);
        std::ignore = picture();
        QVERIFY(isAccepted(numberIn("trust", "until")));
    }
};

PENDULA_TEST(LessonTest)
#include "LessonTest.moc"
