#pragma once

#include "app/figure/Palette.h"
#include "app/scene/Quantity.h"
#include "app/scene/Scene.h"
#include "core/Recording.h"

#include <QLineF>
#include <QPolygonF>
#include <QTransform>

namespace pendula {

/// How a run becomes lines: the tip's trail, or one quantity against another.
struct Curve {
    struct Pen {
        QRgb color = 0;
        double width = 0; ///< px; zero hides that pendulum

        bool operator==(const Pen &) const = default;
    };

    const Quantity *x = nullptr; ///< Both null: the place of the tip. Angles wrap at ±π.
    const Quantity *y = nullptr;
    bool logX = false;
    bool logY = false;
    QTransform toCanvas; ///< From metres, or from places on the axes, to px.
    QRectF bounds;       ///< px. Strokes are cut off here.
    std::array<Pen, maxPendulums> pens;
    double topSpeed = 0; ///< m/s at the end of the ramp; zero uses the pens' colours.
    SpeedRamp speedRamp{};
    double life = 0; ///< Simulated seconds for which a stroke stays.
    bool fading = false;
    /// If set, the curve shows all that is recorded between these times, even past the present.
    std::optional<std::pair<double, double>> timeSpan;

    /// The times between which it is drawn.
    [[nodiscard]] double startIn(const Recording &recording) const;
    [[nodiscard]] double endIn(const Recording &recording) const;

    /// From 1 for a new stroke to 0 for one that is gone. `age` is in simulated seconds.
    [[nodiscard]] double opacity(double age) const
    {
        return age >= life ? 0 : (fading ? 1 - age / life : 1);
    }

    bool operator==(const Curve &) const = default;
};

struct Stroke {
    QLineF line; ///< px
    QRgb color;
    int pendulum;
    double time; ///< s at which the pendulum reached its end
};

/// Turns the run between two times into strokes, oldest first. The screen and every export get
/// their trails and plot lines from here.
void trace(const Curve &curve, const Recording &recording, double from, double to,
           const std::function<void(const Stroke &)> &draw);

/// Where a pendulum is on the curve at one moment, in SI and with angles wrapped.
[[nodiscard]] QPointF pointOn(const Curve &curve, const Moment &moment);
/// Where such a point is drawn, in px; NaN if a log axis has no place for it.
[[nodiscard]] QPointF canvasPoint(const Curve &curve, QPointF point);
/// One pendulum's strokes between two times as a line, with a NaN point wherever it breaks.
[[nodiscard]] QPolygonF polylineOf(Curve curve, const Recording &recording, int pendulum,
                                   double from, double to);
/// Cuts a line to a rectangle. False if nothing of it is left.
[[nodiscard]] bool clip(QLineF &line, const QRectF &bounds);

/// The scene's pens and persistence, with A's line `width` px wide. The caller places it.
[[nodiscard]] Curve plainCurve(const Scene &scene, const Palette &palette, double width);
/// The same in the scene's trail colouring.
[[nodiscard]] Curve trailCurve(const Scene &scene, const Palette &palette, double width);

/// A round speed, in m/s, that the tip will seldom pass in this scene.
[[nodiscard]] double topSpeed(const Scene &scene);
/// Labels the red end of the speed legend; empty if the curve is not coloured by speed.
[[nodiscard]] QString topSpeedText(const Curve &curve, const Scene &scene);

} // namespace pendula
