#include "app/viewmodels/ChaosViewModel.h"

#include "app/chaos/ChaosText.h"
#include "app/scene/NumberText.h"

namespace pendula {

ChaosViewModel::ChaosViewModel(Workspace &workspace, QObject *parent)
    : ChartViewModel(workspace, parent)
{
    connect(&workspace.chaos, &ChaosLab::switched, this, &ChaosViewModel::onSwitched);
    connect(&workspace.chaos, &ChaosLab::changed, this, &ChaosViewModel::refresh);
    connect(&workspace.chaos.trustWatch(), &TrustWatch::changed, this,
            &ChaosViewModel::trustChanged);
    connect(&document(), &Document::replaced, this, &ChaosViewModel::fit);
    connect(&playback(), &Playback::restarted, this, [this] { aimAt({}); });
    connect(this, &ChaosViewModel::axesChanged, this, [this] {
        if (study() && message().isEmpty())
            study()->lookAt(chart().x, chart().y);
    });
    refresh();
}

QString ChaosViewModel::advice() const
{
    switch (scene().chaos.tool) {
    case ChaosTool::Separation:
        return tr("The largest difference between an angle of A and of B. On this scale, a "
                  "straight climb doubles in equal times.");
    case ChaosTool::Lyapunov:
        return tr("How fast nearby starts move apart, on average over a long run. Above zero is "
                  "chaos. The thin lines show the error.");
    case ChaosTool::Section:
        return tr(
            "Raise the energy, and the rings melt into a sea. Tap a point to launch its orbit.");
    case ChaosTool::Cloud:
        return tr("Each dot is the tip of one pendulum. They all start almost where A does.");
    case ChaosTool::Map:
        break;
    }
    return tr("Each point is one start. Tap it to put it on the stage. Pinch, turn the wheel or "
              "press + to zoom in.");
}

QString ChaosViewModel::trust() const
{
    const TrustWatch &watch = workspace().chaos.trustWatch();
    const std::optional<Trust> trust = watch.trust();
    if (!trust)
        return {};
    const QString since =
        tr("It is taken as true at the change at %1 s.").arg(fixedText(watch.since(), 1));
    return sentences({trustText(*trust), watch.since() > 0 ? since : QString()});
}

void ChaosViewModel::pick(QPointF point)
{
    aimAt(fromArea(point));
    if (line().isEmpty() && study())
        study()->launch(fromArea(point));
}

void ChaosViewModel::sweep(QPointF point)
{
    aimAt(fromArea(point));
}

void ChaosViewModel::nudge(int right, int up)
{
    constexpr double stride = 3; // px
    if (const QPolygonF points = line(); !points.isEmpty())
        aimAt(points[std::clamp<qsizetype>(placeOn(points) + right + 10LL * up, 0,
                                           points.size() - 1)]);
    else
        aimAt(fromArea((showsA() ? presentA() : curve().bounds.center())
                       + stride * QPointF(right, -up)));
}

std::optional<QPointF> ChaosViewModel::cursor(int pendulum) const
{
    if (pendulum != pendulumA || !study())
        return std::nullopt;
    if (const QPolygonF points = line(); !points.isEmpty())
        return points[placeOn(points)];
    return m_aim ? m_aim : study()->start();
}

QPolygonF ChaosViewModel::line() const
{
    const auto data = std::ranges::find(chart().marks, Mark::Style::Data, &Mark::style);
    return data == chart().marks.end() ? QPolygonF() : data->points;
}

qsizetype ChaosViewModel::placeOn(const QPolygonF &line) const
{
    if (!m_aim)
        return line.size() - 1;
    const auto distance = [this](QPointF point) { return std::abs(point.x() - m_aim->x()); };
    return std::ranges::min_element(line, {}, distance) - line.begin();
}

void ChaosViewModel::aimAt(std::optional<QPointF> value)
{
    m_aim = value;
    emit moved();
    emit glanced();
}

void ChaosViewModel::onSwitched()
{
    m_aim.reset();
    setChart({.message = tr("Measuring…")});
    fit();
    emit switched();
}

void ChaosViewModel::refresh()
{
    if (study())
        setChart(study()->chart());
}

} // namespace pendula
