#include "app/drawing/Fonts.h"
#include "app/drawing/Sketch.h"
#include "app/drawing/Symbols.h"
#include "app/scene/Descriptions.h"
#include "app/text/NumberText.h"
#include "tests/support/Program.h"
#include "tests/support/Scenes.h"

#include <QTemporaryDir>

using namespace pendula;

/// Figures for one column of a journal, and for a photocopier.
class PaperTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString written(const QString &command, const QString &name)
    {
        const QString path = m_folder.filePath(name);
        const Outcome outcome = cli(command + " -o \"" + path + u'"');
        return outcome.status == 0 ? path : outcome.errors;
    }

    QString wordsOf(const QString &command)
    {
        return runProgram("pdftotext", {"-layout", written(command, "a.pdf"), "-"}).output;
    }

    /// Gives the marks of a chart whose axes run from 0 to 1, in grey, 400 px a side.
    static QImage greyMarks(const Chart &chart)
    {
        QImage image(400, 400, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        Sketch(painter, paletteOf(ThemeName::Light)).marks(image.rect(), chart);
        painter.end();
        return image.convertToFormat(QImage::Format_Grayscale8);
    }

private slots:
    void initTestCase() { loadFonts(); }

    void onlySymbolsAreInItalics_data()
    {
        QTest::addColumn<QString>("label");
        QTest::addColumn<QString>("symbols");
        QTest::newRow("a Greek axis") << "ω₂ (rad/s)"
                                      << "ω";
        QTest::newRow("a Latin axis") << "T² (s²)"
                                      << "T";
        QTest::newRow("a word") << "Length (m)"
                                << "";
        QTest::newRow("settings") << "m₁ = 2 kg, g = 9.8 m/s², L = 1 m"
                                  << "mgL";
        QTest::newRow("a difference") << "Δθ₁ = 0.1 rad"
                                      << "θ";
        QTest::newRow("constants and units") << "2π rad in 5 μs, or 3 m"
                                             << "";
        QTest::newRow("names") << "Separation of A and B"
                               << "";
        QTest::newRow("Greek prose") << "Το εκκρεμές"
                                     << "";
    }

    void onlySymbolsAreInItalics()
    {
        QFETCH(QString, label);
        QFETCH(QString, symbols);
        QString whole;
        QString italic;
        for (const TextRun &run : runsOf(label)) {
            whole += run.text;
            italic += run.isSymbol ? run.text : "";
        }
        QCOMPARE(whole, label);
        QCOMPARE(italic, symbols);
    }

    void smallNumbersHavePowersOfTen()
    {
        QCOMPARE(withPowersOfTen("1e−6 and −2.5e−12, or 11e−7"), "10⁻⁶ and −2.5×10⁻¹², or 11×10⁻⁷");
        VERIFY_CONTAINS(parameterLine(sceneOf("perturbation=1e-6"), true), "10⁻⁶");
    }

    void theBriefSettingsListTheLinksTogether()
    {
        const Scene scene = unitScene("links=3 length3=0.8 theta1=90deg theta2=0 theta3=45deg");
        QCOMPARE(parameterLine(scene, true, {"integrator"}, true).replace(QChar::Nbsp, u' '),
                 "L = (1, 1, 0.8) m, m = (1, 1, 1) kg, θ = (90, 0, 45)°, g = 9.81 m/s²");
    }

    void theBriefSettingsKeepAHiddenValueHidden()
    {
        Scene scene = unitScene("links=2 length2=1.234 gravity=5.678");
        scene.classwork.assignment.hidden = {{"length2", 1, 2}, {"gravity", 1, 9}};
        const QString line = parameterLine(scene, true, {}, true);
        QVERIFY2(!line.contains("1.234") && !line.contains("5.678"), qPrintable(line));
        QCOMPARE(line.count(hiddenText()), 2);
    }

    void aColumnsFigureHasTwoLinesOfSettingsInOneFamily()
    {
        SKIP_ON_WINDOWS();
        const QString words = wordsOf("render --preset triple-twin --size 86x65mm --no-legend "
                                      "--no-scale-bar --view trails --set perturbation=0");
        QCOMPARE(words.trimmed().split(u'\n', Qt::SkipEmptyParts).size(), 2);

        const QString fonts = runProgram("pdffonts", {m_folder.filePath("a.pdf")}).output;
        VERIFY_CONTAINS(fonts, "NotoSans-Italic");
        for (const QString &line : fonts.trimmed().split(u'\n').mid(2))
            VERIFY_CONTAINS(line, "NotoSans-");
    }

    void aBobTakesTheSameShareOfAnyPicture()
    {
        // A bob of 1 kg is 30 px wide where the picture's shorter side has 600.
        for (const char *size : {"86x65mm", "1600x1200"}) {
            const QImage image(written(QString("render --set links=1 --set theta1=0 --no-legend "
                                               "--no-scale-bar --no-parameter-line --size ")
                                           + size,
                                       "a.png"));
            int widest = 0;
            for (int y = 0; y < image.height(); ++y) {
                int inked = 0;
                for (int x = 0; x < image.width(); ++x)
                    inked += qGray(image.pixel(x, y)) < 220 ? 1 : 0;
                widest = std::max(widest, inked);
            }
            VERIFY_NEAR(double(widest) / image.height(), 30.0 / 600, 0.004);
        }
    }

    void theAxesAreDarkAndThePlotTakesMostOfTheWidth()
    {
        const QImage image(written("sweep --preset resonance --points 9 --size 86x65mm", "a.png"));
        int longest = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0, run = 0; x < image.width(); ++x) {
                run = qGray(image.pixel(x, y)) < 80 ? run + 1 : 0;
                longest = std::max(longest, run);
            }
        }
        QVERIFY2(longest > 0.75 * image.width(), qPrintable(QString::number(longest)));
    }

    void eachLineOfAKeyHasItsOwnDashesOrWidth()
    {
        Chart chart;
        for (int shade = 0; shade < 8; ++shade) {
            const double height = (shade + 0.5) / 8;
            chart.marks.push_back(
                {ChartMark::Style::Kept, QList<QPointF>{{0, height}, {1, height}}, "-", shade});
            chart.key.push_back({"-", shade});
        }
        const QImage image = greyMarks(chart);

        // Each line has a number of dashes, and a width that is taken apart from its own grey.
        QList<std::pair<int, double>> looks;
        for (int shade = 0; shade < 8; ++shade) {
            const int middle = 375 - 50 * shade;
            const auto inkAt = [&](int x) {
                int ink = 0;
                for (int y = middle - 4; y < middle + 4; ++y)
                    ink += 255 - qGray(image.pixel(x, y));
                return ink;
            };
            int dashes = 1;
            for (int x = 1; x < image.width(); ++x)
                dashes += inkAt(x) > 0 && inkAt(x - 1) == 0 ? 1 : 0;
            const double width =
                inkAt(1) / (255.0 - qGray(paletteOf(ThemeName::Light).shade(shade).rgb()));
            for (const auto &[otherDashes, otherWidth] : looks)
                QVERIFY2(std::abs(dashes - otherDashes) > 5
                             || std::abs(std::log(width / otherWidth)) > std::log(1.5),
                         qPrintable(QString::number(shade)));
            looks << std::pair(dashes, width);
        }
    }

    void aHazeIsDarkerWhereItIsDenser()
    {
        ChartMark haze{ChartMark::Style::Haze};
        for (int column = 0; column < 100; ++column) {
            for (int copy = 0; copy < (column < 50 ? 1 : 10); ++copy)
                haze.points << QPointF((column + 0.5) / 400, 200.5 / 400);
        }
        const QImage image = greyMarks({.marks = {haze}});
        const int sparse = 255 - qGray(image.pixel(25, 199));
        const int dense = 255 - qGray(image.pixel(75, 199));
        QVERIFY(sparse > 0);
        QVERIFY2(dense > 2 * sparse, qPrintable(QString("%1, %2").arg(dense).arg(sparse)));
    }

    void aChartExplainsItselfOnlyIfAsked()
    {
        SKIP_ON_WINDOWS();
        const QString command = "section --preset double --duration 60";
        VERIFY_CONTAINS(wordsOf(command), "Poincaré section");
        QVERIFY(!wordsOf(command).contains("A dot marks"));
        VERIFY_CONTAINS(wordsOf(command + " --explain"), "A dot marks");
    }

    void aMapCanBeSizedForPaper()
    {
        const QImage image(written("map --size 16 --picture-size 86x65mm", "a.png"));
        QCOMPARE(image.size(), QSize(1016, 768)); // It has 300 px to the inch.
    }

    void aPicturesOptionIsRefusedForATable()
    {
        const Outcome outcome = cli("sweep --preset resonance --size 86x65mm");
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.errors, "--size is for a picture");
    }
};

PENDULA_TEST(PaperTest)
#include "PaperTest.moc"
