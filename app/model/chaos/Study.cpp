#include "app/model/chaos/Study.h"

#include "app/model/Workspace.h"

namespace pendula {

const Scene &Study::scene() const
{
    return m_workspace.document.scene();
}

bool Study::degrees() const
{
    return m_workspace.preferences.degrees();
}

} // namespace pendula
