// The speed of chaos maps and sweeps.
//
// Usage: bench-chaos [scaling] [threads] [flip] [diagram] [peers] [cascade] [--heyoka PYTHON]
// With no part named it runs them all. `threads`, `flip` and `diagram` go by the clock, and need
// two idle cores. PYTHON is an interpreter that has heyoka.py.

#include "app/features/chaos/MapPicture.h"
#include "app/features/chaos/SweepJob.h"
#include "app/files/Presets.h"
#include "core/Run.h"
#include "core/chaos/Swarm.h"
#include "tests/bench/ChildProcess.h"
#include "tests/bench/Contender.h"
#include "tests/support/Setups.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QTemporaryDir>

using namespace pendula;

namespace {

// The grid: default doubles from rest at the cell centres of [−3, 3]², for 10 s.
constexpr int gridSize = 128;
constexpr int sampleStride = 13; ///< Errors are taken at every so many cells.

QString besideThis(const QString &program)
{
    return QCoreApplication::applicationDirPath() + u'/' + program;
}

ChildRun runMap(const QString &options, const QStringList &more = {})
{
    return runChild(QStringList{besideThis("pendula-cli"), "map"} + options.split(u' ') + more);
}

ChildRun runGrid(double tolerance, int threads, int size = gridSize)
{
    return runMap(QString("--measure angle --theta1=-3:3 --theta2=-3:3 --size %1 --tolerance %2 "
                          "--threads %3")
                      .arg(size)
                      .arg(tolerance)
                      .arg(threads));
}

/// The least CPU time of three runs.
double leastSecondsOf(const std::function<void()> &work)
{
    double least = INFINITY;
    for (int run = 0; run < 3; ++run) {
        const std::clock_t began = std::clock();
        work();
        least = std::min(least, double(std::clock() - began) / CLOCKS_PER_SEC);
    }
    return least;
}

std::function<std::size_t()> counter()
{
    return [next = std::size_t()]() mutable { return next++; };
}

// A pass over the grid gives its final angles, with θ₂ varying fastest.

/// As the peers do, it times only the work itself.
Pass ourPass(const std::string &target, double tolerance)
{
    const MapRequest request{.measure = MapMeasure::Angle,
                             .size = gridSize,
                             .theta1 = {-3, 3},
                             .theta2 = {-3, 3},
                             .tolerance = tolerance};
    std::vector<Cell> cells(std::size_t(gridSize) * gridSize);
    for (int cell = 0; cell < std::ssize(cells); ++cell)
        cells[cell] = {cell / gridSize, cell % gridSize};
    useVectorTarget(target);
    Pass pass{0, std::vector<double>(cells.size())};
    pass.seconds = leastSecondsOf([&] {
        computeCells(request, cells, counter(),
                     [&](std::size_t place, double value) { pass.results[place] = value; });
    });
    useVectorTarget({});
    return pass;
}

/// In rad, against the scalar path, whose own is about 1e-13.
double gridError(const Pass &pass)
{
    static Truth truth(sampleStride, [](int cell) {
        const AngleRange range{-3, 3};
        const Setup setup{.angle = {range.centre(cell / gridSize, gridSize),
                                    range.centre(cell % gridSize, gridSize)}};
        return fineStateAt(setup, 10, 0.005).angle[1];
    });
    return truth.medianError(pass);
}

void comparePeers(const QString &python)
{
    constexpr int rounds = 2;
    std::vector<Contender> ours;
    for (const std::string &target : vectorTargets()) {
        if (ours.empty() || target == "AVX2")
            ours.emplace_back(QString::fromStdString(target), std::bind_front(ourPass, target),
                              gridError);
    }
    std::vector<Contender> peers;
    if (!python.isEmpty())
        peers.emplace_back(
            "heyoka",
            std::bind_front(peerPass, QStringList{python, BENCH_DIR "/heyoka_map.py"}, gridSize),
            gridError);
    if (const QString odeint = besideThis("odeint-map"); QFileInfo::exists(odeint))
        peers.emplace_back("Boost.odeint", std::bind_front(peerPass, QStringList{odeint}, gridSize),
                           gridError);

    std::printf("One core, CPU time, and how many times as long as ours (AVX3 is AVX-512)\n");
    for (const double error : {1e-6, 1e-9}) {
        // In turns, so that a slow spell of the machine falls on all alike.
        std::map<QString, double> seconds;
        for (int round = 0; round < rounds; ++round) {
            for (std::vector<Contender> *side : {&ours, &peers}) {
                for (Contender &contender : *side)
                    seconds[contender.name()] = contender.secondsAt(error);
            }
        }
        for (const Contender &our : ours)
            std::printf("  median error %g  %-13s %6.3f s\n", error, qPrintable(our.name()),
                        seconds[our.name()]);
        for (const Contender &peer : peers) {
            std::printf("  median error %g  %-13s %6.3f s", error, qPrintable(peer.name()),
                        seconds[peer.name()]);
            for (const Contender &our : ours)
                std::printf("  %5.2f x %s", seconds[peer.name()] / seconds[our.name()],
                            qPrintable(our.name()));
            std::printf("\n");
        }
    }
}

/// Taylor's driven pendulum, with γ from 1 to 1.08. A pass gives each rate after 300 cycles.
void compareCascade(const QString &python)
{
    constexpr int points = 4096;
    constexpr double gravity = 9 * pi * pi;
    SweepRequest request{.measure = SweepMeasure::Strobe, .settle = 299, .duration = 1};
    for (int point = 0; point < points; ++point) {
        Setup setup{.chain = {.links = 1, .length = {1}, .gravity = gravity, .damping = 1.5 * pi},
                    .angle = {-pi / 2}};
        setup.chain.drive = {.kind = DriveKind::Torque,
                             .frequency = 1,
                             .torque = gravity * (1 + 0.08 * point / (points - 1))};
        request.setups.push_back(setup);
    }
    Truth truth(67,
                [&](int point) { return fineStateAt(request.setups[point], 300, 0.004).rate[0]; });
    const auto errorOf = [&](const Pass &pass) { return truth.medianError(pass); };
    const auto sweep = [&](bool passesOverRepeats, double tolerance) {
        request.passesOverRepeats = passesOverRepeats;
        request.tolerance = tolerance;
        Pass pass{0, std::vector<double>(points)};
        pass.seconds = leastSecondsOf([&] {
            computeSweep(request, counter(), [&](std::size_t place, const SweepPoint &point) {
                pass.results[place] = point.strobes.at(0).rate;
            });
        });
        return pass;
    };
    std::vector<Contender> all{{"ours, every cycle", std::bind_front(sweep, false), errorOf},
                               {"ours, as it is used", std::bind_front(sweep, true), errorOf}};
    if (!python.isEmpty())
        all.emplace_back(
            "heyoka",
            std::bind_front(peerPass, QStringList{python, BENCH_DIR "/heyoka_cascade.py"}, points),
            errorOf);

    std::printf("Taylor's cascade on one core, at a median error of 1e-8 rad/s, in turns\n");
    for (int round = 0; round < 2; ++round) {
        for (Contender &contender : all)
            std::printf("  %-20s %6.3f s\n", qPrintable(contender.name()),
                        contender.secondsAt(1e-8));
    }
}

void compareThreads()
{
    std::printf("Two threads against one, whole process, tolerance 1e-9, best of 7\n");
    for (const int size : {gridSize, 4 * gridSize}) {
        std::array<double, 2> least{INFINITY, INFINITY};
        for (int run = 0; run < 2 * 7; ++run)
            least[run % 2] = std::min(least[run % 2], runGrid(1e-9, 1 + run % 2, size).wall);
        std::printf("  %d x %d  %.3f s, %.3f s  %.2f x\n", size, size, least[0], least[1],
                    least[0] / least[1]);
    }
}

/// `draw` is given what to call at each picture.
void timePictures(const std::function<void(const std::function<void()> &)> &draw)
{
    for (int run = 0; run < 3; ++run) {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t began = std::clock();
        std::optional<qint64> first;
        draw([&] { first = first.value_or(timer.elapsed()); });
        std::printf("  first picture in %.3f s, finished in %.2f s, with %.2f s of CPU time\n",
                    double(first.value_or(timer.elapsed())) / 1000, double(timer.elapsed()) / 1000,
                    double(std::clock() - began) / CLOCKS_PER_SEC);
    }
}

void timeFlipMap()
{
    std::printf("A flip map of 512 x 512 and 10 s, on two threads\n");
    timePictures([](const auto &show) {
        std::ignore = drawMap(
            {}, 2, [](double) {}, [&](const MapPicture &) { show(); });
    });
}

void timeDiagram()
{
    std::printf("The bifurcation diagram of route-to-chaos, as in the window, on two threads\n");
    timePictures([plan = sweepPlanOf(preset("route-to-chaos").file.scene, true)](const auto &show) {
        std::ignore = runSweep(
            plan, 2, [](double) {}, [&](const SweepResult &) { show(); });
    });
}

void showScaling()
{
    std::printf("Ten times the cells: flip maps of 2 s, whole process\n");
    const QTemporaryDir folder;
    for (const QString name : {"map.csv", "map.png"}) {
        for (const int size : {200, 632, 2000}) {
            const ChildRun run =
                runMap(QString("--duration 2 --size %1 -o").arg(size), {folder.filePath(name)});
            std::printf("  %s %8d cells %6.2f s of CPU time %4.0f MB peak\n", qPrintable(name),
                        size * size, run.cpu, run.memory);
        }
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addOption({"heyoka", "An interpreter that has heyoka.py.", "PYTHON"});
    parser.process(application);
    const auto wants = [parts = parser.positionalArguments()](const char *part) {
        return parts.isEmpty() || parts.contains(part);
    };
    std::setvbuf(stdout, nullptr, _IONBF, 0);

    // First, since a child's peak memory counts that of this program too.
    if (wants("scaling"))
        showScaling();
    if (wants("threads"))
        compareThreads();
    if (wants("flip"))
        timeFlipMap();
    if (wants("diagram"))
        timeDiagram();
    if (wants("peers"))
        comparePeers(parser.value("heyoka"));
    if (wants("cascade"))
        compareCascade(parser.value("heyoka"));
}
