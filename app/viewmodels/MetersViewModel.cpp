#include "app/viewmodels/MetersViewModel.h"

#include "app/scene/Descriptions.h"
#include "app/scene/NumberText.h"

namespace pendula {

MetersViewModel::MetersViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent)
{
    onSettingsChanged(&MetersViewModel::read);
    connect(&playback(), &Playback::glanced, this, &MetersViewModel::read);
    connect(&workspace.instruments, &Instruments::changed, this, &MetersViewModel::glanced);
    connect(&playback(), &Playback::moved, this, &MetersViewModel::moveBars);
    read();
}

QString MetersViewModel::stopwatch() const
{
    return withUnit(fixedText(workspace().instruments.stopwatch(), stopwatchDecimals),
                    unitSymbol(Unit::Time));
}

QString MetersViewModel::energyTitle() const
{
    return scene().hasB() ? tr("Energy of %1 (J)").arg(pendulumName(scene().leader()))
                          : tr("Energy (J)");
}

QList<double> MetersViewModel::joules() const
{
    const Simulation &present = recording().present;
    QList<double> values;
    for (const char *key : {"kinetic", "potential", "heat", "total"})
        values << shownValue(scene(), quantity(key), {present.sample(), present, scene().leader()})
                      .value_or(0);
    return values;
}

void MetersViewModel::readGate()
{
    m_periods = {};
    std::array<QString, maxPendulums> notes;
    for (int pendulum = 0; pendulum < maxPendulums; ++pendulum) {
        if (!scene().shows(pendulum))
            continue;
        const Period period = measurePeriod(recording(), pendulum);
        const QString prefix = scene().hasB() ? pendulumName(pendulum) + ": " : QString();
        if (period.exists())
            m_periods[pendulum] =
                prefix + withUnit(measuredText(period.seconds, 6), unitSymbol(Unit::Time));
        notes[pendulum] = periodText(period);
    }
    const auto &[a, b] = notes;
    m_periodNote = a == b || a.isEmpty() || b.isEmpty() ? notes[scene().leader()]
                                                        : tr("A: %1\nB: %2").arg(a, b);
    if (playback().followsLiveEdits())
        m_periodNote += u'\n' + tr("Changed in mid-swing: restart for a clean trial.");
}

void MetersViewModel::read()
{
    if (!preferences().showsTools())
        return;
    if (scene().tools.gate)
        readGate();
    m_energies.clear();
    const QList<double> values = joules();
    for (const double value : values)
        m_energies << fixedText(value, energyDecimals(values.last()));
    moveBars();
    emit glanced();
}

void MetersViewModel::moveBars()
{
    if (!preferences().showsTools() || !scene().tools.energyBars)
        return;
    // The scale is that of the run's start, so that a total which changes is seen to.
    const Run &start = recording().history.checkpointAt(0).run(scene().leader());
    m_energyShares = joules();
    const double full = std::max(
        {start.baseline().energy + start.baseline().earlierHeat, m_energyShares.last(), 1e-300});
    for (double &share : m_energyShares)
        share /= full;
    emit moved();
}

} // namespace pendula
