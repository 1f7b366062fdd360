#pragma once

#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// The period gate, the stopwatch and the energy bars.
class MetersViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(QString periodA READ periodA NOTIFY glanced)
    Q_PROPERTY(QString periodB READ periodB NOTIFY glanced)
    Q_PROPERTY(QString periodNote MEMBER m_periodNote NOTIFY glanced)
    Q_PROPERTY(QString stopwatch READ stopwatch NOTIFY glanced)
    Q_PROPERTY(bool stopwatchRunning READ isStopwatchRunning NOTIFY glanced)
    Q_PROPERTY(bool energyHidden READ isEnergyHidden NOTIFY glanced)
    Q_PROPERTY(QString withheld MEMBER m_withheld CONSTANT)
    Q_PROPERTY(QString energyTitle READ energyTitle NOTIFY glanced)
    Q_PROPERTY(QList<QString> energies MEMBER m_energies NOTIFY glanced)
    Q_PROPERTY(QList<double> energyShares MEMBER m_energyShares NOTIFY moved)

public:
    MetersViewModel(Workspace &workspace, QObject *parent);

    /// Empty if that pendulum has no period, or is not shown.
    [[nodiscard]] QString periodA() const { return m_periods[pendulumA]; }
    [[nodiscard]] QString periodB() const { return m_periods[pendulumB]; }
    [[nodiscard]] QString stopwatch() const;
    [[nodiscard]] bool isStopwatchRunning() const
    {
        return workspace().instruments.isStopwatchRunning();
    }
    [[nodiscard]] bool isEnergyHidden() const { return !mayShow(scene(), Unit::Energy); }
    [[nodiscard]] QString energyTitle() const;

    Q_INVOKABLE void startOrStopStopwatch() { workspace().instruments.startOrStopStopwatch(); }
    Q_INVOKABLE void resetStopwatch() { workspace().instruments.resetStopwatch(); }

signals:
    void glanced();
    void moved();

private:
    /// Kinetic, potential, heat and total, in J; zeros while they are hidden.
    [[nodiscard]] QList<double> joules() const;
    void readGate();
    void read();
    void moveBars();

    std::array<QString, maxPendulums> m_periods;
    QString m_periodNote;
    QString m_withheld = withheldText();
    QStringList m_energies{4};
    QList<double> m_energyShares{0, 0, 0, 0}; ///< Of the bars' full height.
};

} // namespace pendula
