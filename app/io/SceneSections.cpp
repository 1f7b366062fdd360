#include "app/io/SceneSections.h"

#include "app/scene/Error.h"
#include "app/scene/KeyValue.h"
#include "app/scene/NotebookColumn.h"
#include "app/scene/Text.h"

namespace pendula {
namespace {

QStringList fitKeys()
{
    return {"none", "line", "power"};
}

/// The name of a column as the notebook keeps it.
QString checkedColumn(const QString &name)
{
    return NotebookColumn(name.trimmed(), {}, false).name;
}

Trial readTrial(const QJsonValue &json)
{
    static const QStringList known = [] {
        QStringList keys{"note"};
        for (const Recordable &row : recordables())
            keys << row.key;
        return keys;
    }();
    const JsonFields fields(json, known);
    Trial trial;
    trial.note = fields.text("note", maxNoteLength);
    for (const QString &key : fields.keys()) {
        if (const auto place = known.indexOf(key); place > 0)
            trial.values[known[place]] = fields.number(key, recordables()[place - 1].unit);
    }
    return trial;
}

HiddenValue readHiddenValue(const JsonFields &hidden, const QString &key)
{
    const Parameter &row = findParameter(key);
    if (!canBeHidden(row))
        throw InputError(Text::tr("%1 cannot be hidden; a length, a mass, gravity, friction or a "
                                  "number of the drive can")
                             .arg(quoted(key)));
    const QStringList ends = hidden.texts(key, 2);
    HiddenValue value{row.key, 0, 0};
    within(quoted(key), [&] {
        value.min = row.read(ends.value(0));
        value.max = row.read(ends.value(1));
        if (value.min >= value.max)
            throw InputError(Text::tr("its range should go from a smaller value to a larger"));
    });
    return value;
}

} // namespace

NotebookLayout readNotebookLayout(const JsonFields &fields)
{
    NotebookLayout layout;
    if (fields.has("columns")) {
        layout.columns.clear();
        for (const QString &name : fields.texts("columns", maxColumns))
            layout.columns << checkedColumn(name);
    }
    if (fields.has("x"))
        layout.x = checkedColumn(fields.text("x"));
    if (fields.has("y"))
        layout.y = checkedColumn(fields.text("y"));
    layout.fit = static_cast<FitKind>(fields.choice("fit", fitKeys()));
    return layout;
}

Notebook readNotebook(const QJsonValue &json)
{
    const JsonFields fields(json, {"columns", "x", "y", "fit", "trials"});
    Notebook notebook;
    notebook.layout = readNotebookLayout(fields);
    for (const QJsonValue trial : fields.list("trials", maxTrials))
        within(Text::tr("trial %1").arg(notebook.trials.size() + 1),
               [&] { notebook.trials << readTrial(trial); });
    return notebook;
}

QJsonObject toJson(const Notebook &notebook)
{
    QJsonArray trials;
    for (const Trial &trial : notebook.trials) {
        QJsonObject values;
        for (const auto &[key, value] : trial.values.asKeyValueRange())
            values.insert(key, value);
        if (!trial.note.isEmpty())
            values.insert("note", trial.note);
        trials << values;
    }
    const NotebookLayout &layout = notebook.layout;
    return {{"columns", QJsonArray::fromStringList(layout.columns)},
            {"x", layout.x},
            {"y", layout.y},
            {"fit", fitKeys().at(static_cast<int>(layout.fit))},
            {"trials", trials}};
}

Assignment readAssignment(const QJsonValue &json)
{
    const JsonFields fields(json,
                            {"instructions", "locked", "hidden", "group", "revealed", "groups"});
    Assignment assignment;
    assignment.instructions = fields.text("instructions", maxInstructionsLength);
    assignment.group = fields.text("group", maxGroupCodeLength);
    assignment.revealed = fields.flag("revealed");
    for (const QString &key : fields.texts("locked", static_cast<int>(parameters().size())))
        assignment.locked << findParameter(key).key;
    within(quoted("groups"), [&] {
        assignment.groups = readGroupCodes(fields.texts("groups", maxGroups).join(u'\n'));
    });
    const JsonFields hidden(fields["hidden"]);
    for (const QString &key : hidden.keys())
        assignment.hidden << readHiddenValue(hidden, key);
    return assignment;
}

QJsonObject toJson(const Assignment &assignment)
{
    QJsonObject hidden;
    for (const HiddenValue &value : assignment.hidden)
        hidden.insert(value.key, QJsonArray{value.min, value.max});
    QJsonObject json{{"instructions", assignment.instructions},
                     {"locked", QJsonArray::fromStringList(assignment.locked)},
                     {"hidden", hidden},
                     {"group", assignment.group},
                     {"revealed", assignment.revealed}};
    if (!assignment.groups.isEmpty())
        json.insert("groups", QJsonArray::fromStringList(assignment.groups));
    return json;
}

AssignmentDraft readDraft(const QJsonValue &json)
{
    constexpr int anyLength = std::numeric_limits<int>::max(); // It is checked when it is applied.
    const JsonFields fields(json, {"instructions", "groups", "locked", "hidden"});
    AssignmentDraft draft;
    draft.instructions = fields.text("instructions", anyLength);
    draft.groups = fields.text("groups", anyLength);
    draft.locked = fields.texts("locked", anyLength);
    const JsonFields hidden(fields["hidden"]);
    for (const QString &key : hidden.keys()) {
        const QStringList ends = hidden.texts(key, 2);
        draft.hidden[key] = {ends.value(0), ends.value(1)};
    }
    return draft;
}

QJsonObject toJson(const AssignmentDraft &draft)
{
    QJsonObject hidden;
    for (const auto &[key, range] : draft.hidden.asKeyValueRange())
        hidden.insert(key, QJsonArray{range.from, range.to});
    return {{"instructions", draft.instructions},
            {"groups", draft.groups},
            {"locked", QJsonArray::fromStringList(draft.locked)},
            {"hidden", hidden}};
}

LessonProgress readProgress(const QJsonValue &json, const Lesson &lesson)
{
    const auto stepIndex = [&](const QString &number) {
        const Parameter form{.kind = Parameter::Kind::WholeNumber,
                             .valid = {1, double(lesson.steps.size())}};
        return static_cast<int>(form.read(number)) - 1;
    };
    const JsonFields fields(json, {"step", "replies"});
    LessonProgress progress;
    progress.step = stepIndex(fields.text("step"));
    const JsonFields replies(fields["replies"]);
    for (const QString &step : replies.keys())
        progress.replies[stepIndex(step)] = replies.text(step, maxExpressionLength);
    return progress;
}

QJsonObject toJson(const LessonProgress &progress)
{
    QJsonObject replies;
    for (const auto &[step, reply] : progress.replies.asKeyValueRange())
        replies.insert(QString::number(step + 1), reply);
    return {{"step", progress.step + 1}, {"replies", replies}};
}

} // namespace pendula
