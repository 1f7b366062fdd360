#include "app/features/chaos/ChaosCsv.h"

#include "app/features/chaos/MapWorkers.h"
#include "app/scene/Descriptions.h"
#include "app/text/Error.h"
#include "core/Kinematics.h"

namespace pendula {
namespace {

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
    MapWorkers workers(request, request.size, threads, progress);
    const int size = request.size;
    const bool inDegrees = style.degrees && request.measure == MapMeasure::Angle;
    CsvTable table(device, {"theta1_rad", "theta2_rad", "value", "status"}, style);
    std::vector<Cell> batch;
    std::int64_t failures = 0;
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column)
            batch.push_back({column, row});
        if (std::ssize(batch) < workers.batchSize() && row < size - 1)
            continue;
        const std::vector<double> values = workers.compute(batch);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            const double value = values[index];
            table.addCells({request.theta1.centre(batch[index].column, size),
                            request.theta2.centre(batch[index].row, size),
                            inDegrees ? toDegrees(value) : value,
                            value == failedCell ? QStringLiteral("failed") : QStringLiteral("ok")});
        }
        failures += std::ranges::count(values, failedCell);
        batch.clear();
    }
    return failures;
}

std::int64_t writeCrossingsCsv(QIODevice &device, const Scene &scene, double duration,
                               const Progress &progress, CsvStyle style)
{
    const Simulation start(scene.physics.setups());
    MotionTable table(device, scene, start, style);
    std::int64_t rows = 0;
    runThroughCrossings(start, duration, progress, [&](const Simulation &crossing) {
        table.addRow(crossing);
        ++rows;
    });
    return rows;
}

SectionOrbit ownSectionOrbit(const Physics &physics, double duration, const Progress &progress)
{
    SectionOrbit orbit;
    runThroughCrossings(Simulation({physics.a}), duration, progress,
                        [&](const Simulation &crossing) {
                            const Run &run = crossing.run(pendulumA);
                            orbit.push_back(sectionPointOf(run.dynamics(), run.state()));
                        });
    return orbit;
}

std::vector<StrobePoint> ownStrobes(const Physics &physics, double duration,
                                    const Progress &progress)
{
    const int last = physics.a.chain.links - 1;
    std::vector<StrobePoint> strobes;
    runThroughCrossings(Simulation({physics.a}), duration, progress,
                        [&](const Simulation &crossing) {
                            const State state = crossing.run(pendulumA).state();
                            strobes.push_back({wrapAngle(state.angle[last]), state.rate[last]});
                        });
    return strobes;
}

void writeSweepCsv(QIODevice &device, const SweepResult &sweep, CsvStyle style)
{
    const SweepPlan &plan = sweep.plan;
    const bool isStrobed = plan.shows == SweepShows::Strobe;
    const bool hasLag = plan.shows == SweepShows::Amplitude || plan.shows == SweepShows::Lag;
    QByteArrayList names{plan.row->key.toUtf8()};
    names << (isStrobed ? QByteArrayList{"theta_rad", "omega_rad_s"} : QByteArrayList{"value"});
    if (hasLag)
        names << "lag_rad";
    names << "status";
    const bool hasBothWays = !sweep.rising.empty();
    if (hasBothWays)
        names << "value_up"
              << "value_down";
    CsvTable table(device, names, style);
    const auto amplitudeOf = [inDegrees =
                                  style.degrees && !plan.isOfBounce()](const SweepPoint &point) {
        return inDegrees ? toDegrees(point.value) : point.value;
    };
    const auto settled = [&](const SweepPoint &point) {
        return point.status == SweepPoint::Status::Ok ? amplitudeOf(point) : SweepPoint::none;
    };

    const QStringList statuses{"ok", "unsettled", "no_period", "failed"};
    const bool variesAngles = plan.row->unit == Unit::Angle || plan.row->unit == Unit::Rate;
    for (const SweepResult::Point &point : sweep.points) {
        const double at = style.degrees && variesAngles ? toDegrees(point.at) : point.at;
        const QString &status = statuses[static_cast<int>(point.status)];
        for (const auto [angle, rate] : point.strobes)
            table.addCells({at, angle, rate, status});
        if (const auto place = &point - sweep.points.data(); hasBothWays)
            table.addCells({at, amplitudeOf(point), point.lag, status, settled(sweep.rising[place]),
                            settled(sweep.falling[place])});
        else if (hasLag || (isStrobed && point.strobes.empty()))
            table.addCells({at, amplitudeOf(point), point.lag, status});
        else if (!isStrobed)
            table.addCells({at, point.value, status});
    }
}

void writeSectionCsv(QIODevice &device, const std::vector<SectionOrbit> &orbits, CsvStyle style)
{
    CsvTable table(device, {"orbit", "theta2_rad", "p2_kg_m2_s"}, style);
    for (std::size_t orbit = 0; orbit < orbits.size(); ++orbit) {
        for (const auto [angle, momentum] : orbits[orbit])
            table.addRow({double(orbit + 1), angle, momentum});
    }
}

} // namespace pendula
