#include "app/files/Presets.h"
#include "tests/support/window/Driver.h"

using namespace pendula;

/// A pupil's first minutes.
class BeamTest : public Driver
{
    Q_OBJECT

    double rodOfA() { return QLineF(centreOf("pivot"), centreOf("bobA1")).length(); }

private slots:
    void theHintStaysUntilABobHasBeenDragged()
    {
        open(unitScene("links=1 theta1=20deg"), false);
        QCOMPARE(textsIn("dragHint"), "Drag a bob, then let go");
        QVERIFY(QLineF(pointIn(item("dragHint"), 0), centreOf("bobA1")).length() < 60);
        click("bobA1");
        QVERIFY(find("dragHint"));
        shift("bobA1");
        QVERIFY(!find("dragHint"));
    }

    void lettingGoStartsTheSwingUnlessItIsAPose()
    {
        open(unitScene("links=1 theta1=0"), false);
        shift("bobA1");
        QVERIFY(playback().isRunning());
        drag(centreOf("bobA1"), centreOf("bobA1") + QPoint(30, 0), Qt::ControlModifier);
        QVERIFY(!playback().isPlaying());
        use(Hand::Finger);
        click("Pose without starting");
        const double before = scene().physics.a.angle[0];
        shift("bobA1");
        QVERIFY(!playback().isPlaying() && scene().physics.a.angle[0] > before);
    }

