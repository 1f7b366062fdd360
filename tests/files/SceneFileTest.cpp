#include "app/files/Files.h"
#include "tests/support/Scenes.h"
#include "tests/support/Setups.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace pendula;

class SceneFileTest : public QObject
{
    Q_OBJECT

    const QByteArray m_clean =
        "{\n\"format\": \"pendula-scene\",\n\"version\": 1,\n\"parameters\": {\n\"links\": "
        "3,\n\"length1\": 0.5,\n\"guard\": \"off\"\n}\n}\n";

private slots:
    void version1OpensWhole()
    {
        const Scene expected{
            .physics =
                {.a = {.chain =
                           {3, {1.1, 1.2, 1.3, 1.4, 1.5}, {2.1, 2.2, 2.3, 2.4, 2.5}, 3.71, 0.25},
                       .method = {integratorIndex("dop853"), 0.002, false},
                       .angle = {pi / 2, 0.2, 0.3, 0.4, 0.5},
                       .rate = {-0.1, -0.2, -0.3, -0.4, -0.5}},
                 .perturbation = 1e-6,
                 .overrides = {{"mass1", 4}, {"integrator", integratorIndex("rk4")}, {"step", 0}}},
            .presentation = {
                .stop = 12,
                .warp = 0.5,
                .look = {TrailColouring::Fading, INFINITY, Shown::B, false, false, false, false}}};
        const SceneFile file = openScene(dataPath("version1.pendula"));
        QVERIFY(file.scene == expected);
        QCOMPARE(file.time, 1.5);
        QVERIFY(parseScene(formatScene(file)) == file);
    }

    void anySceneComesBackBitForBit()
    {
        std::mt19937_64 random(7);
        for (int trial = 0; trial < 50; ++trial) {
            Scene scene{.physics = {randomSliderSetup(random, 1 + trial % maxLinks)}};
            scene.physics.overrides["theta2"] = scene.physics.a.angle[0] / 3;
            const SceneFile file{scene, "a \"title\" \\ é\n"};
            QVERIFY(parseScene(formatScene(file)) == file);
            QVERIFY(parsePastedScene(formatShortScene(scene)).scene == scene);
        }
    }

    void opensAsEditorsSaveIt()
    {
        const QByteArrayList variants{
            "\xef\xbb\xbf" + m_clean,
            QByteArray(m_clean).replace("\n", "\r\n"),
            m_clean.toUpper(),
            QByteArray(m_clean)
                .replace("0.5", "\"0,5\"")
                .replace("3", "\" 3\"")
                .replace(": 1", ": \"1\""),
            QByteArray(m_clean).replace("\"off\"", "false"),
            QStringEncoder(QStringConverter::Utf16LE,
                           QStringConverter::Flag::WriteBom)(QString(m_clean))};
        for (const QByteArray &variant : variants)
            QVERIFY(parseScene(variant).scene == sceneOf("links=3 length1=0.5 guard=off"));
    }

