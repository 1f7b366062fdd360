#pragma once

#include "app/files/SceneFile.h"
#include "app/model/Document.h"

namespace pendula {

// Work is what cannot be set up again in a minute: trials, readings, all that a pupil has written,
// an assignment and its draft.

/// What a window has open, and when that was last worked on.
struct DatedContent {
    Document::Content content;
    QDateTime time;
};

/// Whether `scene` has work, other than a draft, that `other` lacks.
[[nodiscard]] bool hasWorkBeyond(const Scene &scene, const Scene &other);

/// Whether going from `before` to `after` loses the readings, the assignment or all the trials.
[[nodiscard]] bool dropsWork(const Scene &before, const Scene &after);

/// Whether it has any work that its file, as that now is on the disk, lacks.
[[nodiscard]] bool hasWorkInNoFile(const Document::Content &content);

/// Whether leaving it is worth a question: a file with changes, or else work that has no file.
[[nodiscard]] bool isWorthSaving(const Document::Content &content);

/// Whether its file is there, and is no longer what was opened or last saved.
[[nodiscard]] bool hasChangedOnDisk(const Document::Content &content);

/// Whether its file was saved under another pupil's name than it now has.
[[nodiscard]] bool hasChangedHands(const Document::Content &content);

/// What opening `file` gives. `path` is where it was read from, if anywhere, and `unedited` its
/// scene as it was read, if that has been changed since. The content has no path if Save must never
/// write there: over a picture, a whole class's blank copy, or work with a pupil's name in it.
[[nodiscard]] Document::Content contentOf(const SceneFile &file, const QString &path = {},
                                          const std::optional<Scene> &unedited = {});

/// None if there is no scene at `path` that can be read.
[[nodiscard]] std::optional<SceneFile> sceneOnDisk(const QString &path);

/// What is kept of it for recovery.
[[nodiscard]] SceneFile recoveryCopyOf(const Document::Content &content);

/// Gives the content that a recovery copy opens as. It has no file, so saving it overwrites nothing
/// unasked.
[[nodiscard]] Document::Content recoveredContent(const SceneFile &copy);

/// Whether no pupil has begun on it.
[[nodiscard]] bool isBlank(const Scene &scene);

/// Names what a link holds, for the `origin` of the work that is begun from it. The name is stored,
/// so it depends neither on the format's version nor on parameters that are at their defaults.
[[nodiscard]] QString originOf(const SceneFile &file);

/// Whether `content` is work on what `file` holds: on its lesson or assignment, or else on its
/// scene.
[[nodiscard]] bool isBegunFrom(const Document::Content &content, const SceneFile &file);

/// As in "Pupil A · Group red · 4/1/27 10:30 · 3 trials".
[[nodiscard]] QString keptWorkText(const SceneFile &file, const QDateTime &time);

/// As in "3 trials, 1 reply, an assignment".
[[nodiscard]] QString workText(const SceneFile &file);

} // namespace pendula
