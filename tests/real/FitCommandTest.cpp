#include "tests/support/Clips.h"
#include "tests/support/MockPrograms.h"
#include "tests/support/Program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using pendula::Clip;
using pendula::evenTimes;
using pendula::Swinging;

class FitCommandTest : public QObject
{
    Q_OBJECT

    static constexpr double perRadian = 57.29577951308232;

    /// `form` has {t}, {ms}, {deg}, {rate}, {x} and {y} for each row's values.
    static QString tableOf(const QString &heading, const QString &form,
                           const Swinging &swinging = {}, double seconds = 15, double rate = 50)
    {
        const std::vector<double> times = evenTimes(seconds, rate);
        const auto states = swinging.at(times);
        QString text = heading;
        for (std::size_t row = 0; row < times.size(); ++row) {
            const auto [angle, speed] = states[row];
            QString line = form;
            for (const auto &[name, value] : {std::pair{"{t}", times[row]},
                                              {"{ms}", 1000 * times[row]},
                                              {"{deg}", perRadian * angle},
                                              {"{rate}", speed},
                                              {"{x}", 0.2 + 0.8 * std::sin(angle + 0.1)},
                                              {"{y}", 1 - 0.8 * std::cos(angle + 0.1)}})
                line.replace(name, QString::number(value, 'f', 4));
            text += line + u'\n';
        }
        return text;
    }

    Outcome fit(const QByteArray &bytes, const QString &options = {})
    {
        writeBytes(m_folder.filePath("readings.txt"), bytes);
        return cli(QString("fit \"%1\" %2").arg(m_folder.filePath("readings.txt"), options));
    }

    Outcome fitClip(const Clip &clip)
    {
        const QString path = m_folder.filePath("clip.mp4");
        return clip.write(path)
                   ? cli(QString("fit \"%1\" --bob %2,%3 --set length1=0.5 --length-error 0")
                             .arg(path)
                             .arg(int(clip.firstPlace().x()))
                             .arg(int(clip.firstPlace().y())))
                   : Outcome{-1, {}, "no clip"};
    }

    static QJsonObject jsonOf(const Outcome &outcome)
    {
        return QJsonDocument::fromJson(outcome.output).object();
    }

