#include "app/io/Files.h"
#include "app/model/StoredState.h"
#include "app/viewmodels/AppViewModel.h"
#include "tests/support/Idle.h"
#include "tests/support/Scenes.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace pendula;

/// Plays random days through the view models, beside a model that knows only which trials are owed
/// to the pupil. Each trial has a note of its own. PENDULA_DAYS plays more of them.
class SchoolDayTest : public QObject
{
    Q_OBJECT

    struct App {
        App(const QString &settings, const QString &file) : stored(workspace, window, settings)
        {
            stored.restore(!file.isEmpty());
            if (!file.isEmpty())
                workspace.open(openScene(file), file);
            stored.keepUpToDate();
            stored.noteFirstFrame();
        }

        Workspace workspace;
        QWindow window;
        StoredState stored;
        DocumentViewModel files{workspace, nullptr};
        ControlsViewModel controls{workspace, nullptr};
    };

    int below(int limit) { return m_random.bounded(limit); }
    QString settings() const { return m_home->filePath("settings"); }
    QString file(int number) const { return m_home->filePath(QString("%1.pendula").arg(number)); }
    QString anyFile() { return file(below(2)); }
    Document &document() { return m_app->workspace.document; }
    Playback &playback() { return m_app->workspace.playback; }

    static QSet<QString> notesOf(const Scene &scene)
    {
        QSet<QString> notes;
        for (const Trial &trial : scene.notebook.trials)
            notes << trial.note;
        return notes;
    }

    Trial newTrial()
    {
        Trial trial{.note = QString::number(++m_trials)};
        m_owed << trial.note;
        return trial;
    }

    void start(bool withFile)
    {
        m_app = std::make_unique<App>(settings(), withFile ? anyFile() : QString());
        DocumentViewModel *files = &m_app->files;
        const auto answer = [files](auto signal, const std::function<void()> &reply) {
            connect(files, signal, files, reply, Qt::QueuedConnection);
        };
        answer(&DocumentViewModel::pathNeeded, [=, this] { files->saveAs(anyFile()); });
        answer(&DocumentViewModel::unsavedWorkAtRisk, [=, this] {
            if (const int roll = below(3); roll < 2)
                roll == 0 ? files->saveChanges() : files->discardChanges();
        });
        answer(&DocumentViewModel::fileChanged,
               [=, this] { below(2) == 0 ? files->overwrite() : files->cancelSaving(); });
    }

    /// What is on the disk before the app can write its last word is what a kill leaves.
    void kill()
    {
        QVERIFY(fallsIdle());
        const QByteArray left = readAll(settings());
        m_app.reset();
        writeBytes(settings(), left);
    }

    void editAndWatch()
    {
        const QStringList keys{"gravity", "length1", "theta1", "b.mass1", "warp", "damping"};
        ParameterViewModel *control = m_app->controls.parameter(keys[below(6)]);
        if (below(2) == 0)
            playback().tick(0.02); // So that a reply is on its way.
        QVERIFY(control->enter(QString::number(1 + below(3))));
        const Scene edited = document().scene();
        playback().waitUntilIdle();
        playback().setPlaying(true);
        tickFor(playback(), 0.02);

        // Only a change of look lets later changes replay.
        QVERIFY(control->key() == "warp" ? document().scene().warp == edited.warp
                                         : document().scene() == edited);
        const std::vector<Setup> setups = document().scene().setups();
        for (int pendulum = 0; pendulum < std::ssize(setups); ++pendulum)
            QVERIFY(playback().recording().present.run(pendulum).chain() == setups[pendulum].chain);
    }

    /// Taking back a trial is agreeing to lose it. Going back to another scene is not.
    void undoOrRedo()
    {
        const QSet<QString> before = notesOf(document().scene());
        bool isReplaced = false;
        const auto watch = connect(&document(), &Document::replaced, [&] { isReplaced = true; });
        below(3) == 0 ? document().redo() : document().undo();
        disconnect(watch);
        if (!isReplaced)
            m_owed -= before - notesOf(document().scene());
    }

    void changeAFileFromOutside()
    {
        const QString path = anyFile();
        SceneFile theirs = openScene(path);
        theirs.scene.notebook.trials << newTrial();
        saveScene(path, theirs);
    }

    void act()
    {
        const int roll = below(100);
        if (roll < 25) {
            Scene edited = document().scene();
            edited.notebook.trials << newTrial();
            document().edit(EditKind::Look, edited);
        } else if (roll < 45) {
            editAndWatch();
        } else if (roll < 50) {
            playback().setPlaying(true);
            tickFor(playback(), 1, 5);
        } else if (roll < 57) {
            seekTo(playback(), playback().time() * m_random.generateDouble());
        } else if (roll < 67) {
            undoOrRedo();
        } else if (roll < 75) {
            below(3) == 0 ? m_app->files.saveAs(anyFile()) : m_app->files.save();
        } else if (roll < 83) {
            below(3) == 0 ? m_app->files.choosePreset(below(3)) : m_app->files.open(anyFile());
        } else if (roll < 89) {
            changeAFileFromOutside();
        } else if (roll < 92) {
            if (const auto entries = m_app->workspace.recovery.entries(); !entries.isEmpty())
                m_app->workspace.recover(entries[below(int(entries.size()))].file);
        } else if (roll < 97) {
            kill();
            start(below(3) == 0);
        } else {
            m_app.reset();
            start(below(3) == 0);
        }
        for (int question = 0; question < 4; ++question)
            QCoreApplication::processEvents();
    }

    QSet<QString> reachableTrials()
    {
        QSet<QString> notes = notesOf(document().scene());
        for (const int number : {0, 1})
            notes += notesOf(openScene(file(number)).scene);
        if (!notes.contains(m_owed)) {
            for (const Recovery::Entry &entry : m_app->workspace.recovery.entries())
                notes += notesOf(entry.file.scene);
        }
        return notes;
    }

    QRandomGenerator m_random;
    std::unique_ptr<QTemporaryDir> m_home;
    std::unique_ptr<App> m_app;
    QSet<QString> m_owed;
    int m_trials = 0;

private slots:
    void noTrialIsLostAndEveryEditSurvives_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qEnvironmentVariable("PENDULA_DAYS", "8").toInt(); ++seed)
            QTest::addRow("day %d", seed) << seed;
    }

    void noTrialIsLostAndEveryEditSurvives()
    {
        QFETCH(int, seed);
        m_random.seed(seed);
        m_home = std::make_unique<QTemporaryDir>();
        m_owed.clear();
        for (const int number : {0, 1})
            saveScene(file(number), {});
        start(false);
        for (int step = 0; step < 150 && !QTest::currentTestFailed(); ++step) {
            act();
            const QSet<QString> lost = m_owed - reachableTrials();
            QVERIFY2(
                lost.isEmpty(),
                qPrintable(
                    QString("Step %1 lost trials %2").arg(step).arg(lost.values().join(u' '))));
        }
    }

    void cleanup() { m_app.reset(); }
};

PENDULA_TEST(SchoolDayTest)
#include "SchoolDayTest.moc"
