#include "app/platform/Gyroscope.h"

#include "app/platform/web/Script.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

// The other side is resources/web/gyroscope.js.

namespace pendula {

Gyroscope::Gyroscope()
{
    web::host()["gyroscope"].call<void>("start");
}

Gyroscope::~Gyroscope()
{
    web::host()["gyroscope"].call<void>("stop");
}

std::vector<Gyroscope::Reading> Gyroscope::take()
{
    const emscripten::val sensor = web::host()["gyroscope"];
    const auto numbers =
        emscripten::convertJSArrayToNumberVector<double>(sensor.call<emscripten::val>("take"));
    std::vector<Reading> readings;
    for (std::size_t first = 0; first + 3 < numbers.size(); first += 4)
        readings.push_back(
            {numbers[first], {numbers[first + 1], numbers[first + 2], numbers[first + 3]}});

    const QString fault = readings.empty() ? web::fromScript(sensor["fault"]) : QString();
    if (fault == "missing")
        throw InputError(
            Text::tr("This device gives no readings of a gyroscope. Use a phone, and allow motion "
                     "sensors in its browser. Share has a code to scan."));
    if (fault == "refused")
        throw InputError(Text::tr("Pendula is not allowed to use the motion sensors. Allow them in "
                                  "the browser’s settings, and try again."));
    if (fault == "hidden")
        throw InputError(
            Text::tr("The timing has stopped, since this tab was hidden or the screen went off."));
    return readings;
}

} // namespace pendula
