// The speed of chaos maps.
//
// Usage: bench-chaos [scaling] [threads] [flip] [peers] [--heyoka PYTHON]
// With no part named it runs all four. `threads` and `flip` go by the clock, and need two idle
// cores. PYTHON is an interpreter that has heyoka.py.

#include "app/chaos/MapPicture.h"
#include "core/Run.h"
#include "core/chaos/Swarm.h"
#include "tests/bench/ChildProcess.h"
#include "tests/support/Setups.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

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

/// One pass over the grid.
struct Pass {
    double seconds;             ///< Of CPU time.
    std::vector<double> angles; ///< rad, with θ₂ varying fastest
};

Pass ourPass(const std::string &target, double tolerance)
{
    qputenv("PENDULA_VECTORS", target.c_str());
    const ChildRun run = runGrid(tolerance, 1);
    qunsetenv("PENDULA_VECTORS");
    Pass pass{run.cpu, {}};
    for (int cell = 0; cell < gridSize * gridSize; ++cell) {
        const int line = 1 + cell % gridSize * gridSize + cell / gridSize;
        pass.angles.push_back(run.lines.at(line).split(',').at(2).toDouble());
    }
    return pass;
}

/// A peer times itself, and so is not charged for starting, compiling or printing.
Pass peerPass(QStringList command, double tolerance)
{
    const ChildRun run =
        runChild(command << QString::number(gridSize) << QString::number(tolerance));
    Pass pass{run.lines.first().toDouble(), {}};
    for (const QByteArray &line : run.lines.mid(1))
        pass.angles.push_back(line.toDouble());
    return pass;
}

/// In rad, against the scalar path, whose own is about 1e-13.
double medianError(const Pass &pass)
{
    static std::map<int, double> truth;
    const AngleRange range{-3, 3};
    std::vector<double> errors;
    for (int cell = 0; cell < gridSize * gridSize; cell += sampleStride) {
        if (!truth.contains(cell)) {
            const Setup setup{.angle = {range.centre(cell / gridSize, gridSize),
                                        range.centre(cell % gridSize, gridSize)}};
            truth[cell] = fineStateAt(setup, 10, 0.005).angle[1];
        }
        errors.push_back(std::abs(pass.angles.at(cell) - truth[cell]));
    }
    std::ranges::sort(errors);
    return errors[errors.size() / 2];
}

/// No tolerance gives a wanted error exactly, so the time is read between the two powers of ten
/// whose errors lie either side of it.
class Contender
{
public:
    Contender(QString name, std::function<Pass(double tolerance)> run)
        : m_name(std::move(name)), m_run(std::move(run))
    {
    }

    [[nodiscard]] const QString &name() const { return m_name; }

    /// Each call measures anew, and the least times so far count.
    double secondsAt(double error)
    {
        int &digits = m_digits.try_emplace(error, qRound(-std::log10(error))).first->second;
        std::map<int, Rung> fresh;
        const auto rung = [&](int at) {
            return fresh.contains(at) ? fresh[at] : fresh[at] = measure(at);
        };
        while (rung(digits).error < error)
            --digits;
        while (rung(digits + 1).error >= error)
            ++digits;
        const Rung coarse = rung(digits);
        const Rung fine = rung(digits + 1);
        const double share = std::log(error / coarse.error) / std::log(fine.error / coarse.error);
        return coarse.seconds * std::pow(fine.seconds / coarse.seconds, share);
    }

private:
    struct Rung {
        double seconds;
        double error; ///< rad
    };

    Rung measure(int digits)
    {
        const Pass pass = m_run(std::pow(10, -digits));
        double &least = m_least.try_emplace(digits, pass.seconds).first->second;
        least = std::min(least, pass.seconds);
        return {least, medianError(pass)};
    }

    QString m_name;
    std::function<Pass(double)> m_run;
    std::map<double, int> m_digits; ///< Of the coarser tolerance, for each wanted error.
    std::map<int, double> m_least;  ///< s, by the tolerance's digits
};

void comparePeers(const QString &python)
{
    constexpr int rounds = 2;
    std::vector<Contender> ours;
    for (const std::string &target : vectorTargets()) {
        if (ours.empty() || target == "AVX2")
            ours.emplace_back(QString::fromStdString(target), std::bind_front(ourPass, target));
    }
    std::vector<Contender> peers;
    if (!python.isEmpty())
        peers.emplace_back("heyoka", std::bind_front(peerPass, QStringList{python, HEYOKA_SCRIPT}));
    if (const QString odeint = besideThis("odeint-map"); QFileInfo::exists(odeint))
        peers.emplace_back("Boost.odeint", std::bind_front(peerPass, QStringList{odeint}));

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

void timeFlipMap()
{
    std::printf("A flip map of 512 x 512 and 10 s, on two threads\n");
    for (int run = 0; run < 3; ++run) {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t began = std::clock();
        std::optional<qint64> first;
        std::ignore = drawMap(
            {}, 2, [](double) {},
            [&](const MapPicture &) { first = first.value_or(timer.elapsed()); });
        std::printf("  first picture in %.3f s, finished in %.2f s, with %.2f s of CPU time\n",
                    double(*first) / 1000, double(timer.elapsed()) / 1000,
                    double(std::clock() - began) / CLOCKS_PER_SEC);
    }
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
    if (wants("peers"))
        comparePeers(parser.value("heyoka"));
}
