#include "tests/support/window/Driver.h"

using namespace pendula;

class StageTest : public Driver
{
    Q_OBJECT

    QPoint pivot() { return centreOf("pivot"); }
    double rodLength() { return QLineF(pivot(), centreOf("bobA1")).length(); }

    static QPoint towards(QPoint joint, double degrees, double distance)
    {
        return joint
               + (QPointF(std::sin(fromDegrees(degrees)), std::cos(fromDegrees(degrees)))
                  * distance)
                     .toPoint();
    }

private slots:
    void aBobDoesNotJumpWhenGrabbedOffCentre()
    {
        open(unitScene("links=1 theta1=30deg"), false);
        const QPoint bob = centreOf("bobA1");
        VERIFY_NEAR((bob.x() - pivot().x()) / rodLength(), 0.5, 0.01);
        QTest::mousePress(window(), Qt::LeftButton, {}, bob + QPoint(14, -9));
        for (const QPoint pointer : {bob + QPoint(14, 9), bob + QPoint(14, -9)}) // Away and back
            QTest::mouseMove(window(), pointer);
        settle();
        QCOMPARE(centreOf("bobA1"), bob);
        QCOMPARE(textsIn("bobA1"), "30.0°");
        QTest::mouseRelease(window(), Qt::LeftButton, {}, bob + QPoint(14, -9));
    }

    void theTrailEndsAtTheBob()
    {
        open(unitScene("links=1 theta1=30deg trail=solid show_rods=off"));
        play(0.3);
        const QImage image = picture();
        // It has swung from 30° to about 18°, on the side of +x.
        const auto isInked = [&](double degrees) {
            return std::ranges::any_of(std::array{-2, -1, 0, 1, 2}, [&](int offset) {
                return image.pixelColor(towards(pivot(), degrees, rodLength() + offset))
                       == 0x2fd3f0;
            });
        };
        QVERIFY(isInked(29) && isInked(26) && isInked(22));
        QVERIFY(!isInked(8) && !isInked(-26));
    }

    void aDragTurnsOneRodAndStartsFromRest()
    {
        open(unitScene("links=3"));
        play(1);
        const State before = state();
        drag(centreOf("bobA2"), towards(centreOf("bobA1"), -40, 150));

        VERIFY_NEAR(toDegrees(scene().physics.a.angle[1]), -40, 1);
        QCOMPARE(toDegrees(scene().physics.a.angle[1]),
                 std::round(toDegrees(scene().physics.a.angle[1])));
        for (const int other : {0, 2})
            VERIFY_NEAR(std::remainder(state().angle[other] - before.angle[other], 2 * pi), 0,
                        1e-12);
        QVERIFY(std::ranges::count(state().rate, 0) == maxLinks);
        QVERIFY(playback().time() == 0 && playback().isRunning());
    }

    void shiftFreesTheAngle()
    {
        open(unitScene("links=1 theta1=0"), false);
        drag(centreOf("bobA1"), towards(pivot(), 40.5, 250), Qt::ShiftModifier);
        VERIFY_NEAR(toDegrees(scene().physics.a.angle[0]), 40.5, 0.3);
    }

    void posingWhilePausedCausesNoRunaway()
    {
        open(unitScene("omega1=3"));
        play(0.7);
        click("Pose without starting");
        drag(centreOf("bobA1"), towards(pivot(), 135, 400));
        drag(centreOf("bobA2"), towards(centreOf("bobA1"), -135, 200));
        QVERIFY(!playback().isPlaying());
        // The grabs were up to half a pixel off centre.
        VERIFY_NEAR(toDegrees(scene().physics.a.angle[0]), 135, 1.01);
        VERIFY_NEAR(toDegrees(scene().physics.a.angle[1]), -135, 1.01);
        enter("theta1Field", "135");
        enter("theta2Field", "-135");
        QVERIFY(std::ranges::count(state().rate, 0) == maxLinks);
        click("Play");
        for (int tenth = 0; tenth < 200; ++tenth) {
            tickFor(playback(), 0.1);
            VERIFY_NEAR(playback().recording().present.run(pendulumA).dynamics().energy(state()),
                        50.2402, 0.0002);
        }
    }

    void aFingerDragsABobAndTimeWaits()
    {
        open(unitScene("links=1 theta1=0"));
        const QPoint target = towards(pivot(), 90, 200);
        touch().press(0, centreOf("bobA1"));
        touch().move(0, target);
        play(0.5);
        QCOMPARE(playback().time(), 0);
        touch().release(0, target);
        play(0.5);
        QCOMPARE(scene().physics.a.angle[0], pi / 2);
        VERIFY_NEAR(playback().time(), 0.5, 1e-9);
    }

