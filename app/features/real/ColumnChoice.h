#pragma once

#include "app/features/real/ColumnTraits.h"

namespace pendula {

using Columns = std::vector<const ColumnTraits *>;

/// The columns of each run, where a logger has put several side by side. A column that belongs to
/// none, such as a shared time, is in each.
[[nodiscard]] std::vector<Columns> runsOf(const Survey &survey);

/// The best clock, or null.
[[nodiscard]] const ColumnTraits *clockAmong(const Columns &columns);

/// The columns that tell most about the swing.
struct SwingColumns {
    /// Places are x and y of one bob, or of two.
    enum class Form { One, TwoAngles, Places };

    Form form = Form::One;
    Columns columns;         ///< Empty if there is none.
    bool hasGravity = false; ///< An axis beside it reads as a still accelerometer does.
};

[[nodiscard]] SwingColumns swingAmong(const Columns &columns);

} // namespace pendula
