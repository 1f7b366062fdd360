#include "app/scene/Lesson.h"

#include "app/scene/KeyValue.h"
#include "app/scene/Parameter.h"

#include <QJsonArray>

namespace pendula {
namespace {

/// As `object` spells it, since a file's keys may be in any letter case.
QString keyIn(const QJsonObject &object, const QString &key)
{
    for (const QString &spelt : object.keys()) {
        if (spelt.trimmed().toLower() == key)
            return spelt;
    }
    return key;
}

Scene setUpBy(const StepSetUp &setUp, const Scene &scene, int step)
{
    Scene result = scene;
    if (setUp.settings) {
        result = sceneWith(*setUp.settings);
        result.takeWorkFrom(scene);
        drawHiddenValues(result);
    }
    if (setUp.notebook)
        result.notebook.layout.changeTo(*setUp.notebook);
    result.progress.step = step;
    return result;
}

Scene atNextStep(Scene scene)
{
    const int step = scene.progress.step + 1;
    if (!scene.progress.leftSteps.contains(step))
        return sceneAtStep(scene, step);
    StepSetUp left = scene.progress.leftSteps.take(step);
    if (left.notebook) {
        // An own column may have been renamed meanwhile.
        for (OwnColumn &column : left.notebook->own) {
            if (const OwnColumn *now = scene.notebook.layout.ownColumn(column.key))
                column = *now;
        }
    }
    return setUpBy(left, scene, step);
}

/// What the lesson had set up by the step before this one, of all that this one changes. A step
/// with a scene of its own always sets that up.
StepSetUp setUpBefore(const Lesson &lesson, int step)
{
    const LessonStep &later = lesson.steps.at(step);
    StepSetUp setUp{lesson.steps.at(step - 1).settings};
    for (const LessonStep &earlier : lesson.steps.first(step)) {
        if (later.settings && earlier.settings)
            setUp.settings = earlier.settings;
        if (later.notebook && earlier.notebook)
            setUp.notebook = earlier.notebook;
    }
    return setUp;
}

Scene atEarlierStep(const Scene &scene)
{
    const int step = scene.progress.step;
    const StepSetUp before = setUpBefore(scene.lesson, step);
    Scene earlier = setUpBy(before, scene, step - 1);

    const Scene again = sceneAtStep(earlier, step);
    StepSetUp left{settingsOf(scene), scene.notebook.layout};
    if (left == StepSetUp{settingsOf(again), again.notebook.layout})
        return earlier;
    if (!scene.lesson.steps.at(step).settings && left.settings == settingsOf(earlier))
        left.settings.reset();
    if (!before.notebook)
        left.notebook.reset();
    earlier.progress.leftSteps[step] = left;
    return earlier;
}

} // namespace

Lesson Lesson::forPupils(bool withAnswers) const
{
    Lesson copy = *this;
    copy.teacherNote.clear();
    copy.source.remove(keyIn(source, "teacher"));
    if (withAnswers || isEmpty())
        return copy;

    QJsonArray sources = source[keyIn(source, "steps")].toArray();
    for (int index = 0; index < steps.size(); ++index) {
        std::optional<Question> &question = copy.steps[index].question;
        if (!question || !question->isScored())
            continue;
        question = question->withoutAnswer();
        QJsonObject step = sources[index].toObject();
        QJsonObject fields = step[keyIn(step, "question")].toObject();
        for (const char *key : {"answer", "tolerance", "hint", "explanation"})
            fields.remove(keyIn(fields, key));
        step[keyIn(step, "question")] = fields;
        sources[index] = step;
    }
    copy.source[keyIn(source, "steps")] = sources;
    return copy;
}

int Lesson::sourceOf(int step) const
{
    step = std::min(step, static_cast<int>(steps.size()) - 1);
    while (step >= 0 && !steps[step].settings)
        --step;
    return step;
}

void LessonProgress::answer(int slot, const QString &reply, bool isFreeText)
{
    if (replies.value(slot) == reply)
        return;
    if (!isFreeText && replies.contains(slot))
        ++retries[slot];
    replies.remove(slot);
    afterReveal.removeAll(slot);
    if (reply.isEmpty())
        return;
    replies[slot] = reply;
    if (reveals > 0)
        afterReveal << slot;
}

void LessonProgress::forgetFrom(int slot)
{
    replies.erase(replies.lowerBound(slot), replies.end());
    retries.erase(retries.lowerBound(slot), retries.end());
    afterReveal.removeIf([slot](int other) { return other >= slot; });
}

Scene sceneAtStep(const Scene &scene, int step)
{
    return setUpBy(scene.lesson.steps.at(step), scene, step);
}

Scene walkedToStep(Scene scene, int step)
{
    while (scene.progress.step != step)
        scene = scene.progress.step < step ? atNextStep(scene) : atEarlierStep(scene);
    return scene;
}

QMap<int, Question> questionsOf(const Scene &scene)
{
    QMap<int, Question> questions;
    int slot = 0;
    for (; slot < scene.lesson.steps.size(); ++slot) {
        if (const std::optional<Question> &question = scene.lesson.steps[slot].question)
            questions[slot] = *question;
    }
    for (const Question &question : scene.assignment.questions)
        questions[slot++] = question;
    return questions;
}

Scene sceneOfQuestion(const Scene &scene, int slot)
{
    if (const int source = scene.lesson.sourceOf(slot); source >= 0)
        return sceneAtStep(scene, source);
    Scene result = scene;
    drawHiddenValues(result);
    return result;
}

} // namespace pendula
