#include "app/model/chaos/Study.h"

#include "app/model/Workspace.h"
#include "app/scene/Text.h"

namespace pendula {

const Scene &Study::scene() const
{
    return m_workspace.document.scene();
}

bool Study::degrees() const
{
    return m_workspace.preferences.degrees();
}

QString Study::midSwingRemark() const
{
    return m_workspace.playback.followsLiveEdits()
               ? Text::tr("This is for these settings from the start, and they were changed in "
                          "mid-swing. Restart to compare it with the pendulum.")
               : QString();
}

} // namespace pendula
