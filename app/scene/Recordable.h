#pragma once

#include "app/scene/Parameter.h"

namespace pendula {

/// Something that a trial can hold.
struct Recordable {
    QString key; ///< Saved in scene files; never rename.
    QString symbol;
    QString label;
    Unit unit;
    bool followsAngleUnit = false;
    int link = -1;
    bool isSetting = false;
    /// The key of the quantity whose present value it is, if any; see Quantity::onChainOf.
    QString quantity;
    int since = 1; ///< The first version of the scene format that has it.
};

/// The measurements, then the settings of A, then those in which B may differ.
[[nodiscard]] const std::vector<Recordable> &recordables();

/// Whether a trial notes this setting.
[[nodiscard]] bool isRecorded(const Parameter &row);

} // namespace pendula
