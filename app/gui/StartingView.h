#pragma once

#include <QStringList>

namespace pendula {

struct Workspace;

/// Lists the names that `--view` takes, which users' settings may hold too.
[[nodiscard]] QStringList viewKeys();

/// Adds to the open scene the panes that a view stands for.
void arrangeFor(const QString &view, Workspace &workspace);

/// Brings up the page or the gallery that a view stands for. The window must exist.
void turnTo(const QString &view, Workspace &workspace);

} // namespace pendula
