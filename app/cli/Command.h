#pragma once

#include "app/features/export/Export.h"
#include "app/files/SceneOptions.h"

namespace pendula {

/// One command of `pendula-cli`. Its name, options and output are permanent.
struct Command {
    QString name;
    QString summary;
    QList<QCommandLineOption> options;
    QStringList examples;
    /// Throws Error, or InputError for what the user gave.
    void (*run)(const QCommandLineParser &parser, const SceneFile &file);
    /// Whether it needs fonts, and so a QGuiApplication, which is slow to start.
    bool (*draws)(const QCommandLineParser &parser) = [](const QCommandLineParser &) {
        return false;
    };
    /// Whether it runs the scene with the scene's own integrator and step.
    bool usesMethod = false;
    /// Set if it takes something other than one scene, and reads that itself.
    QString operands;
    QString operandsHelp;
};

[[nodiscard]] Command runCommand();
[[nodiscard]] Command parametersCommand();
[[nodiscard]] Command sceneCommand();
[[nodiscard]] Command renderCommand();
[[nodiscard]] Command cardCommand();
[[nodiscard]] Command sectionCommand();
[[nodiscard]] Command mapCommand();
[[nodiscard]] Command sweepCommand();
[[nodiscard]] Command markCommand();
[[nodiscard]] Command scormCommand();
[[nodiscard]] Command fitCommand();
[[nodiscard]] std::vector<Command> measureCommands();

// What several commands share.

[[nodiscard]] QCommandLineOption outputOption();
/// Gives `write` the file named by `-o`, which is written whole or not at all, or else stdout.
void writeOutput(const QCommandLineParser &parser, const std::function<void(QIODevice &)> &write);
/// Gives it stdout, whatever `-o` says.
void printOutput(const std::function<void(QIODevice &)> &write);
/// Not if rows scroll past on the terminal, which is progress enough.
[[nodiscard]] bool wantsProgressBar(const QCommandLineParser &parser);
/// By the suffix of `-o`: a still picture, or else CSV.
[[nodiscard]] Format readTableOrPictureFormat(const QCommandLineParser &parser);
[[nodiscard]] bool asksForPicture(const QCommandLineParser &parser);

/// A whole number from 1.
[[nodiscard]] int readCount(const QCommandLineParser &parser, const QString &option, Unit unit,
                            int most);
[[nodiscard]] QCommandLineOption threadsOption();
/// Zero for one for each core.
[[nodiscard]] int readThreads(const QCommandLineParser &parser);
[[nodiscard]] QCommandLineOption toleranceOption(double usual);
[[nodiscard]] double readTolerance(const QCommandLineParser &parser);

[[nodiscard]] QCommandLineOption durationOption(double usual = 10);
/// In s: `--duration`, else a picture's time, else the scene's stop time, else `usual`.
[[nodiscard]] double readDuration(const QCommandLineParser &parser, const SceneFile &file,
                                  double usual = 10);

/// Reads a path, or lesson:NAME.
[[nodiscard]] SceneFile teachersFile(const QString &given);

/// Throws InputError unless the tool can work on this pendulum.
void checkServed(ChaosTool tool, const SceneFile &file);

} // namespace pendula
