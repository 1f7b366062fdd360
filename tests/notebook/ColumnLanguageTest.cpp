#include "app/features/notebook/NotebookColumn.h"
#include "app/files/SceneFile.h"
#include "tests/support/Test.h"

#include <QTranslator>

using namespace pendula;

class GermanSymbols : public QTranslator
{
    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char * /*context*/, const char *source, const char * /*comment*/,
                      int /*count*/) const override
    {
        static const QMap<QString, QString> words{
            {"Watch", "Uhr"},      {"Ruler", "Lineal"},     {"Arm", "Zeiger"},
            {"Error", "Fehler"},   {"Split", "Trennung"},   {"Links", "Glieder"},
            {"T of B", "T von B"}, {"%1 of B", "%1 von B"}, {"θ₁ now", "θ₁ jetzt"}};
        return words.value(source);
    }
};

/// A class of its own, as the symbols are translated once in a process.
class ColumnLanguageTest : public QObject
{
    Q_OBJECT

    GermanSymbols m_translator;

private slots:
    void initTestCase() { QCoreApplication::installTranslator(&m_translator); }

    void anEnglishFileOpens()
    {
        const SceneFile file = parseScene(
            R"({"format": "pendula-scene", "version": 1, "notebook": {"y": "=Watch/10", "columns":
                ["=Watch/10", "=Ruler*arm*Error*Split*Links*T", "T of B", "L₁ of B", "θ₁ now"]}})");
        const NotebookLayout &layout = file.scene.notebook.layout;
        QCOMPARE(layout.columns,
                 QStringList({"=stopwatch/10", "=ruler*protractor*energy_error*split*links*T",
                              "b_period", "b_length1", "angle"}));
        QCOMPARE(layout.y, layout.columns.first());
    }

    void aTranslatedSymbolIsShownAndItsKeyIsStored()
    {
        const QString name = formulaColumn("Uhr/Glieder");
        QCOMPARE(name, "=stopwatch/links");
        QCOMPARE(NotebookColumn(name, {}, {}, true).title(), "Uhr/Glieder (s)");
    }
};

PENDULA_TEST(ColumnLanguageTest)
#include "ColumnLanguageTest.moc"