    void onePendulumIsTwoTapsAway_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("phone") << QSize(360, 640);
        QTest::newRow("desktop") << QSize(1366, 768);
    }

    void onePendulumIsTwoTapsAway()
    {
        QFETCH(QSize, size);
        resize(size);
        openCard("One pendulum");
        goTo(5);
        QCOMPARE(textsIn("gate"), "Period|2.02 s"); // 2π√(1/9.8) × 1.0055, from 17°
        for (const char *word :
             {"Length", "Bob mass", "Starting angle", "Damping", "Gravity", "Stopwatch"})
            VERIFY_CONTAINS(textsOnScreen(), word);
        for (const char *jargon : {"GLRK4", "Hz", "N·m", "θ", "Δ"})
            QVERIFY2(!textsOnScreen().contains(jargon), jargon);
    }

    void theScaleIsFixedForAllThatTheSlidersSet()
    {
        workspace().opener.open(preset("simple").file);
        settle();
        const double metre = rodOfA();
        for (const double length : {1.5, 0.25}) {
            enter("length1Field", QString::number(length));
            VERIFY_NEAR(rodOfA(), length * metre, 1.5);
        }
        click("Add another");
        VERIFY_NEAR(rodOfA(), 0.25 * metre, 1.5);
    }

    void theLongestPendulumsPeriodIsOnASmallStage()
    {
        open(sceneOf("length1=1.5", preset("find-g").file.scene), false);
        goTo(6);
        QVERIFY(pointIn(item("gate"), 0, 1).y() <= pointIn(item("stage"), 0, 1).y());
    }

    void aSecondPendulumHasItsOwnPivotAndSettings()
    {
        workspace().opener.open(preset("simple").file);
        settle();
        click("Add another");
        QVERIFY(centreOf("pivotOfB").x() > centreOf("pivot").x() + 200);
        enter("b.length1Field", "0.25");
        click("Moon");
        click("Pendulum A");
        enter("mass1Field", "3");
        goTo(12);
        QCOMPARE(textsIn("gate"), "Period|4.96 s");
        QCOMPARE(textsIn("gateOfB"), "Period|2.48 s");
        QCOMPARE(scene().physics.setups().back().chain.mass[0], 1);
        click("Pendulum B");
        click("Remove pendulum B");
        QVERIFY(!scene().physics.hasB());
    }

    void aChangedPresetStopsClaimingItsTitle()
    {
        workspace().opener.open(preset("double").file);
        settle();
        press(Qt::Key_T);
        VERIFY_CONTAINS(window()->title(), "Chaotic double");
        click("Single");
        QVERIFY(!window()->title().contains("double") && !textOf("title").contains("double"));
        press(QKeySequence::Undo);
        VERIFY_CONTAINS(textOf("title"), "Chaotic double");
    }

    void presentKeepsTheLessonAndItsControls()
    {
        workspace().opener.open(lessons().at(2).file);
        settle();
        press(Qt::Key_F11);
        resize({1366, 768});
        QVERIFY(!textsOnScreen().contains("GLRK4") && !textsOnScreen().contains("Energy error"));
        click("Fall behind");
        click("Next");
        QCOMPARE(scene().classwork.progress.step, 1);

        click("Moon");
        QCOMPARE(scene().physics.a.chain.gravity, 1.62);

        open(sceneOf("b.integrator=rk4"));
        VERIFY_CONTAINS(textsOnScreen(), "Energy error");
    }

    void nextStaysPutAndEachStepsControlsAreInView()
    {
        for (const Preset &lesson : lessons()) {
            workspace().opener.open(lesson.file);
            settle();
            const QPoint next = centreOf("Next");
            for (int step = 1; step < lesson.file.scene.classwork.lesson.steps.size(); ++step) {
                click("Next");
                QCOMPARE(centreOf("Next"), next);
                if (const QQuickItem *controls = find("stepControls"))
                    QVERIFY(pointIn(*controls, 0, 1).y() <= pointIn(item("lessonCard"), 0, 1).y());
            }
            QVERIFY(find("recap"));
        }
    }

    void backBringsTheSceneThatAStepWentOnFrom()
    {
        workspace().opener.open(builtInLesson("resonance"));
        QCOMPARE(workspace().document.content().name(), "Resonance");
        workspace().lessons.goToStep(5);
        QCOMPARE(scene().presentation.sweep.shows, SweepShows::Lag);
        workspace().lessons.goToStep(4);
        QCOMPARE(scene().presentation.sweep.shows, SweepShows::Amplitude);
    }

    void thePracticalsQuestionsAreWhollyInView()
    {
        resize({1366, 740});
        workspace().opener.open(builtInLesson("planet"));
        for (const int step : {5, 6, 7}) {
            workspace().lessons.goToStep(step);
            settle();
            const QQuickItem &card = item("lessonCard");
            QVERIFY(card.height() >= card.implicitHeight());
        }
    }

    void theLastStepSumsUpTheReplies()
    {
        workspace().opener.open(lessons().front().file);
        settle();
        click("The heavy one");
        click("Next");
        click("They keep in step");
        click("Next");
        enter("answer", "3");
        QVERIFY(!find("recap"));
        workspace().lessons.goToStep(7);
        settle();
        VERIFY_CONTAINS(textsIn("recap"),
                        "first?|The heavy one|2. What happens?|They keep in step (right)|"
                        "3. What is the period?|3 s (not right yet)|");
    }

    void aReplyIsJudgedByTheSceneThatItWasAbout()
    {
        workspace().opener.open(
            parseScene(R"({"format": "pendula-scene", "version": 1, "lesson": {"steps": [
            {"text": "a", "parameters": {"gravity": 5}},
            {"text": "b", "question": {"ask": "g?", "answer": "gravity", "tolerance": 0.1}},
            {"text": "c", "parameters": {"gravity": "moon"}}]}})"));
        settle();
        click("Next");
        enter("answer", "5");
        click("Next");
        VERIFY_CONTAINS(textsIn("recap"), "5 (right)");
    }

    void aPhoneOpensALessonAtItsWholeQuestion()
    {
        resize({390, 780});
        workspace().opener.open(lessons().front().file);
        settle();

        QVERIFY(pointIn(item("option3"), 0, 1).y() <= pointIn(item("lessonCard"), 0, 1).y());
    }

    void newsGoesWithTheStepThatItWasAbout()
    {
        workspace().opener.open(lessons().front().file);
        settle();
        press(Qt::Key_M);
        QVERIFY(find("toast"));
        click("Next");
        QVERIFY(!find("toast"));
    }

    void axisLimitsAreTypedInTheUnitShown()
    {
        open(unitScene("links=1 theta1=10deg"), false);
        click("enlarge", "graph1");
        choose("Choose the graph", "Axes and theory…", "graph1");
        const auto limit = [&](const char *name, const char *text) {
            click(name);
            press(QKeySequence::SelectAll);
            type(text);
            press(Qt::Key_Return);
        };
        limit("Right end", "45");
        VERIFY_NEAR(scene().presentation.graphs[0].xLimits.max, pi / 4, 1e-12);
        limit("Left end", "60");
        VERIFY_CONTAINS(textOf("limitError"), "must end above");
        limit("Right end", "auto");
        QVERIFY(scene().presentation.graphs[0] == GraphSettings::usual(0));
    }
};

PENDULA_TEST(BeamTest)
#include "BeamTest.moc"
