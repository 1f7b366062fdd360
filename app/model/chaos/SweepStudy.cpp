#include "app/model/chaos/SweepStudy.h"

#include "app/features/chaos/ChaosCsv.h"
#include "app/features/chaos/SweepCharts.h"
#include "app/features/chaos/SweepFindings.h"
#include "app/scene/parameters/KeyValue.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

/// Whether the two differ in their range at most.
bool isPartOf(SweepPlan part, const SweepPlan &whole)
{
    part.from = whole.from;
    part.to = whole.to;
    return part == whole;
}

} // namespace

SweepPlan SweepStudy::plan() const
{
    return sweepPlanOf(scene(), sweepsChaos(scene()));
}

void SweepStudy::resume()
{
    if (sweepRefusal(scene()).isEmpty()) {
        SweepPlan own = plan();
        own.from = own.to = own.row->field.get(scene());
        own.points = 1;
        m_own.resume(own);
        m_whole.resume(plan());
        resumeKept();
    } else {
        for (SweepJob *job : {&m_whole, &m_detail, &m_own, &m_missing})
            job->clear();
        m_kept.clear();
    }
}

void SweepStudy::suspend()
{
    m_whole.suspend();
    m_own.suspend();
    m_missing.clear();
    m_detail.clear();
    m_aim.reset();
}

Chart SweepStudy::chart() const
{
    const QString refusal = sweepRefusal(scene()) + m_whole.refusal();
    if (m_whole.result().points.empty())
        return {.title = Text::tr("Sweep"),
                .message = refusal.isEmpty() ? Text::tr("Measuring…") : refusal};
    const SweepResult sweep = merged();
    std::vector<SweepResult> kept = keptAlike();
    std::erase_if(kept, [](const SweepResult &one) { return one.points.empty(); });
    Chart chart = sweepChart(sweep, kept, scene().presentation.sweep.theory, degrees());
    chart.answer = answerOf(sweep);
    return chart;
}

ChartSource SweepStudy::source() const
{
    const auto finish = finisherOf(m_detail.result().points.empty() ? m_whole : m_detail);
    return {[finish, kept = keptAlike(), theory = scene().presentation.sweep.theory,
             degrees = degrees()](double, QSize, const Progress &progress) {
                std::vector<SweepResult> whole = kept;
                for (SweepResult &one : whole)
                    one = one.points.empty() ? runSweep(one.plan, 0, progress) : one;
                return sweepChart(finish(progress), whole, theory, degrees);
            },
            [finish](QIODevice &device, double, CsvStyle style, const Progress &progress) {
                writeSweepCsv(device, finish(progress), style);
            }};
}

std::optional<QPointF> SweepStudy::start() const
{
    const SweepResult::Point *own = ownPoint();
    double height = own ? heightOf(m_own.result().plan, *own) : NAN;
    if (own && !own->strobes.empty())
        height = wrapAbout(strobeCentreOf(m_whole.result()), height);
    return std::isnan(height) ? std::nullopt : std::optional(QPointF(own->at, height));
}

void SweepStudy::launch(QPointF point)
{
    const SweepResult sweep = merged();
    if (sweep.points.empty())
        return;
    const Parameter &row = *sweep.plan.row;
    Scene edited = scene();
    row.field.set(edited, nearestPoint(sweep, point.x()).at);
    context().starter.launch(edited);
}

void SweepStudy::aimAt(std::optional<QPointF> point)
{
    m_aim = point ? std::optional(point->x()) : std::nullopt;
    emit changed();
}

void SweepStudy::lookAt(const Axis &x, const Axis & /*y*/)
{
    SweepPlan part = m_whole.result().plan;
    const auto [low, high] = std::minmax({part.from, part.to});
    if (x.max - x.min > 0.7 * (high - low))
        return m_detail.clear();
    part.from = std::max(low, x.min);
    part.to = std::min(high, x.max);
    m_detail.resume(part);
}

