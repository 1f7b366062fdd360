#include "tests/support/Program.h"

#include <QImage>
#include <QTemporaryDir>

/// The flags of `pendula` itself.
class LaunchTest : public QObject
{
    Q_OBJECT

    static Outcome app(const QString &commandLine, const QStringList &settings = {})
    {
        return runProgram(ownProgram("pendula"), QProcess::splitCommand(commandLine), settings);
    }

private slots:
    void aScreenshotNeedsNoDisplayPrintsNothingAndStoresNothing()
    {
        const QTemporaryDir folder;
        const QTemporaryDir settings;
        const auto take = [&](const QString &options) {
            const Outcome outcome = app(options + " --screenshot " + folder.filePath("a.png"),
                                        {"XDG_CONFIG_HOME=" + settings.path()});
            return outcome.status == 0 && outcome.output.isEmpty() && outcome.errors.isEmpty()
                       ? QImage(folder.filePath("a.png"))
                       : QImage();
        };
        const QString options =
            "--preset triple-twin --theme LIGHT --size 800x1280 --renderer software --at ";
        const QImage first = take(options + "8");
        QCOMPARE(first.size(), QSize(800, 1280));
        QCOMPARE(first.pixelColor(2, 200), QColor(0xfbfaf7));
        QCOMPARE(take(options + "8"), first);
        QVERIFY(take(options + "9") != first);
        QVERIFY(QDir(settings.path()).isEmpty());
    }

    void aTableOpensAsIfItWereDropped()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("periods.csv"), "L (m),T (s)\n0.25,1.0\n1,2.0\n");
        const auto take = [&](const QString &file) {
            const Outcome outcome = app(file + " --screenshot " + folder.filePath("a.png"));
            return outcome.status == 0 ? QImage(folder.filePath("a.png")) : QImage();
        };
        const QImage withPreview = take("--reduced-motion " + folder.filePath("periods.csv"));
        QVERIFY(!withPreview.isNull());
        QVERIFY(withPreview != take("--reduced-motion"));
    }

    void plotsLookTheSameWithoutQtCharts()
    {
        const QTemporaryDir folder;
        const auto curveIn = [&](const QRect &plot, const QString &charts) {
            const QString path = folder.filePath(charts + ".png");
            if (!QFile::exists(path))
                app("--preset double --theme dark --size 1366x768 --at 9 --screenshot " + path,
                    {"PENDULA_CHARTS=" + charts});
            const QImage picture = QImage(path).copy(plot);
            QRect curve;
            for (int y = 0; y < picture.height(); ++y) {
                for (int x = 0; x < picture.width(); ++x) {
                    if (const QRgb pixel = picture.pixel(x, y); qBlue(pixel) - qRed(pixel) > 100)
                        curve |= QRect(x, y, 1, 1);
                }
            }
            return curve;
        };
        for (const QRect plot : {QRect(690, 110, 330, 230), QRect(690, 410, 330, 230)}) {
            const QRect usual = curveIn(plot, "usual");
            const QRect painted = curveIn(plot, "painted");
            QVERIFY(usual.width() > 200);
            QVERIFY((usual.topLeft() - painted.topLeft()).manhattanLength() <= 3);
            QVERIFY((usual.bottomRight() - painted.bottomRight()).manhattanLength() <= 3);
        }
    }

    void badFlagsExitWithTwo_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("--theme pink") << "dark, light, contrast";
        QTest::newRow("--renderer metal") << "auto, gpu, software";
        QTest::newRow("--size 1366") << "--size";
        QTest::newRow("--set gravity=-1") << "0 to 300 m/s²";
        QTest::newRow("--at 3") << "--screenshot";
        QTest::newRow("--screenshot a.jpg") << ".png";
    }

    void badFlagsExitWithTwo()
    {
        QFETCH(QString, cause);
        const Outcome outcome = app(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.errors, cause);
    }

    void helpNeedsNoDisplay()
    {
        VERIFY_CONTAINS(app("--help").output, "--fullscreen");
        QCOMPARE(app("--version").output, "pendula " PENDULA_VERSION "\n");
    }
};

PENDULA_TEST(LaunchTest)
#include "LaunchTest.moc"
