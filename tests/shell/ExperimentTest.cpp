#include "app/features/chaos/SweepPlan.h"
#include "app/files/Presets.h"
#include "app/files/SceneLink.h"
#include "app/gui/StartingView.h"
#include "app/scene/Arrangement.h"
#include "tests/support/window/Inspector.h"
#include "tests/support/window/Reader.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace pendula;

/// The first screen, the gallery's cards, and experiments that a teacher arranges.
class ExperimentTest : public Inspector
{
    Q_OBJECT

    void inspectAtEachSize(const QString &stop)
    {
        for (const QSize size : sizes()) {
            window()->resize(size);
            settle();
            if (item("title").property("truncated").toBool())
                complain("is cut short", &item("title"));
            inspectPanes(QString("%1 %2x%3").arg(stop).arg(size.width()).arg(size.height()));
        }
    }

    double areaOf(const QString &name) { return item(name).width() * item(name).height(); }

private slots:
    void theFirstScreenIsTheSandboxWithFewControlsAndLongSliders()
    {
        reload();
        QCOMPARE(textOf("title"), "Sandbox");
        QVERIFY(playback().isPlaying() && find("bobA3") && find("graph1"));
        VERIFY_CONTAINS(textsIn("readouts"), "Energy");
        int controls = 0;
        for (const QQuickItem *shown : visibleItems()) {
            controls += shown->inherits("QQuickAbstractButton") || shown->inherits("QQuickSlider")
                        || shown->inherits("QQuickTextField");
            QVERIFY(!shown->inherits("QQuickSlider")
                    || shown->width() >= 200 + 26); // With the handle's overhang
        }
        QVERIFY2(controls <= 25, qPrintable(QString::number(controls)));
        click("All readouts");
        VERIFY_CONTAINS(textsIn("readouts"), "GLRK4");
        VERIFY_CONTAINS(textsIn("readouts"), "Energy error");
    }

    void everyCardShowsItsResult_data()
    {
        QTest::addColumn<int>("textPercent");
        for (const int percent : {100, 150})
            QTest::addRow("%d", percent) << percent;
    }

    void everyCardShowsItsResult()
    {
        QFETCH(int, textPercent);
        workspace().preferences.setTextPercent(textPercent);
        for (const Preset &experiment : presets()) {
            openCard("card:" + experiment.name);
            QCOMPARE(textOf("title"), experiment.file.title);
            goTo(12);
            workspace().chaos.waitUntilIdle();
            inspectAtEachSize(experiment.name);
            if (const QQuickItem *message = find("plotMessage"))
                complain("stands in place of a result", message);
            QVERIFY2(!shownTool(scene()) || !textOf("chaosAnswer").isEmpty(),
                     qPrintable(experiment.name));
        }
        verifyNoFaults();
    }

    void everyStepOfEveryLessonFits()
    {
        for (const Preset &lesson : lessons()) {
            openCard("lesson:" + lesson.name);
            for (int step = 0; step < scene().classwork.lesson.steps.size(); ++step) {
                workspace().lessons.goToStep(step);
                workspace().chaos.waitUntilIdle();
                inspectAtEachSize(QString("%1 %2").arg(lesson.name).arg(step + 1));
            }
            workspace().opener.open({});
            workspace().recovery.markSeen();
        }
        verifyNoFaults();
    }

    void everyCardHasAPictureOfItsOwn()
    {
        click("Experiments");
        std::ignore = picture();
        QList<QImage> pictures;
        for (const Preset &experiment : presets()) {
            const auto drawn = item("card:" + experiment.name)
                                   .property("card")
                                   .value<QObject *>()
                                   ->property("picture")
                                   .value<QImage>();
            QVERIFY2(!drawn.isNull() && !pictures.contains(drawn), qPrintable(experiment.name));
            pictures << drawn;
        }
    }

    void theGalleryIsSearchedByTheTextbooksWords()
    {
        click("Experiments");
        QVERIFY(std::ranges::count(toldOf(*window()), "Search", &Told::name) > 0);
        click("searchCards");
        type("POINCARE");
        QVERIFY(find("card:poincare-section") && !find("card:simple"));
        type("zz");
        VERIFY_CONTAINS(textsIn("gallery"), "No experiment or lesson");
    }

    void oneTapSwapsAPaneAndAnotherFillsTheWindow()
    {
        openCard("card:resonance");
        QVERIFY(areaOf("chaosCard") > 1.5 * areaOf("stage"));
        click("enlarge", "stage");
        QVERIFY(areaOf("stage") > areaOf("chaosCard"));
        click("enlarge", "chaosCard");
        click("Fill the window");
        QVERIFY(item("chaosCard").width() > 1300 && !find("stage"));
    }

    void turningAPhoneKeepsThePaneAndTheField()
    {
        resize({390, 800});
        lookAt(Pane::Graph2);
        click("gravityField");
        type("3.5");
        resize({800, 390});
        QVERIFY(find("graph2") && item("gravityField").hasActiveFocus());
        press(Qt::Key_Return);
        QCOMPARE(scene().physics.a.chain.gravity, 3.5);
    }

    void aTeacherArrangesAnExperimentAndSharesIt()
    {
        workspace().preferences.setSiteAddress("https://school.example/");
        openCard("card:sandbox");
        turnTo("all");
        click("searchControls");
        type("air");
        QVERIFY(!find("gravityField") && !find("dragDiffers"));
        enter("dragField", "0.1");
        QVERIFY(find("dragDiffers"));
        click("dragPin");
        click("Lyapunov exponent");
        turnTo("about");
        click("Edit the text");
        press(QKeySequence::SelectAll);
        type("Find the drag that ends the chaos.");
        click("Done");
        const Scene arranged = scene();
        click("Share");
        click("Copy link");
        press(Qt::Key_Escape);

        // Whatever the pupil had open.
        openCard("card:find-g");
        click("Don’t save"); // The text is work.
        turnTo("about");
        press(QKeySequence::Paste);
        QVERIFY(scene() == arranged);
        QVERIFY(find("dragSlider") && !find("tableCard") && !find("about"));
        QCOMPARE(textsIn("ownText"), "Find the drag that ends the chaos.");
        QVERIFY(areaOf("chaosCard") > areaOf("stage"));
        QVERIFY(parseScene(formatScene({arranged})).scene == arranged);
    }

