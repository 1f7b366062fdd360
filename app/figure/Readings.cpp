#include "app/figure/Readings.h"

#include "app/scene/Descriptions.h"
#include "app/scene/Hiding.h"
#include "app/scene/NumberText.h"
#include "app/scene/Text.h"

namespace pendula {

GateReading readGate(const Scene &scene, const Recording &recording)
{
    GateReading reading;
    std::array<QString, maxPendulums> notes;
    for (int pendulum = 0; pendulum < recording.present.pendulums(); ++pendulum) {
        if (!scene.shows(pendulum))
            continue;
        const Period period = measurePeriod(recording, pendulum);
        const QString name = scene.hasB() ? pendulumName(pendulum) + ": " : QString();
        if (period.exists())
            reading.periods[pendulum] =
                withUnit(scene.isSimple() ? fixedText(period.seconds, 2)
                                          : name + measuredText(period.seconds, 6),
                         unitSymbol(Unit::Time));
        notes[pendulum] = periodText(period);
    }
    const auto &[a, b] = notes;
    reading.note = a == b || a.isEmpty() || b.isEmpty() ? notes[scene.leader()]
                                                        : Text::tr("A: %1\nB: %2").arg(a, b);
    return reading;
}

QStringList EnergyReading::names()
{
    return {Text::tr("Kinetic"), Text::tr("Potential"), Text::tr("Heat"), Text::tr("Total")};
}

QStringList EnergyReading::texts() const
{
    QStringList texts;
    for (const double value : joules)
        texts << fixedText(value, energyDecimals(joules.last()));
    return texts;
}

EnergyReading readEnergies(const Scene &scene, const Recording &recording)
{
    const Simulation &present = recording.present;
    const int leader = std::min(scene.leader(), present.pendulums() - 1);
    EnergyReading reading{scene.hasB() ? Text::tr("Energy of %1 (J)").arg(pendulumName(leader))
                                       : Text::tr("Energy (J)")};
    for (const char *key : {"kinetic", "potential", "heat", "total"})
        reading.joules
            << shownValue(scene, quantity(key), {present.sample(), present, leader}).value_or(0);

    // The scale is that of the run's start, so that a total which changes is seen to.
    const EnergyBaseline &start = recording.history.checkpointAt(0).run(leader).baseline();
    const double full = std::max({start.energy + start.earlierHeat, reading.joules.last(), 1e-300});
    for (const double value : std::as_const(reading.joules))
        reading.shares << value / full;
    return reading;
}

QString stopwatchText(double seconds)
{
    return withUnit(fixedText(seconds, stopwatchDecimals), unitSymbol(Unit::Time));
}

} // namespace pendula
