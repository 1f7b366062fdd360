// Export times for a trail of 100,000 segments, and the memory that long streams take.
// Usage: bench-export [pictures]   With that word it leaves the streams out.

#include "app/features/export/Export.h"
#include "app/files/Files.h"
#include "app/files/Presets.h"
#include "app/scene/parameters/KeyValue.h"
#include "tests/bench/PeakMemory.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QTemporaryDir>

using namespace pendula;

namespace {

void measure(const QString &name, Format format, const Export &job)
{
    const QTemporaryDir folder;
    QElapsedTimer timer;
    timer.start();
    writeFile(folder.filePath("a"),
              [&](QIODevice &file) { writeExport(file, format, job, [](double) {}); });
    std::printf("%-28s %6.2f s %7.2f MB on disk %5.0f MB peak\n", qPrintable(name),
                double(timer.elapsed()) / 1000, double(QFile(folder.filePath("a")).size()) / 1e6,
                peakMemory());
    std::fflush(stdout);
}

} // namespace

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    Scene scene = preset("triple-twin").file.scene;

    // First, while the peak is still theirs. Each simulates as it goes, as the command line does.
    for (const Format format :
         argc > 1 ? QList<Format>() : QList{Format::Csv, Format::Mp4, Format::Gif}) {
        for (const double seconds : {30, 300}) {
            Export job{.scene = scene,
                       .recording = Recording(Simulation(scene.physics.setups()),
                                              scene.presentation.look.persistence),
                       .end = seconds};
            job.figure.size = {640, 480};
            measure(QString("%1 of %2 s").arg(formatSuffixes().at(int(format))).arg(seconds),
                    format, job);
        }
    }

    assign(scene, "persistence=all");
    Export job{
        .scene = scene, .recording = Recording(Simulation(scene.physics.setups())), .end = 250};
    runTo(job.recording, job.end, [](double, double) {});
    for (const QString colouring : {"speed", "solid", "fading"}) {
        assign(scene, "trail", colouring);
        job.scene = scene;
        for (const Format format : {Format::Png, Format::Svg, Format::Pdf}) {
            job.figure.size =
                format == Format::Png ? QSize(3840, 2160) : defaultPictureSize(format);
            measure(formatSuffixes().at(int(format)) + ", " + colouring, format, job);
        }
    }
}
