#include "app/files/Presets.h"
#include "app/scene/parameters/Parameter.h"
#include "tests/support/window/Driver.h"

using namespace pendula;

class PanelTest : public Driver
{
    Q_OBJECT

private slots:
    void everyParameterHasAControlThatSetsIt()
    {
        arrange("measure");
        turnTo("all");
        click("5", "linksChoices");
        QSet<QString> reached{"links"};
        // These have menus, which the tests of the graphs and of chaos use.
        for (const Parameter &row : parameters()) {
            if (row.section >= Section::Graphs || row.section == Section::Panes)
                reached << row.key;
        }
        // The second round finds those that others have brought into use.
        for (int round = 0; round < 2; ++round) {
            for (const Parameter &row : parameters()) {
                if (reached.contains(row.key) || (row.key == "level" && round == 0))
                    continue;
                const double before = row.field.get(scene());
                if (find(row.key + "Field")) {
                    click(row.key + "Field");
                    reveal(item(row.key + "Slider"));
                    const QPoint end = pointIn(item(row.key + "Slider"), 0.999);
                    QTest::mouseClick(window(), Qt::LeftButton, {}, end - QPoint(2, 0));
                    QCOMPARE(row.field.get(scene()),
                             shownUnit(row.unit, row.followsAngleUnit).toSi(row.slider.valueAt(1)));
                    enter(row.key + "Field", row.shownText(before, true));
                    QCOMPARE(row.field.get(scene()), before);
                } else if (find(row.key + "Toggle")) {
                    click(row.key + "Toggle");
                    QCOMPARE(row.field.get(scene()), 1 - before);
                } else if (find(row.key + "Choices")) {
                    click(row.names[1].label, row.key + "Choices");
                    QCOMPARE(row.field.get(scene()), row.names[1].value);
                } else {
                    continue;
                }
                reached << row.key;
            }
        }
        QCOMPARE(reached.size(), std::ssize(parameters()));
    }

    void thePerturbationFieldLaunchesB()
    {
        click("Add a twin");
        QVERIFY(find("bobB2") && find("Change something else"));
        for (const auto &[typed, value] :
             {std::pair{"0.001", 0.001}, {"1e-5", 1e-5}, {"pi/1000", pi / 1000}}) {
            enter("perturbationField", typed);
            QCOMPARE(scene().physics.perturbation, value);
            QVERIFY(find("bobB2"));
        }
        enter("perturbationField", "0");
        QVERIFY(!find("bobB2"));
    }

    void aMistypedValueIsRefusedAndTheOldOneStays()
    {
        click("Add a twin");
        enter("perturbationField", "pi/");
        QCOMPARE(textOf("perturbationError"), "Twin starts apart by: \"pi/\" is unfinished.");
        QCOMPARE(textOf("perturbationField"), "0.001 rad");
        QCOMPARE(scene().physics.perturbation, 0.001);
        type("0.002");
        press(Qt::Key_Return);
        QVERIFY(!find("perturbationError"));
        QCOMPARE(scene().physics.perturbation, 0.002);
    }

    void visitingAFieldDoesNotRoundItsValue()
    {
        open(sceneOf("length1=pi/2"));
        click("length1Field");
        press(Qt::Key_Return);
        QVERIFY(scene().physics.a.chain.length[0] == pi / 2);
    }

    void aGermanFieldTakesADecimalComma()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        enter("length1Field", "1,125");
        QCOMPARE(scene().physics.a.chain.length[0], 1.125);
        QCOMPARE(textOf("length1Field"), "1,125 m");
    }

    void anEditWhilePausedUpdatesTheReadoutsAndKeepsTheAngle()
    {
        open(unitScene("links=1 theta1=40deg"), false);
        // m g L (1 − cos 40°)
        VERIFY_CONTAINS(textsIn("readouts"), "θ₁|40.0°|Energy|2.295 J");
        enter("mass1Field", "5");
        VERIFY_CONTAINS(textsIn("readouts"), "θ₁|40.0°|Energy|11.48 J");
        enter("length1Field", "50 cm");
        VERIFY_CONTAINS(textsIn("readouts"), "θ₁|40.0°|Energy|5.738 J");
    }

    void theReadoutsShowTheStopTimeExactly()
    {
        open(unitScene("theta1=90deg theta2=0 stop=2"));
        press(Qt::CTRL | Qt::Key_Comma);
        click("Radians");
        press(Qt::Key_Escape);
        click("All readouts");
        play(3);
        VERIFY_CONTAINS(textsIn("readouts"),
                        "Double pendulum · GLRK4 · 200 Hz|θ₁|0.830 rad|θ₂|−1.213 rad");
        QCOMPARE(textOf("clock"), "2.00 s");
    }

    void oneTapChoosesAModeAPlanetOrAPreset()
    {
        click("Triple");
        click("Moon");
        QVERIFY(scene() == sceneOf("links=3 gravity=1.62"));
        openCard("Butterfly effect");
        QVERIFY(scene() == preset("butterfly").file.scene);
    }

    void plainKeysWorkAndSleepInAField()
    {
        press(Qt::Key_3);
        press(Qt::Key_T);
        QVERIFY(scene() == sceneOf("links=3 trail=solid"));
        click("Mars"); // A tapped button must not keep Space for itself.
        press(Qt::Key_Space);
        QVERIFY(!playback().isPlaying());
        press(Qt::Key_Period);
        QCOMPARE(textOf("clock"), "0.01 s");
        press(Qt::Key_N);
        QVERIFY(scene().physics.a.angle != Scene().physics.a.angle);

        const Scene before = scene();
        click("length1Field");
        type("1 ntr.");
        QVERIFY(scene() == before && !playback().isPlaying());
        press(Qt::Key_Escape);
        press(Qt::Key_1);
        QCOMPARE(scene().physics.a.chain.links, 1);
    }

    void keysMoveASlider()
    {
        tabTo("length1Slider");
        press(Qt::Key_Right);
        QCOMPARE(textOf("length1Field"), "2.05 m");
        press(Qt::Key_PageDown);
        QCOMPARE(textOf("length1Field"), "1.55 m");
    }

    void theStageSaysWhenTheGuardRefinesOrTheRunStops()
    {
        open(unitScene("mass1=0.05 mass2=10"));
        play(2);
        VERIFY_CONTAINS(textOf("stageMessage"), "guard is refining");
        open(unitScene("mass1=0.05 mass2=10 guard=off step=0.05"));
        play(5);
        VERIFY_CONTAINS(textOf("stageMessage"), "Turn the accuracy guard on");
        QVERIFY(!textsIn("readouts").contains("nan", Qt::CaseInsensitive));
    }
};

PENDULA_TEST(PanelTest)
#include "PanelTest.moc"
