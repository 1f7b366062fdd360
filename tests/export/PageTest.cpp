#include "app/features/export/NotebookReport.h"
#include "app/files/Files.h"
#include "app/jobs/BackgroundJob.h"
#include "app/text/Text.h"
#include "tests/support/Program.h"
#include "tests/support/Scenes.h"

#include <QBuffer>
#include <QTemporaryDir>
#include <QTextBoundaryFinder>
#include <QXmlStreamReader>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace pendula;

/// What is written for other programs to read.
class PageTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    static Export jobOf(const Scene &scene)
    {
        return {.scene = scene, .recording = recordingOf(scene, 1), .end = 1};
    }

    QStringList linesOfPdf(const std::function<void(QIODevice &)> &write)
    {
        writeFile(m_folder.filePath("a.pdf"), write);
        const Outcome text = runProgram("pdftotext", {"-layout", m_folder.filePath("a.pdf"), "-"});
        return QString::fromUtf8(text.output).split(u'\n');
    }

private slots:
    void aDecimalCommaStandsInQuotes()
    {
        QBuffer csv;
        csv.open(QIODevice::WriteOnly);
        CsvTable(csv, {"t_s", "x_m", "n"}, CsvStyle::forSpreadsheet(QLocale(QLocale::German)))
            .addRow({0.02, 0.78, 3});
        QCOMPARE(csv.data(), "t_s;x_m;n\n\"0,02\";\"0,78\";3\n");
    }

    void anSvgHasWholeLinesAndFontsToFallBackOn()
    {
        Export job = jobOf(unitScene("links=1"));
        job.figure.caption = "θ₁ < 2π√(L/g) & \"Ω\"";
        job.figure.view = FigureOptions::View::All;
        QBuffer svg;
        svg.open(QIODevice::WriteOnly);
        writeExport(svg, Format::Svg, job, [](double) {});

        QStringList lines;
        QXmlStreamReader reader(svg.data());
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
                QVERIFY(reader.attributes().value("font-family").endsWith(u"sans-serif"));
                lines << reader.readElementText(QXmlStreamReader::IncludeChildElements);
            }
        }
        QVERIFY(!reader.hasError());
        QVERIFY(lines.contains(job.figure.caption) && lines.contains("ω₁ (rad/s)"));
    }

    void aFitKeepsItsTwoLines()
    {
        SKIP_ON_WINDOWS();
        Scene scene = sceneOf("graph1=notebook");
        scene.notebook.layout.fit = FitKind::PowerLaw;
        for (const auto &[length, period] : {std::pair{0.2, 0.91}, {0.6, 1.57}, {1, 2.02}})
            scene.notebook.trials << Trial{{{"length1", length}, {"period", period}}};
        Export job = jobOf(scene);
        job.figure.view = FigureOptions::View::Plot;
        const QStringList lines = linesOfPdf(
            [&](QIODevice &file) { writeExport(file, Format::Pdf, job, [](double) {}); });
        QCOMPARE(lines.filter("±").size(), 2);
    }

    void noNumberOfAWideReportBreaks()
    {
        SKIP_ON_WINDOWS();
        Scene scene;
        scene.notebook.layout.columns.clear();
        for (int column = 0; column < maxColumns; ++column)
            scene.notebook.layout.columns << QString("=T*1000+%1").arg(column);
        scene.notebook.trials << Trial{{{"period", -1.00025}}, "first"};
        const QString text = linesOfPdf([&](QIODevice &file) {
                                 writeNotebookReport(file, "T", jobOf(scene), Paper::A4);
                             }).join(u' ');
        for (int column = 1; column < maxColumns; ++column)
            VERIFY_CONTAINS(text, QString("−%1.25 ").arg(1000 - column));
    }

    void noLineEndsWithinAQuantityOrAFormula()
    {
        const auto words = [](const QString &text) {
            QStringList pieces;
            QTextBoundaryFinder finder(QTextBoundaryFinder::Line, unbroken(text));
            for (qsizetype from = 0; finder.toNextBoundary() > 0; from = finder.position())
                pieces << finder.string()
                              .sliced(from, finder.position() - from)
                              .remove(QChar(0x2060))
                              .simplified();
            return pieces.join(u'|');
        };
        QCOMPARE(words("until 12.0 s at 9.8 m/s²"), "until|12.0 s|at|9.8 m/s²");
        QCOMPARE(words("so T = 2π√(L/g) holds"), "so|T = 2π√(L/g)|holds");
        QCOMPARE(words("λ = 1.2 ± 0.1 per s, in 3 swings"), "λ = 1.2 ± 0.1 per s,|in|3|swings");
    }

#ifdef Q_OS_LINUX
    void backgroundWorkGivesWay()
    {
        BackgroundJob job;
        int niceness = -100;
        job.start([&](const auto &) {
            return [&, own = getpriority(PRIO_PROCESS, gettid())] { niceness = own; };
        });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(niceness, std::min(19, getpriority(PRIO_PROCESS, getpid()) + 10));
    }

    void aLogThatTheShellOpenedIsAddedTo()
    {
        const QString log = m_folder.filePath("log");
        writeBytes(log, "before\n");
        QFile opened(log);
        QVERIFY(opened.open(QIODevice::Append));
        writeFile(QString("/dev/fd/%1").arg(opened.handle()),
                  [](QIODevice &file) { writeAll(file, "after\n"); });
        QCOMPARE(readAll(log), "before\nafter\n");
    }
#endif
};

PENDULA_TEST(PageTest)
#include "PageTest.moc"
