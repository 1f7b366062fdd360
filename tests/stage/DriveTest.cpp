#include "app/files/Presets.h"
#include "tests/support/window/Driver.h"

using namespace pendula;

/// Drives, solid rods and sweeps in the window, and the three lessons that use them.
class DriveTest : public Driver
{
    Q_OBJECT

    void finish() { std::ignore = picture(); }
    QString answer()
    {
        finish();
        return textsIn("chaosAnswer");
    }
    Chart chart() { return workspace().chaos.study()->chart(); }

    /// At a value on the whole chart's axis across.
    void tapAt(double value)
    {
        finish();
        const QQuickItem &plot = item("plotArea", &item("chaosCard"));
        QTest::mouseClick(window(), Qt::LeftButton, {}, pointIn(plot, chart().x.shareOf(value)));
        settle();
    }

    void begin(int lesson, int step)
    {
        openLesson(lesson);
        goOnTo(step);
    }

    void goOnTo(int step)
    {
        while (scene().classwork.progress.step < step - 1)
            click("Next");
    }

    bool isAccepted(double reply)
    {
        enter("answer", QString::number(reply, 'f', 5));
        return textOf("feedback").startsWith("Right");
    }

private slots:
    void aDriveMayGoAndComeBetweenTwoFrames()
    {
        const Scene driven = sceneOf("links=1 drive=torque");
        for (const Scene &next : {driven, sceneOf("links=1"), driven})
            workspace().document.edit(EditKind::Start, next);
        settle();
        QVERIFY(find("drive1"));
    }

    void onlyTheControlsOfTheChosenDriveAreListed()
    {
        open(unitScene("links=1"), false);
        QVERIFY(!find("driveChoices"));
        turnTo("all");
        QVERIFY(!find("drive_frequencyField"));
        click("Sideways");
        QVERIFY(!find("drive_torqueField"));
        enter("drive_strokeField", "20 cm");
        enter("drive_frequencyField", "pi rad/s");
        click("Restart");
        goTo(0);
        const QPoint right = centreOf("pivot");
        goTo(1);
        const double metre = QLineF(centreOf("pivot"), centreOf("bobA1")).length();
        VERIFY_NEAR(right.x() - centreOf("pivot").x(), 0.4 * metre, 2);
        QVERIFY(find("drive1"));

        open(preset("bars").file.scene, false);
        QVERIFY(find("rod_mass1Field") && find("barA2") && !find("drive1"));
    }

    void aLinkCannotBeLeftWithNoMass()
    {
        open(preset("bars").file.scene, false);
        enter("rod_mass2Field", "0");
        VERIFY_CONTAINS(textOf("rod_mass2Error"), "no mass");
        QCOMPARE(scene().physics.a.chain.rodMass[1], 0.5);
    }

    void theBarsShowTheWorkPutIn()
    {
        open(sceneOf("energy_bars=on sweep=off", preset("resonance").file.scene), false);
        arrange("measure");
        goTo(20);
        // It starts with no energy, so all that it has was put in.
        const QStringList texts = textsIn("energyBars").split(u'|');
        const QString &work = texts.at(texts.indexOf("Work in") - 1);
        QVERIFY(work.toDouble() > 1);
        QCOMPARE(work, texts.at(texts.indexOf("Total") - 1));
    }

    void zoomingASweepAddsPoints()
    {
        open(preset("route-to-chaos").file.scene, false);
        arrange("chaos");
        VERIFY_CONTAINS(answer(), "Period 2");
        const qsizetype before = chart().marks.back().points.size();
        tabTo(item("plotArea", &item("chaosCard")));
        type("+++");
        finish();
        QVERIFY(chart().marks.back().points.size() > before + 1000);
    }

    void theCardAnswersForTheScene()
    {
        // The sweep ends far short of the scene's torque, where the period has doubled twice.
        open(sceneOf("drive_torque=10.81 sweep_from=10 sweep_to=10.1",
                     preset("route-to-chaos").file.scene),
             false);
        arrange("chaos");
        VERIFY_CONTAINS(answer(), "Period 4 at 10.81");

        open(sceneOf("decay=on damping=0.2 drive_torque=1 drive_frequency=0.4461 "
                     "sweep_vary=drive_frequency",
                     preset("resonance").file.scene),
             false);
        arrange("measure");
        VERIFY_CONTAINS(answer(), "at 0.4461 Hz");
        goTo(150);
        VERIFY_NEAR(numberIn("chaosAnswer"), numberIn("decayMeter", "Amplitude"), 0.2);
        enter("drive_frequencyField", "0.43");
        goTo(151);
        QCOMPARE(answer(), "Restart to compare");
    }

