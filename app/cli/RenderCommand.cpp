#include "app/cli/Command.h"
#include "app/cli/PictureOptions.h"
#include "app/cli/ProgressBar.h"
#include "app/features/export/Export.h"
#include "app/features/export/Video.h"
#include "app/features/plots/SpectrumChart.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QFileInfo>

namespace pendula {
namespace {

Format readFormat(const QCommandLineParser &parser)
{
    const auto index =
        formatSuffixes().indexOf(QFileInfo(parser.value("output")).suffix().toLower());
    if (index < 0 || static_cast<Format>(index) == Format::Csv)
        throw InputError(Text::tr("-o needs a file that ends in .png, .svg, .pdf, .mp4 or .gif"));
    return static_cast<Format>(index);
}

/// The seconds of the run that a picture or a frame may look back on.
double secondsToKeep(const Scene &scene)
{
    const Simulation start(scene.physics.setups());
    // An exposure needs its oldest strokes once more, to take them out.
    return std::max({scene.presentation.look.persistence + 30, spectrumSeconds,
                     Graph(scene, 0, start).secondsShown(scene),
                     Graph(scene, 1, start).secondsShown(scene)});
}

void render(const QCommandLineParser &parser, const SceneFile &file)
{
    const Format format = readFormat(parser);
    const double end = readDuration(parser, file);
    const Recording recording(Simulation(file.scene.physics.setups()), secondsToKeep(file.scene));
    Export job{.scene = file.scene, .recording = recording, .end = end};
    if (parser.isSet("start"))
        job.recording.clearedAt = job.start =
            readSecondsOption(parser, "start", parameter("stop").valid);
    if (parser.isSet("start") && job.start >= job.end)
        throw InputError(Text::tr("--start: it must be before the end, at %1 s").arg(job.end));
    using View = FigureOptions::View;
    const int view =
        readChoiceOption(parser, "view", {"trails", "stage", "graph1", "graph2", "all", "phase"});
    if (view > static_cast<int>(View::All))
        job.scene.presentation.graphs[0] = GraphSettings::usual(0);
    job.figure = readPictureOptions(
        parser, format,
        {.view = view > static_cast<int>(View::All) ? View::Plot : static_cast<View>(view),
         .scaleBar = !parser.isSet("no-scale-bar")});
    // Every scene has the gate, so by itself that asks for nothing.
    if (!parser.isSet("no-instruments")
        && (parser.isSet("instruments") || job.scene.presentation.hangsFromBeam()
            || job.scene.presentation.layout.instruments
            || job.scene.presentation.tools != Tools()))
        job.figure.instruments.emplace();

    if (const QString warning = videoWarning(format, job.figure.size); !warning.isEmpty())
        tell(warning);
    ProgressBar bar;
    writeOutput(parser, [&](QIODevice &device) {
        writeExport(device, format, job, [&](double share) { bar.show(share); });
    });
    if (std::min(job.end, file.scene.presentation.look.persistence) > History::keptSeconds)
        tell(Text::tr("A trail holds its last %1 s; what came before is not drawn")
                 .arg(History::keptSeconds));
}

} // namespace

Command renderCommand()
{
    return {
        .name = "render",
        .summary = Text::tr("Draw a PNG, SVG, PDF, MP4 or GIF, by the suffix of -o."),
        .options =
            QList<QCommandLineOption>{
                durationOption(),
                {"start", Text::tr("The simulated time at which a clip or a trail begins."), "S"},
                {"view", Text::tr("stage (default), trails, phase, graph1, graph2 or all."), "VIEW",
                 "stage"},
                {"no-scale-bar", Text::tr("Leave out the scale bar.")},
                {"instruments", Text::tr("Show the period gate even if it is the only one out.")},
                {"no-instruments", Text::tr("Leave out arrows, bars and instruments.")},
                outputOption()}
            + pictureOptions(),
        .examples = {"render --preset butterfly --duration 14 --view all -o worksheet.pdf",
                     "render --set persistence=all --duration 120 --view trails --size "
                     "3840x2160 -o poster.png"},
        .run = render,
        .draws = [](const QCommandLineParser &) { return true; },
        .usesMethod = true};
}

} // namespace pendula
