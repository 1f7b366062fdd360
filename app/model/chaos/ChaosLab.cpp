#include "app/model/chaos/ChaosLab.h"

#include "app/jobs/Waiting.h"
#include "app/model/chaos/AttractorStudy.h"
#include "app/model/chaos/LyapunovStudy.h"
#include "app/model/chaos/MapStudy.h"
#include "app/model/chaos/SectionStudy.h"
#include "app/model/chaos/SeparationStudy.h"
#include "app/scene/Arrangement.h"

namespace pendula {

ChaosLab::ChaosLab(const StudyContext &context)
    : m_context(context), m_trustWatch(context.document, context.playback)
{
    m_studies[ChaosTool::Separation] = std::make_unique<SeparationStudy>(context);
    m_studies[ChaosTool::Lyapunov] = std::make_unique<LyapunovStudy>(context);
    m_studies[ChaosTool::Section] = std::make_unique<SectionStudy>(context);
    m_studies[ChaosTool::Cloud] = std::make_unique<CloudStudy>(context);
    m_studies[ChaosTool::Map] = std::make_unique<MapStudy>(context);
    m_studies[ChaosTool::Sweep] = std::make_unique<SweepStudy>(context);
    m_attractor = std::make_unique<AttractorStudy>(context);

    connect(m_attractor.get(), &Study::changed, this, &ChaosLab::changed);
    for (const auto &[tool, study] : m_studies)
        connect(study.get(), &Study::changed, this, &ChaosLab::changed);
    connect(&context.document, &Document::sceneChanged, this, &ChaosLab::refresh);
    connect(&context.preferences, &Preferences::changed, this, &ChaosLab::refresh);
    // A change in mid-swing takes hold of the run a little after it has changed the scene.
    connect(&context.playback, &Playback::readoutsDue, this, [this, since = 0.0]() mutable {
        const double now = m_context.playback.recording().present.run(pendulumA).baseline().time;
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
    const Scene &scene = m_context.document.scene();
    const std::optional<ChaosTool> tool = shownTool(scene);
    if (!tool)
        return nullptr;
    const bool isStrobed = tool == ChaosTool::Section && scene.physics.a.chain.drive.isOn();
    return isStrobed ? m_attractor.get() : m_studies.at(*tool).get();
}

void ChaosLab::refresh()
{
    Study *const before = std::exchange(m_study, wantedStudy());
    if (before && before != m_study)
        before->suspend();
    if (m_study)
        m_study->resume();
    if (before != m_study)
        emit switched();
    if (before || m_study) {
        m_trustWatch.setActive(m_study && showsTrust(m_context.document.scene()));
        emit changed();
    }
}

} // namespace pendula
