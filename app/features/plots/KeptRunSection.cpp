#include "app/features/plots/KeptRunSection.h"

#include "app/scene/Quantity.h"
#include "app/scene/parameters/KeyValue.h"
#include "app/scene/parameters/Parameter.h"
#include "app/text/JsonNumbers.h"
#include "app/text/Lists.h"

namespace pendula {
namespace {

template <typename Rows>
QStringList keysOf(const Rows &rows)
{
    return listOf(rows, [](const auto &row) { return row.key; });
}

} // namespace

KeptRun readKeptRun(const QJsonValue &json)
{
    constexpr int mostNumbers = 100'000;
    const JsonFields fields(json,
                            {"graph", "step", "number", "x", "y", "parameters", "hidden", "lines"});
    KeptRun run;
    run.graph = fields.choice("graph", {"1", "2"});
    run.step = int(readWithin(fields, "step", 0, 0, 1000)) - 1;
    run.number = int(readWithin(fields, "number", 1, 1, 1e9));
    run.x = fields.choice("x", keysOf(quantities()));
    run.y = fields.choice("y", keysOf(quantities()));
    run.settings = readSettings(fields["parameters"]);
    run.hiddenKeys = JsonFields(fields["hidden"], keysOf(parameters())).keys();
    for (const QJsonValue line : fields.list("lines", mostNumbers)) {
        const std::vector<double> numbers =
            readSeries(JsonFields(line, {"points"}), "points", 2, mostNumbers);
        QList<QPointF> &points = run.lines.emplace_back();
        for (std::size_t at = 1; at < numbers.size(); at += 2)
            points << QPointF(numbers[at - 1], numbers[at]);
    }
    return run;
}

QJsonObject toJson(const KeptRun &run)
{
    QJsonArray lines;
    for (const QList<QPointF> &line : run.lines) {
        std::vector<double> numbers;
        for (const QPointF point : line)
            numbers.insert(numbers.end(), {point.x(), point.y()});
        lines << QJsonObject{{"points", seriesText(numbers)}};
    }
    QJsonObject hidden;
    for (const QString &key : run.hiddenKeys)
        hidden.insert(key, true);
    QJsonObject json{{"graph", run.graph + 1},
                     {"number", run.number},
                     {"x", quantities()[run.x].key},
                     {"y", quantities()[run.y].key},
                     {"parameters", settingsJson(run.settings)},
                     {"lines", lines}};
    insertUnless(json, "step", run.step + 1, 0);
    insertUnless(json, "hidden", hidden, QJsonObject());
    return json;
}

} // namespace pendula
