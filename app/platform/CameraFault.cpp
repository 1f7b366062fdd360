#include "app/platform/VideoDecoder.h"

#include "app/text/Error.h"
#include "app/text/Text.h"

namespace pendula {

void refuseCamera(CameraFault fault)
{
    switch (fault) {
    case CameraFault::Missing:
        throw InputError(Text::tr("No camera was found. Plug one in, and try again."));
    case CameraFault::Refused:
        throw InputError(Text::tr("Pendula is not allowed to use the camera. Allow it in the "
                                  "settings of the browser or the system, and try again."));
    case CameraFault::PageHidden:
        throw InputError(Text::tr("The camera was turned off, since this tab was hidden."));
    case CameraFault::Busy:
        break;
    }
    throw InputError(Text::tr(
        "The camera gives no picture. It may be unplugged, or in use by another program."));
}

} // namespace pendula
