#include "app/scene/Checks.h"

#include "app/scene/Descriptions.h"
#include "app/scene/Error.h"
#include "app/scene/KeyValue.h"
#include "app/scene/NumberText.h"
#include "app/scene/Text.h"

namespace pendula {

void checkMasses(const Scene &scene)
{
    QString prefix;
    for (const Setup &setup : scene.setups()) {
        if (const int link = setup.chain.masslessLink(maxLinks) + 1; link > 0)
            throw InputError(
                Text::tr("link %1 has no mass to speak of: %2 and %3 must add up to %4 kg or more")
                    .arg(QString::number(link), quoted(prefix + "mass" + QString::number(link)),
                         quoted(prefix + "rod_mass" + QString::number(link)),
                         settingText(Chain::leastMass)));
        prefix = overridePrefix;
    }
}

void checkStep(const Scene &scene)
{
    for (const Setup &setup : scene.setups()) {
        if (!setup.method.canFollow(setup.chain.drive))
            throw InputError(coarseStepText());
    }
}

} // namespace pendula
