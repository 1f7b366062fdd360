#include "tests/support/Program.h"

#include <QImage>
#include <QTemporaryDir>

class SceneCommandTest : public QObject
{
    Q_OBJECT

    static QByteArray sceneOf(const QStringList &arguments)
    {
        return runProgram(ownProgram("pendula-cli"), QStringList("scene") + arguments).output;
    }

private slots:
    void aStoredTitleIsTheUsersAndAPresetsIsOutgrown()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("mine.pendula");
        const QByteArray title = "\"title\": \"Single pendulum\"";
        writeBytes(file, "{\"format\": \"pendula-scene\", \"version\": 1, " + title
                             + ", \"parameters\": {\"links\": 1, \"length1\": 0.7}}");
        QVERIFY(sceneOf({file}).contains(title));
        QVERIFY(sceneOf({file, "--set", "gravity=moon"}).contains(title));
        QVERIFY(sceneOf({"--preset", "single"}).contains(title));
        const QByteArray changed = sceneOf({"--preset", "single", "--set", "links=2"});
        QVERIFY(changed.contains("\"links\": 2") && !changed.contains(title));
        // The experiment offers the length, so that leaves it the same experiment.
        QVERIFY(sceneOf({"--preset", "single", "--set", "length1=0.7"}).contains(title));
    }

    void aCardShowsItsPendulum()
    {
        const auto cardOf = [](const QString &angle) {
            return QImage::fromData(
                runProgram(ownProgram("pendula-cli"), {"card", "--set", "theta1=" + angle}).output);
        };
        QCOMPARE(cardOf("1").size(), QSize(460, 260));
        QVERIFY(cardOf("1") != cardOf("2"));
    }
};

PENDULA_TEST(SceneCommandTest)
#include "SceneCommandTest.moc"
