#include "app/files/Presets.h"
#include "app/files/SceneLink.h"
#include "app/model/notebook/Trials.h"
#include "app/model/storage/UnsavedWork.h"
#include "tests/support/Scenes.h"

using namespace pendula;

class DocumentTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Workspace> m_workspace;

    Document &document() { return m_workspace->document; }
    Playback &playback() { return m_workspace->playback; }
    void edit(EditKind kind, const QString &assignments)
    {
        document().edit(kind, sceneOf(assignments, document().scene()));
    }
    double gravityOnStage() { return playback().recording().present.run(0).chain().gravity; }

private slots:
    void init()
    {
        m_workspace = std::make_unique<Workspace>();
        m_workspace->opener.open(preset("butterfly").file);
    }

    void anOverrideThatChangesNothingYetStays()
    {
        tickFor(playback(), 1);
        playback().tick(0.02); // A reply is on its way.
        edit(EditKind::Live, "b.mass1=1");
        tickFor(playback(), 1);
        QVERIFY(document().scene().physics.overrides.contains("mass1"));
        VERIFY_NEAR(playback().time(), 2.02, 1e-9);
    }

    void choosingInThePastWhatHeldThenDropsTheLaterChange()
    {
        tickFor(playback(), 2);
        edit(EditKind::Live, "gravity=moon");
        seekTo(playback(), 1);
        QCOMPARE(document().scene().physics.a.chain.gravity, 9.8);
        edit(EditKind::Live, "gravity=earth");
        seekTo(playback(), 3);
        QCOMPARE(gravityOnStage(), 9.8);
        playback().restart();
        QCOMPARE(gravityOnStage(), 9.8);
    }

    void undoingAChangeInThePastBringsBackWhatWasShown()
    {
        tickFor(playback(), 2);
        edit(EditKind::Live, "gravity=moon");
        seekTo(playback(), 1);
        edit(EditKind::Live, "gravity=mars");
        document().undo();
        QCOMPARE(gravityOnStage(), 9.8);
    }

    void aChangeOfLookInThePastKeepsTheFuture()
    {
        tickFor(playback(), 2);
        edit(EditKind::Live, "gravity=moon");
        tickFor(playback(), 1);
        seekTo(playback(), 1);
        edit(EditKind::Look, "trail=solid");
        VERIFY_NEAR(playback().recording().history.endTime(), 3, 1e-9);
        QCOMPARE(document().scene().physics.a.chain.gravity, 9.8);
        seekTo(playback(), 3);
        QCOMPARE(document().scene().physics.a.chain.gravity, 1.62);
    }

    void adjustmentsInARowAreOneUndoStep()
    {
        const Scene before = document().scene();
        for (const char *width : {"map_width=3", "map_width=2", "map_width=1"})
            document().adjust(sceneOf(width, document().scene()), this);
        document().undo();
        QVERIFY(document().scene() == before && !document().canUndo());
        document().redo();
        QCOMPARE(document().scene().presentation.chaos.mapWindow.width, 1);
    }

    void onlyWorkOrAFileIsWorthAQuestion()
    {
        edit(EditKind::Live, "gravity=moon chaos_tool=map");
        QVERIFY(!isWorthSaving(document().content()));

        m_workspace->opener.open(lessons()[1].file); // It comes with an assignment.
        m_workspace->lessons.goToStep(1);
        QVERIFY(!isWorthSaving(document().content()));
        Scene answered = document().scene();
        answered.classwork.progress.replies[1] = "2";
        document().edit(EditKind::Look, answered);
        QVERIFY(isWorthSaving(document().content()));

        m_workspace->opener.open({}, "lab.pendula");
        QVERIFY(!isWorthSaving(document().content()));
        edit(EditKind::Live, "gravity=moon");
        QVERIFY(isWorthSaving(document().content()));
    }

    void aLinkHasOneOriginInEveryVersion()
    {
        // That is the start of the SHA-256 of "gravity=1.62;links=1".
        for (const char *link :
             {"pendula:1;links=1;gravity=moon;end", "pendula:3;gravity=1.62;links=1;end"})
            QCOMPARE(originOf(parseLink(link)), "b24a6450ae7a7c79");
    }

    void aTrialHoldsWhatTheInstrumentsShow()
    {
        m_workspace->opener.open({unitScene("links=1 theta1=10deg gate=off stopwatch=on")});
        Instruments &instruments = m_workspace->instruments;
        const auto present = [&] {
            return takeTrial(document().scene(), playback(), instruments, true);
        };
        seekTo(playback(), 10);
        for (const char *key : {"period", "stopwatch"})
            QVERIFY(!present().values.contains(key));

        instruments.startOrStopStopwatch();
        seekTo(playback(), 14.68841);
        instruments.startOrStopStopwatch();
        recordTrial(document(), instruments, present());
        recordTrial(document(), instruments, present());
        const QList<Trial> trials = document().scene().notebook.trials;
        QCOMPARE(trials[0].values.value("stopwatch"), 4.69);
        QVERIFY(!trials[1].values.contains("stopwatch"));

        document().undo();
        document().undo();
        QCOMPARE(present().values.value("stopwatch"), 4.69);
    }
};

PENDULA_TEST(DocumentTest)
#include "DocumentTest.moc"
