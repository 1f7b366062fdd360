#include "app/files/Files.h"
#include "app/files/Presets.h"
#include "app/files/SceneLink.h"
#include "app/gui/StoredState.h"
#include "app/viewmodels/classwork/PupilViewModel.h"
#include "app/viewmodels/controls/ControlsViewModel.h"
#include "app/viewmodels/shell/DocumentViewModel.h"
#include "app/viewmodels/shell/RecoveryViewModel.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Idle.h"
#include "tests/support/Scenes.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace pendula;

/// Plays random days through the view models, beside a model that knows only which trials are owed
/// and what has been handed in. Two pupils share the login, and the disk fills now and then.
/// Windows open and close, links are opened twice, saved files are lost, and steps are walked
/// backwards. Each trial has a note of its own. PENDULA_DAYS plays more of them.
class SchoolDayTest : public QObject
{
    Q_OBJECT

    struct App {
        App(const QString &settings, const QString &file, const QString &link)
            : stored(workspace, window, settings)
        {
            connect(&workspace.messages, &Messages::failed, [this] { hasComplained = true; });
            connect(&recovery, &RecoveryViewModel::begunWorkOffered, [this] { hasOffer = true; });
            stored.restore(!file.isEmpty() || !link.isEmpty());
            if (!link.isEmpty())
                workspace.opener.openShared(parseLink(link));
            if (!file.isEmpty())
                workspace.opener.open(openScene(file), file);
            stored.keepUpToDate();
            stored.noteFirstFrame();
        }

        bool hasComplained = false;
        bool hasOffer = false;
        Workspace workspace;
        QWindow window;
        StoredState stored;
        DocumentViewModel files{
            workspace.document, workspace.preferences, workspace.opener,   workspace.keeper,
            workspace.recovery, workspace.dataImport,  workspace.messages, nullptr};
        ControlsViewModel controls{workspace.document, workspace.preferences, workspace.starter,
                                   workspace.messages, nullptr};
        PupilViewModel pupil{workspace.document, workspace.preferences, workspace.messages,
                             nullptr};
        RecoveryViewModel recovery{workspace.recovery, workspace.opener, nullptr};
    };

    int below(int limit) { return m_random.bounded(limit); }
    QString settings() const { return m_home->filePath("settings"); }
    QString file(int number) const { return m_home->filePath(QString("%1.pendula").arg(number)); }
    QString anyFile() { return file(below(2)); }
    QString pupil() const { return m_isFirstPupil ? "Pupil A" : "Pupil B"; }
    QString handInOf(const QString &name) const { return m_home->filePath(name + ".pendula"); }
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

    void start(bool withFile, const QString &link = {})
    {
        m_app = std::make_unique<App>(settings(), withFile ? anyFile() : QString(), link);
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
        answer(&DocumentViewModel::saveFailed, [=] { files->cancelSaving(); });
    }

    static void settle()
    {
        for (int question = 0; question < 4; ++question) {
            QVERIFY(fallsIdle());
            QCoreApplication::processEvents();
        }
    }

    /// A trial is let off only if the app said, as it was recorded, that it could not store it.
    void record()
    {
        Scene edited = document().scene();
        edited.notebook.trials << newTrial();
        m_app->hasComplained = false;
        document().edit(EditKind::Look, edited);
        settle();
        QVERIFY(m_room || !m_app->hasComplained);
        if (m_app->hasComplained)
            m_atRisk << edited.notebook.trials.last().note;
        else
            m_atRisk.clear();
    }

    /// What is on the disk before the app can write its last word is what a kill leaves.
    void restart(bool isKilled, bool withFile, const QString &link = {})
    {
        settle();
        {
            const auto lastWord = isKilled ? std::make_unique<FullDisk>(0) : nullptr;
            m_app.reset();
        }
        if (isKilled || m_room)
            m_owed -= m_atRisk;
        m_atRisk.clear();
        start(withFile, link);
    }

    void handInAndLeave()
    {
        const QString path = handInOf(pupil());
        m_app->pupil.setName(pupil());
        const QSet<QString> trials = notesOf(document().scene());
        m_app->files.handIn(path);
        settle();
        m_handedIn[pupil()] = readAll(path);
        m_isFirstPupil = !m_isFirstPupil;
        if (below(4) == 0)
            return; // The next pupil takes the window as it is.
        const bool isHandedIn = document().content().isHandIn;
        restart(below(2) == 0, false);
        if (m_room)
            return;
        QVERIFY(isHandedIn && notesOf(openScene(path).scene) == trials);
        QVERIFY(document().scene().classwork.progress.name.isEmpty()
                && notesOf(document().scene()).isEmpty());
        QVERIFY(std::ranges::any_of(m_app->workspace.recovery.entries(), [&](const auto &entry) {
            return entry.file.scene == openScene(path).scene;
        }));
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
        QVERIFY(control->key() == "warp"
                    ? document().scene().presentation.warp == edited.presentation.warp
                    : document().scene() == edited);
        const std::vector<Setup> setups = document().scene().physics.setups();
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
        if (!errorOf([&] { saveScene(path, theirs); }).isEmpty())
            m_owed.remove(theirs.scene.notebook.trials.last().note);
    }

    /// In this window, in a new one beside it, or after a restart.
    void openLink(const QString &link)
    {
        m_app->hasOffer = false;
        if (const int roll = below(3); roll == 0) {
            m_app->workspace.opener.openShared(parseLink(link));
        } else if (roll == 1 && m_others.size() < 2) {
            m_others.push_back(std::move(m_app));
            start(false, link);
        } else {
            restart(below(2) == 0, false, link);
        }
        settle();
    }

