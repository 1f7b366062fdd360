#include "app/gui/Launch.h"

#include "app/features/real/Following.h"
#include "app/files/Files.h"
#include "app/files/SceneOptions.h"
#include "app/gui/StartingView.h"
#include "app/platform/Storage.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QFileInfo>

namespace pendula {
namespace {

/// Reads the options that matter before the application starts, and passes over the others.
struct EarlyParser : QCommandLineParser {
    explicit EarlyParser(const QStringList &arguments)
    {
        addOptions({QCommandLineOption(QStringList{"h", "help"}),
                    QCommandLineOption("version"),
                    {"screenshot", {}, "FILE"},
                    {"renderer", {}, "NAME"},
                    {"language", {}, "CODE"}});
        parse(arguments);
    }
};

} // namespace

bool wantsDisplay(const QStringList &arguments)
{
    const EarlyParser parser(arguments);
    return !parser.isSet("help") && !parser.isSet("version")
           && (!parser.isSet("screenshot")
               || parser.value("renderer").trimmed().toLower() == "gpu");
}

QString languageWanted(const QStringList &arguments)
{
    const EarlyParser parser(arguments);
    if (parser.isSet("help"))
        return "en";
    if (!parser.isSet("language"))
        return parser.isSet("screenshot")
                   ? QString()
                   : languageServing(Settings().value(languageKey).toString());
    const QString code = languageServing(parser.value("language"));
    if (code.isEmpty())
        throw InputError(QString("--language: %1 is none of %2")
                             .arg(quoted(parser.value("language")), languageCodes().join(", ")));
    return code;
}

Launch readLaunch(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Pendulums for the classroom, from one link to chaos in five."));
    parser.addPositionalArgument(
        "FILE", Text::tr("A scene, a PNG exported by Pendula, a table or a video."), "[FILE]");
    addSceneOptions(parser);
    parser.addOptions({
        {"size", Text::tr("The size of the window in px."), "WxH"},
        {"fullscreen", Text::tr("Fill the screen.")},
        {"theme", themeKeys().join(", "), "NAME"},
        {"view", viewKeys().join(", "), "NAME"},
        {"text-size", "100, 125, 150", "PERCENT"},
        {"language", languageCodes().join(", "), "CODE"},
        {"reduced-motion", Text::tr("Open every scene paused.")},
        {"renderer", rendererKeys().join(", "), "NAME", "auto"},
        {"screenshot", Text::tr("Save a picture of the window, and exit."), "FILE.png"},
        {"at", Text::tr("The simulated time of that picture."), "SECONDS"},
    });
    if (!parser.parse(arguments))
        throw InputError(parser.errorText());
    if (parser.isSet("version"))
        return {.answer = "pendula " PENDULA_VERSION "\n"};
    if (parser.isSet("help")) {
        return {.answer = parser.helpText() + Text::tr("\nExamples:\n")
                          + "  pendula --preset triple-twin --theme light\n"
                            "  pendula --set links=1 --set theta1=30deg --set gravity=moon\n"
                            "  pendula --preset butterfly --screenshot window.png --at 20\n"};
    }

    Launch launch;
    QStringList files = parser.positionalArguments();
    if (files.size() == 1 && QFileInfo(files[0]).isFile()
        && (isVideoFile(files[0]) || !looksLikeSceneFile(files[0])))
        launch.dataPath = QFileInfo(files.takeFirst()).absoluteFilePath();
    if (!files.isEmpty() || parser.isSet("preset") || parser.isSet("set")) {
        launch.path = files.value(0);
        launch.file = readSceneSource(parser, files);
        launch.unedited = launch.file->scene;
        applySetOptions(parser, launch.file->scene);
    }
    if (parser.isSet("size"))
        launch.size = readSizeOption(parser, 360, 8192);
    if (parser.isSet("theme"))
        launch.theme = static_cast<ThemeName>(readChoiceOption(parser, "theme", themeKeys()));
    if (parser.isSet("view"))
        launch.view = viewKeys().at(readChoiceOption(parser, "view", viewKeys()));
    if (parser.isSet("text-size"))
        launch.textPercent =
            100 + 25 * readChoiceOption(parser, "text-size", {"100", "125", "150"});
    launch.reducedMotion = parser.isSet("reduced-motion");
    launch.renderer = static_cast<Renderer>(readChoiceOption(parser, "renderer", rendererKeys()));
    launch.fullScreen = parser.isSet("fullscreen");

    launch.screenshotPath = parser.value("screenshot");
    if (parser.isSet("screenshot") && !launch.screenshotPath.endsWith(".png", Qt::CaseInsensitive))
        throw InputError(
            Text::tr("--screenshot: %1 should end in .png").arg(quoted(launch.screenshotPath)));
    if (parser.isSet("at") && !parser.isSet("screenshot"))
        throw InputError(Text::tr("--at goes with --screenshot"));
    if (parser.isSet("at"))
        launch.screenshotTime = readSecondsOption(parser, "at", parameter("stop").valid);
    return launch;
}

} // namespace pendula
