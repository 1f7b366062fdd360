#include "app/features/classwork/LessonSteps.h"
#include "app/files/Presets.h"
#include "app/files/SceneLink.h"
#include "app/platform/Host.h"
#include "tests/support/TeachersFile.h"
#include "tests/support/window/Driver.h"

using namespace pendula;

/// Work is found again: after a link, a reload, or a walk back through a lesson.
class BegunWorkTest : public Driver
{
    Q_OBJECT

    void goOnTo(int number)
    {
        while (scene().classwork.progress.step + 1 != number)
            click(scene().classwork.progress.step + 1 < number ? "Next" : "Back");
    }

    void recordAt(const QString &length)
    {
        workspace().document.edit(EditKind::Start, sceneOf("length1=" + length, scene()));
        goTo(15);
        press(Qt::Key_M);
    }

    void follow(const QString &link)
    {
        emit Host::instance().linkFollowed(link);
        settle();
    }

private slots:
    void aLinkOffersToGoOn_data()
    {
        QTest::addColumn<QString>("link");
        QTest::newRow("assignment") << formatLink({}, teachersFile());
        QTest::newRow("lesson") << "#lesson:planet";
        QTest::newRow("scene") << "#pendula:1;links=1;theta1=5deg;end";
    }

    void aLinkOffersToGoOn()
    {
        QFETCH(QString, link);
        reload(link);
        QVERIFY(!find("Go on"));
        find("group") ? enter("group", "red") : arrange("measure");
        recordAt("0.5");
        const Scene begun = scene();
        QCOMPARE(begun.notebook.trials.size(), 1);

        follow(link);
        VERIFY_CONTAINS(textsOnScreen(), "1 trial");
        click("Go on");
        QVERIFY(scene() == begun && !find("recoveryNews"));

        reload(link);
        click("Start afresh");
        QVERIFY(scene().notebook.trials.isEmpty());
        reload("#pendula:1;links=4;end");
        QVERIFY(!find("Go on"));
        reload(link);
        press(Qt::Key_Return);
        QVERIFY(scene() == begun);
    }

    void aSliderDoesNotMakeOldWorkTheLatest()
    {
        reload("#pendula:1;links=1;theta1=5deg;end");
        arrange("measure");
        recordAt("0.5");
        Document &document = workspace().document;
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000);
        document.replace(document.content(), longAgo);
        document.edit(EditKind::Live, sceneOf("mass1=2", scene()));
        QCOMPARE(document.changedAt(), longAgo);
        recordAt("0.75");
        QVERIFY(document.changedAt() > longAgo);
    }

    void aHalfTypedReplyStays()
    {
        reload(formatLink({}, teachersFile()));
        enter("group", "red");
        click("answer", "question1");
        type("9.7");
        emit Host::instance().leaving();
        QVERIFY(item("answer", &item("question1")).hasActiveFocus());
        reload();
        QCOMPARE(plainText(item("answer", &item("question1"))), "9.7");
    }

    void whatIsHalfTypedBelongsToTheSceneThatGoes()
    {
        reload("#pendula:1;links=2;end");
        click("length2Field");
        type("1.75");
        emit Host::instance().textPasted("pendula:1;links=2;length2=0.5;end");
        press(Qt::Key_Tab);
        QCOMPARE(scene().physics.a.chain.length[1], 0.5);
        workspace().document.undo();
        QCOMPARE(scene().physics.a.chain.length[1], 1.75);
    }

    void readingAnEarlierStepDestroysNothing()
    {
        reload("#lesson:planet");
        enter("group", "red");
        goOnTo(9);
        recordAt("0.5");
        Scene analysed = scene();
        NotebookLayout &layout = analysed.notebook.layout;
        layout.addColumn(layout.y = "=T^2");
        layout.fit = FitKind::Line;
        layout.repeats = Repeats::Alike;
        layout.result = "g = 4pi^2/slope";
        analysed.presentation.showResiduals(true);
        workspace().document.edit(EditKind::Live, analysed);
        for (const int earlier : {3, 1}) {
            goOnTo(earlier);
            QVERIFY(scene().notebook == analysed.notebook);
            reload();
            goOnTo(9);
            QVERIFY(scene() == analysed);
        }
    }

    void everyLessonComesBackAsItWasLeft()
    {
        for (const Preset &lesson : lessons()) {
            Scene scene = lesson.file.scene;
            for (int step = 1; step < scene.classwork.lesson.steps.size(); ++step) {
                scene = walkedToStep(scene, step);
                scene.physics.a.chain.length[0] = 1 + step / 7.0;
                scene.notebook.layout.addColumn(QString("=T^%1").arg(step));
                const Scene first = parseScene(formatScene({walkedToStep(scene, 0)})).scene;
                QVERIFY(first.physics == lesson.file.scene.physics);
                QVERIFY2(walkedToStep(first, step) == scene, qPrintable(lesson.name));
            }
        }
    }

    void theCodeComesBeforeAnyPeriod()
    {
        reload("#lesson:planet");
        goOnTo(3);
        play(10);
        goTo(10);
        press(Qt::Key_M);
        QVERIFY(playback().time() == 0 && scene().notebook.trials.isEmpty());
        enter("group", "red");
        play(15);
        press(Qt::Key_M);
        QCOMPARE(scene().notebook.trials.size(), 1);

        // What a pupil began with no code, when that was allowed, goes on.
        Scene earlier = scene();
        earlier.classwork.assignment.group.clear();
        open(earlier);
        play(1);
        VERIFY_NEAR(playback().time(), 1, 0.01);
    }

    void aGraphsKeptCurveComesBackAtItsOwnStep()
    {
        reload("#lesson:phase-space");
        goOnTo(2);
        goTo(5);
        click("Keep", "graph1");
        enter("omega1Field", "7");
        goOnTo(4);
        QVERIFY(!textsIn("graph1").contains("Run 1"));
        reload();
        goOnTo(2);
        VERIFY_CONTAINS(textsIn("graph1"), "Run 1");
    }

    void aKeptCurveComesBack()
    {
        reload("#lesson:resonance");
        goOnTo(5);
        std::ignore = picture();
        click("Keep");
        enter("dampingField", "1");
        reload();
        std::ignore = picture();
        for (const char *label : {"b = 0.5 ", "b = 1 "})
            VERIFY_CONTAINS(textsIn("chaosCard"), label);
    }
};

PENDULA_TEST(BegunWorkTest)
#include "BegunWorkTest.moc"