    void openALinkTwice()
    {
        const QString link = below(2) == 0 ? "#lesson:period" : "#pendula:1;links=3;end";
        openLink(link);
        QVERIFY(notesOf(document().scene()).isEmpty());
        if (m_app->hasOffer)
            below(2) == 0 ? m_app->recovery.goOn() : m_app->recovery.startAfresh();
        record();
        const Notebook notebook = document().scene().notebook;
        if (below(2) == 0) {
            const QString download = m_home->filePath("download.pendula");
            m_app->files.saveAs(download);
            QVERIFY(QFile::remove(download));
            settle();
        }
        openLink(link);
        QVERIFY(m_app->hasOffer);
        m_app->recovery.goOn();
        QVERIFY(document().scene().notebook == notebook);
    }

    void walkBackAndReturn()
    {
        Workspace &workspace = m_app->workspace;
        workspace.opener.openShared(
            parseLink(below(2) == 0 ? "#lesson:period" : "#lesson:large-swings"));
        const int step = 1 + below(5);
        workspace.lessons.goToStep(step);
        record();
        Scene left = sceneOf("length1=1.23 stopwatch=on", document().scene());
        left.notebook.layout.addColumn("=T^2");
        document().edit(EditKind::Live, left);
        workspace.lessons.goToStep(below(step));
        if (below(2) == 0)
            restart(false, false);
        m_app->workspace.lessons.goToStep(step);
        QVERIFY(document().scene() == left);
    }

    /// Not while the disk is full, when each window would have trials of its own at risk.
    void useWindowsAndLinks()
    {
        if (const int roll = below(4); roll == 0) {
            walkBackAndReturn();
        } else if (roll == 1 || m_others.empty()) {
            openALinkTwice();
        } else {
            if (below(2) == 0)
                std::swap(m_app, m_others.front());
            if (roll == 2)
                m_others.erase(m_others.begin());
        }
    }

    void act()
    {
        const int roll = below(115);
        if (!m_room && m_atRisk.isEmpty() && below(20) == 0) {
            useWindowsAndLinks();
        } else if (roll < 25) {
            record();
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
            below(3) == 0 ? m_app->files.openExperiment(presets()[below(3)].name)
                          : m_app->files.open(anyFile());
        } else if (roll < 89) {
            changeAFileFromOutside();
        } else if (roll < 92) {
            if (const auto entries = m_app->workspace.recovery.entries(); !entries.isEmpty())
                m_app->workspace.opener.resume(
                    recoveredContent(entries[below(int(entries.size()))].file));
        } else if (roll < 100) {
            restart(roll < 97, below(3) == 0);
        } else if (roll < 105) {
            handInAndLeave();
        } else if (roll < 112) {
            m_app->pupil.setName(pupil());
            m_app->files.save();
        } else {
            m_app->files.open(handInOf(m_isFirstPupil ? "Pupil B" : "Pupil A"));
        }
        settle();
    }

    /// The room lets any of the writes fail: a lock, the settings, a scene, or a window's place.
    void fillOrFreeTheDisk()
    {
        if (below(m_room ? 5 : 15) > 0)
            return;
        const std::array rooms{0, below(400), below(5000), below(10'000)};
        m_room = m_room ? std::nullopt : std::optional(rooms.at(below(4)));
    }

    QSet<QString> reachableTrials()
    {
        QSet<QString> notes = notesOf(document().scene());
        for (const std::unique_ptr<App> &other : m_others)
            notes += notesOf(other->workspace.document.scene());
        for (const int number : {0, 1})
            notes += notesOf(openScene(file(number)).scene);
        for (const QByteArray &bytes : std::as_const(m_handedIn))
            notes += bytes.isEmpty() ? QSet<QString>() : notesOf(parseScene(bytes).scene);
        if (!notes.contains(m_owed)) {
            for (const Recovery::Entry &entry : m_app->workspace.recovery.entries())
                notes += notesOf(entry.file.scene);
        }
        return notes;
    }

    QRandomGenerator m_random;
    std::unique_ptr<QTemporaryDir> m_home;
    std::unique_ptr<App> m_app;
    std::vector<std::unique_ptr<App>> m_others; ///< Windows that are open beside it
    QSet<QString> m_owed;
    QSet<QString> m_atRisk;
    QMap<QString, QByteArray> m_handedIn; ///< By pupil
    bool m_isFirstPupil = true;
    std::optional<int> m_room; ///< The bytes that a file may have, while the disk is full.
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
        if (!FullDisk::isPossible)
            QSKIP("This system has no limit on a file's size");
        QFETCH(int, seed);
        m_random.seed(seed);
        m_home = std::make_unique<QTemporaryDir>();
        m_owed = m_atRisk = {};
        m_handedIn.clear();
        m_room.reset();
        for (const int number : {0, 1})
            saveScene(file(number), {});
        start(false);
        for (int step = 0; step < 150 && !QTest::currentTestFailed(); ++step) {
            fillOrFreeTheDisk();
            {
                const auto full = m_room ? std::make_unique<FullDisk>(*m_room) : nullptr;
                act();
            }
            for (const auto &[name, bytes] : m_handedIn.asKeyValueRange())
                QVERIFY2(readAll(handInOf(name)) == bytes,
                         qPrintable(QString("Step %1 changed %2’s hand-in").arg(step).arg(name)));
            const QSet<QString> lost = m_owed - reachableTrials();
            QVERIFY2(
                lost.isEmpty(),
                qPrintable(
                    QString("Step %1 lost trials %2").arg(step).arg(lost.values().join(u' '))));
        }
    }

    void cleanup()
    {
        m_others.clear();
        m_app.reset();
    }
};

PENDULA_TEST(SchoolDayTest)
#include "SchoolDayTest.moc"
