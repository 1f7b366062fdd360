#pragma once

#include "app/files/SceneFile.h"
#include "app/scene/parameters/Parameter.h"

#include <QCommandLineParser>
#include <QSize>

namespace pendula {

// Command-line options that `pendula` and `pendula-cli` share. Each reader throws InputError.

enum ExitStatus { Done = 0, CouldNotFinish = 1, BadInput = 2 };

/// Adds `--help` and `--version`.
void addHelpOptions(QCommandLineParser &parser);
/// Adds those, `--preset` and `--set`.
void addSceneOptions(QCommandLineParser &parser);

/// The one file among `files`, or the preset, or else the defaults. Tells the file's warnings.
[[nodiscard]] SceneFile readSceneSource(const QCommandLineParser &parser, const QStringList &files);
/// Applies each `--set` in turn.
void applySetOptions(const QCommandLineParser &parser, Scene &scene);

/// Reads `text`, which is an option's value or a part of it. The error starts with the option's
/// name.
[[nodiscard]] double readPart(const QString &option, const QString &text, const Parameter &form);

/// The value of an option that is a time in s.
[[nodiscard]] double readSecondsOption(const QCommandLineParser &parser, const QString &option,
                                       Parameter::Range valid);

/// The place in `choices` of an option's value.
[[nodiscard]] int readChoiceOption(const QCommandLineParser &parser, const QString &option,
                                   const QStringList &choices);

/// Reads a size whose sides are each from `smallest` to `largest` px.
[[nodiscard]] QSize readSizeOption(const QCommandLineParser &parser, int smallest, int largest,
                                   const QString &option = "size");

/// Writes a line to standard error, under the program's name.
void tell(const QString &message);

/// Runs a program's work. An Error becomes a line on standard error, and the matching status.
[[nodiscard]] int reportingErrors(const std::function<int()> &work);

} // namespace pendula
