#pragma once

#include "app/features/stage/Readings.h"
#include "app/model/Playback.h"
#include "app/model/stage/Instruments.h"
#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// The period gate, the decay meter, the stopwatch and the energy bars.
class MetersViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(QString periodA READ periodA NOTIFY readoutsDue)
    Q_PROPERTY(QString periodB READ periodB NOTIFY readoutsDue)
    Q_PROPERTY(QString periodNote READ periodNote NOTIFY readoutsDue)
    Q_PROPERTY(QString decayTitle READ decayTitle NOTIFY readoutsDue)
    Q_PROPERTY(QList<QString> decayLines READ decayLines NOTIFY readoutsDue)
    Q_PROPERTY(QString decayNote READ decayNote NOTIFY readoutsDue)
    Q_PROPERTY(QString stopwatch READ stopwatch NOTIFY readoutsDue)
    Q_PROPERTY(QString stopwatchTitle READ stopwatchTitle NOTIFY readoutsDue)
    Q_PROPERTY(bool stopwatchRunning READ isStopwatchRunning NOTIFY readoutsDue)
    Q_PROPERTY(bool energyHidden READ isEnergyHidden NOTIFY readoutsDue)
    Q_PROPERTY(QString withheld MEMBER m_withheld CONSTANT)
    Q_PROPERTY(QString energyTitle MEMBER m_energyTitle NOTIFY readoutsDue)
    Q_PROPERTY(QList<QString> energyNames MEMBER m_energyNames CONSTANT)
    Q_PROPERTY(QList<QString> energies MEMBER m_energies NOTIFY readoutsDue)
    Q_PROPERTY(QList<double> energyShares MEMBER m_energyShares NOTIFY moved)

public:
    MetersViewModel(Document &document, Preferences &preferences, Playback &playback,
                    Instruments &instruments, QObject *parent);

    /// Empty if that pendulum has no period, or is not shown.
    [[nodiscard]] QString periodA() const { return m_gate.periods[pendulumA]; }
    [[nodiscard]] QString periodB() const { return m_gate.periods[pendulumB]; }
    [[nodiscard]] QString periodNote() const { return m_gate.note; }
    [[nodiscard]] QString decayTitle() const { return m_decay.title; }
    [[nodiscard]] QStringList decayLines() const { return m_decay.lines; }
    [[nodiscard]] QString decayNote() const { return m_decay.note; }
    [[nodiscard]] QString stopwatch() const { return stopwatchText(m_instruments.stopwatch()); }
    /// It counts the swings if there is no gate.
    [[nodiscard]] QString stopwatchTitle() const;
    [[nodiscard]] bool isStopwatchRunning() const { return m_instruments.isStopwatchRunning(); }
    [[nodiscard]] bool isEnergyHidden() const { return !mayShow(scene(), Unit::Energy); }

    Q_INVOKABLE void startOrStopStopwatch();
    Q_INVOKABLE void resetStopwatch() { m_instruments.resetStopwatch(); }

signals:
    void readoutsDue();
    void moved();

private:
    void read();
    void moveBars();

    Playback &m_playback;
    Instruments &m_instruments;
    GateReading m_gate;
    DecayReading m_decay;
    QString m_energyTitle;
    QStringList m_energyNames = EnergyReading::names();
    QString m_withheld = withheldText();
    QStringList m_energies{4};
    QList<double> m_energyShares{0, 0, 0, 0}; ///< Of the bars' full height.
};

} // namespace pendula
