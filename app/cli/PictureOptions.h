#pragma once

#include "app/features/export/Page.h"

#include <QCommandLineParser>

namespace pendula {

/// Gives the options that every command which draws has. `sizeName` names that of the size.
[[nodiscard]] QList<QCommandLineOption> pictureOptions(const QString &sizeName = "size");

/// Reads those into `figure`. Throws InputError, also if one is given for a table.
[[nodiscard]] FigureOptions readPictureOptions(const QCommandLineParser &parser, Format format,
                                               FigureOptions figure = {},
                                               const QString &sizeName = "size");

} // namespace pendula
