#include "app/cli/Command.h"
#include "app/files/Files.h"
#include "app/text/Text.h"

namespace pendula {

Command sceneCommand()
{
    return {.name = "scene",
            .summary = Text::tr("Write the scene file, with every parameter."),
            .options = {outputOption()},
            .examples = {"scene --preset damped --set gravity=mars -o mars.pendula"},
            .run = [](const QCommandLineParser &parser, const SceneFile &file) {
                writeOutput(parser,
                            [&](QIODevice &device) { writeAll(device, formatScene(file)); });
            }};
}

} // namespace pendula
