#include "tests/support/Test.h"

#include <QDirIterator>
#include <QRegularExpression>

class LayersTest : public QObject
{
    Q_OBJECT

private slots:
    void noIncludeRunsBackwards()
    {
        // Each layer may include itself and those before it.
        const QStringList layers{"core",      "app/scene",      "app/figure", "app/io", "app/cli",
                                 "app/model", "app/viewmodels", "app/items",  "app/gui"};
        const QRegularExpression own("#include \"([a-z/]+)/\\w+\\.h\"");
        int checked = 0;
        for (const QString &layer : layers) {
            QDirIterator files(PENDULA_SOURCE_DIR "/" + layer, {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QString source = readAll(files.next());
                QVERIFY2(layer != "core" || !source.contains("#include <Q"),
                         qPrintable(files.filePath()));
                for (const QRegularExpressionMatch &include : own.globalMatch(source)) {
                    const QString used =
                        include.captured(1).startsWith("core") ? "core" : include.captured(1);
                    QVERIFY2(layers.indexOf(used) <= layers.indexOf(layer)
                                 && (used != "app/cli" || used == layer),
                             qPrintable(files.filePath() + ": " + include.captured()));
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 100);
    }
};

PENDULA_TEST(LayersTest)
#include "LayersTest.moc"
