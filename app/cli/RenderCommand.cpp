#include "app/cli/Command.h"
#include "app/cli/ProgressBar.h"
#include "app/figure/DataCharts.h"
#include "app/io/Export.h"
#include "app/io/Video.h"
#include "app/scene/Error.h"
#include "app/scene/Text.h"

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

QSize readPictureSize(const QCommandLineParser &parser, Format format)
{
    if (!parser.isSet("size"))
        return defaultPictureSize(format);
    const QStringList papers{"a4", "letter", "a4-portrait", "letter-portrait"};
    if (const auto paper = papers.indexOf(parser.value("size").trimmed().toLower()); paper >= 0)
        return paperSize(static_cast<Paper>(paper % 2), paper >= 2);
    return readSizeOption(parser, smallestPictureSide, largestPictureSide(format));
}

void render(const QCommandLineParser &parser, const SceneFile &file)
{
    const Format format = readFormat(parser);
    if (parser.value("caption").size() > FigureOptions::maxCaptionLength)
        throw InputError(Text::tr("--caption: it is longer than %1 characters")
                             .arg(FigureOptions::maxCaptionLength));

    const double end = readDuration(parser, file);
    const Recording recording(Simulation(file.scene.setups()),
                              std::max(file.scene.look.persistence, spectrumSeconds));
    Export job{.scene = file.scene, .recording = recording, .end = end};
    using View = FigureOptions::View;
    const int view =
        readChoiceOption(parser, "view", {"trails", "stage", "graph1", "graph2", "all", "phase"});
    if (view > static_cast<int>(View::All))
        job.scene.graphs[0] = GraphSettings::usual(0);
    const auto size = readPictureSize(parser, format);
    const int background = readChoiceOption(parser, "background", {"light", "dark", "transparent"});
    job.figure = {.size = size,
                  .view = view > static_cast<int>(View::All) ? View::Plot : static_cast<View>(view),
                  .background = static_cast<FigureOptions::Background>(background),
                  .caption = parser.value("caption"),
                  .legend = !parser.isSet("no-legend"),
                  .scaleBar = !parser.isSet("no-scale-bar"),
                  .parameterLine = !parser.isSet("no-parameter-line")};

    if (const QString warning = videoWarning(format, job.figure.size); !warning.isEmpty())
        tell(warning);
    ProgressBar bar;
    writeOutput(parser, [&](QIODevice &device) {
        writeExport(device, format, job, [&](double share) { bar.show(share); });
    });
    if (std::min(job.end, file.scene.look.persistence) > History::keptSeconds)
        tell(Text::tr("A trail holds its last %1 s; what came before is not drawn")
                 .arg(History::keptSeconds));
}

} // namespace

Command renderCommand()
{
    return {.name = "render",
            .summary = Text::tr("Draw a PNG, SVG, PDF, MP4 or GIF, by the suffix of -o."),
            .options = {durationOption(),
                        {"size", Text::tr("In px; or a4, letter, a4-portrait, letter-portrait."),
                         "WxH"},
                        {"view", Text::tr("stage (default), trails, phase, graph1, graph2 or all."),
                         "VIEW", "stage"},
                        {"background", Text::tr("light (default), dark or transparent."), "NAME",
                         "light"},
                        {"caption", Text::tr("Plain text above the picture."), "TEXT"},
                        {"no-legend", Text::tr("Leave out the legend.")},
                        {"no-scale-bar", Text::tr("Leave out the scale bar.")},
                        {"no-parameter-line", Text::tr("Leave out the settings and the time.")},
                        outputOption()},
            .examples = {"render --preset butterfly --duration 14 --view all -o worksheet.pdf",
                         "render --set persistence=all --duration 120 --view trails --size "
                         "3840x2160 -o poster.png"},
            .run = render,
            .draws = [](const QCommandLineParser &) { return true; }};
}

} // namespace pendula
