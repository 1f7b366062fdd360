#include "app/features/classwork/ClassworkSections.h"
#include "app/features/classwork/LessonSteps.h"
#include "app/features/notebook/NotebookSection.h"
#include "app/scene/parameters/Checks.h"
#include "app/scene/parameters/KeyValue.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

constexpr int maxSteps = 50;
constexpr int maxControls = 4;

LessonStep readStep(const QJsonValue &json, const QStringList &common, bool isFirst)
{
    const JsonFields fields(json, {"title", "text", "parameters", "notebook", "question", "tab",
                                   "controls", "paused", "reveal"});
    const QStringList tabs{"",      "set-up", "start", "look", "method",
                           "tools", "notes",  "chaos", "real"};
    LessonStep step;
    step.title = fields.text("title", 200);
    step.text = fields.text("text");
    step.tab = tabs.at(fields.choice("tab", tabs));
    for (const QString &control : fields.texts("controls", maxControls)) {
        const QString name = control.trimmed().toLower();
        within(quoted("controls"), [&] {
            step.controls << (lessonPanels().contains(name) ? name : findParameter(control).key);
        });
    }
    step.paused = fields.flag("paused");
    step.offersReveal = fields.flag("reveal");
    if (step.text.trimmed().isEmpty())
        throw InputError(Text::tr("it needs \"text\""));
    if (fields.has("parameters") || (isFirst && !common.isEmpty()))
        step.settings = common + readSettings(fields["parameters"]);
    checkMasses(sceneWith(step.settings.value_or(QStringList())).physics);
    if (fields.has("notebook"))
        step.notebook = readNotebookLayout(JsonFields(fields["notebook"], notebookLayoutKeys()));
    if (fields.has("question"))
        step.question = readQuestion(fields["question"]);
    return step;
}

} // namespace

Lesson readLesson(const QJsonValue &json)
{
    const JsonFields fields(json, {"age", "summary", "teacher", "parameters", "steps"});
    Lesson lesson;
    lesson.source = json.toObject();
    lesson.age = fields.text("age", 20);
    lesson.summary = fields.text("summary");
    lesson.teacherNote = fields.text("teacher");
    const QStringList common = readSettings(fields["parameters"]);
    for (const QJsonValue step : fields.list("steps", maxSteps))
        within(Text::tr("step %1").arg(lesson.steps.size() + 1),
               [&] { lesson.steps << readStep(step, common, lesson.isEmpty()); });
    if (lesson.isEmpty())
        throw InputError(Text::tr("it needs \"steps\""));
    return lesson;
}

} // namespace pendula
