#include "app/features/notebook/TrialMethod.h"
#include "app/files/Files.h"
#include "app/files/SceneLink.h"
#include "tests/support/window/Driver.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace pendula;

/// What is shown, recorded, shared and saved is the same state.
class OneStateTest : public Driver
{
    Q_OBJECT

    QString chaosTexts()
    {
        std::ignore = picture();
        return textsOnScreen();
    }

private slots:
    void whatIsTypedStaysInItsCell()
    {
        reload("#pendula:1;links=1;end");
        showNotebook();
        click("cell1", "trial1");
        press(Qt::Key_Left);
        type("0.5");
        press(Qt::Key_Right);
        press(Qt::Key_Return);
        const Notebook &notebook = scene().notebook;
        QCOMPARE(notebook.trials.value(0).typed, notebook.layout.columns.first(1));
    }

    void aMenuThatIsOutOfDateChoosesNothing()
    {
        reload("#pendula:1;links=1;chaos_tool=sweep;sweep=on;end");
        click("Vary");
        const Scene other = sceneOf("links=3 chaos_tool=sweep sweep=on");
        workspace().document.edit(EditKind::Start, other);
        settle();
        pickEntry("Gravity");
        QVERIFY(scene() == other);
    }

    void aVerdictGoesWhenTheAnswerIsRetyped()
    {
        reload("#lesson:energy");
        enter("answer", "4.9"); // mgL (1 − cos 60°)
        VERIFY_CONTAINS(plainText(item("feedback")), "Right");
        click("answer");
        type("12");
        QVERIFY(!textsOnScreen().contains("Right"));
    }

    void afterARewindAllTakeWhatIsShown()
    {
        const QTemporaryDir folder;
        workspace().preferences.setSiteAddress("https://school.example/");
        open(unitScene("links=1"), false);
        goTo(2);
        click("Moon");
        goTo(4);
        goTo(1);
        QCOMPARE(textOf("gravityField"), "9.81 m/s²");

        press(QKeySequence::Copy);
        QCOMPARE(
            parseSharedText(QGuiApplication::clipboard()->text()).scene.physics.a.chain.gravity,
            9.81);
        press(QKeySequence::Save);
        pickFile(folder.filePath("a"));
        QCOMPARE(openScene(folder.filePath("a.pendula")).scene.physics.a.chain.gravity, 9.81);
        click("Share");
        click("Copy link");
        QCOMPARE(parseLink(QGuiApplication::clipboard()->text()).scene.physics.a.chain.gravity,
                 9.81);
        goTo(3);
        QCOMPARE(scene().physics.a.chain.gravity, 1.62);
    }

    void aSectionIsNotShownAtAnEnergyThatThePendulumHasLeft()
    {
        // Both rods at 60° lift the two bobs by 0.5 m and 1 m.
        open(unitScene("links=2 mass1=1 mass2=1 theta1=60deg theta2=60deg chaos_tool=section "
                       "section_energy=own"),
             false);
        arrange("chaos");
        VERIFY_CONTAINS(chaosTexts(), "Orbits at 14.7 J");
        goTo(0.5);
        workspace().document.edit(EditKind::Live, sceneOf("gravity=moon", scene()));
        VERIFY_CONTAINS(chaosTexts(), "Restart to see its section");
        QVERIFY(!chaosTexts().contains("Orbits at"));
        press(Qt::Key_R);
        VERIFY_CONTAINS(chaosTexts(), "Orbits at 2.43 J");
    }

    void aMapSaysThatItIsNotFromRest()
    {
        open(unitScene("links=2 chaos_tool=map map_duration=1 omega2=90deg/s"), false);
        arrange("chaos");
        VERIFY_CONTAINS(chaosTexts(), "not from rest");
        VERIFY_CONTAINS(chaosTexts(), "ω₂ = 1.57 rad/s");
        workspace().document.edit(EditKind::Live, sceneOf("omega2=0", scene()));
        QVERIFY(!chaosTexts().contains("from rest"));
    }

    void eachTrialKeepsItsMethod()
    {
        open(unitScene("links=1 theta1=5deg gate=off stopwatch=on"), false);
        arrange("measure");
        for (const double swings : {5, 4}) {
            press(Qt::Key_R);
            click("Reset the stopwatch");
            press(Qt::Key_S);
            goTo(swings * 2.007);
            press(Qt::Key_S);
            press(Qt::Key_M);
        }
        workspace().document.edit(EditKind::Live, sceneOf("gate=on stopwatch=off", scene()));
        press(Qt::Key_M);
        workspace().document.edit(EditKind::Live,
                                  sceneOf("real_instruments=on integrator=euler", scene()));
        const QStringList method =
            methodSentences(parseScene(formatScene({scene()})).scene.notebook.trials);
        QCOMPARE(method.mid(1),
                 QStringList({"Trials 1–2: Whole swings are timed by hand, with a stopwatch.",
                              "Trial 3: An ideal gate gives the period."}));
        QVERIFY(!method.first().contains("Euler"));
    }
};

PENDULA_TEST(OneStateTest)
#include "OneStateTest.moc"
