#pragma once

#include "app/files/SceneFile.h"
#include "app/platform/WholeFile.h"

class QImage;

namespace pendula {

/// The PNG text field that holds a picture's scene.
inline constexpr QLatin1StringView sceneTextKey("pendula-scene");

/// Reads a `.pendula` file, or the scene inside an exported PNG.
/// Throws InputError, naming the file and the cause.
[[nodiscard]] SceneFile openScene(const QString &path);
/// False for a file that is more likely a table.
[[nodiscard]] bool looksLikeSceneFile(const QString &path);
/// As openScene, but an error has only the cause.
[[nodiscard]] SceneFile readSceneFrom(QIODevice &device);
/// A scene and its video may have been moved together. `path` is where the scene now is.
[[nodiscard]] SceneFile withFilmBeside(SceneFile file, const QString &path);
[[nodiscard]] QString cannotOpenText(const QString &path, const QString &cause);

/// As replaceFile, for a file that the user has asked for. It may also be a pipe or a device, or in
/// a browser a download.
void writeFile(const QString &path, const std::function<void(QIODevice &)> &write);

void writePng(QIODevice &device, const QImage &image);

void saveScene(const QString &path, const SceneFile &file);

} // namespace pendula
