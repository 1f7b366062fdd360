#pragma once

#include "app/figure/PhasePlot.h"
#include "app/viewmodels/CurveViewModel.h"

namespace pendula {

/// The phase plot. Its chart has the axes and the last moments of the path, in bold; the rest of
/// the path is ink, because a chart redraws every point at each change.
class PlotViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(QSizeF areaSize MEMBER m_areaSize NOTIFY resized)
    Q_PROPERTY(pendula::CurveViewModel *path MEMBER m_path CONSTANT)
    Q_PROPERTY(bool showsA READ showsA NOTIFY moved)
    Q_PROPERTY(bool showsB READ showsB NOTIFY moved)
    Q_PROPERTY(QPointF presentA READ presentA NOTIFY moved)
    Q_PROPERTY(QPointF presentB READ presentB NOTIFY moved)

public:
    PlotViewModel(Workspace &workspace, QObject *parent);

    [[nodiscard]] static QString title() { return PhasePlot::title(); }
    [[nodiscard]] bool showsA() const { return scene().shows(pendulumA); }
    [[nodiscard]] bool showsB() const { return scene().shows(pendulumB); }
    /// In px within the plot area.
    [[nodiscard]] QPointF presentA() const { return present(pendulumA); }
    [[nodiscard]] QPointF presentB() const { return present(recording().present.pendulums() - 1); }

    [[nodiscard]] const Axis &xAxis() const { return m_xAxis; }
    [[nodiscard]] const Axis &yAxis() const { return m_yAxis; }
    /// The last moments of the path in SI, with a NaN point wherever the line breaks.
    [[nodiscard]] QList<QPointF> recentPoints(int pendulum) const;

signals:
    void resized();
    void moved();
    void axesChanged();
    void recentPointsChanged();

private:
    [[nodiscard]] QPointF present(int pendulum) const;
    void follow();
    void restyle();

    QSizeF m_areaSize;
    CurveViewModel *m_path;
    PhasePlot m_plot;
    Axis m_xAxis;
    Axis m_yAxis;
    int m_edition = -1;
    std::pair<double, double> m_included; ///< The times between which the axes hold the run, in s.
};

} // namespace pendula
