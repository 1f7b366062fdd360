#pragma once

#include "app/drawing/Chart.h"
#include "app/tables/CellTable.h"
#include "core/analysis/Fit.h"

namespace pendula {

/// What one group has found.
struct GroupResult {
    QString name;
    QString file;
    std::vector<DataPoint> points;   ///< Each is L in m, and T² in s².
    std::optional<Estimate> gravity; ///< m/s². Its error is zero if the readings do not tell it.
    QString cause;                   ///< This says why there is no g.
    bool isOutlier = false;

    /// As in "11.5 ± 0.6 m/s², an outlier", or else the cause.
    [[nodiscard]] QString resultText() const;
};

/// The values of g that a class's groups have found, from their scenes and tables.
class ClassResults
{
public:
    /// Adds a group for a scene or a table, and one for each scene in a zip. A file that cannot be
    /// used gets a row with the cause.
    void add(const QString &path);

    [[nodiscard]] const QList<GroupResult> &groups() const { return m_groups; }
    /// Gives the mean of the groups that are no outliers, with its standard error.
    [[nodiscard]] std::optional<Estimate> gravity() const;
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] CellTable table() const;

private:
    void append(GroupResult group);
    void markOutliers();

    QList<GroupResult> m_groups;
};

/// Plots T² against L for all groups, with the line through those that are no outliers.
[[nodiscard]] Chart pooledChart(const ClassResults &results);
[[nodiscard]] Chart gravityHistogram(const ClassResults &results);

} // namespace pendula