    void restartWithASecondFingerEndsTheDrag()
    {
        open(unitScene("links=1 theta1=20deg"), false);
        const QPoint held = towards(pivot(), 90, 200);
        touch().press(0, centreOf("bobA1"));
        touch().move(0, held);
        settle();
        QVERIFY(scene().physics.a.angle[0] > 1);
        touch().stationary(0).press(1, centreOf("Restart"));
        touch().stationary(0).release(1, centreOf("Restart"));
        touch().move(0, held + QPoint(0, -50));
        settle();
        touch().release(0, held + QPoint(0, -50));
        settle();
        QCOMPARE(state().angle[0], fromDegrees(20));
    }

    void keysTurnABob()
    {
        open(unitScene("theta1=10deg theta2=20deg"));
        tabTo("bobA2");
        press(Qt::Key_Right);
        press(Qt::SHIFT | Qt::Key_Right);
        press(Qt::Key_Left);
        QVERIFY(!playback().isRunning());
        press(Qt::Key_Return);
        QVERIFY(playback().isRunning());
        QVERIFY(scene() == unitScene("theta1=10deg theta2=30deg"));

        press(Qt::Key_Left);
        press(Qt::Key_Escape);
        QVERIFY(playback().isRunning());
        QVERIFY(scene() == unitScene("theta1=10deg theta2=30deg"));

        press(Qt::Key_Left);
        press(Qt::Key_Tab);
        QVERIFY2(playback().isRunning(), "A bob that loses the focus must be let go");
    }

    void draggingBMovesBothUnlessItHasItsOwnAngles()
    {
        open(unitScene("links=1 theta1=0 perturbation=30deg"), false);
        drag(centreOf("bobB1"), towards(pivot(), 90, 250));
        QCOMPARE(state(pendulumA).angle[0], fromDegrees(60));
        QCOMPARE(state(pendulumB).angle[0], fromDegrees(90));

        open(unitScene("links=1 theta1=0 b.theta1=30deg"), false);
        drag(centreOf("bobB1"), towards(pivot(), 90, 250));
        QCOMPARE(state(pendulumA).angle[0], 0);
        QCOMPARE(state(pendulumB).angle[0], fromDegrees(90));
    }

    void shorterLooksShorterAndLongerStillFits()
    {
        open(unitScene("links=1 theta1=40deg"), false);
        const double full = rodLength();
        enter("length1Field", "0.5");
        VERIFY_NEAR(rodLength(), full / 2, 1.5);
        enter("length1Field", "3");
        VERIFY_NEAR(rodLength(), full, 1.5);
    }

    void zoomsPansAndFitsWithATrueScaleBar()
    {
        open(unitScene("links=1 length1=2 theta1=0"), false);
        const QPoint home = pivot();
        const double full = rodLength();
        drag(home + QPoint(150, 0), home + QPoint(100, 40));
        QCOMPARE(pivot(), home + QPoint(-50, 40));

        const QPoint centre = pivot();
        touch().press(0, centre + QPoint(-100, -60)).press(1, centre + QPoint(100, -60));
        for (int half = 95; half >= 40; half -= 5) {
            touch().move(0, centre + QPoint(-half, -60)).move(1, centre + QPoint(half, -60));
            settle();
        }
        touch().release(0, centre + QPoint(-40, -60)).release(1, centre + QPoint(40, -60));
        const double pinched = rodLength();
        QVERIFY(pinched < 0.6 * full);
        QCOMPARE(textsIn("scaleBar"), "1 m");
        VERIFY_NEAR(item("scaleBar").width(), pinched / 2, 1.5);

        QWheelEvent wheel(home, window()->mapToGlobal(home), {}, {0, 120}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(window(), &wheel);
        QVERIFY(rodLength() > 1.1 * pinched);
        click("Fit");
        QCOMPARE(pivot(), home);
        QCOMPARE(rodLength(), full);
    }

    void shapeAndLetterTellAFromB()
    {
        open(unitScene("theta1=60deg theta2=60deg b.theta1=-60deg b.theta2=-60deg"), false);
        const QImage grey = picture().convertToFormat(QImage::Format_Grayscale8);
        QVERIFY(qGray(grey.pixel(centreOf("bobA1"))) > qGray(grey.pixel(centreOf("bobB1"))) + 100);
        QCOMPARE(textsIn("bobA2"), "A");
        QCOMPARE(textsIn("bobB2"), "B");
    }

    void clearAndRestartLeaveNothingBehind()
    {
        open(unitScene("persistence=all"), false);
        const auto stageAndPlot = [&] { return picture().copy(0, 120, 1040, 570); };
        press(Qt::Key_Space);
        play(4);
        press(Qt::Key_Space);
        const QImage swung = stageAndPlot();
        press(Qt::Key_C);
        QVERIFY(stageAndPlot() != swung);
        press(Qt::Key_R);
        const QImage restarted = stageAndPlot();
        QCOMPARE(textOf("clock"), "0.00 s");
        VERIFY_CONTAINS(textsIn("readouts"), "θ₁|120.0°|θ₂|150.0°");
        open(unitScene("persistence=all"), false);
        QCOMPARE(restarted, stageAndPlot());
    }
};

PENDULA_TEST(StageTest)
#include "StageTest.moc"
