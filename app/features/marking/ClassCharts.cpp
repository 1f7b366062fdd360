// The two charts of ClassResults.

#include "app/features/marking/ClassResults.h"

#include "app/text/Text.h"

namespace pendula {
namespace {

constexpr int outlierShade = 1;

QString labelOf(const QStringList &names)
{
    constexpr int longest = 18;
    const QString all = names.join(", ");
    return all.size() > longest ? all.left(longest - 1) + u'…' : all;
}

/// Gives a round width of bin, of which about six span the groups that are no outliers.
double binWidthFor(const QList<GroupResult> &groups)
{
    constexpr int mostBins = 50;
    std::array<std::vector<double>, 2> values; // The second has the outliers too.
    for (const GroupResult &group : groups) {
        for (int list = group.isOutlier ? 1 : 0; group.gravity && list < 2; ++list)
            values[list].push_back(group.gravity->value);
    }
    const auto rangeOf = [](const std::vector<double> &some) {
        return std::ranges::max(some) - std::ranges::min(some);
    };
    return roundStepAbove(std::max(
        {rangeOf(values[0]) / 8, rangeOf(values[1]) / mostBins, 0.002 * values[0].front()}));
}

} // namespace

Chart pooledChart(const ClassResults &results)
{
    Chart chart{.title = Text::tr("T² against L, for all groups")};
    ChartMark dots{ChartMark::Style::Dots};
    std::vector<DataPoint> usual;
    for (const GroupResult &group : results.groups()) {
        if (group.isOutlier)
            chart.marks.push_back({ChartMark::Style::Rings, {}, {}, outlierShade});
        else
            usual.insert(usual.end(), group.points.begin(), group.points.end());
        for (const DataPoint point : group.points)
            (group.isOutlier ? chart.marks.back() : dots).points << QPointF(point.x, point.y);
    }
    if (usual.empty()) {
        chart.message = Text::tr("No group has a result.");
        return chart;
    }
    if (!chart.marks.empty())
        chart.key = {{Text::tr("An outlier’s readings"), outlierShade}};
    chart.marks.insert(chart.marks.begin(), dots);
    Extent across;
    Extent up;
    addMarks(chart.marks, across, up);
    chart.x = Axis::fitting("L", {"m"}, across, Axis::Shape::Plain);
    chart.y = Axis::fitting("T²", {"s²"}, up, Axis::Shape::Plain);
    if (const auto fitted = fitLine(usual); const Fit *line = std::get_if<Fit>(&fitted)) {
        const auto at = [&](double length) {
            return QPointF(length, line->factor.value * length + line->other.value);
        };
        chart.marks.insert(chart.marks.begin(),
                           {ChartMark::Style::Fit, QList{at(0), at(chart.x.max)}});
    }
    return chart;
}

Chart gravityHistogram(const ClassResults &results)
{
    Chart chart{.title = Text::tr("The groups’ values of g")};
    if (std::ranges::none_of(results.groups(),
                             [](const GroupResult &group) { return group.gravity.has_value(); })) {
        chart.message = Text::tr("No group has a result.");
        return chart;
    }
    struct Bin {
        int usual = 0;
        QStringList outliers;
    };
    const double width = binWidthFor(results.groups());
    QMap<double, Bin> bins; // By their left ends, in widths
    for (const GroupResult &group : results.groups()) {
        if (!group.gravity)
            continue;
        Bin &bin = bins[std::floor(group.gravity->value / width)];
        if (group.isOutlier)
            bin.outliers << group.name;
        else
            ++bin.usual;
    }
    double tallest = 3;
    for (const auto &[place, bin] : bins.asKeyValueRange()) {
        const double whole = bin.usual + double(bin.outliers.size());
        const auto corners = [width, left = place](double low, double high) {
            return QList{QPointF(left * width, low), QPointF((left + 1) * width, high)};
        };
        if (bin.usual > 0)
            chart.marks.push_back({ChartMark::Style::Columns, corners(0, bin.usual)});
        if (!bin.outliers.isEmpty())
            chart.marks.push_back({ChartMark::Style::Columns, corners(bin.usual, whole),
                                   labelOf(bin.outliers), outlierShade});
        tallest = std::max(tallest, whole);
    }
    chart.x =
        Axis{"g", {"m/s²"}}.between((bins.firstKey() - 1) * width, (bins.lastKey() + 2) * width);
    chart.y = Axis{Text::tr("Groups")}.between(0, 1.15 * tallest);
    std::erase_if(chart.y.ticks,
                  [](const Axis::Tick &tick) { return tick.place != std::round(tick.place); });
    for (Axis::Tick &tick : chart.y.ticks)
        tick.label = QString::number(tick.place);
    return chart;
}

} // namespace pendula
