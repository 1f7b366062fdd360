#pragma once

#include "app/features/classwork/AssignmentDraft.h"
#include "app/scene/Scene.h"

#include <optional>

namespace pendula {

/// Scenes are written in this format, and every earlier one opens too.
inline constexpr int sceneFormatVersion = 3;
inline constexpr qint64 maxSceneBytes = 8LL * 1024 * 1024;

/// A scene with what may accompany it in a file.
struct SceneFile {
    Scene scene;
    QString title;
    std::optional<double> time; ///< s at which it opens, paused. A picture's scene has one.
    bool isFromPicture = false;
    // These two are only in what the app keeps for itself.
    std::optional<AssignmentDraft> draft;
    QString origin; ///< The digest of the link's scene that this was begun from.
    /// What reading it lost or had to choose, as clauses like those of an error. They are about the
    /// text that it came from, and so are neither saved nor compared.
    QStringList warnings;

    bool operator==(const SceneFile &other) const
    {
        return scene == other.scene && title == other.title && time == other.time
               && isFromPicture == other.isFromPicture && draft == other.draft
               && origin == other.origin;
    }
};

/// Reads a `.pendula` file: JSON, or the short form. Throws InputError with the cause.
[[nodiscard]] SceneFile parseScene(const QByteArray &json);

/// It has the parameters as exact numbers, one to a line.
[[nodiscard]] QByteArray formatScene(const SceneFile &file);

/// One line that holds only what differs from the defaults, for a chat or a class page.
[[nodiscard]] QString formatShortScene(const Scene &whole);

/// Reads pasted text: a short scene or a whole file, with any words around it.
[[nodiscard]] SceneFile parsePastedScene(const QString &text);

/// Mail and chat wrap long lines anywhere, may leave invisible marks where they do, and start each
/// line of a quotation with ">".
[[nodiscard]] QString withoutWrapping(QString text);

} // namespace pendula
