#include "app/files/Files.h"
#include "tests/support/window/Driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QMimeData>
#include <QTemporaryDir>

using namespace pendula;

/// Files, the clipboard, undo and the timeline.
class KeepTest : public Driver
{
    Q_OBJECT

    QTemporaryDir m_folder;

    void drop(const QString &path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window(), &enter);
        QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window(), &release);
        settle();
    }

    void recordTrials(int count)
    {
        arrange("measure");
        if (scene().physics.a.chain.links == 1)
            goTo(10); // Until then the gate has no period to record.
        while (count-- > 0)
            press(Qt::Key_M);
    }

    static qsizetype trialsIn(const QString &path)
    {
        return openScene(path).scene.notebook.trials.size();
    }

private slots:
    void savesAndReopensFromRecent()
    {
        click("Triple");
        press(QKeySequence::Save);
        pickFile(m_folder.filePath("-mön é"));
        QCOMPARE(window()->title(), "-mön é – Pendula");
        click("Moon");
        QCOMPARE(window()->title(), "-mön é • – Pendula");
        press(QKeySequence::Save);

        openCard("Single pendulum");
        click("Menu");
        click("Open recent");
        click(m_folder.filePath("-mön é.pendula"));
        QVERIFY(scene() == sceneOf("links=3 gravity=moon"));
    }

    void overwritingAsksFirst()
    {
        writeBytes(m_folder.filePath("taken.pendula"), "old");
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        pickFile(m_folder.filePath("taken"));
        auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
        QVERIFY(question);
        VERIFY_CONTAINS(question->text(), "taken.pendula");
        QCOMPARE(readAll(m_folder.filePath("taken.pendula")), "old");
        question->button(QMessageBox::Yes)->click();
        QVERIFY(openScene(m_folder.filePath("taken.pendula")).scene == Scene());
    }

    void openingAFileAgainReadsWhatTheQuestionSaved()
    {
        const QString lab = m_folder.filePath("again.pendula");
        saveScene(lab, {});
        drop(lab);
        recordTrials(3);
        drop(lab);
        click("Save");
        recordTrials(1);
        press(QKeySequence::Save);
        QCOMPARE(trialsIn(lab), 4);
    }

    void aFileThatChangedIsNotOverwrittenUnasked()
    {
        const QString lab = m_folder.filePath("shared.pendula");
        saveScene(lab, {});
        drop(lab);
        recordTrials(2);
        Scene theirs;
        theirs.notebook.trials.resize(10);
        saveScene(lab, {theirs});

        press(QKeySequence::Save);
        VERIFY_CONTAINS(textsOnScreen(), "The file now has 10 trials. This window has 2 trials.");
        click("Cancel");
        QCOMPARE(trialsIn(lab), 10);
        press(QKeySequence::Save);
        click("Replace it");
        QCOMPARE(trialsIn(lab), 2);

        click("Recover work…", "recoveryNews");
        VERIFY_CONTAINS(textsIn("recovered1"), "shared|");
        VERIFY_CONTAINS(textsIn("recovered1"), "10 trials");
        click("recovered1");
        QVERIFY(scene() == theirs && !find("recoveryNews"));
    }

    void recoveredWorkCanBeCleared()
    {
        recordTrials(1);
        openCard("Damped spiral");
        click("Don’t save");
        QVERIFY(!find("recoveryNews"));
        click("Menu");
        click("Recover work…");
        VERIFY_CONTAINS(textsIn("recovered1"), "1 trial");
        click("Delete all…");
        click("Delete all");
        VERIFY_CONTAINS(textsIn("recovered"), "nothing to recover");
        QVERIFY(workspace().recovery.entries().isEmpty());
    }

    void enterGivesTheSafeAnswerWhateverWasClickedBefore()
    {
        const auto askToDeleteNewWork = [&] {
            recordTrials(1);
            openCard("Damped spiral");
            click("Don’t save");
            click("Menu");
            click("Recover work…");
            click("Delete all…");
        };
        askToDeleteNewWork();
        click("Delete all");
        press(Qt::Key_Escape);
        askToDeleteNewWork();
        press(Qt::Key_Return);
        QVERIFY(!find("Keep it"));
        QCOMPARE(workspace().recovery.entries().size(), 1);
    }

    void aNoteIsKeptAsItIsTypedAndUndoneWhole()
    {
        recordTrials(1);
        showNotebook();
        click("number", "trial1");
        type("wet rod");
        QCOMPARE(scene().notebook.trials[0].note, "wet rod");
        press(Qt::Key_Return);
        press(QKeySequence::Undo);
        QCOMPARE(scene().notebook.trials[0].note, "");
    }

    void aDraftOutlastsItsDialogAndItsScene()
    {
        click("Experiments");
        click("Make an assignment of this scene…");
        click("instructions");
        type("Find g");
        click("Lock and hide");
        click("Hidden", "gravityRule");
        press(Qt::Key_Escape);
        press(QKeySequence::Save);
        pickFile(m_folder.filePath("draft"));
        VERIFY_CONTAINS(textOf("toast"), "without the assignment’s draft");
        openCard("Damped spiral");
        click("Recover work…", "recoveryNews");
        click("recovered1");
        click("Go on with the assignment’s draft…");
        QCOMPARE(textOf("instructions"), "Find g");

        QString column;
        for (int group = 1; group <= 30; ++group)
            column += QString("team %1\r\n").arg(group);
        QGuiApplication::clipboard()->setText(column);
        click("Class");
        click("groups");
        press(QKeySequence::Paste);
        QVERIFY(pointIn(item("groups"), 0.5, 1).y() < centreOf("Apply").y());
        click("Apply");
        const Assignment saved = parseScene(formatScene({scene()})).scene.classwork.assignment;
        QVERIFY(saved.hides("gravity") && saved.groups.size() == 30);
        QCOMPARE(saved.groups.last(), "team 30");
        QVERIFY(!workspace().document.content().draft);
        QVERIFY(parsePastedScene(formatShortScene(scene()))
                    .scene.classwork.assignment.groups.isEmpty());
    }

    void aQuestionKeepsItsButtonsAfterTheTextSizeHasChanged()
    {
        recordTrials(1);
        for (const int percent : {100, 150, 100}) {
            workspace().preferences.setTextPercent(150);
            settle();
            workspace().preferences.setTextPercent(percent);
            settle();
            openCard("Damped spiral");
            const QQuickItem *sheet = &item("Don’t save");
            while (!sheet->inherits("QQuickPopupItem"))
                sheet = sheet->parentItem();
            for (const char *name : {"Don’t save", "Cancel", "Save"})
                QVERIFY(sheet->boundingRect().contains(
                    item(name).mapRectToItem(sheet, item(name).boundingRect())));
            click("Cancel");
            click("leaveGallery");
        }
    }

    void aHeldKeyActsOnce()
    {
        arrange("measure");
        const auto hold = [&](Qt::Key key) {
            for (int event = 0; event < 8; ++event)
                QTest::simulateEvent(window(), event % 2 == 0, key, {}, {}, event > 0 && event < 7);
            settle();
        };
        hold(Qt::Key_M);
        hold(Qt::Key_Space);
        QVERIFY(!playback().isPlaying());
        tabTo("record");
        hold(Qt::Key_Return);
        hold(Qt::Key_Space);
        QCOMPARE(scene().notebook.trials.size(), 3);
    }

    void droppingUnsavedWorkAsksFirst()
    {
        saveScene(m_folder.filePath("one.pendula"), {sceneOf("links=1")});
        click("Moon");
        recordTrials(1);
        const Scene mine = scene();
        drop(m_folder.filePath("one.pendula"));
        click("Cancel");
        QVERIFY(scene() == mine);

        drop(m_folder.filePath("one.pendula"));
        click("Save");
        pickFile(m_folder.filePath("moon"));
        QVERIFY(openScene(m_folder.filePath("moon.pendula")).scene == mine);
        QVERIFY(scene() == sceneOf("links=1"));

        click("Mars");
        QVERIFY(!window()->close());
        settle();
        click("Don’t save");
        QVERIFY(!window()->isVisible());
        QVERIFY(openScene(m_folder.filePath("one.pendula")).scene == sceneOf("links=1"));
    }

    void aBadFileLeavesTheSceneOpen()
    {
        writeBytes(m_folder.filePath("<b>cut.pendula"), "{\"format\": \"pend");
        click("Moon");
        press(QKeySequence::Open);
        pickFile(m_folder.filePath("<b>cut.pendula"));
        VERIFY_CONTAINS(textOf("toast"), "<b>cut.pendula: it is cut short");
        QVERIFY(scene() == sceneOf("gravity=moon"));
    }

    void aSceneTravelsAsText()
    {
        open(sceneOf("links=4 b.damping=0.1"));
        press(QKeySequence::Copy);
        open(Scene());
        QGuiApplication::clipboard()->setText("Homework: " + QGuiApplication::clipboard()->text());
        press(QKeySequence::Paste);
        QVERIFY(scene() == sceneOf("links=4 b.damping=0.1"));
    }

    void eachGestureIsOneUndoStep()
    {
        QList<Scene> scenes{scene()};
        drag(pointIn(item("mass1Slider"), 0.55), pointIn(item("mass1Slider"), 0.9));
        scenes << scene();
        drag(centreOf("bobA1"), centreOf("bobA1") + QPoint(10, 150));
        scenes << scene();
        enter("gravityField", "3");
        scenes << scene();
        openCard("Damped spiral");
        scenes << scene();

        for (auto step = scenes.size() - 2; step >= 0; --step) {
            QVERIFY(scene() != scenes[step]);
            press(QKeySequence::Undo);
            QVERIFY(scene() == scenes[step]);
        }
        QVERIFY(!item("Undo").isEnabled());
        QCOMPARE(textOf("mass1Field"), "1.00 kg");
        for (const Scene &later : scenes.mid(1)) {
            press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
            QVERIFY(scene() == later);
        }
    }

    void theTimelineMovesEverythingTogether()
    {
        // Painted anew in one piece: where a partial repaint cuts a slanted rod, Qt rounds a few
        // pixels differently, and where the cuts fall depends on the timing of frames.
        const auto stage = [&] {
            window()->contentItem()->setOpacity(0);
            picture();
            window()->contentItem()->setOpacity(1);
            return picture().copy(0, 120, 680, 570);
        };
        open(sceneOf("perturbation=0.01 trail=solid"), false);
        seekTo(playback(), 20);
        drag(pointIn(item("timeline"), 0.97), pointIn(item("timeline"), 0.5));
        const double time = playback().time();
        VERIFY_NEAR(time, 10, 0.05);
        const QImage rewound = stage();

        const QString readouts = textsIn("readouts");
        const int dot = pointIn(item("plotDotA", &item("graph1"))).x();

        open(sceneOf("perturbation=0.01 trail=solid"), false);
        seekTo(playback(), time);
        QCOMPARE(stage(), rewound);
        QCOMPARE(textsIn("readouts"), readouts);
        QCOMPARE(pointIn(item("plotDotA", &item("graph1"))).x(), dot);
    }
};

PENDULA_TEST(KeepTest)
#include "KeepTest.moc"
