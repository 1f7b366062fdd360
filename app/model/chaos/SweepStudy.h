#pragma once

#include "app/features/chaos/SweepJob.h"
#include "app/model/chaos/Study.h"

namespace pendula {

/// The sweep, in Measure or in Chaos. A part that is zoomed in on gets points of its own, and
/// so does the scene's own value, since the nearest of the others may do quite another thing.
class SweepStudy : public Study
{
public:
    using Study::Study;

    void resume() override;
    void suspend() override;
    [[nodiscard]] double share() const override
    {
        return std::min({m_whole.share(), m_detail.share(),
                         std::min(m_own.share(), m_missing.share()) < 1 ? 0.999 : 1});
    }
    [[nodiscard]] Chart chart() const override;
    [[nodiscard]] ChartSource source() const override;
    [[nodiscard]] std::optional<QPointF> start() const override;
    void launch(QPointF point) override;
    void aimAt(std::optional<QPointF> point) override;
    void lookAt(const Axis &x, const Axis &y) override;

    [[nodiscard]] SweepPlan plan() const;
    /// Whether there is a whole curve, which is not among those kept.
    [[nodiscard]] bool canKeep() const;
    [[nodiscard]] bool hasKept() const { return !keptAlike().empty(); }
    /// Leaves the curve on the chart, to be compared with later ones.
    void keep();
    void forgetKept() { setKept({}); }

private:
    /// The whole, with the zoomed part's points among its own.
    [[nodiscard]] SweepResult merged() const;
    /// The scene's own point; null until it is known.
    [[nodiscard]] const SweepResult::Point *ownPoint() const;
    /// Whether a change in mid-swing may have left the stage on another branch than the curve's.
    [[nodiscard]] bool mayBeOffTheCurve(const SweepResult &sweep) const;
    [[nodiscard]] QString answerOf(const SweepResult &sweep) const;
    /// Those with the chart's two axes. One that has yet to be computed has no points.
    [[nodiscard]] std::vector<SweepResult> keptAlike() const;
    /// Computes the scene's kept curves one by one, unless they are at hand.
    void resumeKept();
    void takeMissing();
    void setKept(const QList<QStringList> &kept);

    SweepJob m_whole{announcer()};
    SweepJob m_detail{announcer()};
    SweepJob m_own{announcer()};
    SweepJob m_missing{[this] { takeMissing(); }};
    std::vector<SweepResult> m_kept; ///< One for each of the scene's
    std::optional<double> m_aim;     ///< The parameter's value at the cursor.
};

} // namespace pendula
