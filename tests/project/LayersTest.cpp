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

    /// The place of the file's room in the order of the rooms, or −1 if it is in none.
    static qsizetype roomOf(const QString &path)
    {
        // Each room may include itself and those before it. Nothing includes the command line.
        static const QStringList rooms =
            QString(
                "core text platform jobs scene tables drawing features/notebook features/classwork "
                "features/real features/live features/chaos features/stage features/plots files "
                "features/export "
                "features/marking cli model viewmodels/plots viewmodels/chaos viewmodels/stage "
                "viewmodels/controls viewmodels/notebook viewmodels/real viewmodels/live "
                "viewmodels/classwork "
                "viewmodels/marking viewmodels/export viewmodels/reading viewmodels/shell gui")
                .split(u' ');
        const QString folder = path.startsWith("app/") ? path.section(u'/', 1, -2) : "core";
        if (folder == "viewmodels") // What all view models share stands with the models.
            return rooms.indexOf("model");
        return std::max(rooms.indexOf(folder), rooms.indexOf(folder.section(u'/', 0, 0)));
    }

private slots:
    void noIncludeRunsBackwards()
    {
        const QRegularExpression include("#include\\s*(?:\"([^\"]+)\"|<((?:core|app|tests)/.+)>)");
        const QMap<QString, QString> texts = sources();
        QVERIFY(texts.size() > 200);
        for (const auto &[path, text] : texts.asKeyValueRange()) {
            QVERIFY2(roomOf(path) >= 0, qPrintable(path + " is in no room"));
            QVERIFY2(roomOf(path) > 0 || !text.contains("#include <Q"), qPrintable(path));
            for (const QRegularExpressionMatch &match : include.globalMatch(text)) {
                const QString used = match.captured(1) + match.captured(2);
                const bool isAllowed =
                    texts.contains(used) && roomOf(used) <= roomOf(path)
                    && (!used.startsWith("app/cli/") || roomOf(used) == roomOf(path));
                QVERIFY2(isAllowed, qPrintable(path + ": " + match.captured()));
            }
        }
    }

    void noFolderIsTooLargeToTakeIn()
    {
        for (const char *top : {"core", "app", "qml", "tests"}) {
            QDirIterator folders(QDir(PENDULA_SOURCE_DIR).filePath(top),
                                 QDir::Dirs | QDir::NoDotDot, QDirIterator::Subdirectories);
            while (folders.hasNext()) {
                const QString path = folders.next();
                QVERIFY2(path.contains("node_modules")
                             || QDir(path).entryList(QDir::Files).size() <= 40,
                         qPrintable(path));
            }
        }
    }

    void onlyTheRootOfTheWindowSeesTheWholeWorkspace()
    {
        const QMap<QString, QString> texts = sources();
        for (const auto &[path, text] : texts.asKeyValueRange()) {
            const bool mayWire = path.startsWith("app/gui/") || path.contains("/Workspace.")
                                 || path.contains("/AppViewModel.");
            QVERIFY2(mayWire || !text.contains("app/model/Workspace.h"), qPrintable(path));
        }
    }

    void onePlaceDecidesWhatIsHidden()
    {
        const QRegularExpression question(R"(\.(hides|hidesAnything|hidesALength)\()");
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
