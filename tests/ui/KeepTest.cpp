#include "app/io/Files.h"
#include "tests/ui/Driver.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTimer>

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

        click("presets");
        click("Single pendulum");
        click("Menu");
        click("Open recent");
        click(m_folder.filePath("-mön é.pendula"));
        QVERIFY(scene() == sceneOf("links=3 gravity=moon"));
    }

    void overwritingAsksFirst()
    {
        writeBytes(m_folder.filePath("taken.pendula"), "old");
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        bool asked = false;
        QTimer::singleShot(0, [&] {
            if (auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget()))
                asked = question->close();
        });
        pickFile(m_folder.filePath("taken"));
        QVERIFY(asked);
        QCOMPARE(readAll(m_folder.filePath("taken.pendula")), "old");
    }

    void droppingUnsavedWorkAsksFirst()
    {
        saveScene(m_folder.filePath("one.pendula"), {sceneOf("links=1")});
        click("Moon");
        drop(m_folder.filePath("one.pendula"));
        click("Cancel");
        QVERIFY(scene() == sceneOf("gravity=moon"));

        drop(m_folder.filePath("one.pendula"));
        click("Save");
        pickFile(m_folder.filePath("moon"));
        QVERIFY(openScene(m_folder.filePath("moon.pendula")).scene == sceneOf("gravity=moon"));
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
        click("presets");
        click("Damped spiral");
        click("Don’t save");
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
        const auto stage = [&] { return picture().copy(0, 120, 680, 570); };
        open(sceneOf("perturbation=0.01 trail=solid"), false);
        seekTo(playback(), 20);
        drag(pointIn(item("timeline"), 0.97), pointIn(item("timeline"), 0.5));
        const double time = playback().time();
        VERIFY_NEAR(time, 10, 0.05);
        const QImage rewound = stage();

        const QString readouts = textsIn("readouts");
        const int dot = centreOf("plotDotA").x();

        open(sceneOf("perturbation=0.01 trail=solid"), false);
        seekTo(playback(), time);
        QCOMPARE(stage(), rewound);
        QCOMPARE(textsIn("readouts"), readouts);
        QCOMPARE(centreOf("plotDotA").x(), dot);
    }
};

PENDULA_TEST(KeepTest)
#include "KeepTest.moc"
