#include "tests/support/FullDisk.h"
#include "app/files/Files.h"
#include "app/gui/StoredState.h"
#include "tests/support/Idle.h"
#include "tests/support/Scenes.h"

#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

using namespace pendula;

class FullDiskTest : public QObject
{
    Q_OBJECT

    struct App {
        explicit App(const QString &settings) : stored(workspace, window, settings)
        {
            connect(&workspace.messages, &Messages::failed,
                    [this](const QString &message) { failures << message; });
            stored.restore(false);
            stored.keepUpToDate();
        }

        void record(int count)
        {
            Scene scene = workspace.document.scene();
            scene.notebook.trials.resize(trials() + count);
            workspace.document.edit(EditKind::Live, scene);
            settle();
        }

        static void settle()
        {
            std::ignore = fallsIdle();
            QCoreApplication::processEvents();
        }

        qsizetype trials() const { return workspace.document.scene().notebook.trials.size(); }

        QStringList failures;
        Workspace workspace;
        QWindow window;
        StoredState stored;
    };

    QString settings() const { return m_home->filePath("pendula.conf"); }

    std::unique_ptr<QTemporaryDir> m_home;

private slots:
    void init()
    {
        if (!FullDisk::isPossible)
            QSKIP("This system has no limit on a file's size");
        m_home = std::make_unique<QTemporaryDir>();
    }

    /// The sizes lie to both sides of that of Qt's buffer, which is 16 kB.
    void aFileIsReplacedWholeOrNotAtAll()
    {
        const QString path = m_home->filePath("old");
        writeBytes(path, "old");
        for (const int size : {10, 5000, 16'384, 40'000}) {
            for (const int room : {0, size / 2, size - 1}) {
                const QString error = errorOf([&] {
                    const FullDisk full(room);
                    writeFile(path, [&](QIODevice &file) {
                        for (int piece = 0; piece < 2; ++piece)
                            writeAll(file, QByteArray(size / 2, 'x'));
                    });
                });
                VERIFY_CONTAINS(error, "Cannot write");
                QVERIFY2(!error.contains("Unknown"), qPrintable(error));
                QCOMPARE(readAll(path), "old");
                QCOMPARE(QDir(m_home->path()).entryList(QDir::Files), QStringList("old"));
            }
        }
    }

    void aFolderThatTakesNoNewFileIsNeverWrittenInPlace()
    {
#ifdef Q_OS_LINUX
        const QString path = m_home->filePath("lab.pendula");
        writeBytes(path, "old");
        QVERIFY(QFile::setPermissions(path, QFile::Permissions(0x6666)));
        QVERIFY(QFile::setPermissions(m_home->path(), QFile::Permissions(0x5555)));
        // Permissions do not stop root, who becomes nobody for the while.
        constexpr uid_t nobody = 65534;
        const bool isRoot = geteuid() == 0;
        if (isRoot && setresuid(nobody, nobody, 0) != 0)
            QSKIP("Root cannot become another user here");
        const QString error = errorOf([&] { saveScene(path, {}); });
        QVERIFY(!isRoot || setresuid(0, 0, 0) == 0);
        QVERIFY(QFile::setPermissions(m_home->path(), QFile::Permissions(0x7700)));
        VERIFY_CONTAINS(error, "Choose another folder");
        QCOMPARE(readAll(path), "old");
#endif
    }

    void oldWorkAndPreferencesStayAndTheFailureIsShown()
    {
        for (const int room : {0, 40, 3000}) {
            m_home = std::make_unique<QTemporaryDir>();
            {
                App first(settings());
                first.workspace.preferences.setTheme(ThemeName::Light);
                first.record(3);
            }
            auto app = std::make_unique<App>(settings());
            app->record(1);
            std::optional<FullDisk> full(std::in_place, room);
            app->workspace.preferences.setDegrees(false);
            app->record(1);
            const QString told = app->failures.join(u'|');
            const bool isRemembered = app->workspace.keeper.isRemembered;
            app.reset();
            full.reset();

            VERIFY_CONTAINS(told, "Save it to a file");
            QVERIFY(!isRemembered);
            const App later(settings());
            QCOMPARE(later.trials(), 4);
            QCOMPARE(later.workspace.preferences.theme(), ThemeName::Light);
        }
    }

    /// There is room for the small scene that follows, and none for the work that it displaces.
    void workThatCannotBeSetAsideKeepsItsPlace()
    {
        for (const bool getsRoomAgain : {false, true}) {
            m_home = std::make_unique<QTemporaryDir>();
            auto app = std::make_unique<App>(settings());
            app->record(900);
            std::optional<FullDisk> full(std::in_place, 8000);
            app->workspace.opener.open({sceneOf("links=1")});
            App::settle();
            const QString told = app->failures.join(u'|');
            const qsizetype listed = app->workspace.recovery.entries().size();
            if (getsRoomAgain)
                full.reset();
            app.reset();
            full.reset();

            VERIFY_CONTAINS(told, "Cannot keep");
            QCOMPARE(listed, 1);
            App later(settings());
            QCOMPARE(later.trials(), getsRoomAgain ? 0 : 900);
            QCOMPARE(later.workspace.recovery.entries().size(), getsRoomAgain ? 1 : 0);
        }
    }

    void aKilledWindowsWorkComesBackWithNoRoomForALock()
    {
        App(settings()).record(3);
        // The process, the program and the host. No process has so high a number.
        writeBytes(settings() + ".scene",
                   "2000000000\npendula\n" + QSysInfo::machineHostName().toUtf8() + '\n');
        std::optional<FullDisk> full(std::in_place, 0);
        auto first = std::make_unique<App>(settings());
        full.reset();
        QCOMPARE(first->trials(), 3);

        // A second window gets the lock, and neither writes over the other.
        auto second = std::make_unique<App>(settings());
        second->record(1);
        first->record(2);
        second.reset();
        first.reset();
        App later(settings());
        QCOMPARE(later.trials(), 5);
        QCOMPARE(later.workspace.recovery.entries().value(0).file.scene.notebook.trials.size(), 4);
    }

    void anEarlierReleasesWorkSurvivesAnUpgradeOnAFullDisk()
    {
        for (const int room : {0, 100, 3000, 8000}) {
            m_home = std::make_unique<QTemporaryDir>();
            writeBytes(settings(), readAll(dataPath("version1-settings.ini")));
            std::optional<FullDisk> full(std::in_place, room);
            const qsizetype shown = App(settings()).trials();
            full.reset();

            QCOMPARE(shown, 2);
            App later(settings());
            QCOMPARE(later.trials(), 2);
            QCOMPARE(later.workspace.recovery.entries().size(), 1); // From its second window.
        }
    }
};

PENDULA_TEST(FullDiskTest)
#include "FullDiskTest.moc"
