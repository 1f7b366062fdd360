#pragma once

#include "app/scene/Tools.h"

#include <QStringList>

#include <vector>

namespace pendula {

/// One row of the table of chaos tools, which drives the parameter, its buttons and its panel.
struct ChaosToolInfo {
    ChaosTool tool;
    QString key; ///< Saved in scene files; never rename.
    QString label;
    QString advice;       ///< What it shows, and what to try.
    QStringList controls; ///< Parameter keys
};

/// In menu order.
[[nodiscard]] const std::vector<ChaosToolInfo> &chaosTools();
[[nodiscard]] const ChaosToolInfo &infoOf(ChaosTool tool);

} // namespace pendula
