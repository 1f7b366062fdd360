#include "app/cli/Command.h"
#include "app/files/Files.h"
#include "app/files/Presets.h"
#include "app/scene/Descriptions.h"
#include "app/scene/Hiding.h"
#include "app/scene/Quantity.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

QString asTable(const QList<QStringList> &rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList &row : rows) {
        for (int column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString table;
    for (const QStringList &row : rows) {
        QString line;
        for (int column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 2);
        table += line.trimmed() + u'\n';
    }
    return table;
}

QString rangeText(const Parameter &row)
{
    if (row.key == "sweep_vary")
        return "a physical or starting KEY, or auto";
    return row.names.size() >= quantities().size() ? "a QUANTITY" : row.validText();
}

void listParameters(const QCommandLineParser &parser, const SceneFile &file)
{
    const auto valueText = [](const Parameter &row, const Scene &scene) {
        if (!shownSetting(scene, row))
            return hiddenText();
        const NamedValue *word = row.wordFor(row.field.get(scene));
        return word ? word->key : row.shownText(row.field.get(scene), true);
    };
    const bool hasValues = file.scene != Scene();

    QList<QStringList> rows{{"KEY", "UNIT", "RANGE", "DEFAULT", "FOR B", hasValues ? "VALUE" : ""}};
    for (const Parameter &row : parameters()) {
        rows << QStringList{row.key,
                            unitSymbol(row.unit),
                            rangeText(row),
                            valueText(row, Scene()),
                            row.overridable ? "b." + row.key : QString(),
                            hasValues ? valueText(row, file.scene) : QString()};
    }
    QList<QStringList> quantityRows{{"QUANTITY", "UNIT", "MEANING"}};
    for (const Quantity &row : quantities())
        quantityRows << QStringList{row.key, unitSymbol(row.unit), row.label};
    QList<QStringList> presetRows{{"PRESET", "TITLE"}};
    for (const Preset &preset : presets())
        presetRows << QStringList{preset.name, preset.file.title};

    writeOutput(parser, [&](QIODevice &device) {
        writeAll(
            device,
            (asTable(rows) + u'\n' + asTable(quantityRows) + u'\n' + asTable(presetRows)).toUtf8());
    });
}

} // namespace

Command parametersCommand()
{
    return {.name = "parameters",
            .summary =
                Text::tr("List every key with its unit, range and default, and the presets."),
            .options = {outputOption()},
            .examples = {"parameters"},
            .run = listParameters};
}

} // namespace pendula
