#pragma once

#include "app/drawing/Sketch.h"
#include "app/features/stage/Overlays.h"

namespace pendula {

/// px that the beam needs below its longest pendulum, for the bob, the gate and its
/// reading.
inline constexpr double gateRoom = 100;
/// Gives that room in a sketch of this emphasis, where the words do not shrink with the shapes.
[[nodiscard]] constexpr double gateRoomAt(double emphasis)
{
    return gateRoom * (0.4 + 0.6 * emphasis);
}

/// The middle of the lower edge of a pendulum's gate, in px.
[[nodiscard]] QPointF gateFoot(const Scene &scene, const Viewport &viewport, int pendulum,
                               double emphasis = 1);

/// Below which its period stands: that foot, or lower if the other bob would pass over it there.
[[nodiscard]] QPointF periodPlace(const Scene &scene, const Viewport &viewport, int pendulum,
                                  double emphasis = 1);

/// What stands still on the beam: the beam across `area`, a scale down its left side, the
/// plumb lines and the gates. The screen shows this too.
void paintRig(Sketch &sketch, const QRectF &area, const Scene &scene, const Viewport &viewport);

/// False for a pendulum that has no drive, or whose drive is drawn by the other's.
[[nodiscard]] bool hasOwnDriveMarks(const Scene &scene, int pendulum);
/// All that the next can paint on.
[[nodiscard]] QRectF driveArea(const Drive &drive, const Viewport &viewport);
/// The slot in which the pivot slides, or the torque as a turning arrow. The screen shows this too.
void paintDrive(Sketch &sketch, const Drive &drive, double phase, const Viewport &viewport,
                int pendulum);

// The rest are for exports; the screen has items for them, which move without being painted again.

void paintPendulums(Sketch &sketch, const Scene &scene, const Simulation &present,
                    const Viewport &viewport, double bobOpacity = 1);

/// The protractor and the ghost, which lie under the pendulums.
void paintUnderlays(Sketch &sketch, const Overlays &overlays, const Scene &scene);
/// The arrows, the ruler and all labels.
void paintOverlays(Sketch &sketch, const Overlays &overlays, const Viewport &viewport);

/// Each pendulum's period below its gate. It gives the room that they take.
QList<QRectF> paintGateReadings(Sketch &sketch, const Scene &scene, const Recording &recording,
                                const Viewport &viewport);
/// The meters that are out, from the top left of `room`. They take their part off it.
void paintMeters(Sketch &sketch, QRectF &room, const Scene &scene, const Recording &recording,
                 const InstrumentPose &pose, bool degrees);

} // namespace pendula
