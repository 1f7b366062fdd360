#include "app/features/classwork/AssignmentDraft.h"
#include "app/files/Files.h"
#include "tests/support/Scenes.h"

#include <QJsonDocument>

using namespace pendula;

class FormatVersionTest : public QObject
{
    Q_OBJECT

    static QJsonObject jsonOf(const QByteArray &bytes)
    {
        return QJsonDocument::fromJson(bytes).object();
    }

private slots:
    /// The fixture is what the first release prints for its defaults.
    void theDefaultsAreThoseOfTheFirstRelease()
    {
        QJsonObject first = jsonOf(readAll(dataPath("version1-defaults.pendula")));
        first["version"] = 3;
        QCOMPARE(jsonOf(formatScene({})), first);
    }

    void everySceneIsWrittenInTheNewestFormatAndComesBack()
    {
        std::vector<SceneFile> files(3);
        files[0].scene = sceneOf("map_width=1 map_theta1=0.5");
        files[1].scene.classwork.assignment.groups = QStringList{"red", "blue"};
        files[2].draft =
            AssignmentDraft{"Half a sen", "red,", {"mass1"}, {{"gravity", {"2", "x"}}}};
        files.push_back(parseScene(R"({"format": "pendula-scene", "version": 2, "lesson": {"steps":
            [{"text": "a"}, {"text": "b", "parameters": {"MAP_WIDTH": 1}}]}})"));
        files.push_back(openScene(dataPath("version1-classwork.pendula")));
        for (const SceneFile &file : files) {
            QCOMPARE(jsonOf(formatScene(file))["version"], 3);
            QVERIFY(parseScene(formatScene(file)) == file);
        }
        QVERIFY(formatShortScene(files[0].scene).startsWith("pendula:3;"));
        QVERIFY(parsePastedScene(formatShortScene(files[0].scene)).scene == files[0].scene);
    }

    void everyVersionSoFarOpensAndNoOther()
    {
        const auto refusal = [](double version) {
            return errorOf([&] {
                std::ignore = parsePastedScene(
                    QString(R"({"format": "pendula-scene", "version": %1})").arg(version));
            });
        };
        for (int version = 1; version <= sceneFormatVersion; ++version)
            QCOMPARE(refusal(version), "");
        VERIFY_CONTAINS(refusal(sceneFormatVersion + 1), "Update Pendula");
        VERIFY_CONTAINS(refusal(0), "no scene version");
        VERIFY_CONTAINS(refusal(1.5), "no scene version");
    }
};

PENDULA_TEST(FormatVersionTest)
#include "FormatVersionTest.moc"
