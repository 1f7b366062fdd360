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
              const std::vector<std::array<double, N>> &states, bool isHeaded = true)
{
    QRandomGenerator random(1);
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    if (isHeaded)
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

/// A million rows, in turn with decimal points and with decimal commas.
void compareDecimalMarks(const QTemporaryDir &folder)
{
    const std::vector<double> times = evenTimes(999.9, 1000);
    const auto states = Swinging{.viscous = 0.002}.at(times);
    QByteArray text = "t (s);angle (deg)\n";
    for (std::size_t row = 0; row < times.size(); ++row)
        text += QByteArray::number(times[row], 'f', 3) + ';'
                + QByteArray::number(57.2958 * states[row][0], 'f', 2) + '\n';
    std::array best{1e9, 1e9};
    for (int round = 0; round < 6; ++round) {
        QFile file(folder.filePath("marks.csv"));
        file.open(QIODevice::WriteOnly);
        file.write(round % 2 == 0 ? text : QByteArray(text).replace('.', ','));
        file.close();
        best[round % 2] = std::min(best[round % 2], fit({file.fileName()}).wall);
    }
    std::printf("A million rows: %.2f s with points, and %.2f times that with commas\n", best[0],
                best[1] / best[0]);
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
    const std::vector<double> minute = evenTimes(60, 100);
    std::printf("With no headings: ");
    fitTable(folder.filePath("bare.csv"), minute, Swinging{.viscous = 0.01}.at(minute), false);
    compareDecimalMarks(folder);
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
