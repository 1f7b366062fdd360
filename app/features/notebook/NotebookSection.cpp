#include "app/features/notebook/NotebookSection.h"

#include "app/features/notebook/NotebookFit.h"
#include "app/scene/parameters/KeyValue.h"
#include "app/text/Error.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

QStringList fitKeys()
{
    return {"none", "line", "power", "exponential"};
}

QStringList repeatsKeys()
{
    return {"none", "alike", "all"};
}

QStringList spreadKeys()
{
    return {"half_range", "standard_error"};
}

OwnColumn readOwnColumn(const JsonFields &columns, const QString &key)
{
    static const QRegularExpression form(R"(^own\d{1,3}$)");
    if (!key.contains(form))
        throw InputError(Text::tr("%1 is not a key such as own1").arg(quoted(key)));
    const JsonFields fields(columns[key], {"name", "unit", "formula"});
    OwnColumn column{key};
    column.name = printable(fields.text("name", maxColumnNameLength));
    column.unit = printable(fields.text("unit", maxUnitLength));
    column.formula = fields.text("formula", maxExpressionLength).trimmed();
    if (column.formula.startsWith(u'='))
        column.formula.remove(0, 1);
    if (column.name.isEmpty())
        column.name = key;
    return column;
}

Uncertainty readUncertainty(const JsonFields &fields, const NotebookColumn &column,
                            const QString &key, const NotebookLayout &layout)
{
    if (column.isDerived())
        throw InputError(Text::tr("a formula’s uncertainty follows from those of its columns"));
    const QString text = fields.text(key).trimmed().toLower();
    Uncertainty uncertainty;
    uncertainty.isPercent = text.endsWith(u'%');
    if (layout.ownColumn(text))
        uncertainty.column = text;
    else if (uncertainty.isPercent)
        uncertainty.amount = readNumber(text.chopped(1), Unit::None);
    else
        uncertainty.amount = fields.number(
            key, layout.ownColumn(key) ? Unit::None : findUnit(column.unit.text).first);
    if (uncertainty.amount < 0)
        throw InputError(Text::tr("an uncertainty cannot be below zero"));
    return uncertainty;
}

QList<Trial> readTrials(const JsonFields &parent, const QString &list, const NotebookLayout &layout)
{
    QStringList known{"note", "typed", "method"};
    QMap<QString, Unit> units;
    for (const TrialField &row : trialFields())
        units[row.key] = row.unit;
    for (const OwnColumn &own : layout.own)
        units[own.key] = Unit::None;
    known << units.keys();

    QList<Trial> trials;
    for (const QJsonValue json : parent.list(list, maxTrials)) {
        within(Text::tr("trial %1").arg(trials.size() + 1), [&] {
            const JsonFields fields(json, known);
            const QStringList typed = fields.texts("typed", static_cast<int>(known.size()));
            Trial trial;
            trial.note = fields.text("note", maxNoteLength);
            if (fields.has("method"))
                within(quoted("method"), [&] { trial.method = readSettings(fields["method"]); });
            for (const QString &key : fields.keys()) {
                // The table's own key, so that all trials share its text.
                const auto unit = units.constFind(key);
                if (unit == units.cend())
                    continue;
                trial.values[unit.key()] = fields.number(key, *unit);
                if (layout.ownColumn(key) || typed.contains(key, Qt::CaseInsensitive))
                    trial.typed << unit.key();
            }
            trials << trial;
        });
    }
    return trials;
}

QJsonArray jsonOf(const QList<Trial> &trials, const NotebookLayout &layout)
{
    QJsonArray list;
    for (const Trial &trial : trials) {
        QJsonObject values;
        for (const auto &[key, value] : trial.values.asKeyValueRange())
            values.insert(key, value);
        if (!trial.note.isEmpty())
            values.insert("note", trial.note);
        if (trial.method)
            values.insert("method", settingsJson(*trial.method));
        QStringList typed = trial.typed;
        typed.removeIf([&](const QString &key) { return layout.ownColumn(key) != nullptr; });
        if (!typed.isEmpty())
            values.insert("typed", QJsonArray::fromStringList(typed));
        list << values;
    }
    return list;
}

QJsonValue jsonOf(const Uncertainty &uncertainty)
{
    if (uncertainty.isPercent)
        return QString(exactText(uncertainty.amount) + '%');
    return uncertainty.column.isEmpty() ? QJsonValue(uncertainty.amount) : uncertainty.column;
}

} // namespace

int readTimedSwings(const QString &text)
{
    const Parameter form{.kind = Parameter::Kind::WholeNumber, .valid = {1, maxTimedSwings}};
    return static_cast<int>(form.read(text));
}

