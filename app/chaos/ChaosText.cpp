#include "app/chaos/ChaosText.h"

#include "app/chaos/CloudJob.h"
#include "app/scene/Descriptions.h"
#include "app/scene/NumberText.h"
#include "app/scene/Text.h"

#include <cmath>

namespace pendula {
namespace {

QString stiffAdvice()
{
    return Text::tr("Try longer rods, more even masses or less damping.");
}

QString meaningOf(const LyapunovReading &reading, bool isFinal)
{
    if (reading.isChaotic())
        return Text::tr("The motion is chaotic.") + u' ' + doublingText(reading.exponent);
    if (reading.isSettling())
        return Text::tr("The motion settles. A small difference halves every %1 s.")
            .arg(measuredText(std::log(2) / -reading.exponent, 2));
    return isFinal ? Text::tr("That cannot be told from zero: there is no sign of chaos.")
                   : Text::tr("So far that cannot be told from zero.");
}

} // namespace

QString sentences(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u' ');
}

QString doublingText(double rate)
{
    return Text::tr("A small difference doubles every %1 s.")
        .arg(measuredText(std::log(2) / rate, 2));
}

QString lyapunovText(const LyapunovMeter &meter)
{
    if (meter.hasFailed())
        return sentences({Text::tr("The motion is too stiff to measure."), stiffAdvice()});
    if (meter.readings().empty())
        return Text::tr("Measuring…");
    const LyapunovReading &reading = meter.readings().back();
    return sentences({Text::tr("λ = %1 per s.").arg(uncertainText(reading.exponent, reading.error)),
                      meaningOf(reading, meter.isFinished())});
}

QString separationText(const Separation &separation)
{
    QStringList parts;
    if (separation.split)
        parts << Text::tr("A and B split at %1 s.").arg(fixedText(*separation.split, 2));
    if (const auto &growth = separation.growth) {
        parts << (separation.split ? Text::tr("Until then the slope is %1 per s.")
                                   : Text::tr("A and B have not split. The slope is %1 per s."))
                     .arg(measuredText(growth->rate, 2));
        if (separation.split && growth->rate > 0)
            parts << doublingText(growth->rate);
    }
    return sentences(parts);
}

QString trustText(const Trust &trust)
{
    const QString time = fixedText(trust.time, 1);
    switch (trust.verdict) {
    case Trust::Verdict::Holds:
        return Text::tr("The path is the true one for at least %1 s.").arg(time);
    case Trust::Verdict::Ends:
        return Text::tr("The path is the true one until %1 s. After that it is only a likely one.")
            .arg(time);
    case Trust::Verdict::ShadowLost:
        return Text::tr("The path is the true one until at least %1 s. After that even the much "
                        "finer shadow run cannot tell.")
            .arg(time);
    case Trust::Verdict::RunStopped:
        break;
    }
    return Text::tr("The path is the true one until %1 s, where the run stops. Try a smaller step, "
                    "or the guard.")
        .arg(time);
}

QString cellText(const MapRequest &request, double value, bool degrees)
{
    if (value == failedCell)
        return Text::tr("Too stiff to follow");
    if (value == neverFlips)
        return Text::tr("No flip within %1 s").arg(settingText(request.duration));
    if (request.measure == MapMeasure::Flip)
        return Text::tr("Flips after %1 s").arg(fixedText(value, 2));
    if (request.measure == MapMeasure::Lyapunov)
        return Text::tr("Exponent %1 per s").arg(fixedText(value, 2));
    return Text::tr("Ends at %1").arg(angleText(value, degrees));
}

QString failuresText(std::int64_t failures)
{
    if (failures == 0)
        return {};
    return sentences(
        {Text::tr("Too stiff to follow: %1 of the starts.").arg(failures), stiffAdvice()});
}

QString cloudText(const CloudFrame &frame)
{
    const QString pace =
        Text::tr("Slow motion: the cloud has reached %1 s.").arg(fixedText(frame.time, 1));
    return sentences({frame.isBehind ? pace : QString(), failuresText(frame.failures)});
}

} // namespace pendula
