#pragma once

#include "app/drawing/Axis.h"
#include "app/drawing/Viewport.h"
#include "core/Kinematics.h"

namespace pendula {

/// Where the user has left the instruments. It is not saved.
struct InstrumentPose {
    std::optional<QLineF> movedRuler;
    std::optional<double> movedArm;
    double banked = 0; ///< s on the stopwatch when it was last stopped
    std::optional<double> runningSince;

    /// In m. Until it is moved, it lies beside the pendulum.
    [[nodiscard]] QLineF ruler(const Scene &scene) const
    {
        const double reach = sceneReach(scene.physics);
        const double top = scene.presentation.hangsFromBeam() ? 0 : 0.2 * reach;
        return movedRuler.value_or(
            QLineF(0.6 * reach, top, 0.6 * reach, top - roundStepBelow(reach)));
    }

    /// The protractor's arm, in rad from straight down. Until it is moved, it lies at the first
    /// rod's start.
    [[nodiscard]] double arm(const Recording &recording) const
    {
        const Run &start = recording.history.checkpointAt(0).run(pendulumA);
        return movedArm.value_or(wrapAngle(start.baseline().state.angle[0]));
    }

    /// In simulated seconds.
    [[nodiscard]] double stopwatchAt(double time) const
    {
        return banked + (runningSince ? std::max(0.0, time - *runningSince) : 0);
    }
};

} // namespace pendula
