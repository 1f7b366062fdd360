#include "tests/support/Program.h"

#include <QImage>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <QtMath>

/// Exports, opened with programs that are not ours.
class RenderTest : public QObject
{
    Q_OBJECT

    const QString m_caption = R"(L < 2 & "g" <b>%1)";
    /// Three quarters of a circle, from the bottom anticlockwise.
    const QString m_arc =
        "render --set links=1 --set gravity=0 --set theta1=0 --set omega1=1 --set trail=solid "
        "--duration 3pi/2 --view trails --no-legend --no-scale-bar --no-parameter-line ";
    std::unique_ptr<QTemporaryDir> m_folder;

    static QString tool(const QString &commandLine)
    {
        QStringList words = QProcess::splitCommand(commandLine);
        const QString program = words.takeFirst();
        const Outcome outcome = runProgram(program, words);
        return outcome.status == 0 ? outcome.output : "failed: " + outcome.errors;
    }

    static int render(const QString &options, const QStringList &more)
    {
        return runProgram(ownProgram("pendula-cli"), QProcess::splitCommand(options) + more).status;
    }

    /// The circle fills the square, less a margin of 28 and a clearance of 4 in 600.
    static void verifyArc(const QImage &image)
    {
        const auto inkAt = [&](double degrees) {
            const double radius = std::min(image.width(), image.height()) * 268.0 / 600;
            const QPointF at = QRectF(image.rect()).center()
                               + radius
                                     * QPointF(std::sin(qDegreesToRadians(degrees)),
                                               std::cos(qDegreesToRadians(degrees)));
            int darkest = 255;
            for (int pixel = 0; pixel < 9; ++pixel)
                darkest = std::min(
                    darkest,
                    qGray(image.pixel(at.toPoint() + QPoint(pixel % 3 - 1, pixel / 3 - 1))));
            return darkest;
        };
        QVERIFY(!image.isNull());
        for (const double degrees : {10, 80, 135, 200, 250})
            QVERIFY2(inkAt(degrees) < 140, qPrintable(QString::number(degrees)));
        QVERIFY(inkAt(315) > 240);
    }

    static QStringList folderEntries()
    {
        return QDir().entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void typedTimeLimitsReachBackToTheStart()
    {
        const QTemporaryDir folder;
        const auto sizeOfSvg = [&](int duration) {
            cli(QString("render --preset simple --view graph1 --set graph1_x_min=0 --set "
                        "graph1_x_max=20 --duration %1 -o ")
                    .arg(duration)
                + folder.filePath("a.svg"));
            return double(readAll(folder.filePath("a.svg")).size());
        };
        VERIFY_NEAR(sizeOfSvg(100) / sizeOfSvg(21), 1, 0.05);
    }

    void textTooSmallForPrintGetsAWarning()
    {
        const QTemporaryDir folder;
        const QString command = "render --size 80x60mm -o " + folder.filePath("a.png");
        VERIFY_CONTAINS(cli(command + " --view all").errors, "hard to read");
        QCOMPARE(cli(command + " --view graph1").errors, "");
    }

    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QDir::setCurrent(m_folder->path());
    }

    void aSizeInMillimetresIsKeptWithItsFontSize()
    {
        for (const char *name : {"a.pdf", "a.svg", "a.png"})
            QCOMPARE(render("render --view graph1 --font-size 10 --size 127x76,2mm -o", {name}), 0);
        QCOMPARE(QImage("a.png").size(), QSize(1500, 900));
        QCOMPARE(QImage("a.png").dotsPerMeterX(), 11811);
        SKIP_ON_WINDOWS();
        VERIFY_CONTAINS(tool("cat a.svg"), R"(width="127mm" height="76.2mm")");
        VERIFY_CONTAINS(tool("pdfinfo a.pdf"), "360 x 216 pts");
        // Noto Sans has digits 0.572 of its size wide.
        const auto box = QRegularExpression(R"re(xMin="([\d.]+)"[^>]*xMax="([\d.]+)"[^>]*>180<)re")
                             .match(tool("pdftotext -bbox a.pdf -"));
        VERIFY_NEAR(box.captured(2).toDouble() - box.captured(1).toDouble(), 3 * 5.72, 0.2);
        QCOMPARE(render("render --font-size 40 --size 60x40mm -o b.pdf", {}), 2);
    }

