#include "app/model/chaos/Study.h"

#include "app/text/Text.h"

namespace pendula {

QString Study::midSwingRemark() const
{
    return m_context.playback.followsLiveEdits()
               ? Text::tr("This is for these settings from the start, and they were changed in "
                          "mid-swing. Restart to compare it with the pendulum.")
               : QString();
}

} // namespace pendula
