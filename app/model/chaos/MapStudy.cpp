#include "app/model/chaos/MapStudy.h"

#include "app/chaos/ChaosCharts.h"
#include "app/io/ChaosCsv.h"
#include "app/model/Workspace.h"
#include "app/scene/Error.h"
#include "app/scene/Text.h"
#include "core/Kinematics.h"

namespace pendula {
namespace {

/// The middle of the cell that holds `angle`; beyond the cells, the angle itself.
double cellCentreAt(double angle, AngleRange range, int cells)
{
    const double place = (angle - range.from) / (range.to - range.from) * cells;
    return place >= 0 && place < cells ? range.centre(static_cast<int>(place), cells) : angle;
}

} // namespace

MapStudy::MapStudy(Workspace &workspace) : Study(workspace)
{
    connect(&m_job, &MapJob::changed, this, &Study::changed);
    connect(&m_job, &MapJob::failed, &workspace.notices, &Notices::failed);
}

void MapStudy::pursue()
{
    if (const MapRequest request = wanted(); std::exchange(m_begun, request) != request) {
        try {
            m_refusal.clear();
            m_job.start(request);
        } catch (const InputError &error) {
            m_job.cancel();
            m_refusal = error.message() + u'.';
        }
    }
}

void MapStudy::rest()
{
    if (m_job.isRunning())
        m_begun.reset();
    m_job.cancel();
}

double MapStudy::share() const
{
    if (!m_job.isRunning())
        return 1;
    return m_job.picture().request == m_begun ? std::min(m_job.picture().share, 0.999) : 0;
}

Chart MapStudy::chart() const
{
    if (!m_refusal.isEmpty())
        return {.title = Text::tr("Chaos map"), .message = m_refusal};

    // Until a new map has its first picture, the last one stands in for it, with its own title.
    const MapPicture &picture = m_job.picture();
    Chart chart = mapChart(picture.image.isNull() ? MapPicture{wanted()} : picture, degrees());
    chart.x = chart.x.between(-pi, pi);
    chart.y = chart.y.between(-pi, pi);
    return chart;
}

ChartSource MapStudy::source() const
{
    const MapRequest request = wanted();
    return {[request, degrees = degrees(), picture = m_job.picture()](double, QSize,
                                                                      const Progress &progress) {
                const bool isWhole = picture.request == request && picture.share == 1;
                return mapChart(isWhole ? picture : drawMap(request, 0, progress), degrees);
            },
            [request](QIODevice &device, double, CsvStyle style, const Progress &progress) {
                writeMapCsv(device, request, 0, progress, style);
            }};
}

std::optional<QPointF> MapStudy::start() const
{
    return QPointF(wrapAngle(scene().a.angle[0]), wrapAngle(scene().a.angle[1]));
}

void MapStudy::launch(QPointF point)
{
    const MapRequest request = wanted();
    State start = scene().a.start();
    start.angle[0] = cellCentreAt(point.x(), request.theta1, request.size);
    start.angle[1] = cellCentreAt(point.y(), request.theta2, request.size);
    workspace().launch(start);
}

void MapStudy::lookAt(const Axis &x, const Axis &y)
{
    const double width = std::clamp(x.max - x.min, MapWindow::narrowest, 2 * pi);
    Scene edited = scene();
    edited.chaos.mapWindow =
        width < 2 * pi ? MapWindow{(x.min + x.max) / 2, (y.min + y.max) / 2, width} : MapWindow();
    workspace().document.adjust(edited, this);
}

std::optional<QRectF> MapStudy::window() const
{
    const MapWindow &window = scene().chaos.mapWindow;
    return QRectF(window.across().from, window.up().from, window.width, window.width);
}

MapRequest MapStudy::wanted() const
{
    MapRequest request{.setup = scene().a,
                       .measure = scene().chaos.mapMeasure,
                       .theta1 = scene().chaos.mapWindow.across(),
                       .theta2 = scene().chaos.mapWindow.up(),
                       .duration = scene().chaos.mapDuration};
    // The map does not depend on these, so a change to them must not begin it again.
    request.setup.method = {};
    request.setup.angle[0] = request.setup.angle[1] = 0;
    return request;
}

} // namespace pendula