    void aPictureHasWhatTheStageHasAndItsLegendNamesTheMethods()
    {
        const auto wordsOf = [](const QString &options) {
            QFile file("words.svg");
            const bool isMade = render("render -o words.svg " + options, {}) == 0;
            return isMade && file.open(QIODevice::ReadOnly)
                       ? QString(file.readAll()).replace(QChar::Nbsp, u' ')
                       : QString();
        };
        const QString stage =
            "--set links=1 --set length1=1 --set theta1=60deg --set arrow_weight=on "
            "--set energy_bars=on --set protractor=on ";
        for (const char *words : {">W 9.800 N<", ">4.900<", ">60.0°<", ">2.15397 s<"})
            VERIFY_CONTAINS(wordsOf(stage), words);
        QVERIFY(!wordsOf(stage + "--no-instruments").contains("Kinetic"));

        const QString graph = "--view graph1 --set b.integrator=rk4 ";
        for (const char *words : {">GLRK4<", ">RK4<", "Phase space"})
            VERIFY_CONTAINS(wordsOf(graph), words);
        QVERIFY(!wordsOf(graph + "--no-title").contains("Phase space"));
    }

    void everyFormatShowsTheSameArc()
    {
        SKIP_ON_WINDOWS();
        for (const QString name : {"a.png", "a.svg", "a.pdf", "a.MP4", "a.gif"})
            QCOMPARE(cli(m_arc + "--size 800x600 --set warp=4 -o " + name).errors, "");
        verifyArc(QImage("a.png"));
        QCOMPARE(tool("rsvg-convert a.svg -o svg.png"), "");
        verifyArc(QImage("svg.png"));
        QCOMPARE(tool("pdftoppm -gray -r 96 -png -singlefile a.pdf pdf"), "");
        verifyArc(QImage("pdf.png"));
        for (const QString video : {"a.MP4", "a.gif"}) {
            QCOMPARE(tool("ffmpeg -loglevel error -y -i " + video + " -update 1 last.png"), "");
            verifyArc(QImage("last.png"));
        }
    }

    void aLargePngIsRedrawnSharp()
    {
        QCOMPARE(cli(m_arc + "--size 8192x2400 -o a.png").status, 0);
        const QImage image("a.png");
        QCOMPARE(image.size(), QSize(8192, 2400));
        verifyArc(image);
        int edgePixels =
            0; // Across the top of the circle; enlarging would blur four times as many.
        for (int y = 0; y < 400; ++y)
            edgePixels +=
                image.pixel(4096, y) != 0xffffffff && image.pixel(4096, y) != 0xff00708f ? 1 : 0;
        QVERIFY(edgePixels <= 2);
    }

    void hasThreeBackgrounds()
    {
        for (const auto &[name, color] :
             {std::pair{"light", 0xffffffff}, {"dark", 0xff0f141b}, {"transparent", 0U}}) {
            QCOMPARE(cli(m_arc + "-o a.png --background " + name).status, 0);
            QCOMPARE(QImage("a.png").pixel(1, 1), color);
        }
    }

    void aPngHoldsItsSceneAndMoment()
    {
        QCOMPARE(cli("render --preset triple-twin --duration 7.25 -o a.png").status, 0);
        QCOMPARE(cli("run a.png").output, cli("run --preset triple-twin --duration 7.25").output);
        QImage plain(8, 8, QImage::Format_RGB32);
        QVERIFY(plain.save("b.png"));
        VERIFY_CONTAINS(cli("run b.png").errors, "holds no scene");
    }

    void aSavedSceneReplaysToTheSameBits()
    {
        const QString settings = "--preset triple --set theta1=pi/7 --set b.gravity=sqrt(90) ";
        QCOMPARE(cli("scene " + settings + "-o a.pendula").status, 0);
        QCOMPARE(cli("run a.pendula --duration 40 --every 40").output,
                 cli("run " + settings + "--duration 40 --every 40").output);
    }

    void vectorsHaveRealTextAndNoBitmap()
    {
        QCOMPARE(render("render --view all -o a.svg", {"--caption", m_caption + "\x01"}), 0);
        QXmlStreamReader svg(readAll("a.svg"));
        QString words;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                words += svg.readElementText(QXmlStreamReader::IncludeChildElements);
            QVERIFY(svg.name() != u"image" && svg.name() != u"b");
        }
        QVERIFY(!svg.hasError());
        VERIFY_CONTAINS(words, m_caption);
        VERIFY_CONTAINS(words, "ω₂ (rad/s)");

