#include "app/viewmodels/MetersViewModel.h"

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

QString MetersViewModel::stopwatchTitle() const
{
    const int swings = scene().tools.timesByHand()
                           ? swingsIn(workspace().instruments.stopwatch(), scene(), recording())
                           : 0;
    if (swings == 0)
        return tr("Stopwatch");
    return swings == 1 ? tr("1 swing") : tr("%1 swings").arg(swings);
}

void MetersViewModel::startOrStopStopwatch()
{
    Instruments &instruments = workspace().instruments;
    if (scene().tools.timesByHand() && instruments.isStopwatchRead())
        instruments.resetStopwatch();
    instruments.startOrStopStopwatch();
}

void MetersViewModel::read()
{
    if (!workspace().instrumentsOnShow())
        return;
    if (scene().tools.gate)
        m_gate = readGate(scene(), recording());
    if (scene().tools.gate && playback().followsLiveEdits())
        m_gate.note += u'\n' + tr("Changed in mid-swing: restart for a clean trial.");
    if (scene().tools.decay)
        m_decay = readDecay(scene(), recording(), preferences().degrees());
    const EnergyReading energies = readEnergies(scene(), recording());
    m_energyTitle = energies.title;
    m_energies = energies.texts();
    moveBars();
    emit glanced();
}

void MetersViewModel::moveBars()
{
    if (!scene().tools.energyBars || !workspace().instrumentsOnShow())
        return;
    m_energyShares = readEnergies(scene(), recording()).shares;
    emit moved();
}

} // namespace pendula
