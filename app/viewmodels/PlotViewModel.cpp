#include "app/viewmodels/PlotViewModel.h"

namespace pendula {
namespace {

constexpr double pathWidth = 1.6; // px
constexpr double recentSeconds = 0.5;

} // namespace

PlotViewModel::PlotViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent), m_path(new CurveViewModel(workspace, this))
{
    onSettingsChanged(&PlotViewModel::restyle);
    connect(this, &PlotViewModel::resized, this, &PlotViewModel::restyle);
    connect(&playback(), &Playback::moved, this, &PlotViewModel::follow);
    connect(&playback(), &Playback::glanced, this, &PlotViewModel::recentPointsChanged);
    follow();
}

QList<QPointF> PlotViewModel::recentPoints(int pendulum) const
{
    Curve curve = m_path->curve();
    curve.toCanvas = {};
    curve.bounds = {QPointF(m_xAxis.min(), m_yAxis.min()), QPointF(m_xAxis.max(), m_yAxis.max())};
    curve.pens[maxPendulums - 1 - pendulum].width = 0;

    QList<QPointF> points;
    const double from = recording().trailStart(std::min(curve.life, recentSeconds));
    trace(curve, recording(), from, playback().time(), [&](const Stroke &stroke) {
        if (!points.isEmpty() && points.last() != stroke.line.p1())
            points << QPointF(qQNaN(), qQNaN()) << stroke.line.p1();
        else if (points.isEmpty())
            points << stroke.line.p1();
        points << stroke.line.p2();
    });
    return points;
}

QPointF PlotViewModel::present(int pendulum) const
{
    const Simulation &now = recording().present;
    return m_path->curve().toCanvas.map(pointOn(m_path->curve(), {now.sample(), now, pendulum}));
}

void PlotViewModel::follow()
{
    const double now = playback().time();
    const double start = recording().trailStart(History::keptSeconds);
    const bool fresh = std::exchange(m_edition, recording().edition) != recording().edition;
    if (fresh)
        m_plot = PhasePlot(recording().present);
    if (fresh || start < m_included.first)
        m_included = {start, start};
    m_plot.include(recording(), std::min(m_included.second, now), now);
    m_included.second = now;

    const bool degrees = preferences().degrees();
    if (m_xAxis != m_plot.xAxis(degrees) || m_yAxis != m_plot.yAxis(degrees))
        restyle();
    else
        emit moved();
}

void PlotViewModel::restyle()
{
    const bool degrees = preferences().degrees();
    const Curve plain =
        plainCurve(scene(), preferences().palette(), pathWidth * preferences().emphasis());
    m_path->setCurve(m_plot.place(plain, {{}, m_areaSize}, degrees));
    if (m_xAxis != m_plot.xAxis(degrees) || m_yAxis != m_plot.yAxis(degrees)) {
        m_xAxis = m_plot.xAxis(degrees);
        m_yAxis = m_plot.yAxis(degrees);
        emit axesChanged();
    }
    emit moved();
    emit recentPointsChanged();
}

} // namespace pendula
