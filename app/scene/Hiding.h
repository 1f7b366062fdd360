#pragma once

#include "app/scene/Quantity.h"
#include "app/scene/parameters/Parameter.h"

#include <optional>

namespace pendula {

// The one place that decides what an assignment's hidden values keep from a pupil. Whatever is
// shown or written takes its settings and measurements from here, and LayersTest sees that nothing
// else asks what is hidden. All is withheld but what is listed as safe, so a new unit is too.

/// None if it is hidden.
[[nodiscard]] std::optional<double> shownSetting(const Scene &scene, const Parameter &row);
/// For people, as in "2.00 m" or "hidden".
[[nodiscard]] QString shownSettingText(const Scene &scene, const Parameter &row, bool degrees);

/// In SI. None if a value in its unit would give a hidden one away.
[[nodiscard]] std::optional<double> shownValue(const Scene &scene, const Quantity &quantity,
                                               const Moment &moment);
/// Whether anything that is worked out from the run may be shown in this unit.
[[nodiscard]] bool mayShow(const Scene &scene, Unit unit);
/// Takes the unit as an axis spells it.
[[nodiscard]] bool mayShow(const Scene &scene, const UnitSpelling &spelling);
/// Whether an instrument may give the period, and spare a pupil the timing.
[[nodiscard]] bool mayShowPeriod(const Scene &scene);
/// Whether what theory makes of the settings may be shown, such as a mode or the exact period.
[[nodiscard]] bool mayShowTheory(const Scene &scene);

/// Whether a pupil has yet to give the code that decides the hidden values. Time stands still until
/// then, so that nothing is measured of a pendulum that is not theirs.
[[nodiscard]] bool awaitsGroup(const Scene &scene);

/// Stands in for a graph, a table or an instrument that is withheld.
[[nodiscard]] QString withheldText();

} // namespace pendula
