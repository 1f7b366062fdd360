#include "app/model/chaos/MapStudy.h"

#include "app/drawing/ChartWords.h"
#include "app/features/chaos/ChaosCharts.h"
#include "app/features/chaos/ChaosCsv.h"
#include "app/features/chaos/ChaosText.h"
#include "app/features/chaos/MapWorkers.h"
#include "app/text/Error.h"
#include "app/text/Text.h"
#include "core/Kinematics.h"

#include <QDeadlineTimer>

namespace pendula {
namespace {

MapRequest oneCellOf(MapRequest map, QPointF at)
{
    map.size = 1;
    map.theta1 = {at.x(), at.x()};
    map.theta2 = {at.y(), at.y()};
    return map;
}

double valueOfOneCell(const MapRequest &cell, const Progress &report)
{
    double value = failedCell;
    std::size_t next = 0;
    computeCells(
        cell, std::array{Cell{0, 0}}, [&] { return next++; },
        [&](std::size_t, double result) { value = result; },
        [&] {
            report(0);
            return false;
        });
    return value;
}

/// The middle of the cell that holds `angle`; beyond the cells, the angle itself.
double cellCentreAt(double angle, AngleRange range, int cells)
{
    const double place = (angle - range.from) / (range.to - range.from) * cells;
    return place >= 0 && place < cells ? range.centre(static_cast<int>(place), cells) : angle;
}

} // namespace

void MapStudy::resume()
{
    if (refusal().isEmpty())
        m_job.resume(wanted());
    else
        m_job.suspend();
    readCell();
}

void MapStudy::suspend()
{
    m_job.suspend();
    m_cellJob.cancel();
    m_cell.reset();
    m_aim.reset();
}

double MapStudy::share() const
{
    return std::min(m_job.share(), m_cellJob.isRunning() ? 0.999 : 1);
}

Chart MapStudy::chart() const
{
    if (const QString why = refusal().isEmpty() ? m_job.refusal() : refusal(); !why.isEmpty())
        return {.title = Text::tr("Chaos map"), .message = why};

    // Until a new map has its first picture, the last one stands in for it, with its own title.
    const MapPicture &picture = m_job.result();
    Chart chart = mapChart(picture.image.isNull() ? MapPicture{wanted()} : picture, degrees());
    chart.x = chart.x.between(-pi, pi);
    chart.y = chart.y.between(-pi, pi);
    chart.answer = m_cell && m_cellValue ? cellText(*m_cell, *m_cellValue, degrees()) : "…";
    return chart;
}

ChartSource MapStudy::source() const
{
    const MapRequest request = wanted();
    return {[request, degrees = degrees(), picture = m_job.result()](double, QSize pixels,
                                                                     const Progress &progress) {
                const bool isWhole = picture.request == request && picture.share == 1;
                MapRequest sized = request;
                sized.size =
                    std::clamp(std::min(pixels.width(), pixels.height()), 1, MapRequest::maxSize);
                return mapChart(isWhole && sized.size <= request.size ? picture
                                                                      : drawMap(sized, 0, progress),
                                degrees);
            },
            [request](QIODevice &device, double, CsvStyle style, const Progress &progress) {
                writeMapCsv(device, request, 0, progress, style);
            }};
}

std::optional<QPointF> MapStudy::start() const
{
    return QPointF(wrapAngle(scene().physics.a.angle[0]), wrapAngle(scene().physics.a.angle[1]));
}

void MapStudy::launch(QPointF point)
{
    State start = scene().physics.a.start();
    start.angle[0] = cellAt(point).x();
    start.angle[1] = cellAt(point).y();
    context().starter.launch(start);
}

void MapStudy::aimAt(std::optional<QPointF> point)
{
    m_aim = point;
    readCell();
    emit changed();
}

QPointF MapStudy::cellAt(QPointF point) const
{
    const MapRequest request = wanted();
    return {cellCentreAt(point.x(), request.theta1, request.size),
            cellCentreAt(point.y(), request.theta2, request.size)};
}

QString MapStudy::refusal() const
{
    try {
        checkMap(wanted());
        return {};
    } catch (const InputError &error) {
        return error.message() + u'.';
    }
}

QStringList MapStudy::rowsOfPicture(const Chart &shown) const
{
    constexpr int side = 5;
    QStringList rows;
    // The window waits for this, so a very long map has fewer rows.
    const QDeadlineTimer deadline(std::chrono::seconds(1));
    for (int place = 0; place < side * side && !deadline.hasExpired(); ++place) {
        const int across = place / side;
        const int up = place % side;

        const QPointF at(std::lerp(shown.x.min, shown.x.max, (across + 0.5) / side),
                         std::lerp(shown.y.min, shown.y.max, (up + 0.5) / side));
        const MapRequest cell = oneCellOf(wanted(), at);
        rows << QStringList{shown.x.reading(at.x()), shown.y.reading(at.y()),
                            cellText(cell, valueOfOneCell(cell, [](double) {}), degrees())}
                    .join(cellGap);
    }
    return rows;
}

void MapStudy::readCell()
{
    const QPointF at = m_aim ? cellAt(*m_aim) : *start();
    const MapRequest cell = oneCellOf(wanted(), at);
    if (!refusal().isEmpty() || std::exchange(m_cell, cell) == cell)
        return;
    m_cellValue.reset();
    m_cellJob.start([this, cell](const Progress &report) {
        return [this, value = valueOfOneCell(cell, report)] {
            m_cellValue = value;
            emit changed();
        };
    });
}

void MapStudy::lookAt(const Axis &x, const Axis &y)
{
    const double width = std::clamp(x.max - x.min, MapWindow::narrowest, 2 * pi);
    Scene edited = scene();
    edited.presentation.chaos.mapWindow =
        width < 2 * pi ? MapWindow{(x.min + x.max) / 2, (y.min + y.max) / 2, width} : MapWindow();
    context().document.adjust(edited, this);
}

std::optional<QRectF> MapStudy::window() const
{
    const MapWindow &window = scene().presentation.chaos.mapWindow;
    return QRectF(window.across().from, window.up().from, window.width, window.width);
}

MapRequest MapStudy::wanted() const
{
    const ChaosSettings &chaos = scene().presentation.chaos;
    MapRequest request{.setup = scene().physics.a,
                       .measure = chaos.mapMeasure,
                       .theta1 = chaos.mapWindow.across(),
                       .theta2 = chaos.mapWindow.up(),
                       .duration = chaos.mapDuration};
    // The map does not depend on these, so a change to them must not begin it again.
    request.setup.method = {};
    request.setup.angle[0] = request.setup.angle[1] = 0;
    return request;
}

} // namespace pendula
