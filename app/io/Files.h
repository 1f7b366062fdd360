#pragma once

#include "app/io/SceneFile.h"

#include <functional>

class QIODevice;
class QImage;

namespace pendula {

/// The PNG text field that holds a picture's scene.
inline constexpr QLatin1StringView sceneTextKey("pendula-scene");

/// Reads a `.pendula` file, or the scene inside an exported PNG.
/// Throws InputError, naming the file and the cause.
[[nodiscard]] SceneFile openScene(const QString &path);
/// False for a file that is more likely a table.
[[nodiscard]] bool looksLikeSceneFile(const QString &path);
/// The same as openScene, but an error has only the cause.
[[nodiscard]] SceneFile readSceneAt(const QString &path);
[[nodiscard]] QString cannotOpenText(const QString &path, const QString &cause);

/// Replaces the file at `path` with what `write` produces, whole or not at all; in a folder that
/// takes no new file, it is written in place. Throws Error, naming the file and the cause, and lets
/// through whatever `write` throws.
void writeFile(const QString &path, const std::function<void(QIODevice &)> &write);

/// Throws Error unless every byte was accepted.
void writeAll(QIODevice &device, QByteArrayView bytes);
void writePng(QIODevice &device, const QImage &image);

void saveScene(const QString &path, const SceneFile &file);

} // namespace pendula
