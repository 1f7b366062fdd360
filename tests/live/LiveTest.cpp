#include "app/files/Files.h"
#include "app/files/Presets.h"
#include "app/files/SceneLink.h"
#include "tests/support/Clips.h"
#include "tests/support/MockPrograms.h"
#include "tests/support/Program.h"
#include "tests/support/window/Inspector.h"

#include <QScopeGuard>

using namespace pendula;

/// The camera's pane in the window. A clip that ffmpeg plays at its own speed is the camera.
class LiveTest : public Inspector
{
    Q_OBJECT

    static bool isFfmpegRunning()
    {
        return !runProgram("pgrep",
                           {"-P", QString::number(QCoreApplication::applicationPid()), "ffmpeg"})
                    .output.isEmpty();
    }

    void turnOnAndTap()
    {
        click("Camera on");
        QTRY_VERIFY_WITH_TIMEOUT(find("cameraPicture"), 60'000);
        settle();
        // The clip begins with the bob in a hand, so it is still there.
        const QPointF place = m_clip.firstPlace();
        QTest::mouseClick(window(), Qt::LeftButton, {},
                          pointIn(item("cameraPicture"), place.x() / m_clip.size.width(),
                                  place.y() / m_clip.size.height()));
    }

    const Clip m_clip{.seconds = 24, .swinging = {.length = 0.3, .amplitude = 0.3, .held = 4}};
    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        QVERIFY(m_clip.write(m_folder.filePath("camera.mp4")));
        qputenv("PENDULA_CAMERA", m_folder.filePath("camera.mp4").toUtf8());
    }

    void aTapAndALengthMakeARow()
    {
        openCard("card:camera");
        QVERIFY(!playback().isRunning() && !isFfmpegRunning());
        turnOnAndTap();
        QTRY_VERIFY_WITH_TIMEOUT(find("liveSwings") && numberIn("liveSwings") >= 6, 120'000);
        QVERIFY(find("bobRing"));
        VERIFY_NEAR(numberIn("livePeriod", "T = "), 2 * M_PI * std::sqrt(0.3 / 9.81), 0.003);
        for (const QSize size : sizes()) {
            window()->resize(size);
            settle();
            inspect(QString("camera on %1x%2").arg(size.width()).arg(size.height()));
        }
        window()->resize(1366, 768);
        settle();

        click("liveRecord");
        VERIFY_CONTAINS(textsIn("liveStatus"), "Type the length first");
        enter("liveLength", "30");
        VERIFY_CONTAINS(textsIn("liveStatus"), "Did you mean 30 cm?");
        QVERIFY(scene().notebook.trials.isEmpty());
        type("30 cm");
        press(Qt::Key_Return);
        QCOMPARE(scene().notebook.trials.size(), 1);
        QCOMPARE(scene().notebook.trials[0].values["length1"], 0.3);
        VERIFY_CONTAINS(textsIn("trial1"), "1.09");
        VERIFY_CONTAINS(textsIn("liveStatus"), "tap the bob");
        QCOMPARE(parseScene(formatScene({scene()})).scene, scene());
        verifyNoFaults();
    }

    void theCameraIsOffOnceItsPaneIsOutOfSight_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"button", "gallery", "source", "link"})
            QTest::newRow(way) << way;
    }

    void theCameraIsOffOnceItsPaneIsOutOfSight()
    {
        QFETCH(QString, way);
        openCard("card:lab-sheet");
        click("Camera");
        turnOnAndTap();
        QVERIFY(isFfmpegRunning());
        if (way == "link")
            workspace().opener.open(
                parseLink(formatLink("https://example.org/", preset("camera").file)));
        else
            click(way == "button" ? "Camera off"
                                  : (way == "gallery" ? "Experiments" : "Simulation"));
        QTRY_VERIFY_WITH_TIMEOUT(!isFfmpegRunning(), 30'000);
        QCOMPARE(playback().isRunning(), way == "source");
    }

    void aCameraThatIsUnpluggedKeepsThePeriod()
    {
        openCard("card:camera");
        turnOnAndTap();
        QTRY_VERIFY_WITH_TIMEOUT(find("liveSwings") && numberIn("liveSwings") >= 3, 120'000);
        runProgram("pkill", {"-P", QString::number(QCoreApplication::applicationPid()), "ffmpeg"});
        QTRY_VERIFY_WITH_TIMEOUT(textsIn("liveStatus").contains("unplugged"), 30'000);
        enter("liveLength", "0.3");
        QCOMPARE(scene().notebook.trials.size(), 1);
    }

    void whatIsMissingOrRefusedIsSaid()
    {
        openCard("card:phone");
        click("Start");
        QTRY_VERIFY(textsIn("liveStatus").contains("no gyroscope"));

        const auto restore =
            qScopeGuard([camera = qgetenv("PENDULA_CAMERA"), path = qgetenv("PATH")] {
                qputenv("PENDULA_CAMERA", camera);
                qputenv("PATH", path);
            });
        const MockPrograms programs;
        programs.add("ffmpeg", "echo '/dev/video0: Permission denied' >&2; exit 1");
        qputenv("PATH", programs.path().toUtf8());
        openCard("card:camera");
        click("Camera on");
        QTRY_VERIFY_WITH_TIMEOUT(textsIn("liveStatus").contains("not allowed"), 30'000);
        qputenv("PENDULA_CAMERA", m_folder.filePath("none").toUtf8());
        click("Camera on");
        QTRY_VERIFY_WITH_TIMEOUT(textsIn("liveStatus").contains("No camera was found"), 30'000);
    }
};

PENDULA_TEST(LiveTest)
#include "LiveTest.moc"
