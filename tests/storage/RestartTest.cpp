#include "tests/support/Program.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

/// Starts, quits, kills and starts again the real program, as a school day does.
class RestartTest : public QObject
{
    Q_OBJECT

    static QVariant stored(const QTemporaryDir &home, const QString &key)
    {
        return QJsonDocument::fromJson(readAll(home.filePath("pendula/pendula.json")))[key]
            .toVariant();
    }

    /// It follows the heading of the first place.
    static QByteArray storedScene(const QTemporaryDir &home)
    {
        return readAll(home.filePath("pendula/open/scene")).split('\f').value(1);
    }

    /// One run of the program, in the home folder of the test.
    class Running
    {
    public:
        Running(const QTemporaryDir &home, const QStringList &arguments) : m_home(home)
        {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("XDG_CONFIG_HOME", home.path());
            // Qt then says when it has drawn a frame.
            environment.insert("QT_LOGGING_RULES", "qt.scenegraph.time.renderloop=true");
            m_process.setProcessEnvironment(environment);
            m_process.setReadChannel(QProcess::StandardError);
            m_process.start(ownProgram("pendula"), arguments);
        }

        /// Whether it comes as far as drawing its window, and noting that it has.
        bool comesUp()
        {
            const auto isUp = [this] {
                m_log += m_process.readAll();
                return m_log.contains("Frame rendered") && failedStartScore() % 2 == m_parity;
            };
            m_process.waitForStarted();
            return QTest::qWaitFor([&] { return isUp() || m_process.state() != QProcess::Running; },
                                   60'000)
                   && m_process.state() == QProcess::Running;
        }

        /// As a log-out does. True if it ends well, with no complaint from QML.
        bool quits()
        {
            m_process.terminate();
            return m_process.waitForFinished(60'000)
                   && m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0
                   && !(m_log + m_process.readAll()).contains("qrc:");
        }

        void kill()
        {
            m_process.kill();
            m_process.waitForFinished();
        }

    private:
        int failedStartScore() const { return stored(m_home, "scene/suspicion").toInt(); }

        const QTemporaryDir &m_home;
        int m_parity = (failedStartScore() >= 2 ? 1 : failedStartScore() + 1) % 2;
        QProcess m_process;
        QByteArray m_log;
    };

    static QStringList recovered(const QTemporaryDir &home)
    {
        QStringList texts;
        for (const QFileInfo &file :
             QDir(home.filePath("pendula/recovered")).entryInfoList({"*.pendula"}))
            texts << readAll(file.filePath());
        return texts;
    }

    /// A lesson's file, as a pupil saves it at a step.
    QString lessonAt(const QFileInfo &lesson, int step)
    {
        QJsonObject file = QJsonDocument::fromJson(readAll(lesson.filePath())).object();
        const QJsonArray steps = file["lesson"].toObject()["steps"].toArray();
        int setUp = step;
        while (setUp > 0 && !steps[setUp].toObject().contains("parameters"))
            --setUp;
        QVariantMap settings = file["lesson"].toObject()["parameters"].toObject().toVariantMap();
        settings.insert(steps[setUp].toObject()["parameters"].toObject().toVariantMap());
        file["parameters"] = QJsonObject::fromVariantMap(settings);
        file["progress"] = QJsonObject{{"step", step + 1}};
        QString path = m_lessons.filePath(lesson.baseName() + QString::number(step) + ".pendula");
        writeBytes(path, QJsonDocument(file).toJson());
        return path;
    }

    QTemporaryDir m_lessons;

private slots:
    void itComesBackWhereverItWasLeft_data()
    {
        QTest::addColumn<QStringList>("arguments");
        const auto add = [](const QString &name, const QStringList &arguments) {
            for (const char *size : {"1200x700", "390x780"})
                QTest::addRow("%s %s", qPrintable(name), size)
                    << arguments + QStringList{"--size", size};
        };
        for (const char *view : {"experiments", "explore", "measure", "lessons", "read"})
            add(view, {"--view", view, "--preset", "butterfly"});
        for (const QString tool : {"separation", "lyapunov", "section", "cloud", "map"})
            add(tool, {"--view", "chaos", "--preset", "butterfly", "--set", "chaos_tool=" + tool});
        for (const QFileInfo &lesson :
             QDir(PENDULA_SOURCE_DIR "/resources/lessons").entryInfoList(QDir::Files)) {
            const QJsonDocument file = QJsonDocument::fromJson(readAll(lesson.filePath()));
            for (int step = 0; step < file["lesson"]["steps"].toArray().size(); ++step)
                add(lesson.baseName() + u' ' + QString::number(step + 1), {lessonAt(lesson, step)});
        }
    }

    void itComesBackWhereverItWasLeft()
    {
        QFETCH(QStringList, arguments);
        const QTemporaryDir home;
        Running first(home, arguments);
        QVERIFY(first.comesUp());
        QVERIFY(first.quits());
        const QByteArray scene = storedScene(home);
        VERIFY_CONTAINS(scene, "pendula-scene");

        Running second(home, arguments.last(2));
        QVERIFY(second.comesUp());
        second.kill();

        Running third(home, arguments.last(2));
        QVERIFY(third.comesUp());
        QVERIFY(third.quits());
        QCOMPARE(storedScene(home), scene);

        QVERIFY(recovered(home).isEmpty());
    }

    void startsThatKeepDyingAreFollowedByOneWithTheSceneSetAside()
    {
        const QTemporaryDir home;
        Running first(home, {"--view", "chaos", "--set", "gravity=3.14159"});
        QVERIFY(first.comesUp() && first.quits());
        for (int death = 0; death < 2; ++death) {
            Running dying(home, {});
            QVERIFY(dying.comesUp());
            dying.kill();
        }
        Running last(home, {});
        QVERIFY(last.comesUp() && last.quits());
        QCOMPARE(recovered(home).filter("3.14159").size(), 1);
        QVERIFY(!storedScene(home).contains("3.14159"));
        QVERIFY(!storedScene(home).contains("show_tool"));
    }
};

PENDULA_TEST(RestartTest)
#include "RestartTest.moc"
