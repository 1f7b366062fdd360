#pragma once

#include "app/files/Files.h"
#include "app/model/Messages.h"
#include "app/model/Preferences.h"
#include "app/text/Error.h"

namespace pendula {

/// Writes a small file, remembers its folder, and tells the user how that ended.
inline void saveFile(const QString &path, Preferences &preferences, Messages &messages,
                     const std::function<void(QIODevice &)> &write)
{
    try {
        writeFile(path, write);
        preferences.noteFolderOf(path);
        messages.saved(path);
    } catch (const Error &error) {
        emit messages.failed(error.message());
    }
}

} // namespace pendula