    QTemporaryDir m_folder;

private slots:
    void eachKindOfFileGivesTheLength_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("options");
        const auto add = [](const char *name, const QString &text, const QString &options = {}) {
            QTest::newRow(name) << text.toUtf8() << options;
        };
        add("angles", tableOf("t,θ\n", "{t},{deg}"));
        add("a tilted camera", tableOf("mass A\nt\tx\ty\n", "{t}\t{x}\t{y}"));
        add("a gyroscope", tableOf("\"Time (s)\",\"Gyroscope x (rad/s)\",\"Gyroscope y (rad/s)\"\n",
                                   "{t},0.001,{rate}"));
        add("milliseconds", tableOf({}, "{ms} {deg}"));
        add("a clock",
            tableOf({}, "10:15:{t} -> {deg}").replace(QRegularExpression(R"(:(\d\.))"), ":0\\1"));
        add("no time", tableOf({}, "{deg}"), "--rate 50");
        add("named columns", tableOf({}, "{x},{deg},{t}"), "--columns t=3,theta1=2");
        add("blank cells",
            tableOf("t,angle\n", "{t},{deg}").replace(QRegularExpression(R"(600,\S+)"), "600,"));
        QTest::newRow("a German spreadsheet")
            << tableOf("Messung 1\n\nZeit (s);Winkel (°)\n", "{t};{deg}")
                   .replace(u'.', u',')
                   .replace("\n", "\r\n")
                   .toLatin1()
            << "";
    }

    void eachKindOfFileGivesTheLength()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, options);
        const Outcome outcome = fit(bytes, "--set gravity=9.81 " + options);
        QCOMPARE(outcome.errors, "");
        VERIFY_NEAR(jsonOf(outcome)["length_m"].toDouble(), 0.8, 1e-4);
        VERIFY_NEAR(jsonOf(outcome)["q_first"].toDouble(), std::sqrt(9.81 / 0.8) / 0.05, 0.5);
    }

    void aLengthGivesGravityAndAnOrdinaryScene()
    {
        const QString scene = m_folder.filePath("fitted.pendula");
        const Swinging swinging;
        const QJsonObject json =
            jsonOf(fit(tableOf("t,θ\n", "{t},{deg}", swinging, 50, 1000).toUtf8(),
                       "--set length1=80cm --length-error 4mm -o \"" + scene + '"'));
        VERIFY_NEAR(json["gravity_m_s2"].toDouble(), 9.81, 1e-3);
        VERIFY_NEAR(json["gravity_error_m_s2"].toDouble(), 9.81 * 0.005, 1e-3);
        VERIFY_CONTAINS(json["warnings"].toArray().last().toString(), "50001 rows are thinned");

        const QJsonObject measured =
            QJsonDocument::fromJson(readAll(scene)).object()["measured"].toObject();
        QVERIFY(measured["times"].toString().count(u' ') < 20'000);
        const Outcome run = cli(QString("run \"%1\" --duration 10").arg(scene));
        QCOMPARE(run.errors, "");
        VERIFY_NEAR(run.last("theta1_rad"), swinging.at({measured["start"].toDouble() + 10})[0][0],
                    1e-4);
    }

    void aRefusalIsASentenceAndNoNumber_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        QTest::newRow("driven") << tableOf("t,θ\n", "{t},{deg}", {.amplitude = 0.02, .push = 0.1})
                                << "something drives it";
        QTest::newRow("weather") << tableOf("Day,Temperature (C)\n", "{t},{deg}")
                                 << "No column is taken for an angle";
        QTest::newRow("an accountant's minus")
            << tableOf("t,θ\n", "{t},{deg}").replace(QRegularExpression(R"(-(\S+))"), "(\\1)")
            << "column B";
        QTest::newRow("short") << tableOf("t,θ\n", "{t},{deg}", {}, 3) << "under two whole swings";
        QTest::newRow("no time") << tableOf({}, "{deg}") << "--rate";
        QTest::newRow("words") << "Dear class,\nbring a ruler.\n"
                               << "no table of numbers";
        QTest::newRow("too many") << QString("1,2\n").repeated(1'100'000)
                                  << "more than a million rows";
    }

    void aRefusalIsASentenceAndNoNumber()
    {
        QFETCH(QString, text);
        QFETCH(QString, reason);
        const Outcome outcome = fit(text.toUtf8());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, "");
        VERIFY_CONTAINS(outcome.errors, reason);
    }

    void aClipGivesGravity()
    {
        SKIP_ON_WINDOWS();
        for (const Clip &clip : {Clip{}, Clip{.swinging = {.length = 0.5, .held = 2}, .tilt = 0.1},
                                 Clip{.hasPost = true, .isUneven = true}}) {
            const Outcome outcome = fitClip(clip);
            QCOMPARE(outcome.errors, "");
            const QJsonObject json = jsonOf(outcome);
            VERIFY_NEAR(json["gravity_m_s2"].toDouble(), 9.81,
                        2 * json["gravity_error_m_s2"].toDouble());
            QVERIFY(json["gravity_error_m_s2"].toDouble() < 0.05);
            QCOMPARE(json["read_as"]["lost_frames"].toInt() > 5, clip.hasPost);
        }
    }

    void aCamerasTagGivesTheSlowMotion()
    {
        SKIP_ON_WINDOWS();
        // At 120 frames a second, a sixteenth of the length fills the frames as this does at 30.
        const Clip clip{.seconds = 12, .swinging = {.length = 1.6}};
        const QString plain = m_folder.filePath("plain.mp4");
        const QString tagged = m_folder.filePath("tagged.mp4");
        QVERIFY(clip.write(plain));
        runProgram("ffmpeg", {"-i", plain, "-c", "copy", "-movflags", "use_metadata_tags",
                              "-metadata", "com.android.capture.fps=120.000000", tagged});
        const QString options = QString(" --bob %1,%2 --set length1=0.1")
                                    .arg(int(clip.firstPlace().x()))
                                    .arg(int(clip.firstPlace().y()));
        const Outcome outcome = cli("fit " + tagged + options);
        VERIFY_NEAR(jsonOf(outcome)["gravity_m_s2"].toDouble(), 9.81, 0.05);
        VERIFY_CONTAINS(outcome.output, "4 times slower than life");
        VERIFY_CONTAINS(cli("fit " + plain + options).errors, "--slow-motion 4");
    }

    void anOldFfmpegIsNamed()
    {
        SKIP_ON_WINDOWS();
        const MockPrograms programs;
        programs.add("ffmpeg",
                     "echo \"Unrecognized option 'fps_mode'.\" >&2\n"
                     "echo 'Error splitting the argument list: Option not found' >&2\nexit 1");
        VERIFY_CONTAINS(cli("fit clip.mp4 --bob 5,5", {"PATH=" + programs.path()}).errors,
                        "ffmpeg 5.1");
    }

    void aMovingCameraAndALongVideoAreRefused()
    {
        SKIP_ON_WINDOWS();
        VERIFY_CONTAINS(fitClip({.shake = 25}).errors, "camera");
        const QString path = m_folder.filePath("long.mp4");
        runProgram("ffmpeg", {"-f", "lavfi", "-i", "color=s=32x32:r=1:d=700", path});
        VERIFY_CONTAINS(cli("fit --bob 5,5 " + path).errors, "longer than ten minutes");
    }
};

PENDULA_TEST(FitCommandTest)
#include "FitCommandTest.moc"
