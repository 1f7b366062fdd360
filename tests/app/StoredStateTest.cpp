#include "app/model/StoredState.h"
#include "tests/support/Scenes.h"

#include <QTemporaryDir>

using namespace pendula;

class StoredStateTest : public QObject
{
    Q_OBJECT

    struct App {
        explicit App(const QString &settings, bool withArguments = false)
            : stored(workspace, window, settings)
        {
            stored.restore(withArguments);
            if (withArguments)
                workspace.open({sceneOf("links=1")});
            stored.keepUpToDate();
        }

        Workspace workspace;
        QWindow window;
        StoredState stored;
    };

private slots:
    void comesBackAfterACrash()
    {
        const QTemporaryDir folder;
        App first(folder.filePath("live"));
        first.workspace.open({sceneOf("links=3")}, folder.filePath("mine.pendula"));
        first.workspace.document.edit(sceneOf("links=3 gravity=moon"));
        first.workspace.preferences.setTheme(ThemeName::Light);
        first.workspace.preferences.setDegrees(false);
        first.window.resize(900, 700);

        // What is on the disk while the first still runs is what a crash would leave.
        QTRY_VERIFY(readAll(folder.filePath("live")).contains("1.62"));
        QVERIFY(QFile::copy(folder.filePath("live"), folder.filePath("left")));
        const App second(folder.filePath("left"));
        QVERIFY(second.workspace.document.content() == first.workspace.document.content());
        QVERIFY(second.workspace.document.content().isModified());
        QCOMPARE(second.workspace.preferences.theme(), ThemeName::Light);
        QVERIFY(!second.workspace.preferences.degrees());
        QCOMPARE(second.workspace.preferences.recentFiles(),
                 QStringList(folder.filePath("mine.pendula")));
        QCOMPARE(second.window.size(), QSize(900, 700));
    }

    void unsavedWorkIsAnUndoAwayAfterALaunchWithArguments()
    {
        const QTemporaryDir folder;
        App(folder.filePath("a")).workspace.document.edit(sceneOf("mass1=7"));
        App second(folder.filePath("a"), true);
        QVERIFY(second.workspace.document.scene() == sceneOf("links=1"));
        second.workspace.document.undo();
        QVERIFY(second.workspace.document.scene() == sceneOf("mass1=7"));
    }

    void twoCopiesLoseNothing()
    {
        const QTemporaryDir folder;
        {
            App first(folder.filePath("a"));
            App second(folder.filePath("a"));
            first.workspace.open({sceneOf("links=3")}, "/first.pendula");
            first.workspace.preferences.setTheme(ThemeName::Light);
            second.workspace.open({sceneOf("links=4")}, "/second.pendula");
            second.workspace.preferences.setTextPercent(150);
            QVERIFY(first.workspace.isRemembered && !second.workspace.isRemembered);
        }
        const App first(folder.filePath("a"));
        const App second(folder.filePath("a"));
        QVERIFY(first.workspace.document.scene() == sceneOf("links=3"));
        QVERIFY(second.workspace.document.scene() == sceneOf("links=4"));
        QCOMPARE(first.workspace.preferences.theme(), ThemeName::Light);
        QCOMPARE(first.workspace.preferences.textPercent(), 150);
        QCOMPARE(first.workspace.preferences.recentFiles().size(), 2);
    }

    void itKnowsWhenNothingCanBeWritten()
    {
        // A file in place of the folder stops root too, which permissions would not.
        const QTemporaryDir folder;
        writeBytes(folder.filePath("home"), "");
        QVERIFY(!App(folder.filePath("home/a")).workspace.isRemembered);
    }

    void aDamagedFileIsKept()
    {
        const QTemporaryDir folder;
        const QByteArray damaged("[General]\ntheme=light\n\0\xff half a li", 35);
        writeBytes(folder.filePath("a"), damaged);
        QCOMPARE(App(folder.filePath("a")).workspace.preferences.theme(), ThemeName::Light);
        const QFileInfoList kept = QDir(folder.path()).entryInfoList({"a.damaged-*"});
        QCOMPARE(kept.size(), 1);
        QCOMPARE(readAll(kept.first().filePath()), damaged);
    }

    void aDamagedSceneIsSetAside()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("a"), "[General]\ntheme=pink\n[scene]\ncurrent={broken\n");
        QVERIFY(App(folder.filePath("a")).workspace.document.scene() == Scene());
        VERIFY_CONTAINS(readAll(folder.filePath("a")), "unreadable={broken");
    }
};

PENDULA_TEST(StoredStateTest)
#include "StoredStateTest.moc"