    void aSweepIsWithheldWhileAValueIsHidden()
    {
        Scene hidden = preset("resonance").file.scene;
        hidden.classwork.assignment.hidden << HiddenValue{"drag", 0.1, 0.5};
        open(hidden, false);
        finish();
        VERIFY_CONTAINS(textsIn("chaosCard"), "hidden value");
    }

    void resonance()
    {
        begin(10, 1);
        goTo(8);
        QVERIFY(isAccepted(1 / numberIn("gate")));
        goOnTo(3);
        enter("drive_frequencyField", "0.5");
        goTo(60);
        QVERIFY(isAccepted(numberIn("decayMeter", "Amplitude")));

        goOnTo(4);
        VERIFY_CONTAINS(answer(), "at 0.494 Hz");
        tapAt(0.7);
        VERIFY_NEAR(scene().physics.a.chain.drive.frequency, 0.7, 0.005);
        goOnTo(5);
        for (const char *damping : {"1", "2"}) {
            finish();
            click("Keep");
            enter("dampingField", damping);
        }
        // Small swings peak at τ / b √(ω₀² − b²/4), where the rate is √(ω₀² − b²/2).
        VERIFY_CONTAINS(answer(), "Peak 2.90° at 0.444 Hz");
        for (const char *label : {"b = 0.5 ", "b = 1 ", "b = 2 "})
            VERIFY_CONTAINS(textsIn("chaosCard"), label);
        goOnTo(6);
        finish();
        VERIFY_NEAR(numberIn("chaosAnswer"), 90, 0.1);
        tapAt(0.5);
        finish();
        VERIFY_NEAR(numberIn("cursorReading", "Phase lag"), 90, 2);
        QVERIFY(isAccepted(numberIn("chaosAnswer")));

        goOnTo(7);
        click("Critical", "stepControls");
        VERIFY_NEAR(scene().physics.a.chain.damping, 6.26, 0.005);
        goOnTo(8);
        goTo(10);
        QVERIFY(isAccepted(numberIn("decayMeter", "Q =")));
    }

    void theMetreRule()
    {
        begin(11, 2);
        goTo(5);
        QVERIFY(find("barB1"));
        QVERIFY(isAccepted(numberIn("gateOfB")));
        goOnTo(3);
        enter("length1Field", "2/3");
        goTo(20);
        VERIFY_NEAR(state().angle[0], state(pendulumB).angle[0], 1e-9);
        QVERIFY(isAccepted(2.0 / 3));
        goOnTo(5);
        enter("length1Field", "0.5");
        goTo(5);
        QVERIFY(isAccepted(numberIn("gate")));
        goOnTo(6);
        click("gateToggle");
        goTo(5);
        QVERIFY(isAccepted(numberIn("gate")));
        QVERIFY(isAccepted(2 * pi * std::sqrt(8.0 / 9 / 9.8)));
        goOnTo(7);
        tapAt(1.99);
        finish();
        QVERIFY(isAccepted(numberIn("chaosAnswer")));
    }

    void theRoadToChaos()
    {
        begin(12, 2);
        QCOMPARE(answer(), "Period 2");
        goOnTo(3);
        for (const auto &[torque, period] :
             {std::pair{"10.81", "Period 4"}, {"10.826", "Period 8"}}) {
            enter("drive_torqueField", torque);
            QCOMPARE(answer(), period);
        }
        goOnTo(4);
        for (const auto &[torque, period] : {std::pair{10.65, "Period 1"}, {10.68, "Period 2"}}) {
            tapAt(torque);
            VERIFY_CONTAINS(answer(), period);
        }
        goOnTo(6);
        finish();
        QVERIFY(isAccepted(numberIn("chaosAnswer", "λ =")));
        goOnTo(7);
        QCOMPARE(answer(), "It does not repeat");
        QCOMPARE(chart().marks.front().points.size(), 32'000);
        goOnTo(8);
        tapAt(11.3);
        VERIFY_CONTAINS(answer(), "Period 3");
    }
};

PENDULA_TEST(DriveTest)
#include "DriveTest.moc"
