#include "app/files/Files.h"
#include "app/gui/StoredState.h"
#include "app/scene/Arrangement.h"
#include "tests/support/Scenes.h"

#include <QTemporaryDir>

using namespace pendula;

class RecoveryTest : public QObject
{
    Q_OBJECT

    struct App {
        explicit App(const QString &settings, const QString &file = {})
            : stored(workspace, window, settings)
        {
            stored.restore(!file.isEmpty());
            if (!file.isEmpty())
                workspace.opener.open(openScene(file), file);
            stored.keepUpToDate();
        }

        void record(int trials)
        {
            Scene scene = workspace.document.scene();
            scene.notebook.trials.resize(scene.notebook.trials.size() + trials);
            workspace.document.edit(EditKind::Live, scene);
        }

        qsizetype trials() const { return workspace.document.scene().notebook.trials.size(); }

        /// The number of trials in each entry.
        QList<qsizetype> offered()
        {
            QList<qsizetype> counts;
            for (const Recovery::Entry &entry : workspace.recovery.entries())
                counts << entry.file.scene.notebook.trials.size();
            return counts;
        }

        Workspace workspace;
        QWindow window;
        StoredState stored;
    };

    static SceneFile fileOf(int trials)
    {
        SceneFile file;
        file.scene.notebook.trials.resize(trials);
        return file;
    }

    std::unique_ptr<QTemporaryDir> m_home;
    QString settings() const { return m_home->filePath("settings"); }
    QString lab() const { return m_home->filePath("lab.pendula"); }

private slots:
    void init()
    {
        m_home = std::make_unique<QTemporaryDir>();
        saveScene(lab(), fileOf(1));
    }

    void aStartWithAFileKeepsTheWorkThatItDisplaces()
    {
        App(settings()).record(3);
        QVERIFY(App(settings(), lab()).workspace.recovery.hasNews());
        App later(settings());
        QVERIFY(later.workspace.recovery.hasNews());
        QCOMPARE(later.offered(), QList<qsizetype>{3});
    }

    void aFileThatChangedMeanwhileIsReadAgain()
    {
        std::ignore = App(settings(), lab());
        saveScene(lab(), fileOf(10));
        App app(settings());
        QCOMPARE(app.trials(), 10);
        QVERIFY(app.offered().isEmpty() && !app.workspace.document.content().isModified());
    }

    void aSecondWindowsWorkIsOfferedOnceItHasGone()
    {
        App first(settings());
        {
            App second(settings());
            second.record(2);
            QTRY_VERIFY(readAll(m_home->filePath("open/scene2")).contains("trials"));
            QVERIFY(first.offered().isEmpty());
        }
        QCOMPARE(first.offered(), QList<qsizetype>{2});
    }

    void anotherComputersWorkIsOffered()
    {
        App(settings()).record(4);
        // The process, the program and the host.
        writeBytes(settings() + ".scene", "1\npendula\nroom-12-pc-7\n");
        App app(settings());
        QVERIFY(app.workspace.recovery.hasNews());
        QCOMPARE(app.offered(), QList<qsizetype>{4});
    }

    void theSettingsOfTheFirstReleaseComeBack()
    {
        writeBytes(settings(), readAll(dataPath("version1-settings.ini")));
        App app(settings());
        QVERIFY(showsInstruments(app.workspace.document.scene()));
        QCOMPARE(app.trials(), 2);
        QCOMPARE(app.offered(), QList<qsizetype>{1}); // From its second window.
    }

    void theOldestGoPastThirtyDaysOrTheSize()
    {
        Recovery recovery;
        recovery.setFolder(m_home->path());
        const auto keep = [&](int trials, int daysAgo) {
            recovery.keep(fileOf(trials), QDateTime::fromSecsSinceEpoch(trials));
            QString path = m_home->filePath(recovery.entries().first().name);
            QFile file(path);
            std::ignore = file.open(QIODevice::Append);
            file.setFileTime(QDateTime::currentDateTime().addDays(-daysAgo),
                             QFile::FileModificationTime);
            return path;
        };
        const QString tooOld = keep(1, 31);
        const QString old = keep(2, 29);
        const QString large = keep(3, 1);
        QVERIFY(!QFile::exists(tooOld) && QFile::exists(old));

        QVERIFY(
            QFile::resize(large, Shelf::capacity() - 10'000)); // It takes no room: it is sparse.
        for (int trials = 4; trials < 12; ++trials)
            keep(trials, 0);
        QVERIFY(!QFile::exists(old) && !QFile::exists(large));
        QCOMPARE(recovery.entries().size(), 8);
    }

    void theSameWorkIsKeptOnce()
    {
        Recovery recovery;
        recovery.setFolder(m_home->path());
        for (const int seconds : {100, 200})
            recovery.keep(fileOf(2), QDateTime::fromSecsSinceEpoch(seconds));
        QCOMPARE(recovery.entries().size(), 1);
        QCOMPARE(recovery.entries().first().time.toSecsSinceEpoch(), 200);
    }
};

PENDULA_TEST(RecoveryTest)
#include "RecoveryTest.moc"
