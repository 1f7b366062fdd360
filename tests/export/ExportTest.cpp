#include "app/features/export/ChartPage.h"
#include "app/files/Files.h"
#include "tests/support/window/Driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImageReader>
#include <QTemporaryDir>

using namespace pendula;

class ExportTest : public Driver
{
    Q_OBJECT

    QTemporaryDir m_folder;

    void saveAs(const QString &name)
    {
        click("Save…");
        pickFile(m_folder.filePath(name));
        QTRY_VERIFY_WITH_TIMEOUT(!find("exportProgress"), 60'000);
        QCOMPARE(textOf("toast"), "Saved " + name);
        click("Dismiss");
    }

    void retype(const QString &field, const QString &text)
    {
        click(field);
        press(QKeySequence::SelectAll);
        type(text);
    }

private slots:
    void aPictureBringsBackItsMoment()
    {
        open(sceneOf("links=3 perturbation=1e-3"));
        play(3.14);
        const Simulation shown = playback().recording().present;
        click("Export");
        play(1); // The pendulum swings on behind the dialog.
        QTRY_VERIFY(!item("exportPreview").property("picture").value<QImage>().isNull());
        retype("Width (px)", "9000");
        VERIFY_CONTAINS(textOf("exportNote"), "Width: \"9000\" is outside the range 64 to 8192 px");
        QVERIFY(!item("Save…").isEnabled());
        retype("Width (px)", "900");
        saveAs("moment.png");
        QCOMPARE(QImage(m_folder.filePath("moment.png")).size(), QSize(900, 1200));

        open(Scene());
        press(QKeySequence::Open);
        pickFile(m_folder.filePath("moment.png"));
        QVERIFY(playback().recording().present == shown && !playback().isPlaying());
        QVERIFY2(workspace().document.content().path.isEmpty(),
                 "Save must not overwrite the picture");
    }

    void aClipHasAStartAndAnEnd()
    {
        goTo(5);
        click("Export");
        click("GIF");
        retype("Clip starts at", "4");
        retype("Clip ends at", "3");
        VERIFY_CONTAINS(textOf("exportNote"), "must end after it starts");
        retype("Clip ends at", "4,4 s");
        saveAs("clip.gif");
        QCOMPARE(QImageReader(m_folder.filePath("clip.gif")).imageCount(), 10); // 25 a second
    }

    void aMapIsComputedForThePixelsOfItsPicture()
    {
        open(unitScene("chaos_tool=map map_duration=0.2"), false);
        arrange("chaos");
        std::ignore = picture();
        const Export job{.scene = scene(),
                         .source = workspace().chaos.study()->source(),
                         .figure = {.size = {1600, 1200}}};
        QSize asked;
        Export watched = job;
        watched.source->chart = [&](double time, QSize pixels, const Progress &progress) {
            Chart chart = job.source->chart(time, pixels, progress);
            asked = chart.raster.image.size();
            return chart;
        };
        const QSize shown = sourcePage(watched, 0, [](double) {}).rasterSize().toSize();
        QVERIFY(shown.width() > 700);
        QCOMPARE(asked, shown);
    }

    void saysWhenLiveEditsPreventThat()
    {
        play(1);
        click("Moon");
        play(1);
        press(Qt::CTRL | Qt::Key_E);
        VERIFY_CONTAINS(textOf("exportNote"), "but not this moment");
        saveAs("edited.png");
        QCOMPARE(openScene(m_folder.filePath("edited.png")).time, 0);
    }

    void aGermanSpreadsheetKeepsItsColumns()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        open(unitScene("links=1 theta1=30deg"));
        enter("length1Field", "0,5");
        play(1);
        enter("length1Field", "2");
        play(1);
        click("Export");
        click("CSV");
        retype("Interval between rows", "0,5");
        click("Degrees");
        click("My spreadsheet’s");
        saveAs("run.csv");

        const QByteArrayList lines = readAll(m_folder.filePath("run.csv")).trimmed().split('\n');
        QCOMPARE(lines.size(), 6);
        QCOMPARE(lines[0],
                 "t_s;theta1_deg;omega1_deg_s;x1_m;y1_m;kinetic_J;potential_J;heat_J;energy_J");
        const auto cell = [&](int row, int column) {
            return QLocale().toDouble(QString(lines[row].split(';').value(column)).remove(u'"'));
        };
        QVERIFY(lines[2].startsWith("\"0,5\";") && lines[2].count(';') == 8);
        VERIFY_NEAR(cell(1, 1), 30, 1e-12);
        // Each row has the length that held at its time.
        VERIFY_NEAR(std::hypot(cell(2, 3), cell(2, 4)), 0.5, 1e-12);
        VERIFY_NEAR(std::hypot(cell(4, 3), cell(4, 4)), 2, 1e-12);
    }

    void oneKeyPressCopiesThePicture()
    {
        play(1);
        QGuiApplication::clipboard()->clear();
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QTRY_COMPARE(QGuiApplication::clipboard()->image().size(), QSize(1600, 1200));
    }

    void aCopyIsOfThePresentWhateverFormatWasChosen()
    {
        play(2);
        press(Qt::CTRL | Qt::Key_E);
        click("CSV");
        press(Qt::Key_Escape);
        playback().setPlaying(false);
        goTo(0.5);
        QGuiApplication::clipboard()->clear();
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QTRY_VERIFY(!QGuiApplication::clipboard()->image().isNull());
        QCOMPARE(parseScene(QGuiApplication::clipboard()->image().text(sceneTextKey).toUtf8()).time,
                 0.5);
    }

    void aCancelledExportLeavesNoFile()
    {
        const QTemporaryDir folder;
        open(sceneOf("warp=0.01 persistence=all"));
        seekTo(playback(), 600); // Enough for hours of video.
        click("Export");
        click("MP4");
        click("Save…");
        pickFile(folder.filePath("long.mp4"));
        play(1);
        VERIFY_NEAR(playback().time(), 600.01, 1e-9);
        click("Cancel", "exportProgress");
        QVERIFY(!find("exportProgress"));
        QTRY_VERIFY(QDir(folder.path()).isEmpty());
    }
};

PENDULA_TEST(ExportTest)
#include "ExportTest.moc"