    void aBadFileGetsItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto with = [&](const char *before, const char *after) {
            return QByteArray(m_clean).replace(before, after);
        };
        QTest::newRow("it is empty") << QByteArray(" \n");
        QTest::newRow("cut short") << m_clean.left(70);
        QTest::newRow("line 6") << with("0.5", "0.5.5");
        QTest::newRow("8 MB") << m_clean + QByteArray(maxSceneBytes, ' ');
        QTest::newRow("deeply nested") << "{\"a\":" + QByteArray(100'000, '[');
        QTest::newRow("Update Pendula") << with("\"version\": 1", "\"version\": 99, \"more\": 1");
        QTest::newRow("not a scene") << QByteArray("[1]");
        QTest::newRow("nearest is \"length1\"") << with("length1", "lenght1");
        QTest::newRow("nearest is \"parameters\"") << with("parameters", "params");
        QTest::newRow("given twice") << with("\"links\": 3", R"("links": 3, "Links": 2)");
        QTest::newRow("\"length1\" needs a number") << with("0.5", "null");
        QTest::newRow("\"title\" needs") << with("\"version\"", R"("title": null, "version")");
        QTest::newRow("line 6 is not valid JSON at \"“length1”: 0.5,\" (quotation marks")
            << with("\"length1\"", "“length1”");
        QTest::newRow("“off”\" (quotation marks") << with("\"off\"", "“off”");
        QTest::newRow(
            "line 5 is not valid JSON at \"\"links\": 3, // {triple\" (JSON has no comments")
            << with("3,", "3, // {triple");
        QTest::newRow("line 1 has \"// mine\"") << "// mine\n" + m_clean;
        QTest::newRow("line 7 is not valid JSON at \"\"guard\": \"off\"\" (a comma")
            << with("0.5,", "0.5");
        QTest::newRow("0.01 to 100 m") << with("0.5", "500");
    }

    void aBadFileGetsItsCause()
    {
        QFETCH(QByteArray, bytes);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = parseScene(bytes); }), QTest::currentDataTag());
    }

    void shortTextSurvivesAChat()
    {
        const Scene scene = sceneOf("links=3 theta1=45deg b.mass1=2");
        QCOMPARE(formatShortScene(scene), "pendula:3;links=3;theta1=45deg;b.mass1=2;end");
        QVERIFY(parsePastedScene(
                    "Try this: “Pendula:1; links=3;the\r\nta1=45deg;\u200bb.mass1=2;end”. Thanks!")
                    .scene
                == scene);
        QVERIFY(parsePastedScene("pendula:1;end").scene == Scene());
        VERIFY_CONTAINS(
            errorOf([] { std::ignore = parsePastedScene("pendula:1;links=3;theta1=4"); }),
            "cut short");
        VERIFY_CONTAINS(errorOf([] { std::ignore = parsePastedScene("hello"); }), "no scene");
    }

    void shortTextSurvivesMailAndAFile()
    {
        const Scene scene = sceneOf("links=3 theta1=45deg b.mass1=2");
        for (const char *text :
             {"pendula:1;links=3;theta1=45deg;b.mass1=2;end\n",
              "\xef\xbb\xbfpendula:1;links=3;theta1=45deg;b.mass1=2;end\r\n",
              "Ann wrote:\n> pendula:1;links=3;the\n> ta1=45deg;b.mass1=2;end",
              ">> pend\r\n>> ula:1;links=3;theta1=4\r\n> > 5deg;b.mass1=2;e\n>nd"}) {
            QVERIFY(parseScene(text).scene == scene);
            QVERIFY(parsePastedScene(text).scene == scene);
        }
    }

    void whatIsLostInReadingGetsAWarning()
    {
        const auto with = [&](const char *before, const char *after) {
            return parseScene(QByteArray(m_clean).replace(before, after));
        };
        QVERIFY(parseScene(m_clean).warnings.isEmpty());
        QVERIFY(
            with("\"version\"", R"("title": "é \"links\": {\\", "version")").warnings.isEmpty());
        QVERIFY(openScene(dataPath("version1-classwork.pendula")).warnings.isEmpty());

        const SceneFile twice = with("\"links\"", R"("length\u0031": 2, "links")");
        QVERIFY(twice == parseScene(m_clean));
        QCOMPARE(twice.warnings,
                 {"\"length1\" is given twice; the later value, in line 6, is used"});
        const SceneFile deep = with(
            "\"version\"", R"("notebook": {"trials": [{"t": 1}, {"t": 2, "t": 3}]}, "version")");
        QCOMPARE(deep.warnings.size(), 1);
        VERIFY_CONTAINS(parseScene("pendula:1;links=1;links=3;end").warnings.value(0), "twice");
        VERIFY_CONTAINS(
            with("\"version\"", "\"title\": \"P\xe9riode\", \"version\"").warnings.value(0),
            "UTF-8");
    }

    void aNumberThatWasMisreadStillOpens()
    {
        for (const auto &[typed, length, warnings] : {std::tuple{"\"1 + 20 cm\"", 1.2, 1},
                                                      {"\"150 + 20 cm\"", 1.7, 1},
                                                      {"\"2²³ cm\"", 2.56, 1},
                                                      {"\"2*(1 + 20) cm\"", 0.42, 0}}) {
            const SceneFile file = parseScene(QByteArray(m_clean).replace("0.5", typed));
            QCOMPARE(file.scene.physics.a.chain.length[0], length);
            QCOMPARE(file.warnings.size(), warnings);
        }
    }

    void anAbandonedWriteLeavesTheOldFileAlone()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("a"), "old");
        const auto giveUp = [](QIODevice &file) {
            writeAll(file, QByteArray(100'000, 'x'));
            throw Error("gave up");
        };
        QCOMPARE(errorOf([&] { writeFile(folder.filePath("a"), giveUp); }), "gave up");
        QCOMPARE(readAll(folder.filePath("a")), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList("a"));
    }
};

PENDULA_TEST(SceneFileTest)
#include "SceneFileTest.moc"
