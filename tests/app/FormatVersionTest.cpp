#include "app/io/Files.h"
#include "app/io/Presets.h"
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
    void aSceneWithNothingNewIsWrittenAsTheFirstReleaseWroteIt()
    {
        const QByteArray first = readAll(dataPath("version1-defaults.pendula"));
        QCOMPARE(formatScene({}), first);

        std::vector<SceneFile> files{openScene(dataPath("version1-classwork.pendula"))};
        files.push_back(std::ranges::find(lessons(), "chaos", &Preset::name)->file);
        for (const char *name :
             {"single", "double", "triple", "damped", "butterfly", "triple-twin"})
            files.push_back(preset(name).file);
        for (const SceneFile &file : files) {
            const QJsonObject json = jsonOf(formatScene(file));
            QCOMPARE(json["version"], 1);
            for (const QString &key : json["parameters"].toObject().keys())
                QVERIFY2(first.contains('"' + key.section(u'.', -1).toUtf8() + '"'),
                         qPrintable(key));
        }
    }

    void whatNeedsMoreSaysSoAndComesBack()
    {
        std::vector<SceneFile> files(3);
        files[0].scene = sceneOf("map_width=1 map_theta1=0.5");
        files[1].scene.assignment.groups = QStringList{"red", "blue"};
        files[2].draft =
            AssignmentDraft{"Half a sen", "red,", {"mass1"}, {{"gravity", {"2", "x"}}}};
        files.push_back(parseScene(R"({"format": "pendula-scene", "version": 2, "lesson": {"steps":
            [{"text": "a"}, {"text": "b", "parameters": {"MAP_WIDTH": 1}}]}})"));
        for (const SceneFile &file : files) {
            QCOMPARE(jsonOf(formatScene(file))["version"], 2);
            QVERIFY(parseScene(formatScene(file)) == file);
        }
        QVERIFY(formatShortScene(files[0].scene).startsWith("pendula:2;"));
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
