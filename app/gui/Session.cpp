#include "app/gui/Session.h"

#include "app/files/Presets.h"
#include "app/gui/PageHistory.h"
#include "app/gui/StartingView.h"
#include "app/model/DataImport.h"
#include "app/platform/Host.h"

namespace pendula {

void applyLaunch(const Launch &launch, Workspace &workspace)
{
    if (launch.theme)
        workspace.preferences.setTheme(*launch.theme);
    if (launch.textPercent)
        workspace.preferences.setTextPercent(*launch.textPercent);
    if (launch.reducedMotion)
        workspace.preferences.setReducedMotion(true);
    if (launch.file)
        workspace.opener.openShared(*launch.file, launch.path, launch.unedited);
    if (!launch.view.isEmpty())
        arrangeFor(launch.view, workspace);
}

void finishLaunch(const Launch &launch, Workspace &workspace)
{
    turnTo(launch.view, workspace);
    if (!launch.dataPath.isEmpty())
        workspace.dataImport.open(launch.dataPath, DataUse::Either);
}

std::unique_ptr<Workspace> firstWorkspace(const Launch &launch)
{
    auto workspace = std::make_unique<Workspace>();
    if (!launch.file)
        workspace->opener.open(preset("sandbox").file);
    return workspace;
}

Session::Session(const Launch &launch) : m_workspace(firstWorkspace(launch))
{
    window().resize(defaultWindowSize);
    m_stored.restore(launch.file.has_value());
    applyLaunch(launch, *m_workspace);
    m_stored.keepUpToDate();
    if (m_workspace->preferences.reducesMotion())
        m_workspace->playback.setPlaying(false);
    if (!launch.complaint.isEmpty())
        emit m_workspace->messages.failed(launch.complaint);

    QObject::connect(&window(), &QQuickWindow::frameSwapped, &m_stored,
                     &StoredState::noteFirstFrame, Qt::SingleShotConnection);
    QObject::connect(&Host::instance(), &Host::leaving, &m_stored, &StoredState::storeForGood);
    QObject::connect(&Host::instance(), &Host::seen, &m_workspace->playback, &Playback::setSeen);
    followHistory(*m_workspace);
    Host::show(window(), launch.size);
    if (launch.fullScreen)
        Host::setFullScreen(window(), true);
    finishLaunch(launch, *m_workspace);
    m_clock.emplace(m_workspace->playback);
}

} // namespace pendula
