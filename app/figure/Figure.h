#pragma once

#include "app/figure/CurvePainter.h"
#include "app/figure/Graph.h"
#include "app/figure/Sketch.h"
#include "app/figure/Viewport.h"

namespace pendula {

struct FigureOptions {
    enum class View { Trails, Stage, Plot, SecondPlot, All };
    enum class Background { Light, Dark, Transparent };

    static constexpr int maxCaptionLength = 200;

    QSize size{1600, 1200}; ///< px; on paper, 96 to the inch
    View view = View::Stage;
    Background background = Background::Light;
    QString caption;
    bool legend = true;
    bool scaleBar = true;
    bool parameterLine = true;
    bool degrees = true;
    std::array<KeptCurves, graphCount> kept;

    [[nodiscard]] Palette palette() const;
};

/// An exported picture. It is laid out once, so the frames of a video all match.
class Figure
{
public:
    /// `afterLiveEdits` makes the parameter line say that its values did not always hold.
    Figure(Scene scene, const FigureOptions &options, bool afterLiveEdits);

    /// Widens the stage and the axes to hold the run between two times. Call this before paint.
    void include(const Recording &recording, double from, double to);
    /// Draws the recording's present on a device of the options' size.
    void paint(QPainter &painter, const Recording &recording, const CurvePainter &paintCurve) const;

private:
    /// Takes its part off `room`.
    void paintWords(Sketch &sketch, QRectF &room, double time) const;

    void paintStage(Sketch &sketch, QRectF room, const Recording &recording,
                    const CurvePainter &paintCurve) const;
    void paintPlot(Sketch &sketch, int graph, const QRectF &frame, const Recording &recording,
                   const CurvePainter &paintCurve) const;
    void paintLegend(Sketch &sketch, QPointF left, const Curve &curve) const;

    Scene m_scene;
    FigureOptions m_options;
    bool m_afterLiveEdits;
    Palette m_palette;
    QPolygonF m_corners; ///< m. Two opposite corners of all that the stage must show.
    std::vector<Graph> m_graphs;
    double m_start = INFINITY; ///< s: the earliest time included
};

} // namespace pendula
