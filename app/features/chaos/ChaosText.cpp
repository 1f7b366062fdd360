#include "app/features/chaos/ChaosText.h"

#include "app/features/chaos/CloudJob.h"
#include "app/scene/Descriptions.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

#include <cmath>

namespace pendula {
namespace {

QString stiffAdvice()
{
    return Text::tr("Try longer rods, more even masses or less damping.");
}

QString doublingText(double rate)
{
    return (rate > 0 ? Text::tr("A small difference doubles every %1 s.")
                     : Text::tr("A small difference halves every %1 s."))
        .arg(measuredText(std::log(2) / std::abs(rate), 2));
}

QString meaningOf(const LyapunovVerdict &verdict, bool isFinal)
{
    using Kind = LyapunovVerdict::Kind;
    const QString doubling = doublingText(verdict.reading.exponent);
    if (verdict.kind == Kind::Chaotic && verdict.chaosEnd)
        return Text::tr("That is over the first %1 s. The motion is chaotic for about %2 s, and "
                        "then friction calms it.")
            .arg(measuredText(verdict.reading.time, 2), roughTimeText(*verdict.chaosEnd));
    if (verdict.kind == Kind::Chaotic)
        return sentences({Text::tr("The motion is chaotic."), doubling});
    if (verdict.chaosEnd) {
        const bool settles = verdict.kind == Kind::Settling;
        return (settles ? Text::tr("The motion is chaotic for about %1 s, and then it settles.")
                        : Text::tr("The motion is chaotic for about %1 s, and then seems regular."))
            .arg(roughTimeText(*verdict.chaosEnd));
    }
    if (verdict.kind == Kind::Settling)
        return sentences({verdict.hadSigns
                              ? Text::tr("After brief signs of chaos, the motion settles.")
                              : Text::tr("The motion settles."),
                          doubling});
    if (!isFinal)
        return Text::tr("So far that cannot be told from zero.");
    if (verdict.kind == Kind::Regular)
        return Text::tr("That cannot be told from zero: there is no sign of chaos.");
    return verdict.hadSigns
               ? Text::tr("There are signs of chaos, but too few for this run to decide.")
               : Text::tr("This run is too short to tell chaos from order.");
}

} // namespace

QString sentences(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u' ');
}

QString roughTimeText(double seconds)
{
    return settingText(toSignificant(seconds, 1));
}

QString lyapunovText(const LyapunovMeter &meter)
{
    if (meter.hasFailed())
        return sentences({Text::tr("The motion is too stiff to measure."), stiffAdvice()});
    if (meter.readings().empty())
        return Text::tr("Measuring…");
    const LyapunovVerdict verdict = meter.verdict();
    return sentences({Text::tr("λ = %1 per s.")
                          .arg(uncertainText(verdict.reading.exponent, verdict.reading.error)),
                      meaningOf(verdict, meter.isFinished())});
}

QString splitText(const Separation &separation)
{
    return separation.split
               ? Text::tr("A and B split at %1 s.").arg(fixedText(*separation.split, 2))
               : Text::tr("A and B have not split.");
}

QString lawText(const Separation &separation)
{
    using Law = Separation::Law;
    if (const auto &growth = separation.growth)
        return sentences({(separation.split ? Text::tr("Until then the slope is %1 per s.")
                                            : Text::tr("The slope is %1 per s."))
                              .arg(measuredText(growth->rate, 2)),
                          doublingText(growth->rate)});
    if (separation.law == Law::Proportional)
        return Text::tr("The difference has grown in proportion to time.");
    if (separation.split)
        return Text::tr("The run does not show by what law the difference grew.");
    return separation.law == Law::Bounded ? Text::tr("Of late the difference has hardly grown.")
                                          : Text::tr("So far the difference follows no clear law.");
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
        return Text::tr("Exponent %1 per s over %2 s")
            .arg(fixedText(value, 2), settingText(request.duration));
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
