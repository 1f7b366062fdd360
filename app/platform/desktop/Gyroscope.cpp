#include "app/platform/Gyroscope.h"

#include "app/text/Error.h"
#include "app/text/Text.h"

namespace pendula {

Gyroscope::Gyroscope() = default;
Gyroscope::~Gyroscope() = default;

std::vector<Gyroscope::Reading> Gyroscope::take()
{
    throw InputError(Text::tr("This computer has no gyroscope. Open this experiment in a phone’s "
                              "browser: Share has a code to scan."));
}

} // namespace pendula
