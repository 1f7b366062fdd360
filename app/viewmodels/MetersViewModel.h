#pragma once

#include "app/figure/Readings.h"
#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// The period gate, the decay meter, the stopwatch and the energy bars.
class MetersViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(QString periodA READ periodA NOTIFY glanced)
    Q_PROPERTY(QString periodB READ periodB NOTIFY glanced)
    Q_PROPERTY(QString periodNote READ periodNote NOTIFY glanced)
    Q_PROPERTY(QString decayTitle READ decayTitle NOTIFY glanced)
    Q_PROPERTY(QList<QString> decayLines READ decayLines NOTIFY glanced)
    Q_PROPERTY(QString decayNote READ decayNote NOTIFY glanced)
    Q_PROPERTY(QString stopwatch READ stopwatch NOTIFY glanced)
    Q_PROPERTY(QString stopwatchTitle READ stopwatchTitle NOTIFY glanced)
    Q_PROPERTY(bool stopwatchRunning READ isStopwatchRunning NOTIFY glanced)
    Q_PROPERTY(bool energyHidden READ isEnergyHidden NOTIFY glanced)
    Q_PROPERTY(QString withheld MEMBER m_withheld CONSTANT)
    Q_PROPERTY(QString energyTitle MEMBER m_energyTitle NOTIFY glanced)
    Q_PROPERTY(QList<QString> energyNames MEMBER m_energyNames CONSTANT)
    Q_PROPERTY(QList<QString> energies MEMBER m_energies NOTIFY glanced)
    Q_PROPERTY(QList<double> energyShares MEMBER m_energyShares NOTIFY moved)

public:
    MetersViewModel(Workspace &workspace, QObject *parent);

    /// Empty if that pendulum has no period, or is not shown.
    [[nodiscard]] QString periodA() const { return m_gate.periods[pendulumA]; }
    [[nodiscard]] QString periodB() const { return m_gate.periods[pendulumB]; }
    [[nodiscard]] QString periodNote() const { return m_gate.note; }
    [[nodiscard]] QString decayTitle() const { return m_decay.title; }
    [[nodiscard]] QStringList decayLines() const { return m_decay.lines; }
    [[nodiscard]] QString decayNote() const { return m_decay.note; }
    [[nodiscard]] QString stopwatch() const
    {
        return stopwatchText(workspace().instruments.stopwatch());
    }
    /// It counts the swings if there is no gate.
    [[nodiscard]] QString stopwatchTitle() const;
    [[nodiscard]] bool isStopwatchRunning() const
    {
        return workspace().instruments.isStopwatchRunning();
    }
    [[nodiscard]] bool isEnergyHidden() const { return !mayShow(scene(), Unit::Energy); }

    Q_INVOKABLE void startOrStopStopwatch();
    Q_INVOKABLE void resetStopwatch() { workspace().instruments.resetStopwatch(); }

signals:
    void glanced();
    void moved();

private:
    void read();
    void moveBars();

    GateReading m_gate;
    DecayReading m_decay;
    QString m_energyTitle;
    QStringList m_energyNames = EnergyReading::names();
    QString m_withheld = withheldText();
    QStringList m_energies{4};
    QList<double> m_energyShares{0, 0, 0, 0}; ///< Of the bars' full height.
};

} // namespace pendula