bool SweepStudy::canKeep() const
{
    const SweepResult &sweep = m_whole.result();
    return m_whole.isCurrent() && sweep.share() == 1 && sweep.plan.shows != SweepShows::Strobe
           && std::ranges::count(m_kept, sweep.plan, &SweepResult::plan) == 0;
}

void SweepStudy::keep()
{
    if (!canKeep())
        return;
    Scene swept{{scene().physics.a}, {.sweep = scene().presentation.sweep}};
    swept.presentation.sweep.shows = plan().shows;
    const QList<QStringList> kept =
        scene().presentation.kept.sweeps + QList<QStringList>{settingsOf(swept)};
    m_kept.push_back(m_whole.result());
    setKept(kept.last(std::min<qsizetype>(kept.size(), KeptCurves::mostSweeps)));
}

void SweepStudy::setKept(const QList<QStringList> &kept)
{
    Scene edited = scene();
    edited.presentation.kept.sweeps = kept;
    context().document.edit(EditKind::Look, edited);
}

void SweepStudy::resumeKept()
{
    const std::vector<SweepResult> known = std::exchange(m_kept, {});
    for (const QStringList &settings : scene().presentation.kept.sweeps) {
        const SweepPlan plan = sweepPlanOf(sceneWith(settings), false);
        const auto found = std::ranges::find(known, plan, &SweepResult::plan);
        m_kept.push_back(found == known.end() ? SweepResult{plan} : *found);
    }
    const auto missing = std::ranges::find(m_kept, 0, &SweepResult::share);
    if (missing == m_kept.end())
        m_missing.clear();
    else
        m_missing.resume(missing->plan);
}

void SweepStudy::takeMissing()
{
    if (m_missing.result().share() < 1)
        return;
    std::ranges::replace(m_kept, m_missing.result().plan, m_missing.result(), &SweepResult::plan);
    resumeKept();
    emit changed();
}

SweepResult SweepStudy::merged() const
{
    SweepResult sweep = m_whole.result();
    if (const SweepResult &part = m_detail.result(); isPartOf(part.plan, sweep.plan)) {
        sweep.points.insert(sweep.points.end(), part.points.begin(), part.points.end());
        std::ranges::sort(sweep.points, {}, &SweepResult::Point::at);
        const auto repeats = std::ranges::unique(sweep.points, {}, &SweepResult::Point::at);
        sweep.points.erase(repeats.begin(), repeats.end());
    }
    return sweep;
}

const SweepResult::Point *SweepStudy::ownPoint() const
{
    const bool isKnown = m_own.isCurrent() && m_whole.isCurrent() && !m_own.result().points.empty();
    return isKnown ? &m_own.result().points.front() : nullptr;
}

bool SweepStudy::mayBeOffTheCurve(const SweepResult &sweep) const
{
    return context().playback.followsLiveEdits() && !jumpsOf(sweep).empty();
}

QString SweepStudy::answerOf(const SweepResult &sweep) const
{
    if (!m_whole.isCurrent())
        return "…";
    if (const QString peak = peakText(sweep, degrees()); !peak.isEmpty())
        return peak;
    if (m_aim)
        return pointText(sweep.plan, nearestPoint(sweep, *m_aim), degrees());
    if (mayBeOffTheCurve(sweep))
        return Text::tr("Restart to compare");
    return ownPoint() ? pointText(sweep.plan, *ownPoint(), degrees()) : "…";
}

std::vector<SweepResult> SweepStudy::keptAlike() const
{
    // An amplitude and its lag are measured together.
    const auto measured = [](SweepShows shows) {
        return shows == SweepShows::Lag ? SweepShows::Amplitude : shows;
    };
    const SweepPlan &shown = m_whole.result().plan;
    std::vector<SweepResult> alike;
    for (const SweepResult &kept : m_kept) {
        if (kept.plan.row == shown.row && measured(kept.plan.shows) == measured(shown.shows))
            alike.emplace_back(kept).plan.shows = shown.shows;
    }
    return alike;
}

} // namespace pendula