QStringList notebookLayoutKeys()
{
    return {"columns", "x",      "y",        "fit",           "own",    "uncertainties",
            "repeats", "spread", "weighted", "extreme_lines", "result", "swings_timed"};
}

NotebookLayout readNotebookLayout(const JsonFields &fields)
{
    NotebookLayout layout;
    const JsonFields own(fields["own"]);
    if (own.keys().size() > maxColumns)
        throw InputError(
            Text::tr("%1 has more than %2 entries").arg(quoted("own")).arg(maxColumns));
    for (const QString &key : own.keys())
        layout.own << readOwnColumn(own, key);
    std::ranges::sort(layout.own, {}, &OwnColumn::key);

    const auto column = [&](const QString &name) {
        return NotebookColumn(name.trimmed(), {}, layout, false);
    };
    for (const OwnColumn &named : std::as_const(layout.own))
        within(quoted(named.key), [&] { std::ignore = column(named.key); });
    if (fields.has("columns")) {
        layout.columns.clear();
        for (const QString &name : fields.texts("columns", maxColumns))
            layout.columns << column(name).name;
    }
    if (fields.has("x"))
        layout.x = column(fields.text("x")).name;
    if (fields.has("y"))
        layout.y = column(fields.text("y")).name;
    const JsonFields uncertainties(fields["uncertainties"]);
    within(quoted("uncertainties"), [&] {
        for (const QString &key : uncertainties.keys())
            layout.uncertainties[column(key).name] =
                readUncertainty(uncertainties, column(key), key, layout);
    });
    layout.fit = static_cast<FitKind>(fields.choice("fit", fitKeys()));
    layout.repeats = static_cast<Repeats>(fields.choice("repeats", repeatsKeys()));
    layout.spread = static_cast<Spread>(fields.choice("spread", spreadKeys()));
    layout.weighted = !fields.has("weighted") || fields.flag("weighted");
    layout.extremeLines = fields.flag("extreme_lines");
    if (fields.has("swings_timed"))
        within(quoted("swings_timed"),
               [&] { layout.timedSwings = readTimedSwings(fields.text("swings_timed")); });
    within(quoted("result"), [&] { layout.result = storedResult(fields.text("result"), false); });
    return layout;
}

Notebook readNotebook(const QJsonValue &json)
{
    const JsonFields fields(json, notebookLayoutKeys() << "trials"
                                                       << "shelved");
    Notebook notebook;
    notebook.layout = readNotebookLayout(fields);
    notebook.trials = readTrials(fields, "trials", notebook.layout);
    const JsonFields shelved(fields["shelved"]);
    for (const QString &code : shelved.keys())
        notebook.shelved[plainGroupCode(code)] = readTrials(shelved, code, notebook.layout);
    notebook.checkRoomFor(0);
    return notebook;
}

QJsonObject toJson(const NotebookLayout &layout)
{
    QJsonObject json{{"columns", QJsonArray::fromStringList(layout.columns)},
                     {"x", layout.x},
                     {"y", layout.y},
                     {"fit", fitKeys().at(static_cast<int>(layout.fit))}};
    QJsonObject own;
    for (const OwnColumn &column : layout.own) {
        QJsonObject parts{{"name", column.name}, {"unit", column.unit}};
        insertUnless(parts, "formula", column.formula, "");
        own.insert(column.key, parts);
    }
    QJsonObject uncertainties;
    for (const auto &[key, uncertainty] : layout.uncertainties.asKeyValueRange())
        uncertainties.insert(key, jsonOf(uncertainty));

    insertUnless(json, "own", own, QJsonObject());
    insertUnless(json, "uncertainties", uncertainties, QJsonObject());
    insertUnless(json, "repeats", repeatsKeys().at(static_cast<int>(layout.repeats)), "none");
    insertUnless(json, "spread", spreadKeys().at(static_cast<int>(layout.spread)), "half_range");
    insertUnless(json, "weighted", layout.weighted, true);
    insertUnless(json, "extreme_lines", layout.extremeLines, false);
    insertUnless(json, "result", layout.result, "");
    insertUnless(json, "swings_timed", layout.timedSwings, 0);
    return json;
}

QJsonObject toJson(const Notebook &notebook)
{
    QJsonObject json = toJson(notebook.layout);
    json.insert("trials", jsonOf(notebook.trials, notebook.layout));
    QJsonObject shelved;
    for (const auto &[code, trials] : notebook.shelved.asKeyValueRange())
        shelved.insert(code, jsonOf(trials, notebook.layout));
    insertUnless(json, "shelved", shelved, QJsonObject());
    return json;
}

} // namespace pendula
