#include "app/drawing/ChartWords.h"

#include "app/scene/Descriptions.h"
#include "app/text/Text.h"

#include <cmath>

namespace pendula {
namespace {

QString rowOfColumn(const Chart &chart, const ChartMark &column)
{
    const QRectF box = column.points.boundingRect();
    const QString span =
        Text::tr("%1 to %2").arg(chart.x.reading(box.left()), chart.x.reading(box.right()));
    const QString count = chart.y.symbol + ": " + QString::number(box.height());
    return QStringList{span, count, column.label}.join(cellGap).trimmed();
}

} // namespace

QString seriesReading(const Chart &chart, const QList<Curve> &curves, const Moment &moment)
{
    QStringList values;
    for (int index = 0; index < curves.size(); ++index) {
        const ChartSeries &series = chart.series[index];
        Axis axis = chart.lane(series.lane);
        axis.symbol = series.quantity->symbol;
        values << axis.reading(pointOn(curves[index], moment).y());
    }
    return values.join(cellGap);
}

QStringList rowsOfRun(const Chart &chart, const QList<Curve> &curves, const Recording &recording)
{
    constexpr double lastSeconds = 4;
    constexpr int rowsPerSecond = 10;
    const Axis times{.symbol = "t", .unit = shownUnit(Unit::Time, false)};
    const bool isAgainstTime = chart.isAgainstTime();
    QStringList rows;
    recording.visit(
        recording.trailStart(lastSeconds), recording.present.time(),
        [&](const Sample &sample, const Simulation &conditions) {
            if (std::abs(std::remainder(sample.time * rowsPerSecond, 1)) > 1e-6)
                return;
            QStringList cells{isAgainstTime ? QString() : times.reading(sample.time)};
            for (int pendulum = 0; pendulum < conditions.pendulums(); ++pendulum) {
                if (curves.first().pens[pendulum].width == 0)
                    continue;
                const Moment moment{sample, conditions, pendulum};
                const QString across = chart.x.reading(pointOn(curves.first(), moment).x());
                if (isAgainstTime)
                    cells.first() = across;
                cells << (conditions.pendulums() > 1 ? pendulumName(pendulum) + ": " : QString())
                             + (isAgainstTime ? QString() : across + cellGap)
                             + seriesReading(chart, curves, moment);
            }
            rows << cells.join(cellGap);
        });
    return rows;
}

QStringList rowsOfMarks(const Chart &chart)
{
    using enum ChartMark::Style;
    constexpr qsizetype mostRows = 40;
    QStringList rows;
    for (const ChartMark &mark : chart.marks) {
        if (mark.style == Columns)
            rows << rowOfColumn(chart, mark);
        if (!QList{Data, Dots, Specks, Haze, Rings, Branch}.contains(mark.style))
            continue;
        QPolygonF points = mark.points;
        points.removeIf([](QPointF point) { return std::isnan(point.x() + point.y()); });
        for (qsizetype place = 0; place < points.size();
             place += (points.size() + mostRows - 1) / mostRows)
            rows << QStringList{mark.label, chart.x.reading(points[place].x()),
                                chart.y.reading(points[place].y())}
                        .join(cellGap)
                        .trimmed();
    }
    return rows.mid(0, 4 * mostRows);
}

} // namespace pendula
