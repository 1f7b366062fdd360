#include "app/io/Csv.h"

#include "app/io/Files.h"
#include "app/scene/Error.h"
#include "app/scene/NumberText.h"
#include "app/scene/Quantity.h"

#include <QLocale>

#include <cmath>

namespace pendula {
namespace {

struct Column {
    const Quantity &quantity;
    int pendulum;
    bool inDegrees;

    [[nodiscard]] QByteArray name() const
    {
        QString suffix = unitInfo(quantity.unit).columnSuffix;
        if (inDegrees)
            suffix.replace("rad", "deg");
        return ((pendulum == pendulumB ? "b_" : "") + quantity.key + suffix).toUtf8();
    }
};

std::vector<Column> columnsFor(const Simulation &simulation, bool degrees)
{
    std::vector<Column> columns{{quantity("t"), pendulumA, false}};
    for (int pendulum = 0; pendulum < simulation.pendulums(); ++pendulum) {
        const int links = simulation.run(pendulum).chain().links;
        for (const char *stem : {"theta", "omega"}) {
            for (int link = 0; link < links; ++link)
                columns.push_back({quantity(stem, link), pendulum, degrees});
        }
        for (int link = 0; link < links; ++link) {
            for (const char *stem : {"x", "y"})
                columns.push_back({quantity(stem, link), pendulum, false});
        }
        for (const char *key : {"kinetic", "potential", "heat", "energy"})
            columns.push_back({quantity(key), pendulum, false});
    }
    return columns;
}

} // namespace

CsvStyle CsvStyle::forSpreadsheet(const QLocale &locale)
{
    return locale.decimalPoint() == u',' ? CsvStyle{.separator = ';', .decimalMark = ','}
                                         : CsvStyle();
}

CsvTable::CsvTable(QIODevice &device, QByteArrayList names, CsvStyle style)
    : m_device(device), m_names(std::move(names)), m_style(style)
{
    writeAll(device,
             m_names.join(style.separator).replace("_rad", style.degrees ? "_deg" : "_rad") + '\n');
}

void CsvTable::addRow(std::initializer_list<double> values)
{
    QByteArrayList cells;
    for (double value : values) {
        if (m_style.degrees && m_names[cells.size()].endsWith("_rad"))
            value = toDegrees(value);
        cells << (std::isfinite(value) ? exactText(value).replace('.', m_style.decimalMark) : "");
    }
    writeAll(m_device, cells.join(m_style.separator) + '\n');
}

void Timetable::forEach(const std::function<void(double)> &visit) const
{
    // A multiple that is an end but for round-off would repeat that row.
    const double slack = interval * 1e-6;
    visit(start);
    for (auto index = std::llround(start / interval); tickTime(index, interval) < end - slack;
         ++index) {
        if (const double time = tickTime(index, interval); time > start + slack)
            visit(time);
    }
    if (end > start)
        visit(end);
}

void writeCsv(QIODevice &device, const Scene &scene, const Player &player, const Timetable &times,
              CsvStyle style)
{
    std::vector<Column> columns;
    for (const Column &column : columnsFor(player(times.start), style.degrees)) {
        if (!scene.conceals(column.quantity.unit))
            columns.push_back(column);
    }
    QByteArray line;
    const auto writeLine = [&](const auto &cellOf) {
        line.resize(0);
        for (const Column &column : columns)
            line.append(cellOf(column)).append(style.separator);
        line.back() = '\n';
        writeAll(device, line);
    };

    writeLine([](const Column &column) { return column.name(); });
    times.forEach([&](double time) {
        const Simulation &simulation = player(time);
        const Sample sample = simulation.sample();
        writeLine([&](const Column &column) {
            const double value = column.quantity.value({sample, simulation, column.pendulum});
            return exactText(column.inDegrees ? toDegrees(value) : value)
                .replace('.', style.decimalMark);
        });
    });
}

} // namespace pendula
