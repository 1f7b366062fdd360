// The time and memory of `pendula-cli fit`, from the file to the answer.

#include "tests/bench/ChildProcess.h"
#include "tests/support/Clips.h"

#include <QCoreApplication>
#include <QTemporaryDir>

using namespace pendula;

namespace {

ChildRun fit(const QStringList &arguments)
{
    return runChild(QStringList{QCoreApplication::applicationDirPath() + "/pendula-cli", "fit"}
                    + arguments);
}

/// `states` begin with the angle of each link.
template <std::size_t N>
void fitTable(const QString &path, const std::vector<double> &times,
              const std::vector<std::array<double, N>> &states)
{
    QRandomGenerator random(1);
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    file.write(N == 2 ? "t,theta (rad)" : "t,theta1 (rad),theta2 (rad)");
    for (std::size_t row = 0; row < times.size(); ++row) {
        file.write('\n' + QByteArray::number(times[row], 'f', 4));
        for (std::size_t link = 0; link < N / 2; ++link)
            file.write(
                ',' + QByteArray::number(states[row][link] + random.bounded(0.01) - 0.005, 'f', 4));
    }
    file.close();
    const ChildRun run = fit({path});
    std::printf("%d link, %4.0f s, %7d rows: %5.2f s, %4.0f MB\n", int(N / 2), times.back(),
                int(times.size()), run.wall, run.memory);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    for (const auto &[seconds, rate] : {std::pair{60, 100}, {600, 100}, {600, 1000}}) {
        const std::vector<double> times = evenTimes(seconds, rate);
        fitTable(folder.filePath("one.csv"), times,
                 Swinging{.viscous = 0.002, .quadratic = 0.005}.at(times));
    }
    const std::vector<double> times = evenTimes(30, 240);
    fitTable(folder.filePath("two.csv"), times, twoBarsAt(times, 0.3));

    for (const double seconds : {15, 60}) {
        const Clip clip{.size = {1920, 1080}, .seconds = seconds};
        const QString path = folder.filePath("clip.mp4");
        if (!clip.write(path))
            qFatal("ffmpeg could not make the clip");
        const ChildRun plain =
            runChild({"ffmpeg", "-v", "error", "-nostdin", "-i", path, "-f", "null", "-"});
        const ChildRun run =
            fit({path, "--bob",
                 QString("%1,%2").arg(int(clip.firstPlace().x())).arg(int(clip.firstPlace().y()))});
        std::printf("1080p, %2.0f s: %5.2f s, %.2f times decoding alone, %4.0f MB\n", seconds,
                    run.wall, run.wall / plain.wall, run.memory);
    }
}
