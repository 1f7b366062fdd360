#include "app/model/chaos/AttractorStudy.h"

#include "app/chaos/ChaosText.h"
#include "app/chaos/SweepCharts.h"
#include "app/chaos/SweepFindings.h"
#include "app/io/ChaosCsv.h"
#include "app/model/Workspace.h"
#include "app/scene/Text.h"

namespace pendula {
namespace {

Chart attractorOf(const SweepResult &sweep, bool degrees)
{
    std::vector<StrobePoint> strobes;
    for (const SweepPoint &point : sweep.points)
        strobes.insert(strobes.end(), point.strobes.begin(), point.strobes.end());
    Chart chart = attractorChart(strobes, sweep.plan.setup.chain.links, degrees);
    const SweepResult::Point &own = sweep.points.front();
    if (own.at != sweep.plan.from)
        chart.answer = "…"; // The scene's own start is not done yet.
    else if (own.repeat > 0)
        chart.answer = Text::tr("Period %1").arg(own.repeat);
    else if (own.status != SweepPoint::Status::Failed)
        chart.answer = own.mayYetRepeat ? Text::tr("Undecided") : Text::tr("It does not repeat");
    chart.summary = sentences({chart.summary, sweepRemarks(sweep, degrees)});
    chart.unusedKeys = QStringList{"integrator"};
    return chart;
}

} // namespace

AttractorStudy::AttractorStudy(Workspace &workspace) : Study(workspace)
{
    connect(&m_job, &SweepJob::changed, this, &Study::changed);
}

Chart AttractorStudy::chart() const
{
    if (m_job.result().points.empty())
        return {.title = Text::tr("Strobed section"),
                .message = m_job.refusal().isEmpty() ? Text::tr("Measuring…") : m_job.refusal()};
    Chart chart = attractorOf(m_job.result(), degrees());
    chart.summary = sentences({midSwingRemark(), chart.summary});
    if (!m_job.isCurrent())
        chart.answer = "…";
    return chart;
}

ChartSource AttractorStudy::source() const
{
    const auto finish = m_job.finisher();
    return {[finish, degrees = degrees()](double, QSize, const Progress &progress) {
                return attractorOf(finish(progress), degrees);
            },
            [finish](QIODevice &device, double, CsvStyle style, const Progress &progress) {
                writeSweepCsv(device, finish(progress), style);
            }};
}

void AttractorStudy::launch(QPointF point)
{
    const int last = scene().a.chain.links - 1;
    State start = scene().a.start();
    start.angle[last] = point.x();
    start.rate[last] = point.y();
    workspace().launch(start);
}

} // namespace pendula
