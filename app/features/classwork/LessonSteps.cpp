#include "app/features/classwork/LessonSteps.h"

#include "app/features/classwork/Groups.h"
#include "app/scene/parameters/KeyValue.h"

namespace pendula {
namespace {

Scene setUpBy(const StepSetUp &setUp, const Scene &scene, int step)
{
    Scene result = scene;
    result.presentation.layout = {};
    if (setUp.settings) {
        const Scene set = sceneWith(*setUp.settings);
        result.physics = set.physics;
        result.presentation = set.presentation;
        result.presentation.kept = scene.presentation.kept;
        drawHiddenValues(result);
    }
    result.presentation.experiment = scene.presentation.experiment;
    result.presentation.experiment.controls.reset();
    if (setUp.notebook)
        result.notebook.layout.changeTo(*setUp.notebook);
    result.classwork.progress.step = step;
    return result;
}

Scene atNextStep(Scene scene)
{
    const int step = scene.classwork.progress.step + 1;
    if (!scene.classwork.progress.leftSteps.contains(step))
        return sceneAtStep(scene, step);
    StepSetUp left = scene.classwork.progress.leftSteps.take(step);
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
    const int step = scene.classwork.progress.step;
    const StepSetUp before = setUpBefore(scene.classwork.lesson, step);
    Scene earlier = setUpBy(before, scene, step - 1);

    const Scene again = sceneAtStep(earlier, step);
    StepSetUp left{settingsOf(scene), scene.notebook.layout};
    if (left == StepSetUp{settingsOf(again), again.notebook.layout})
        return earlier;
    if (!scene.classwork.lesson.steps.at(step).settings && left.settings == settingsOf(earlier))
        left.settings.reset();
    if (!before.notebook)
        left.notebook.reset();
    earlier.classwork.progress.leftSteps[step] = left;
    return earlier;
}

} // namespace

Scene sceneAtStep(const Scene &scene, int step)
{
    return setUpBy(scene.classwork.lesson.steps.at(step), scene, step);
}

Scene walkedToStep(Scene scene, int step)
{
    while (scene.classwork.progress.step != step)
        scene = scene.classwork.progress.step < step ? atNextStep(scene) : atEarlierStep(scene);
    return scene;
}

Scene sceneOfQuestion(const Scene &scene, int slot)
{
    if (const int source = scene.classwork.lesson.sourceOf(slot); source >= 0)
        return sceneAtStep(scene, source);
    Scene result = scene;
    drawHiddenValues(result);
    return result;
}

} // namespace pendula
