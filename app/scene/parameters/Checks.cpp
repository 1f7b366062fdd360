#include "app/scene/parameters/Checks.h"

#include "app/scene/Descriptions.h"
#include "app/scene/parameters/KeyValue.h"
#include "app/text/Error.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

namespace pendula {

void checkMasses(const Physics &physics)
{
    QString prefix;
    for (const Setup &setup : physics.setups()) {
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
    for (const Setup &setup : scene.physics.setups()) {
        if (!setup.method.canFollow(setup.chain.drive))
            throw InputError(coarseStepText());
    }
}

} // namespace pendula
