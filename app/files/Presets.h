#pragma once

#include "app/files/SceneFile.h"

namespace pendula {

struct Preset {
    QString name; ///< For `--preset`; never rename.
    SceneFile file;
};

/// The scenes of resources/presets, in menu order.
[[nodiscard]] const std::vector<Preset> &presets();

/// Lists the scenes in resources/lessons, each at its first step.
[[nodiscard]] const std::vector<Preset> &lessons();

/// Lists the scenes in resources/reading, which the buttons of the Read view set up.
[[nodiscard]] const std::vector<Preset> &readingScenes();

/// Throws InputError, listing the names, if there is none of that name.
[[nodiscard]] SceneFile builtInLesson(const QString &name);

/// Whether `opened` is the preset or the reading's scene of this title, and `now` has other motion.
/// Any other title is the user's.
[[nodiscard]] bool hasOutgrownTitle(const QString &title, const Scene &opened, const Scene &now);

/// Finds a preset in any letter case. Throws InputError, listing the names, if there is none.
[[nodiscard]] const Preset &preset(const QString &name);

} // namespace pendula
