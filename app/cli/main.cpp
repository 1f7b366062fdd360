#include "app/cli/Command.h"
#include "app/drawing/Fonts.h"
#include "app/files/Presets.h"
#include "app/platform/System.h"
#include "app/scene/parameters/Checks.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QGuiApplication>
#include <QLocale>
#include <QTextStream>

using namespace pendula;

namespace {

QString examplesText(const QStringList &examples)
{
    return Text::tr("\nExamples:\n") + "  pendula-cli " + examples.join("\n  pendula-cli ") + u'\n';
}

QString overview(const std::vector<Command> &commands)
{
    QString text = Text::tr("Usage: pendula-cli COMMAND [FILE] [--preset NAME] [--set "
                            "KEY=VALUE]... [options]\n\nCommands:\n");
    QStringList examples;
    for (const Command &command : commands) {
        text += "  " + command.name.leftJustified(18) + command.summary + u'\n';
        examples << command.examples.first();
    }
    return text + examplesText(examples)
           + Text::tr("\npendula-cli COMMAND --help lists a command's options.\n");
}

const Command &findCommand(const std::vector<Command> &commands, const QString &name)
{
    QStringList names;
    for (const Command &command : commands) {
        if (command.name == name.toLower())
            return command;
        names << command.name;
    }
    throw InputError(
        Text::tr("%1 is not a command; begin with one of %2").arg(quoted(name), names.join(", ")));
}

int answer(const QString &text)
{
    QTextStream(stdout) << text;
    return Done;
}

int run(int &argc, char **argv)
{
    std::vector commands{runCommand(),  parametersCommand(), sceneCommand(), renderCommand(),
                         cardCommand(), sectionCommand(),    mapCommand(),   sweepCommand(),
                         markCommand(), scormCommand(),      fitCommand()};
    std::ranges::copy(measureCommands(), std::back_inserter(commands));
    const QString version = "pendula-cli " PENDULA_VERSION "\n";
    if (argc < 2)
        throw InputError(Text::tr("A command is needed.\n\n") + overview(commands).trimmed());
    const QString first = QString::fromLocal8Bit(argv[1]);
    const QString second = argc > 2 ? QString::fromLocal8Bit(argv[2]) : QString();
    const bool isMeasure = first.toLower() == "measure";
    if ((isMeasure && second == "--help") || first == "--help" || first == "-h" || first == "help")
        return answer(overview(commands));
    if (first == "--version")
        return answer(version);

    const Command &command =
        findCommand(commands, isMeasure ? (first + u' ' + second).trimmed() : first);
    useNoDisplay();
    auto application = std::make_unique<QCoreApplication>(argc, argv);

    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    const bool takesScene = command.operands.isEmpty();
    if (takesScene)
        parser.addPositionalArgument("FILE", Text::tr("A scene, or a PNG exported by Pendula."),
                                     command.name + " [FILE]");
    else
        parser.addPositionalArgument(command.operands, command.operandsHelp,
                                     command.name + u' ' + command.operands);
    takesScene ? addSceneOptions(parser) : addHelpOptions(parser);
    parser.addOptions(command.options);
    if (!parser.parse(QCoreApplication::arguments()))
        throw InputError(parser.errorText());
    if (parser.isSet("help"))
        return answer(parser.helpText() + examplesText(command.examples));
    if (parser.isSet("version"))
        return answer(version);
    if (command.draws(parser)) {
        application.reset();
        application = std::make_unique<QGuiApplication>(argc, argv);
        loadFonts();
    }

    if (!takesScene) {
        command.run(parser, {});
        return Done;
    }
    SceneFile file = readSceneSource(parser, parser.positionalArguments().mid(isMeasure ? 2 : 1));
    const Scene opened = file.scene;
    applySetOptions(parser, file.scene);
    if (parser.isSet("preset") && hasOutgrownTitle(file.title, opened, file.scene))
        file.title.clear();
    if (command.usesMethod)
        checkStep(file.scene);
    command.run(parser, file);
    return Done;
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setApplicationName("pendula-cli");
    useBinaryOutput();
    QLocale::setDefault(QLocale::c()); // Scripts get the same output everywhere.
    return reportingErrors([&] { return run(argc, argv); });
}
