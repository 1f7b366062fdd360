#pragma once

#include "app/files/SceneFile.h"

#include <memory>

namespace pendula {

/// One of the files that a class has sent. It is known by what it holds, whatever it is called.
struct HandIn {
    QString path;                          ///< For one in a zip, as if that were a folder.
    std::shared_ptr<const SceneFile> file; ///< Null if it holds none that can be read,
    QString cause;                         ///< for this reason.
    bool isDamaged = false;                ///< It may have been meant for a hand-in.
};

/// The files among `paths`, and in their order all that are in each folder and in those below it,
/// each once. Only a system's own litter is left out, such as `.DS_Store`.
[[nodiscard]] QStringList handInsAt(const QStringList &paths);

/// The file at `path`, or each file in it if it is a zip that has any scene. It is never empty.
[[nodiscard]] QList<HandIn> readHandIns(const QString &path);

} // namespace pendula
