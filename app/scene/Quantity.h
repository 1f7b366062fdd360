#pragma once

#include "app/scene/Unit.h"
#include "core/Simulation.h"

#include <functional>

namespace pendula {

/// One pendulum at one moment.
struct Moment {
    const Sample &sample;
    const Simulation &conditions; ///< Has the chains and baselines that held at that moment.
    int pendulum;

    [[nodiscard]] const State &state() const { return sample.states[pendulum]; }
    [[nodiscard]] const Run &run() const { return conditions.run(pendulum); }
};

/// One row of the quantity table, which drives readouts, plots and CSV.
struct Quantity {
    QString key;    ///< Starts its CSV column; never rename.
    QString symbol; ///< Labels a readout or an axis.
    Unit unit;
    std::function<double(const Moment &)> value; ///< In SI. Angles are unwrapped.
};

[[nodiscard]] const std::vector<Quantity> &quantities();
/// The row for a key that the code knows to exist.
[[nodiscard]] const Quantity &quantity(const QString &key);
/// The row for one link, counted from 0: "theta" and 0 give theta1.
[[nodiscard]] const Quantity &quantity(const QString &stem, int link);

} // namespace pendula
