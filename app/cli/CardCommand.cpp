#include "app/cli/Command.h"
#include "app/features/export/CardPicture.h"
#include "app/files/Files.h"
#include "app/text/Text.h"

namespace pendula {

Command cardCommand()
{
    const auto draw = [](const QCommandLineParser &parser, const SceneFile &file) {
        const QImage picture = cardPicture(file.scene, cardSize, true, [](double) {});
        writeOutput(parser, [&](QIODevice &device) { writePng(device, picture); });
    };
    return {.name = "card",
            .summary = Text::tr("Draw a scene's small picture, as the gallery has it, as PNG."),
            .options = {outputOption()},
            .examples = {"card --preset butterfly -o card.png"},
            .run = draw,
            .draws = [](const QCommandLineParser &) { return true; },
            .usesMethod = true};
}

} // namespace pendula