        SKIP_ON_WINDOWS();
        QCOMPARE(render("render --view all -o a.pdf", {"--caption", m_caption}), 0);
        const QString text = tool("pdftotext -raw a.pdf -").simplified();
        VERIFY_CONTAINS(text, m_caption);
        VERIFY_CONTAINS(text, "g = 9.80 m/s²");
        QCOMPARE(tool("pdfimages -list a.pdf").count(u'\n'), 2); // Only its two header lines.
    }

    void pagesAreA4OrLetter()
    {
        SKIP_ON_WINDOWS();
        QCOMPARE(cli("render -o a.pdf").status, 0);
        VERIFY_CONTAINS(tool("pdfinfo a.pdf"), "842 x 595 pts (A4)");
        QCOMPARE(cli("render --size Letter-portrait -o a.pdf").status, 0);
        VERIFY_CONTAINS(tool("pdfinfo a.pdf"), "612 x 792 pts (letter)");
    }

    void aVideoHasEveryFrameWhateverItsName()
    {
        SKIP_ON_WINDOWS();
        for (const auto &[name, stream] : {std::pair{"-my é film.mp4", "h264,322,240,120"},
                                           {"-pipe: é.gif", "gif,321,240,50"}}) {
            QCOMPARE(render("render --duration 4 --set warp=2 --size 321x240", {"-o", name}), 0);
            QCOMPARE(
                tool(QString("ffprobe -v error -count_frames -show_entries "
                             "stream=codec_name,width,height,nb_read_frames -of csv=p=0 \"./%1\"")
                         .arg(name))
                    .trimmed(),
                stream);
        }
    }

    void withoutFfmpegItSaysHowToGetIt()
    {
        const Outcome outcome = cli("render -o a.mp4", {"PATH=/nowhere"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors,
                        QSysInfo::kernelType() == "winnt" ? "ffmpeg.exe" : "apt install ffmpeg");
        QVERIFY(folderEntries().isEmpty());
    }

    void refusesWhatIsPastALimit()
    {
        for (const QString &options :
             QStringList{"-o a.jpg", "", "--size 8193x100 -o a.png", "--size 5000x100 -o a.mp4",
                         "--view side -o a.png", "-o a.png --caption " + QString(201, u'x')})
            QCOMPARE(cli("render " + options).status, 2);
        QVERIFY(folderEntries().isEmpty());
    }

    void aFullDiskLeavesTheOldFile()
    {
        SKIP_ON_WINDOWS();
        for (const QString command :
             {"scene -o a.pendula", "run -o a.csv", "render -o a.png", "render -o a.svg",
              "render -o a.pdf", "render --duration 1 -o a.mp4"}) {
            const QString name = command.section(u' ', -1);
            writeBytes(name, "old");
            // A limit on file size makes writes fail as a full disk does.
            const Outcome outcome =
                runProgram("sh", {"-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" " + command,
                                  ownProgram("pendula-cli")});
            QCOMPARE(outcome.status, 1);
            QCOMPARE(readAll(name), "old");
            QCOMPARE(folderEntries(), QStringList(name));
            QFile::remove(name);
        }
        VERIFY_CONTAINS(cli("scene -o missing/a.pendula").errors, "Cannot write missing/a.pendula");
    }

    void aKillLeavesTheOldFileAndNoHalfFile()
    {
        SKIP_ON_WINDOWS();
        writeBytes("a.csv", "old");
        QProcess process;
        process.start(ownProgram("pendula-cli"), {"run", "--duration", "100000", "-o", "a.csv"});
        const auto bytesWritten = [&] {
            return QString(readAll(QString("/proc/%1/io").arg(process.processId())))
                .section("wchar:", 1)
                .section(u'\n', 0, 0)
                .toLongLong();
        };
        QTRY_VERIFY_WITH_TIMEOUT(bytesWritten() > 100'000, 60'000);
        process.kill();
        QVERIFY(process.waitForFinished());
        QCOMPARE(readAll("a.csv"), "old");
        QCOMPARE(folderEntries(), QStringList("a.csv"));
    }
};

PENDULA_TEST(RenderTest)
#include "RenderTest.moc"
