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
