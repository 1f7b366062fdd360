#pragma once

#include "app/files/SceneFile.h"

namespace pendula {

struct Preset {
    QString name; ///< For `--preset`; never rename.
    SceneFile file;
};

/// Lists the scenes in resources/experiments, in the order of the gallery.
[[nodiscard]] const std::vector<Preset> &presets();

/// Lists the scenes in resources/lessons, each at its first step.
[[nodiscard]] const std::vector<Preset> &lessons();

/// Throws InputError, listing the names, if there is none of that name.
[[nodiscard]] SceneFile builtInLesson(const QString &name);

/// Gives the built-in experiment that has this one's text and card, or null.
[[nodiscard]] const Preset *presetWithTextOf(const Experiment &experiment);
[[nodiscard]] bool hasOwnText(const Experiment &experiment);

/// Whether `opened` is the built-in experiment of this title, and `now` has a motion that its
/// controls cannot give. Any other title is the user's.
[[nodiscard]] bool hasOutgrownTitle(const QString &title, const Scene &opened, const Scene &now);

/// Finds a preset in any letter case. Throws InputError, listing the names, if there is none.
[[nodiscard]] const Preset &preset(const QString &name);

} // namespace pendula
