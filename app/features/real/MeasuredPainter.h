#pragma once

#include "app/drawing/Sketch.h"

namespace pendula {

// A real pendulum on the stage. It is drawn as long as the model, so that their angles compare.

/// Of the model's bobs over a video, so that the real ones show through.
inline constexpr double opacityOverFilm = 0.3;

/// As Palette::shade takes it.
[[nodiscard]] inline int measuredShade(int link)
{
    return link == 0 ? 3 : 2;
}

/// What the stage should show of a scene with readings, in m from the pivot with y up.
[[nodiscard]] QRectF comparisonBox(const Scene &scene);

/// Each real rod in px, at the scene's `time`; none where there is no reading.
[[nodiscard]] std::vector<QLineF> measuredRods(const Scene &scene, const Viewport &viewport,
                                               double time);

/// From the pixels of the scene's film to px, with its pivot on the model's and its down downwards.
[[nodiscard]] QTransform filmToCanvas(const Scene &scene, const Film &film,
                                      const Viewport &viewport);
/// The film's own time in s, at the scene's.
[[nodiscard]] double filmTime(const RealPendulumData &measured, double time);
/// `frame` may be smaller than the film.
void paintFilm(QPainter &painter, const Scene &scene, const Viewport &viewport,
               const QImage &frame);

/// For exports: dashed rods, and a ring for each bob.
void paintMeasured(Sketch &sketch, const Scene &scene, const Viewport &viewport, double time);
/// Of a ring, in px at normal size.
[[nodiscard]] double measuredRadius(const Scene &scene, int link);
[[nodiscard]] QString measuredName(const RealPendulumData &measured);

} // namespace pendula
