#include "app/gui/StoredState.h"
#include "app/files/Files.h"
#include "tests/support/Scenes.h"

#include <QSettings>
#include <QTemporaryDir>

using namespace pendula;

class StoredStateTest : public QObject
{
    Q_OBJECT

    struct App {
        explicit App(const QString &settings, bool withArguments = false)
            : stored(workspace, window, settings)
        {
            connect(&workspace.messages, &Messages::failed,
                    [this](const QString &message) { failure = message; });
            stored.restore(withArguments);
            if (withArguments)
                workspace.opener.open({sceneOf("links=1")});
            stored.keepUpToDate();
        }

        QString failure;
        Workspace workspace;
        QWindow window;
        StoredState stored;
    };

private slots:
    void comesBackAfterACrash()
    {
        const QTemporaryDir folder;
        saveScene(folder.filePath("mine.pendula"), {sceneOf("links=3")});
        App first(folder.filePath("live/a"));
        first.workspace.opener.open({sceneOf("links=3")}, folder.filePath("mine.pendula"));
        first.workspace.document.edit(EditKind::Live, sceneOf("links=3 gravity=moon"));
        first.workspace.preferences.setTheme(ThemeName::Light);
        first.workspace.preferences.setDegrees(false);
        first.window.resize(900, 700);

        // What is on the disk while the first still runs is what a crash would leave.
        QTRY_VERIFY(readAll(folder.filePath("live/open/scene")).contains("1.62")
                    && readAll(folder.filePath("live/a.json")).contains("900"));
        QVERIFY(QDir(folder.path()).mkpath("left/open"));
        for (const QString name : {"a.json", "open/scene"})
            QVERIFY(QFile::copy(folder.filePath("live/" + name), folder.filePath("left/" + name)));
        const App second(folder.filePath("left/a"));
        QVERIFY(second.workspace.document.content() == first.workspace.document.content());
        QVERIFY(second.workspace.document.content().isModified());
        QCOMPARE(second.workspace.preferences.theme(), ThemeName::Light);
        QVERIFY(!second.workspace.preferences.degrees());
        QCOMPARE(second.workspace.preferences.recentFiles(),
                 QStringList(folder.filePath("mine.pendula")));
        QCOMPARE(second.window.size(), QSize(900, 700));
    }

    void theWindowThatWasUsedLastComesBack()
    {
        const QTemporaryDir folder;
        const QString settings = folder.filePath("a");
        {
            auto first = std::make_unique<App>(settings);
            first->workspace.document.edit(EditKind::Live, sceneOf("length1=1.11"));
            App second(settings);
            second.workspace.document.edit(EditKind::Live, sceneOf("length1=2.22"));
            first.reset();
            second.workspace.document.edit(EditKind::Live, sceneOf("length1=2.33"));
        }
        auto again = std::make_unique<App>(settings);
        QCOMPARE(again->workspace.document.scene().physics.a.chain.length[0], 2.33);

        // One that has only ever had the first scene does not count.
        auto earlier = std::make_unique<App>(settings);
        auto idle = std::make_unique<App>(settings);
        earlier.reset();
        again.reset();
        idle.reset();
        QCOMPARE(App(settings).workspace.document.scene().physics.a.chain.length[0], 2.33);
    }

    void unsavedWorkIsAnUndoAwayAfterALaunchWithArguments()
    {
        const QTemporaryDir folder;
        App(folder.filePath("a")).workspace.document.edit(EditKind::Live, sceneOf("mass1=7"));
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
            first.workspace.opener.open({sceneOf("links=3")}, "/first.pendula");
            first.workspace.preferences.setTheme(ThemeName::Light);
            second.workspace.opener.open({sceneOf("links=4")}, "/second.pendula");
            second.workspace.preferences.setTextPercent(150);
            QVERIFY(first.workspace.keeper.isRemembered && !second.workspace.keeper.isRemembered);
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
        QVERIFY(!App(folder.filePath("home/a")).workspace.keeper.isRemembered);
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
        VERIFY_CONTAINS(readAll(folder.filePath("open/scene.unreadable")), "{broken");
    }

    void aFileThatHasGoneDoesNotComeBackAsSaved()
    {
        for (const bool isEmptied : {false, true}) {
            const QTemporaryDir folder;
            const QString lab = folder.filePath("lab.pendula");
            saveScene(lab, {sceneOf("links=3")});
            App(folder.filePath("a")).workspace.opener.open(openScene(lab), lab);
            QVERIFY(isEmptied ? QFile::resize(lab, 0) : QFile::remove(lab));

            const App app(folder.filePath("a"));
            VERIFY_CONTAINS(app.failure,
                            isEmptied ? "lab.pendula can no longer" : "lab.pendula is gone");
            const Document::Content &content = app.workspace.document.content();
            QVERIFY(content.scene == sceneOf("links=3") && content.isModified());
            QVERIFY(content.path.isEmpty() && content.name() == "lab");
        }
    }

    /// The fixture is what the second release stores with a pupil's file open.
    void theSettingsOfTheSecondReleaseMove()
    {
        const QTemporaryDir folder;
        const QString ini = folder.filePath("pendula.conf");
        const QString file = folder.filePath("Pupil A.pendula");
        const QByteArray stored =
            readAll(dataPath("version2-settings.ini")).replace("FOLDER", folder.path().toUtf8());
        writeBytes(ini, stored);
        writeBytes(file, QSettings(ini, QSettings::IniFormat).value("scene/saved").toByteArray());
        for (int start = 0; start < 2; ++start) {
            const App app(ini);
            const Document::Content &content = app.workspace.document.content();
            QCOMPARE(content.scene.classwork.progress.name, "Pupil A");
            QCOMPARE(content.scene.classwork.progress.replies.value(1), "2");
            QVERIFY(content.path == file && !content.isModified());
            QCOMPARE(app.workspace.preferences.theme(), ThemeName::Light);
            QCOMPARE(app.workspace.preferences.recentFiles(), QStringList(file));
            QCOMPARE(app.window.size(), QSize(900, 700));
        }
        QVERIFY(!QFile::exists(ini));
        QVERIFY(!readAll(folder.filePath("pendula.json")).contains("Planet X"));

        // That release is used once more, and the work of both is kept.
        Scene later;
        later.notebook.trials.resize(2);
        App(ini).workspace.opener.open({later});
        QVERIFY(QFile::remove(file));
        writeBytes(ini,
                   QString(stored).replace(QRegularExpression("time=\\d+"), "time=1").toUtf8());
        App app(ini);
        QVERIFY(app.workspace.document.scene() == later);
        QCOMPARE(app.workspace.recovery.entries().value(0).file.scene.classwork.progress.name,
                 "Pupil A");
    }
};

PENDULA_TEST(StoredStateTest)
#include "StoredStateTest.moc"
