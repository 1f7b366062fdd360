#include "app/model/chaos/ChaosLab.h"

#include "app/model/Workspace.h"
#include "app/model/chaos/LyapunovStudy.h"
#include "app/model/chaos/MapStudy.h"
#include "app/model/chaos/SectionStudy.h"
#include "app/model/chaos/SeparationStudy.h"

#include <QCoreApplication>

namespace pendula {

ChaosLab::ChaosLab(Workspace &workspace)
    : m_workspace(workspace), m_cloud(workspace),
      m_separation(std::make_unique<SeparationStudy>(workspace)),
      m_lyapunov(std::make_unique<LyapunovStudy>(workspace)),
      m_section(std::make_unique<SectionStudy>(workspace)),
      m_map(std::make_unique<MapStudy>(workspace)), m_studies{m_separation.get(), m_lyapunov.get(),
                                                              m_section.get(), &m_cloud,
                                                              m_map.get()},
      m_trustWatch(workspace.document, workspace.playback)
{
    for (const Study *study : m_studies)
        connect(study, &Study::changed, this, &ChaosLab::changed);
    connect(&workspace.document, &Document::sceneChanged, this, &ChaosLab::refresh);
    connect(&workspace.preferences, &Preferences::changed, this, &ChaosLab::refresh);
}

void ChaosLab::waitUntilIdle() const
{
    while (m_study && (m_study->share() < 1 || m_trustWatch.isBusy()))
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

Study *ChaosLab::wantedStudy() const
{
    const Scene &scene = m_workspace.document.scene();
    const ViewName view = m_workspace.preferences.view();
    const bool isAskedFor =
        view == ViewName::Lessons && scene.lesson.steps.value(scene.progress.step).tab == "chaos";
    return view == ViewName::Chaos || isAskedFor ? m_studies[static_cast<int>(scene.chaos.tool)]
                                                 : nullptr;
}

void ChaosLab::refresh()
{
    Study *const before = std::exchange(m_study, wantedStudy());
    if (before && before != m_study)
        before->rest();
    if (m_study)
        m_study->pursue();
    // A new cloud is worth seeing from its start, while it still moves as one.
    if (const ChaosSettings &settings = m_workspace.document.scene().chaos;
        std::exchange(m_settings, settings) != settings && m_study == &m_cloud)
        m_workspace.playback.restart();

    if (before != m_study)
        emit switched();
    if (before || m_study) {
        m_trustWatch.setActive(m_study != nullptr);
        emit changed();
    }
}

} // namespace pendula
