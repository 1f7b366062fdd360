#include "tests/support/Scenes.h"

using namespace pendula;

class PlaybackTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Workspace> m_workspace;

    Playback &playback() { return m_workspace->playback; }
    const Simulation &present() { return playback().recording().present; }
    void open(const Scene &scene) { m_workspace->opener.open({scene}); }
    void edit(const QString &assignments)
    {
        m_workspace->document.edit(EditKind::Live,
                                   sceneOf(assignments, m_workspace->document.scene()));
    }

private slots:
    void init()
    {
        m_workspace = std::make_unique<Workspace>();
        open(unitScene("theta1=120deg theta2=120deg"));
    }

    void aSecondTakesASecondAtAnyFrameRate()
    {
        for (const double rate : {5, 30, 60, 144}) {
            playback().restart();
            tickFor(playback(), 2, rate);
            VERIFY_NEAR(playback().time(), 2, 1e-9);
        }
    }

    void thePathDoesNotDependOnTheSpeed()
    {
        Simulation expected(m_workspace->document.scene().physics.setups());
        QVERIFY(!expected.advanceTo(30));
        for (const char *warp : {"0.05", "1", "10"}) {
            open(unitScene(QString("theta1=120deg theta2=120deg stop=30 warp=") + warp));
            while (playback().isPlaying())
                tickFor(playback(), 0.1, 30);
            QVERIFY(present() == expected);
        }
    }

    void aLateTickMakesNoBurst()
    {
        playback().tick(60);
        playback().waitUntilIdle();
        QVERIFY(playback().time() > 0 && playback().time() <= 0.25);
    }

    void playGoesOnPastTheStopTime()
    {
        edit("stop=0.513");
        tickFor(playback(), 1);
        QVERIFY(playback().time() == 0.513 && !playback().isPlaying());
        playback().setPlaying(true);
        tickFor(playback(), 1);
        VERIFY_NEAR(playback().time(), 1.513, 1e-9);
    }

    void aReplyFromBeforeARestartIsDropped()
    {
        playback().tick(0.1);
        playback().restart();
        playback().waitUntilIdle();
        QCOMPARE(playback().time(), 0);
        tickFor(playback(), 0.1);
        VERIFY_NEAR(playback().time(), 0.1, 1e-9);
    }

    void anEditInEveryFrameDoesNotFreezeTheMotion()
    {
        for (int frame = 1; frame <= 50; ++frame) {
            playback().tick(0.02);
            edit(QString("gravity=%1").arg(frame));
            playback().waitUntilIdle();
        }
        VERIFY_NEAR(playback().time(), 1, 1e-9);
        QCOMPARE(present().run(pendulumA).chain().gravity, 50);
    }

    void onlyAChangeToTheStartRestarts()
    {
        tickFor(playback(), 1);
        edit("length1=2 integrator=rk4 trail=solid warp=2");
        VERIFY_NEAR(playback().time(), 1, 1e-9);
        for (const char *change : {"theta2=1", "omega1=1", "perturbation=1e-9", "links=3"}) {
            tickFor(playback(), 0.1);
            edit(change);
            QCOMPARE(playback().time(), 0);
        }
    }

    void aSlowMachineGetsSlowMotionAndSaysSo()
    {
        edit("links=5 step=1e-5 warp=1000");
        tickFor(playback(), 2, 10);
        QVERIFY(playback().slowMotion().value_or(1000) < 900);
        QCOMPARE(present().run(pendulumA).method().stepSize(), 1e-5);
    }

    void aFailurePausesAndSaysWhatToChange()
    {
        edit("integrator=euler step=0.05 length1=0.1 length2=0.1");
        tickFor(playback(), 10);
        QVERIFY(!playback().isPlaying());
        VERIFY_CONTAINS(playback().failure(), "Choose another integrator");
        QVERIFY(
            std::isfinite(present().run(pendulumA).energyError(present().run(pendulumA).state())));
        playback().restart();
        QVERIFY(playback().failure().isEmpty());
    }

    void steppingBackUndoesSteppingOn()
    {
        tickFor(playback(), 1);
        seekTo(playback(), 0.5);
        const Simulation before = present();
        playback().step(1);
        playback().waitUntilIdle();
        QVERIFY(playback().time() == 0.51 && !playback().isPlaying());
        playback().step(-1);
        playback().waitUntilIdle();
        QVERIFY(present() == before);
    }

    void replayGivesTheSameBitsAcrossLiveEdits()
    {
        edit("perturbation=1e-3 stop=12");
        for (const char *change :
             {"gravity=3", "integrator=rk4 b.mass1=2", "length2=0.4 damping=0.01"}) {
            tickFor(playback(), 2.3, 70);
            edit(change);
        }
        tickFor(playback(), 6);
        const Simulation first = present();
        QVERIFY(first.time() == 12 && playback().followsLiveEdits());

        seekTo(playback(), 1);
        QVERIFY(!playback().followsLiveEdits());
        QCOMPARE(m_workspace->document.scene().physics.a.chain.gravity, 9.81);
        playback().setPlaying(true);
        tickFor(playback(), 12, 33);
        QVERIFY(present() == first);
        QCOMPARE(m_workspace->document.scene().physics.a.chain.gravity, 3);
    }

    void anEditInThePastStartsANewFuture()
    {
        tickFor(playback(), 3);
        edit("gravity=3");
        tickFor(playback(), 3);
        seekTo(playback(), 2);
        Simulation expected = present();
        edit("mass1=4");
        QCOMPARE(playback().recording().history.endTime(), 2);

        expected.retune(unitScene("theta1=120deg theta2=120deg mass1=4").physics.setups());
        QVERIFY(!expected.advanceTo(5));
        seekTo(playback(), 5);
        QVERIFY(present() == expected);
    }

    void theLastTenMinutesCanAlwaysBeReached()
    {
        open(unitScene("links=1 integrator=rk4"));
        seekTo(playback(), 1000);
        seekTo(playback(), 400);
        Simulation expected(m_workspace->document.scene().physics.setups());
        QVERIFY(!expected.advanceTo(400));
        QVERIFY(present() == expected);
        seekTo(playback(), 0);
        QCOMPARE(playback().time(), 1000 - History::keptSeconds);
    }
};

PENDULA_TEST(PlaybackTest)
#include "PlaybackTest.moc"
