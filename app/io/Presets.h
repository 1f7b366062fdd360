#pragma once

#include "app/io/SceneFile.h"

namespace pendula {

struct Preset {
    QString name; ///< For `--preset`; never rename.
    SceneFile file;
};

/// The scenes of resources/presets, in menu order.
[[nodiscard]] const std::vector<Preset> &presets();

/// The same for resources/lessons, each at its first step.
[[nodiscard]] const std::vector<Preset> &lessons();

/// Finds a preset in any letter case. Throws InputError, listing the names, if there is none.
[[nodiscard]] const Preset &preset(const QString &name);

} // namespace pendula
