#include "app/io/ChaosCsv.h"

#include "app/chaos/MapCrew.h"
#include "app/io/Files.h"
#include "app/scene/Descriptions.h"
#include "app/scene/Error.h"
#include "app/scene/NumberText.h"

#include <QBuffer>

namespace pendula {
namespace {

QByteArray numberCell(double value, CsvStyle style)
{
    return exactText(value).replace('.', style.decimalMark);
}

QByteArray angleCell(double angle, CsvStyle style)
{
    return numberCell(style.degrees ? toDegrees(angle) : angle, style);
}

QByteArray headerLine(QByteArray names, CsvStyle style)
{
    return names.replace("_rad", style.degrees ? "_deg" : "_rad").replace(',', style.separator)
           + '\n';
}

/// The header and the one row that writeCsv gives for a moment.
QByteArrayList motionLines(const Scene &scene, const Simulation &moment, CsvStyle style)
{
    QBuffer table;
    table.open(QIODevice::WriteOnly);
    writeCsv(
        table, scene, [&](double) -> const Simulation & { return moment; }, {0, 0, 1}, style);
    return table.data().split('\n');
}

void runThroughCrossings(Simulation simulation, double duration, const Progress &progress,
                         const std::function<void(const Simulation &)> &visit)
{
    constexpr int stepsBetweenReports = 200;
    const double stride = stepsBetweenReports * simulation.run(pendulumA).method().stepSize();
    while (simulation.time() < duration) {
        const double time = std::min(duration, simulation.time() + stride);
        if (const auto failure = visitSectionCrossings(simulation, time, visit))
            throw Error(failureText(simulation, *failure));
        progress(time / duration);
    }
}

} // namespace

std::int64_t writeMapCsv(QIODevice &device, const MapRequest &request, int threads,
                         const Progress &progress, CsvStyle style)
{
    MapCrew crew(request, threads, progress);
    const int size = request.size;
    QByteArrayList across;
    QByteArrayList up;
    for (int index = 0; index < size; ++index) {
        across << angleCell(request.theta1.centre(index, size), style) + style.separator;
        up << angleCell(request.theta2.centre(index, size), style) + style.separator;
    }
    const auto valueCell = request.measure == MapMeasure::Angle ? angleCell : numberCell;

    QByteArray text = headerLine("theta1_rad,theta2_rad,value,status", style);
    std::vector<Cell> batch;
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column)
            batch.push_back({column, row});
        if (std::ssize(batch) < crew.batchSize() && row < size - 1)
            continue;
        const std::vector<double> values = crew.compute(batch);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            text.append(across[batch[index].column]).append(up[batch[index].row]);
            if (std::isfinite(values[index]))
                text.append(valueCell(values[index], style));
            text.append(style.separator).append(values[index] == failedCell ? "failed\n" : "ok\n");
        }
        writeAll(device, text);
        text.resize(0);
        batch.clear();
    }
    return crew.failures();
}

std::int64_t writeCrossingsCsv(QIODevice &device, const Scene &scene, double duration,
                               const Progress &progress, CsvStyle style)
{
    const Simulation start(scene.setups());
    writeAll(device, motionLines(scene, start, style)[0] + '\n');
    std::int64_t rows = 0;
    runThroughCrossings(start, duration, progress, [&](const Simulation &crossing) {
        writeAll(device, motionLines(scene, crossing, style)[1] + '\n');
        ++rows;
    });
    return rows;
}

SectionOrbit ownSectionOrbit(const Scene &scene, double duration, const Progress &progress)
{
    SectionOrbit orbit;
    runThroughCrossings(Simulation({scene.a}), duration, progress, [&](const Simulation &crossing) {
        const Run &run = crossing.run(pendulumA);
        orbit.push_back(sectionPointOf(run.dynamics(), run.state()));
    });
    return orbit;
}

void writeSectionCsv(QIODevice &device, const std::vector<SectionOrbit> &orbits, CsvStyle style)
{
    writeAll(device, headerLine("orbit,theta2_rad,p2_kg_m2_s", style));
    for (std::size_t orbit = 0; orbit < orbits.size(); ++orbit) {
        for (const auto [angle, momentum] : orbits[orbit]) {
            const QByteArrayList cells{QByteArray::number(orbit + 1), angleCell(angle, style),
                                       numberCell(momentum, style)};
            writeAll(device, cells.join(style.separator) + '\n');
        }
    }
}

} // namespace pendula
