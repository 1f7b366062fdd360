#pragma once

#include "app/drawing/Palette.h"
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
        double dash = 0;  ///< px of each dash and each gap, roughly; zero for a whole line
        double shift = 0; ///< px to the right, for a pendulum on a pivot of its own
        std::optional<SpeedRamp> sheen; ///< Takes the place of `color`, up to `sheenSpeed`.

        bool operator==(const Pen &) const = default;
    };

    /// The young end of a trail, which is wider and glows, and tapers into the rest.
    struct Head {
        double life = 0;  ///< Simulated seconds; zero for no head.
        double width = 0; ///< px at the bob, for the widest pen
        double glow = 0;  ///< The opacity of the halo beside the line.

        bool operator==(const Head &) const = default;
    };

    const Quantity *x = nullptr; ///< Both null: the place of the tip.
    const Quantity *y = nullptr;
    QPointF centre; ///< rad. Angles wrap at ±π from it.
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
    double faintest = 0;   ///< The opacity that a fading stroke keeps until near its end.
    double sheenSpeed = 0; ///< m/s
    Head head;
    /// If set, passes add up as in a long exposure, and where they are many tend to this colour.
    std::optional<QRgb> exposure;
    /// The one colour that lies beneath it, if there is one. A vector file then fades by mixing
    /// with that, since a PDF has to outline each stroke that is not opaque.
    std::optional<QRgb> ground;

    /// The times between which it is drawn.
    [[nodiscard]] double startIn(const Recording &recording) const;
    [[nodiscard]] double endIn(const Recording &recording) const;

    /// From 1 for a new stroke to 0 for one that is gone. `age` is in simulated seconds.
    [[nodiscard]] double opacity(double age) const
    {
        if (age >= life || !fading)
            return age < life ? 1 : 0;
        const double youth = 1 - age / life;
        return (faintest + (1 - faintest) * youth * youth * youth) * std::min(1.0, 8 * youth);
    }

    /// How strongly one pass shows in an exposure of so many seconds: the longer, the fainter.
    [[nodiscard]] static double exposureGain(double seconds);
    /// The width of a pendulum's line at an age, in px.
    [[nodiscard]] double widthAt(int pendulum, double age) const;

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
/// Gives a curve in the scene's trail colouring, in which `width` is that of a solid trail.
[[nodiscard]] Curve trailCurve(const Scene &scene, const Palette &palette, double width);

/// A round speed, in m/s, that the tip will seldom pass in this scene.
[[nodiscard]] double topSpeed(const Physics &physics);
/// Labels the red end of the speed legend; empty if the curve is not coloured by speed.
[[nodiscard]] QString topSpeedText(const Curve &curve, const Scene &scene);

} // namespace pendula
