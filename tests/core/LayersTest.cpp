#include "tests/support/Test.h"

#include <QDirIterator>
#include <QRegularExpression>

class LayersTest : public QObject
{
    Q_OBJECT

    /// The text of every source file, by its path within the project.
    static QMap<QString, QString> sources()
    {
        const QDir project(PENDULA_SOURCE_DIR);
        QMap<QString, QString> texts;
        for (const char *folder : {"core", "app"}) {
            QDirIterator files(project.filePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QString path = files.next();
                texts[project.relativeFilePath(path)] = readAll(path);
            }
        }
        return texts;
    }

    /// −1 for a file that is in no layer.
    static qsizetype layerOf(const QString &path)
    {
        // Each layer may include itself and those before it. Nothing includes a program.
        static const QStringList layers{
            "core/",           "app/scene/", "app/platform/", "app/jobs/", "app/figure/",
            "app/chaos/",      "app/io/",    "app/measured/", "app/cli/",  "app/model/",
            "app/viewmodels/", "app/items/", "app/gui/"};
        return layers.indexOf(path.section(u'/', 0, path.startsWith("core/") ? 0 : 1) + u'/');
    }

private slots:
    void noIncludeRunsBackwards()
    {
        const QRegularExpression include("#include\\s*(?:\"([^\"]+)\"|<((?:core|app|tests)/.+)>)");
        const QMap<QString, QString> texts = sources();
        QVERIFY(texts.size() > 200);
        for (const auto &[path, text] : texts.asKeyValueRange()) {
            QVERIFY2(layerOf(path) >= 0, qPrintable(path + " is in no layer"));
            QVERIFY2(layerOf(path) > 0 || !text.contains("#include <Q"), qPrintable(path));
            for (const QRegularExpressionMatch &match : include.globalMatch(text)) {
                const QString used = match.captured(1) + match.captured(2);
                const bool isAllowed =
                    texts.contains(used) && layerOf(used) <= layerOf(path)
                    && (!used.startsWith("app/cli/") || layerOf(used) == layerOf(path));
                QVERIFY2(isAllowed, qPrintable(path + ": " + match.captured()));
            }
        }
    }

    void onePlaceDecidesWhatIsHidden()
    {
        const QRegularExpression question(R"(\.(hides|hidesAnything|hidesALength|conceals)\()");
        const QMap<QString, QString> texts = sources();
        QStringList askers;
        for (const auto &[path, text] : texts.asKeyValueRange()) {
            if (text.contains(question))
                askers << path;
        }
        QCOMPARE(askers, QStringList("app/scene/Hiding.cpp"));
    }
};

PENDULA_TEST(LayersTest)
#include "LayersTest.moc"
