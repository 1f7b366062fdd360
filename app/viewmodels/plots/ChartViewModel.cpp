#include "app/viewmodels/plots/ChartViewModel.h"

#include "app/drawing/ChartWords.h"
#include "app/scene/Descriptions.h"

#include <cmath>

namespace pendula {

namespace {

constexpr double pathWidth = 1.6;   // px
constexpr double seriesWidth = 2.2; // px; they have no bold end
constexpr double recentWidth = 2.6; // px
constexpr double recentSeconds = 0.5;
constexpr double deepestZoom = 1e4;

Axis partOf(const Axis &axis, double from, double to)
{
    return axis.between(std::lerp(axis.min, axis.max, from), std::lerp(axis.min, axis.max, to));
}

QList<double> sharesOn(const Axis &axis, const std::vector<double> &places)
{
    return listOf(places, [&](double place) { return axis.shareOf(place); });
}

} // namespace

ChartViewModel::ChartViewModel(Document &document, Preferences &preferences, Playback &playback,
                               QObject *parent)
    : ViewModel(document, preferences, parent), m_playback(playback),
      m_path(new CurveViewModel(m_playback, this))
{
    connect(this, &ChartViewModel::changed, this, &ChartViewModel::answered);
    while (m_paths.size() <= std::ssize(GraphSettings().moreY))
        m_paths << new CurveViewModel(m_playback, this);
    connect(this, &ChartViewModel::resized, this, [this] {
        const double gap = m_chart.laneGap;
        const Axis across = std::exchange(m_chart.x, shownAcross());
        placeCurve();
        if (m_chart.laneGap != gap || m_chart.x != across) {
            emit axesChanged();
            emit marksChanged();
        }
    });
    connect(&preferences, &Preferences::changed, this, &ChartViewModel::keyChanged);
    connect(&preferences, &Preferences::changed, this, &ChartViewModel::marksChanged);
    connect(&preferences, &Preferences::changed, this, &ChartViewModel::legendChanged);
    connect(&playback, &Playback::moved, this, &ChartViewModel::moved);
    connect(&playback, &Playback::readoutsDue, this, &ChartViewModel::readoutsDue);
}

QStringList ChartViewModel::keyLabels() const
{
    return listOf(m_chart.key, &KeyEntry::label);
}

QList<QColor> ChartViewModel::keyColors() const
{
    return listOf(m_chart.key, [&](const KeyEntry &entry) {
        return preferences().palette().shade(entry.shade);
    });
}

QList<double> ChartViewModel::minorAcross() const
{
    return sharesOn(m_chart.x, m_chart.x.minorPlaces());
}

QList<double> ChartViewModel::minorUp() const
{
    return sharesOn(m_chart.upAxis(), m_chart.minorUpPlaces());
}

QString ChartViewModel::reading() const
{
    const std::optional<QPointF> ofA = cursor(pendulumA);
    const std::optional<QPointF> value = ofA ? ofA : cursor(pendulumB);
    if (!value || !m_chart.message.isEmpty())
        return {};
    QString values = m_chart.x.reading(value->x());
    if (curveCount() == 1)
        values += cellGap + m_chart.y.reading(value->y());
    else
        values += cellGap
                  + seriesReading(m_chart, curves(),
                                  {recording().present.sample(), recording().present,
                                   ofA ? pendulumA : pendulumB});
    return cursor(pendulumB) ? pendulumName(ofA ? pendulumA : pendulumB) + ": " + values : values;
}

QList<Curve> ChartViewModel::curves() const
{
    return listOf(m_paths.first(curveCount()),
                  [](const CurveViewModel *path) { return path->curve(); });
}

QStringList ChartViewModel::rows() const
{
    if (!m_chart.message.isEmpty())
        return {};
    return m_chart.hasCurve() ? rowsOfRun(m_chart, curves(), recording()) : rowsOfMarks(m_chart);
}

int ChartViewModel::readingLength() const
{
    constexpr int besideTheName = 18;
    qsizetype length = m_chart.x.symbol.size();
    for (int index = 0; index < curveCount(); ++index)
        length +=
            (curveCount() == 1 ? m_chart.y.symbol : m_chart.series[index].quantity->symbol).size();
    return static_cast<int>(length) + besideTheName * (curveCount() + 1);
}

QString ChartViewModel::description() const
{
    if (!m_chart.message.isEmpty())
        return m_chart.message;
    const auto span = [](const Axis &axis) {
        return tr("%1 to %2")
            .arg(axis.reading(axis.valueAt(axis.min)), axis.reading(axis.valueAt(axis.max)));
    };
    // What the arrow keys change comes first.
    QStringList sentences{
        answer(), reading().isEmpty() ? QString() : tr("At the cursor: %1").arg(reading()),
        summary(), tr("Across: %1").arg(span(m_chart.x)), tr("Up: %1").arg(span(m_chart.y))};
    sentences.removeAll(QString());
    return sentences.join(". ").replace(".. ", ". ");
}

QList<QPointF> ChartViewModel::recentPoints(int pendulum) const
{
    if (!m_chart.hasCurve() || m_chart.isAgainstTime() || curveCount() > 1)
        return {};
    Curve inPlaces = curve();
    inPlaces.toCanvas = {};
    inPlaces.bounds = {QPointF(m_chart.x.min, m_chart.y.min),
                       QPointF(m_chart.x.max, m_chart.y.max)};
    return polylineOf(inPlaces, recording(), pendulum,
                      recording().trailStart(std::min(inPlaces.life, recentSeconds)),
                      playback().time());
}

void ChartViewModel::zoom(double factor, QPointF about)
{
    const double side = std::clamp(m_window.width() / factor, 1 / deepestZoom, 1.0);
    const QPointF share(about.x() / m_areaSize.width(), about.y() / m_areaSize.height());
    setWindow({m_window.topLeft() + share * (m_window.width() - side), QSizeF(side, side)});
}

void ChartViewModel::pan(QPointF by)
{
    setWindow(m_window.translated(QPointF(by.x() / m_areaSize.width(), by.y() / m_areaSize.height())
                                  * -m_window.width()));
}

void ChartViewModel::fit()
{
    setWindow({0, 0, 1, 1});
}

void ChartViewModel::showWhole()
{
    m_window = {0, 0, 1, 1};
    place();
}

void ChartViewModel::setChart(const Chart &whole, std::optional<QRectF> part)
{
    m_whole = whole;
    if (part && whole.message.isEmpty())
        m_window = {QPointF(whole.x.shareOf(part->left()), 1 - whole.y.shareOf(part->bottom())),
                    QPointF(whole.x.shareOf(part->right()), 1 - whole.y.shareOf(part->top()))};
    place();
}

QPointF ChartViewModel::fromArea(QPointF point) const
{
    const auto valueOn = [](const Axis &axis, double share) {
        return axis.valueAt(std::lerp(axis.min, axis.max, std::clamp(share, 0.0, 1.0)));
    };
    return {valueOn(m_chart.x, point.x() / m_areaSize.width()),
            valueOn(m_chart.y, 1 - point.y() / m_areaSize.height())};
}

bool ChartViewModel::isInView(std::optional<QPointF> value) const
{
    const QPointF point = value ? toArea(*value) : QPointF(NAN, NAN);
    return m_chart.message.isEmpty() && std::isfinite(point.x() + point.y())
           && curve().bounds.adjusted(-1, -1, 1, 1).contains(point);
}

void ChartViewModel::setWindow(QRectF window)
{
    if (!std::isfinite(window.x() + window.y()))
        return; // The plot has no size.
    window.moveTo(std::clamp(window.x(), 0.0, 1 - window.width()),
                  std::clamp(window.y(), 0.0, 1 - window.height()));
    if (std::exchange(m_window, window) != window) {
        place();
        emit windowMoved();
    }
}

Axis ChartViewModel::shownAcross() const
{
    return Sketch::thinned(isZoomed() ? partOf(m_whole.x, m_window.left(), m_window.right())
                                      : m_whole.x,
                           m_areaSize.width(), Sketch::font(m_tickSize));
}

void ChartViewModel::place()
{
    const Chart before = std::exchange(m_chart, m_whole);
    m_chart.x = shownAcross();
    if (isZoomed() && m_chart.lowerLanes.empty())
        m_chart.y = partOf(m_whole.y, 1 - m_window.bottom(), 1 - m_window.top());
    placeCurve();

    const bool axesDiffer = m_chart.x != before.x || m_chart.y != before.y
                            || m_chart.lowerLanes != before.lowerLanes
                            || m_chart.laneGap != before.laneGap
                            || m_chart.coloursQuantities != before.coloursQuantities;
    if (axesDiffer)
        emit axesChanged();
    if (axesDiffer || m_chart.marks != before.marks
        || m_chart.raster.image.cacheKey() != before.raster.image.cacheKey())
        emit marksChanged();
    if (m_chart.legend != before.legend)
        emit legendChanged();
    if (m_chart.key != before.key)
        emit keyChanged();
    emit changed();
    emit readoutsDue();
}

void ChartViewModel::placeCurve()
{
    m_chart.fitLanes(m_areaSize.height(), Sketch::laneTitleHeight * preferences().emphasis()
                                              * preferences().textScale());
    const double width =
        (m_chart.curveCount() == 1 ? pathWidth : seriesWidth) * preferences().emphasis();
    for (int index = 0; index < curveCount(); ++index)
        m_paths[index]->setCurve(
            m_chart.curveOf(index, scene(), preferences().palette(), width, {{}, m_areaSize}));
    Curve recent = curve();
    recent.life = std::min(recent.life, recentSeconds);
    for (Curve::Pen &pen : recent.pens)
        pen.width = isAgainstTime() || curveCount() > 1 ? 0 : pen.width * recentWidth / pathWidth;
    m_recentPath->setCurve(recent);
    emit moved();
}

} // namespace pendula