    void aToolLeavesTheOtherPanesAsTheyWere()
    {
        openCard("card:sandbox");
        click("Sweep");
        QVERIFY(find("graph1") && scene().presentation.sweep.shows == SweepShows::Auto
                && sweepsChaos(scene()));
        click("Remove the tool");
        QVERIFY(find("graph1") && !find("chaosCard"));

        workspace().opener.open(builtInLesson("period"));
        workspace().lessons.goToStep(5);
        click("Sweep");
        click("Next");
        QVERIFY(find("graph2") && !find("chaosCard"));

        open(sceneOf("chaos_tool=lyapunov", preset("resonance").file.scene));
        arrange("chaos");
        VERIFY_CONTAINS(textsIn("chaosCard"), "Lyapunov exponent");
    }

    void storedClassworkShowsWhatItAsksFor()
    {
        open(
            parseScene(
                R"({"format": "pendula-scene", "version": 2, "parameters": {"chaos_tool": "lyapunov"},
            "assignment": {"locked": ["chaos_tool"], "questions": [{"ask": "Why?"}]}})")
                .scene);
        QVERIFY(find("graph1") && !find("chaosCard"));
        QVERIFY(pointIn(item("question1"), 0, 1).y() < pointIn(item("lessonCard"), 0, 1).y());
        QVERIFY(!item("Cloud").isEnabled() && item("Lyapunov exponent").isEnabled());

        workspace().opener.open(
            parseScene(R"({"format": "pendula-scene", "version": 2, "lesson": {"steps": [
            {"text": "a", "controls": ["sweep"]}, {"text": "b", "tab": "tools"}, {"text": "c", "tab": "notes"}]}})"));
        settle();
        for (const char *control : {"sweepToggle", "mode1", "fit"}) {
            QVERIFY2(find(control), control);
            click("Next");
        }
    }

    void aBuiltInTextIsNoPartOfAnAssignment()
    {
        Scene set = preset("driven").file.scene;
        set.classwork.assignment.hidden << HiddenValue{"length1", 0.5, 2};
        open(set);
        turnTo("about");
        QVERIFY(!textsOnScreen().contains("natural frequency"));
    }

    void recordStaysWhereItIs()
    {
        for (const QSize size : {QSize(1366, 768), QSize(800, 1280)}) {
            resize(size);
            open(preset("simple").file.scene, false);
            showNotebook();
            goTo(6);
            const QPoint place = centreOf("record");
            click("record");
            QVERIFY(find("graph2") && centreOf("record") == place);
            workspace().document.undo();
        }
    }

    void aSeventhControlIsRefused()
    {
        openCard("card:simple");
        click("dragPin");
        VERIFY_CONTAINS(textOf("toast"), "six controls");
        VERIFY_CONTAINS(errorOf([] { std::ignore = parseLink("#pendula:3;controls=lenght1;end"); }),
                        "length1");
    }

    void aSceneThatNamesNoPanesOpensInThoseThatSuitIt_data()
    {
        QTest::addColumn<QString>("shown");
        QTest::newRow("links=1;level=simple") << "rig";
        QTest::newRow("links=1;stopwatch=on") << "stopwatch";
        QTest::newRow("chaos_tool=map;map_duration=0.1") << "map_durationSlider";
        QTest::newRow("chaos_tool=cloud;cloud_size=100") << "cloud";
        QTest::newRow("links=1;drive=torque;damping=1;sweep=on") << "chaosCard";
    }

    void aSceneThatNamesNoPanesOpensInThoseThatSuitIt()
    {
        QFETCH(QString, shown);
        reload(QString("#pendula:2;%1;end").arg(QTest::currentDataTag()));
        QVERIFY(find(shown));
    }

    void eachViewOpensTheNearestArrangement()
    {
        for (const auto &[view, shown] : {std::pair{"explore", "graph1"},
                                          {"measure", "gate"},
                                          {"chaos", "chaosCard"},
                                          {"read", "about"},
                                          {"lessons", "lesson:period"},
                                          {"experiments", "card:simple"}}) {
            open(preset("sandbox").file.scene);
            arrange(view);
            pendula::turnTo(view, workspace());
            settle();
            QVERIFY2(find(shown), view);
        }
    }

    void aTapOnABobChangesNothing()
    {
        open(unitScene("links=2"));
        play(1.3);
        const Scene before = scene();
        for (const Hand hand : {Hand::Mouse, Hand::Finger}) {
            use(hand);
            click("bobA2");
            QVERIFY(scene() == before && playback().isRunning() && playback().time() > 1);
        }
    }

    void aSlipLeavesNoTrace()
    {
        for (const char *support : {"full", "simple"}) {
            open(unitScene(QString("links=1 theta1=10deg level=") + support), false);
            const QPoint bob = centreOf("bobA1");
            enter("length1Field", "25");
            enter("length1Field", "1");
            QCOMPARE(centreOf("bobA1"), bob);
        }
    }

    void aRefusalGoesWithItsCause()
    {
        enter("gravityField", "-1");
        QVERIFY(find("gravityError"));
        shift("gravitySlider");
        QVERIFY(!find("gravityError"));
    }
};

PENDULA_TEST(ExperimentTest)
#include "ExperimentTest.moc"
