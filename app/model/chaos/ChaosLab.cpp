#include "app/model/chaos/ChaosLab.h"

#include "app/jobs/Waiting.h"
#include "app/model/Workspace.h"
#include "app/model/chaos/AttractorStudy.h"
#include "app/model/chaos/LyapunovStudy.h"
#include "app/model/chaos/MapStudy.h"
#include "app/model/chaos/SectionStudy.h"
#include "app/model/chaos/SeparationStudy.h"

namespace pendula {

ChaosLab::ChaosLab(Workspace &workspace)
    : m_workspace(workspace), m_trustWatch(workspace.document, workspace.playback)
{
    m_studies[ChaosTool::Separation] = std::make_unique<SeparationStudy>(workspace);
    m_studies[ChaosTool::Lyapunov] = std::make_unique<LyapunovStudy>(workspace);
    m_studies[ChaosTool::Section] = std::make_unique<SectionStudy>(workspace);
    m_studies[ChaosTool::Cloud] = std::make_unique<CloudStudy>(workspace);
    m_studies[ChaosTool::Map] = std::make_unique<MapStudy>(workspace);
    m_studies[ChaosTool::Sweep] = std::make_unique<SweepStudy>(workspace);
    m_attractor = std::make_unique<AttractorStudy>(workspace);

    connect(m_attractor.get(), &Study::changed, this, &ChaosLab::changed);
    for (const auto &[tool, study] : m_studies)
        connect(study.get(), &Study::changed, this, &ChaosLab::changed);
    connect(&workspace.document, &Document::sceneChanged, this, &ChaosLab::refresh);
    connect(&workspace.preferences, &Preferences::changed, this, &ChaosLab::refresh);
    // A change in mid-swing takes hold of the run a little after it has changed the scene.
    connect(&workspace.playback, &Playback::glanced, this, [this, since = 0.0]() mutable {
        const double now = m_workspace.playback.recording().present.run(pendulumA).baseline().time;
        if (std::exchange(since, now) != now)
            refresh();
    });
}

void ChaosLab::waitUntilIdle() const
{
    handleEventsUntil(
        [this] { return !m_study || (m_study->share() >= 1 && !m_trustWatch.isBusy()); });
}

Study *ChaosLab::wantedStudy() const
{
    const Scene &scene = m_workspace.document.scene();
    if (!m_isOpen) {
        const bool isOut = m_workspace.preferences.showsTools() && scene.sweep.inMeasure;
        return isOut ? m_studies.at(ChaosTool::Sweep).get() : nullptr;
    }
    const bool isStrobed = scene.chaos.tool == ChaosTool::Section && scene.a.chain.drive.isOn();
    return isStrobed ? m_attractor.get() : m_studies.at(scene.chaos.tool).get();
}

void ChaosLab::refresh()
{
    const Scene &scene = m_workspace.document.scene();
    const ViewName view = m_workspace.preferences.view();
    const bool isAskedFor =
        view == ViewName::Lessons && scene.lesson.steps.value(scene.progress.step).tab == "chaos";
    const bool wasOpen = std::exchange(m_isOpen, view == ViewName::Chaos || isAskedFor);
    Study *const before = std::exchange(m_study, wantedStudy());
    if (before && before != m_study)
        before->rest();
    if (m_study)
        m_study->pursue();
    if (before != m_study || wasOpen != m_isOpen)
        emit switched();
    if (before || m_study) {
        m_trustWatch.setActive(m_isOpen);
        emit changed();
    }
}

} // namespace pendula
