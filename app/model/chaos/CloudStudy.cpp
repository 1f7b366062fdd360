#include "app/model/chaos/CloudStudy.h"

#include "app/drawing/ChartWords.h"
#include "app/features/chaos/ChaosCharts.h"
#include "app/features/chaos/ChaosText.h"
#include "app/jobs/SlicedWork.h"
#include "app/text/Error.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

void advanceOrCancel(Cloud &cloud, double time, const Progress &progress)
{
    while (!advanceCloud(cloud, time, stopAfter(workSlice)))
        progress(cloud.time() / time);
    progress(1);
}

/// What the rods pass over between two times, in m, going by a sample of the cloud.
QRectF sweptBox(CloudRequest request, double from, double to, const Progress &progress)
{
    constexpr double interval = 0.02; // s
    request.count = std::min(request.count, 512);
    Cloud sample(request);
    QPolygonF corners{QPointF()};
    for (int look = 0; look == 0 || sample.time() < to; ++look) {
        advanceOrCancel(sample, std::min(to, from + look * interval), progress);
        for (int member = 0; member < request.count; ++member) {
            QPointF bob(sample.pivot().x, sample.pivot().y);
            corners << bob;
            for (int link = 0;
                 link < request.setup.chain.links && sample.tips()[member] != Tip::lost(); ++link) {
                const Tip rod = sample.rodOf(member, link);
                corners << (bob += {rod.x, rod.y});
            }
        }
        const QRectF box = corners.boundingRect();
        corners = QList{box.topLeft(), box.bottomRight()};
    }
    const double margin = 0.08 * reach(request.setup.chain); // For those that were not sampled.
    return corners.boundingRect().adjusted(-margin, -margin, margin, margin);
}

auto chartsOf(const CloudRequest &request, const QRectF &box)
{
    return [request, cloud = std::optional<Cloud>(), box](double time, QSize pixels,
                                                          const Progress &progress) mutable {
        constexpr int largestSide = 3000; // px; each takes 12 bytes while it is drawn
        advanceOrCancel(cloud ? *cloud : cloud.emplace(request), time, progress);
        return cloudChart(
            *cloud, std::clamp(std::max(pixels.width(), pixels.height()), 1, largestSide), box);
    };
}

} // namespace

CloudStudy::CloudStudy(const StudyContext &context) : Study(context)
{
    connect(&context.playback, &Playback::moved, this, &CloudStudy::follow);
    connect(&m_job, &CloudJob::frameChanged, this, &CloudStudy::moved);
}

void CloudStudy::resume()
{
    CloudRequest request{scene().physics.a, scene().presentation.chaos.cloudSize,
                         scene().presentation.chaos.cloudSpread};
    request.setup.method = {};
    if (std::exchange(m_request, request) != request) {
        m_job.start(request);
        follow();
    }
}

void CloudStudy::suspend()
{
    if (std::exchange(m_request, std::nullopt)) {
        m_job.cancel();
        emit moved();
    }
}

Chart CloudStudy::chart() const
{
    return {.legend = cloudLegend(*m_request)};
}

ChartSource CloudStudy::source() const
{
    const bool hidesLengths = !mayShow(scene(), Unit::Length);
    const auto table = [request = *m_request, hidesLengths](QIODevice &device, double time,
                                                            CsvStyle style,
                                                            const Progress &progress) {
        if (hidesLengths)
            throw Error(withheldText());
        Cloud cloud(request);
        advanceOrCancel(cloud, time, progress);
        CsvTable rows(device, {"t_s", "offset_rad", "x_m", "y_m"}, style);
        for (int member = 0; member < request.count; ++member) {
            const Tip tip = cloud.tips()[member];
            const bool isLost = tip == Tip::lost();
            rows.addRow(
                {time, request.offsetOf(member), isLost ? NAN : tip.x, isLost ? NAN : tip.y});
        }
    };
    const auto framed = [request = *m_request, table](double from, double to,
                                                      const Progress &progress) {
        return ChartSource{chartsOf(request, sweptBox(request, from, to, progress)), table, true};
    };
    return {chartsOf(*m_request, {}), table, true, framed};
}

QStringList CloudStudy::rowsOfPicture(const Chart &shown) const
{
    if (!mayShow(scene(), Unit::Length))
        return {};
    const auto reading = [length = reach(scene().physics.a.chain)](const char *symbol,
                                                                   double value) {
        return Axis{symbol, shownUnit(Unit::Length, false)}.between(0, length).reading(value);
    };
    QStringList rows;
    for (const auto &[offset, tip] : m_job.frame().sample.asKeyValueRange())
        rows << QStringList{shown.legend->scale.reading(offset), reading("x", tip.x),
                            reading("y", tip.y)}
                    .join(cellGap);
    return rows;
}

void CloudStudy::setCanvas(const Viewport &viewport, QSize size)
{
    m_viewport = viewport;
    m_size = size;
    follow();
}

QString CloudStudy::answer() const
{
    if (picture().isNull() || !mayShow(scene(), Unit::Length))
        return {};
    // The tips are kept to seven digits.
    const double finest = roundStepAbove(1e-5 * reach(scene().physics.a.chain));
    const double span = std::max(finest, m_job.frame().span);
    const QString length = span < 0.1 ? withUnit(measuredText(1000 * span, 2), "mm")
                                      : withUnit(measuredText(span, 2), "m");
    return (span > finest ? Text::tr("The tips span %1") : Text::tr("The tips lie within %1"))
        .arg(length);
}

QString CloudStudy::remark() const
{
    if (!m_request)
        return {};
    return sentences({cloudText(m_job.frame()),
                      context().playback.followsLiveEdits()
                          ? Text::tr("The cloud has had these settings from its start. Restart to "
                                     "compare it with the pendulum.")
                          : QString()});
}

void CloudStudy::follow()
{
    constexpr int withRods = 1000; // More would cost frames, and look no different.
    if (m_request)
        m_job.show(context().playback.time(), m_viewport, m_size, withRods);
}

} // namespace pendula
