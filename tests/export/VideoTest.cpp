#include "tests/support/MockPrograms.h"
#include "tests/support/Program.h"

#include <QDir>
#include <QImage>
#include <QStandardPaths>

/// MP4 and GIF, as ffprobe and ffmpeg read them.
class VideoTest : public QObject
{
    Q_OBJECT

    const QString m_ffmpeg = QStandardPaths::findExecutable("ffmpeg");
    const QString m_bare = "render --no-legend --no-scale-bar --no-parameter-line ";
    std::unique_ptr<QTemporaryDir> m_folder;

    static QString probe(const QString &entries)
    {
        return runProgram("ffprobe", {"-v", "error", "-show_entries", "stream=" + entries, "-of",
                                      "csv=p=0", "a.mp4"})
            .output.trimmed();
    }

    static QImage firstFrame(const QString &video, const QString &filter)
    {
        return QImage::fromData(runProgram("ffmpeg", {"-i", video, "-vf", filter, "-frames:v", "1",
                                                      "-c:v", "png", "-f", "image2pipe", "-"})
                                    .output);
    }

    /// In the channel that differs most, from 0 to 255.
    static int difference(QRgb a, QRgb b)
    {
        return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                         std::abs(qBlue(a) - qBlue(b))});
    }

    static QStringList everythingInTheFolder()
    {
        return QDir().entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    /// An ffmpeg that lists these encoders. It notes what it is asked to do, and does nothing.
    static void addFfmpegWith(const MockPrograms &programs, const QStringList &encoders)
    {
        programs.add("ffmpeg", QString(R"(case "$*" in
            *-encoders*) printf ' V....D %s  libx264 H.264 or another\n' mpeg4 %1 ;;
            *) echo "$@" >"$here/arguments"; cat >/dev/null ;; esac)")
                                   .arg(encoders.join(u' ')));
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QDir::setCurrent(m_folder->path());
    }

    void theCodecIsNamed()
    {
        for (const auto &[encoders, chosen] :
             {std::pair{QStringList{"libopenh264", "libx264"}, "libx264"},
              {{"libx264rgb", "libopenh264"}, "libopenh264"}}) {
            const MockPrograms programs;
            addFfmpegWith(programs, encoders);
            QCOMPARE(cli("render --duration 0.1 -o a.mp4", {"PATH=" + programs.path()}).errors, "");
            VERIFY_CONTAINS(programs.note("arguments"), QString("-c:v %1 ").arg(chosen));
        }
    }

    void withoutH264ItSaysSoAndStillMakesAGif()
    {
        const MockPrograms programs;
        addFfmpegWith(programs, {"libx264rgb", "h264_vaapi"});
        const Outcome outcome = cli("render --duration 0.1 -o a.mp4", {"PATH=" + programs.path()});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "neither libx264 nor libopenh264");
        QCOMPARE(everythingInTheFolder(), QStringList());
        QCOMPARE(cli("render --duration 0.1 -o a.gif", {"PATH=" + programs.path()}).status, 0);
    }

    void anMp4IsConvertedAndTaggedAsBt709()
    {
        const QString still = m_bare + "--set links=1 --set theta1=0 --duration 0.1 --size 960x960";
        QCOMPARE(cli(still + " -o a.png").errors + cli(still + " -o a.mp4").errors, "");
        QCOMPARE(probe("pix_fmt,color_range,color_space,color_transfer,color_primaries"),
                 "yuv420p,tv,bt709,bt709,bt709");

        // The bob is shaded, so the mean colour of its middle is what comes through compression.
        const QImage exact("a.png");
        QList<QPoint> inBob;
        for (int y = 8; y < exact.height() - 8; ++y) {
            const QPoint point(exact.width() / 2, y);
            const auto isColoured = [&](QPoint offset) {
                return exact.pixelColor(point + offset).saturation() > 60;
            };
            if (std::ranges::all_of(QList<QPoint>{{-8, -8}, {-8, 8}, {8, -8}, {8, 8}}, isColoured))
                inBob << point;
        }
        QVERIFY(!inBob.isEmpty());
        const QRect middle(inBob[inBob.size() / 2] - QPoint(8, 8), QSize(16, 16));
        const auto meanOf = [&](const QImage &image) {
            return image.copy(middle)
                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixel(0, 0);
        };
        const auto errorBy = [&](const QString &matrix) {
            const QImage frame = firstFrame("a.mp4", "scale=in_color_matrix=" + matrix);
            return difference(meanOf(frame), meanOf(exact));
        };
        QVERIFY(errorBy("bt709") <= 4);
        QVERIFY(errorBy("bt601") > 4);
    }

    void anMp4IsIndexedAtItsStart()
    {
        QCOMPARE(cli("render --duration 1 --size 320x240 -o a.mp4").errors, "");
        QCOMPARE(probe("duration,nb_frames"), "1.000000,60");
        const QByteArray file = readAll("a.mp4");
        QVERIFY(file.contains("moov") && file.indexOf("moov") < file.indexOf("mdat"));
    }

    void itWarnsJustWhenTheLevelIsAbove51()
    {
        for (const auto &[size, isAbove] : {std::pair{"2560x1440", false},
                                            {"2048x2048", false},
                                            {"2049x2048", true},
                                            {"3840x2160", true}}) {
            const Outcome outcome = cli(QString("render --duration 0.01 -o a.mp4 --size ") + size);
            QCOMPARE(outcome.status, 0);
            QCOMPARE(probe("level").toInt() > 51, isAbove);
            QCOMPARE(outcome.errors.contains("level 5.1"), isAbove);
        }
        QCOMPARE(cli("render --duration 0.01 --size 2049x2048 -o a.gif").errors, "");
    }

    void aGifHasColoursThatItsLastFrameLacks()
    {
        // By the end the pendulum hangs still, and its coloured trail has faded.
        const QString dying = m_bare
                              + "--set links=1 --set length1=1 --set theta1=170deg --set damping=1 "
                                "--set persistence=2 --set warp=5 --view trails --size 320x320 ";
        QCOMPARE(cli(dying + "--duration 20 -o a.gif").errors, "");
        QCOMPARE(cli(dying + "--duration 2 -o a.png").errors, "");

        // The faster the bob, the redder its trail.
        const auto mostRed = [](const QImage &image) {
            int most = 0;
            for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
                const QRgb color = image.pixel(pixel % image.width(), pixel / image.width());
                most = std::max(most, qRed(color) - qBlue(color));
            }
            return most;
        };
        const int atTwoSeconds = mostRed(QImage("a.png"));
        QVERIFY(mostRed(firstFrame("a.gif", "reverse")) < atTwoSeconds - 50);
        VERIFY_NEAR(mostRed(firstFrame("a.gif", "trim=start=0.4")), atTwoSeconds, 20);
    }

    void aKillLeavesNoFileAndNoFfmpeg_data()
    {
        QTest::addColumn<QString>("signal");
        QTest::addColumn<QString>("name");
        for (const char *signal : {"TERM", "INT", "KILL"}) {
            for (const char *name : {"a.mp4", "a.gif"})
                QTest::addRow("%s %s", signal, name) << signal << name;
        }
    }

    void aKillLeavesNoFileAndNoFfmpeg()
    {
        QFETCH(QString, signal);
        QFETCH(QString, name);
        const MockPrograms programs;
        programs.add("ffmpeg", R"(case "$*" in *rawvideo*) echo $$ >"$here/id" ;; esac; exec ")"
                                   + m_ffmpeg + R"(" "$@")");
        const auto aboutFfmpeg = [&](const QString &file) {
            return QString(readAll("/proc/" + programs.note("id") + u'/' + file));
        };

        // A shell's background jobs ignore SIGINT, and pass that on.
        QProcess render;
        render.start("env",
                     {"--default-signal=INT", "PATH=" + programs.path(),
                      "TMPDIR=" + m_folder->path(), ownProgram("pendula-cli"), "render",
                      "--duration", "100", "--set", "warp=0.01", "--set", "links=1", "-o", name});
        const auto bytesRead = [&] {
            return aboutFfmpeg("io").section(u'\n', 0, 0).section(u' ', 1).toLongLong();
        };
        QTRY_VERIFY_WITH_TIMEOUT(bytesRead() > 20'000'000, 120'000);
        QCOMPARE(
            runProgram("sh", {"-c", QString("kill -%1 %2").arg(signal).arg(render.processId())})
                .status,
            0);
        QVERIFY(render.waitForFinished());
        // An ended process has no command line, even before it is reaped.
        QTRY_COMPARE_WITH_TIMEOUT(aboutFfmpeg("cmdline"), "", 60'000);
        QCOMPARE(everythingInTheFolder(), QStringList());
    }
};

PENDULA_TEST(VideoTest)
#include "VideoTest.moc"
