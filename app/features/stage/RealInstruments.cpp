#include "app/features/stage/RealInstruments.h"

#include "app/text/NumberText.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <cmath>

namespace pendula {
namespace {

/// Normally distributed, by Box and Muller. Saved files replay by this recipe; never change it.
double deviateFor(const Scene &scene, const QString &instrument)
{
    const QStringList draw{QString::number(scene.presentation.tools.seed),
                           plainGroupCode(scene.classwork.assignment.group),
                           QString::number(scene.notebook.trials.size()), instrument};
    const QByteArray hash =
        QCryptographicHash::hash(draw.join(u':').toUtf8(), QCryptographicHash::Sha256);
    const auto share = [&](int place) {
        return (qFromBigEndian<quint32>(hash.constData() + place) + 0.5) / 0x1p32;
    };
    return std::sqrt(-2 * std::log(share(0))) * std::cos(2 * pi * share(4));
}

InstrumentReading readingOf(const Scene &scene, const QString &instrument, Imperfection flaws,
                            double truth)
{
    const double scattered = truth + flaws.scatter * deviateFor(scene, instrument);
    const double steps = std::max(0.0, std::round(scattered / flaws.resolution));
    const int decimals = decimalsOf(flaws.resolution);
    return {roundedTo(steps * flaws.resolution, decimals), decimals};
}

} // namespace

InstrumentReading gateReading(const Scene &scene, int pendulum, double period)
{
    if (scene.presentation.tools.areReal)
        return readingOf(scene, pendulum == pendulumA ? "a" : "b",
                         scene.presentation.tools.realGate, period);
    return {period, scene.presentation.hangsFromBeam() ? 2 : std::max(0, 5 - magnitudeOf(period))};
}

InstrumentReading rulerReading(const Scene &scene, double length)
{
    if (scene.presentation.tools.areReal)
        return readingOf(scene, "ruler", scene.presentation.tools.realRuler, length);
    return {roundedTo(length, rulerDecimals), rulerDecimals};
}

} // namespace pendula
