#include "app/model/classwork/LessonRunner.h"

#include "app/features/classwork/LessonSteps.h"
#include "app/scene/parameters/KeyValue.h"

namespace pendula {

void LessonRunner::goToStep(int step)
{
    const Scene &scene = m_document.scene();
    const Lesson &lesson = scene.classwork.lesson;
    if (step < 0 || step >= lesson.steps.size())
        return;
    emit m_messages.outdated();
    const LessonStep wanted = lesson.steps.at(step);
    const Scene walked = walkedToStep(scene, step);
    const bool setsScene =
        wanted.settings || lesson.sourceOf(step) != lesson.sourceOf(scene.classwork.progress.step)
        || settingsOf(walked) != settingsOf(scene);
    if (setsScene)
        m_instruments.reset();
    m_document.edit(setsScene ? EditKind::Start : EditKind::Look, walked);
    if (setsScene || wanted.paused)
        m_playback.setPlaying(!wanted.paused && !m_preferences.reducesMotion());
}

} // namespace pendula
