#pragma once

#include "app/scene/Scene.h"

#include <optional>

namespace pendula {

/// The newest. Every earlier one opens too, and a scene is written as the earliest that can hold
/// it.
inline constexpr int sceneFormatVersion = 2;
inline constexpr qint64 maxSceneBytes = 8LL * 1024 * 1024;

/// A scene with what may accompany it in a file.
struct SceneFile {
    Scene scene;
    QString title;
    std::optional<double> time; ///< s at which it opens, paused. A picture's scene has one.
    bool isFromPicture = false;
    std::optional<AssignmentDraft> draft; ///< Only in what the app keeps for itself.

    bool operator==(const SceneFile &) const = default;
};

/// Reads the JSON of a `.pendula` file. Throws InputError with the cause.
[[nodiscard]] SceneFile parseScene(const QByteArray &json);

/// Parameters as exact numbers, one to a line: all of version 1, and later ones that are set.
[[nodiscard]] QByteArray formatScene(const SceneFile &file);

/// The earliest format version that can hold it.
[[nodiscard]] int versionNeededBy(const SceneFile &file);

/// One line that holds only what differs from the defaults, for a chat or a class page.
[[nodiscard]] QString formatShortScene(const Scene &whole);

/// Reads pasted text: a short scene or a whole file, with any words around it.
[[nodiscard]] SceneFile parsePastedScene(const QString &text);

} // namespace pendula
