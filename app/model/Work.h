#pragma once

#include "app/io/SceneFile.h"
#include "app/model/Document.h"

namespace pendula {

// Work is what cannot be set up again in a minute: trials, readings, replies, an assignment and its
// draft.

/// Whether `scene` has work, other than a draft, that `other` lacks.
[[nodiscard]] bool hasWorkBeyond(const Scene &scene, const Scene &other);

/// Whether it has any work that its file, as that now is on the disk, lacks.
[[nodiscard]] bool hasWorkInNoFile(const Document::Content &content);

/// Whether leaving it is worth a question: a file with changes, or else work that has no file.
[[nodiscard]] bool isWorthSaving(const Document::Content &content);

/// Whether its file is there, and is no longer what was opened or last saved.
[[nodiscard]] bool hasChangedOnDisk(const Document::Content &content);

/// None if there is no scene at `path` that can be read.
[[nodiscard]] std::optional<SceneFile> sceneOnDisk(const QString &path);

/// What is kept of it for recovery.
[[nodiscard]] SceneFile keepsakeOf(const Document::Content &content);

/// As in "3 trials, 1 reply, an assignment".
[[nodiscard]] QString workText(const SceneFile &file);

} // namespace pendula
