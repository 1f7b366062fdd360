#include "app/features/classwork/HandOut.h"

#include "app/features/classwork/Groups.h"
#include "app/features/classwork/LessonSteps.h"

namespace pendula {

Scene forPassingOn(Scene scene)
{
    auto &[assignment, lesson, progress] = scene.classwork;
    scene.notebook.trials.clear();
    scene.notebook.shelved.clear();
    scene.presentation.kept.runs.clear();
    progress = {.step = progress.step};
    const QStringList groups = std::exchange(assignment.groups, {});
    if (std::optional<Film> &film = scene.real.film)
        film->path = film->fileName(); // Its folder may tell the user's name.
    if (std::optional<AssignmentTerms> &terms = assignment.terms) {
        terms->isPupilsCopy = true;
        terms->nextDraw.clear();
        for (const QString &code : groups)
            terms->codeDigests << digestOfGroupCode(code);
        terms->codeDigests.sort();
        lesson = lesson.forPupils(terms->checksAnswers);
        for (Question &question : assignment.questions)
            question = terms->checksAnswers ? question : question.withoutAnswer();
    }
    return scene;
}

Scene forHandingOut(Scene scene)
{
    scene = forPassingOn(scene);
    scene.classwork.assignment = scene.classwork.assignment.asSet();
    drawHiddenValues(scene);
    return scene.classwork.lesson.isEmpty() ? scene : sceneAtStep(scene, 0);
}

} // namespace pendula
