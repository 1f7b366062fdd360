#include "app/files/Files.h"
#include "app/files/Presets.h"
#include "app/model/DataImport.h"
#include "app/platform/VideoDecoder.h"
#include "tests/support/Clips.h"
#include "tests/support/Program.h"
#include "tests/support/window/Driver.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace pendula;

class RealTest : public Driver
{
    Q_OBJECT

    void pasteAngles(const Swinging &swinging, double seconds = 15)
    {
        QString text = "angle (rad)\n";
        for (const auto &state : swinging.at(evenTimes(seconds, 30)))
            text += QString::number(state[0], 'f', 3) + u'\n';
        QGuiApplication::clipboard()->setText(text);
        click("Paste readings");
        QTRY_VERIFY(find("Rows a second"));
        QVERIFY(!item("Use as readings").isEnabled());
        enter("Rows a second", "30");
        QTRY_VERIFY_WITH_TIMEOUT(item("Use as readings").isEnabled(), 60'000);
        settle();
        click("Use as readings");
    }

    void fit()
    {
        click("fitReadings");
        QTRY_VERIFY_WITH_TIMEOUT(find("headline") || find("fitError"), 60'000);
        settle();
    }

    void showReal() { click("Real pendulum…"); }

    QTemporaryDir m_folder;

private slots:
    void severalRecordsGiveGravityInTheNotebook()
    {
        showReal();
        for (const double length : {0.3, 0.6, 1.2}) {
            pasteAngles({.length = length});
            enter("Length, to find g", QString::number(length));
            fit();
            VERIFY_NEAR(numberIn("headline", "g = "), 9.81, 0.011);
            QCOMPARE(scene().physics.a.chain.length[0], length);
            click("Add to the notebook");
        }
        QCOMPARE(scene().notebook.trials.size(), 3);
        showNotebook();
        enter("Result", "g = 4pi^2/slope");
        VERIFY_NEAR(numberIn("fitResult", "g = "), 9.81, 0.011);
    }

    void aFitBelongsToItsInputs()
    {
        reload();
        showReal();
        pasteAngles({.length = 1.25});
        fit();
        VERIFY_NEAR(numberIn("headline", "L = "), 1.25, 0.005);
        enter("gravityField", "1.62");
        VERIFY_CONTAINS(textOf("headline"), "Fit again");
        press(Qt::Key_M);
        QVERIFY(scene().notebook.trials.isEmpty());
        press(QKeySequence::Undo);

        enter("Length, to find g", "1.25");
        enter("±", "5");
        fit();
        reload();
        showReal();
        fit();
        // 5 mm in 1.25 m is 0.4 %.
        VERIFY_CONTAINS(textOf("headline"), "g = 9.81 ± 0.04");
    }

    void aRefusalLeavesTheSceneAndUndoTakesTheReadingsAway()
    {
        showReal();
        const Scene before = scene();
        pasteAngles({.amplitude = 0.02, .push = 0.1});
        const Scene compared = scene();
        fit();
        VERIFY_CONTAINS(textOf("fitError"), "something drives it");
        QVERIFY(scene() == compared && !find("headline"));
        press(QKeySequence::Undo);
        QVERIFY(scene() == before);
    }

    void aClipIsFollowedFittedAndOpensWithoutItsVideo()
    {
        SKIP_ON_WINDOWS();
        const Clip clip{.hasPost = true};
        const QString path = m_folder.filePath("clip.mp4");
        QVERIFY(clip.write(path));
        showReal();
        click("Open a video or readings…");
        pickFile(path);
        QTRY_VERIFY_WITH_TIMEOUT(
            find("filmPrompt") && !item("filmFrame").property("picture").value<QImage>().isNull(),
            60'000);
        settle();
        QTest::mouseClick(
            window(), Qt::LeftButton, {},
            pointIn(item("filmFrame"), clip.firstPlace().x() / 480, clip.firstPlace().y() / 360));
        QTRY_VERIFY_WITH_TIMEOUT(find("Next lost frame"), 60'000);
        click("Done");
        enter("Length, to find g", "50 cm");
        fit();
        VERIFY_NEAR(numberIn("headline", "g = "), 9.81, 0.03);

        click("Check the tracking…");
        QTRY_VERIFY_WITH_TIMEOUT(
            find("filmPrompt") && !item("filmFrame").property("picture").value<QImage>().isNull(),
            60'000);
        settle();
        QTest::mouseClick(
            window(), Qt::LeftButton, {},
            pointIn(item("filmFrame"), clip.firstPlace().x() / 480, clip.firstPlace().y() / 360));
        QTRY_VERIFY_WITH_TIMEOUT(!scene().real.findings, 60'000);
        click("Done");
        QCOMPARE(textOf("Length, to find g"), "0.5 m");
        fit();

        // The wall is blue, and the stage is not.
        const QPoint wall = pointIn(item("stage"), 0.5, 0.5) + QPoint(60, 0);
        playback().setPlaying(false);
        QTRY_VERIFY_WITH_TIMEOUT(picture().pixelColor(wall).value() > 90, 60'000);

        const Scene fitted = scene();
        saveScene(m_folder.filePath("clip.pendula"), {fitted});
        // Another clip takes its name.
        QVERIFY(QFile::rename(path, m_folder.filePath("renamed.mp4")));
        QVERIFY((Clip{.seconds = 2, .tilt = 0.1}.write(path)));
        open(Scene());
        workspace().opener.open(openScene(m_folder.filePath("clip.pendula")));
        QVERIFY(scene().real == fitted.real);
        showReal();
        click("The video is not here. Find it…");
        pickFile(path);
        VERIFY_CONTAINS(textsOnScreen(), "not from that video");
        click("The video is not here. Find it…");
        pickFile(m_folder.filePath("renamed.mp4"));
        QVERIFY(find("Check the tracking…"));
    }

    void aVideoOnAShareIsLookedAtOnlyOnceItIsPicked()
    {
        SKIP_ON_WINDOWS();
        // Linux takes a share's two slashes for one.
        const QString path = u'/' + m_folder.filePath("shared.mp4");
        writeBytes(path, "clip");
        QVERIFY(!isVideoInReach(path));
        workspace().dataImport.open(path, DataUse::Readings);
        QVERIFY(isVideoInReach(path));
    }

    void aStepIsOneFrame()
    {
        SKIP_ON_WINDOWS();
        for (const int rate : {25, 60}) {
            // The grey of each frame is four times its number.
            const QString path = m_folder.filePath(QString("count%1.mp4").arg(rate));
            runProgram("ffmpeg", {"-f", "lavfi", "-i",
                                  QString("color=s=64x64:r=%1:d=1,geq=4*N+16:128:128").arg(rate),
                                  "-qp", "0", path});
            emit workspace().dataImport.videoOffered(path);
            const auto frame = [&] {
                const QImage shown = find("filmFrame")
                                         ? item("filmFrame").property("picture").value<QImage>()
                                         : QImage();
                return shown.isNull() ? -1
                                      : qRound(shown.pixelColor(9, 9).green() * 219.0 / 255 / 4);
            };
            QTRY_COMPARE_WITH_TIMEOUT(frame(), 0, 60'000);
            tabTo("filmTime");
            for (const int next : {1, 2, 3, 4, 5, 6, 7, 8, 7, 6, 5}) {
                press(next > frame() ? Qt::Key_Right : Qt::Key_Left);
                QTRY_COMPARE_WITH_TIMEOUT(frame(), next, 60'000);
            }
            press(Qt::Key_Escape);
        }
    }

    void theLessonsReadingsAreLabelledAndGiveItsAnswers()
    {
        workspace().opener.open(builtInLesson("filmed"));
        workspace().lessons.goToStep(5);
        settle();
        VERIFY_CONTAINS(textsIn("readingsControls").toLower(), "simulated");
        enter("Length, to find g", "0.64");
        fit();
        VERIFY_NEAR(numberIn("headline", "g = "), 9.8, 0.02);
    }
};

PENDULA_TEST(RealTest)
#include "RealTest.moc"
