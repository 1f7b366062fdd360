#pragma once

#include "app/drawing/CurvePainter.h"
#include "app/features/plots/Graph.h"
#include "app/features/stage/StagePainter.h"

namespace pendula {

class Footage;

struct FigureOptions {
    enum class View { Trails, Stage, Plot, SecondPlot, All };
    enum class Background { Light, Dark, Transparent };

    static constexpr int maxCaptionLength = 200;

    QSize size{1600, 1200}; ///< px
    View view = View::Stage;
    Background background = Background::Light;
    QString caption;
    bool legend = true;
    bool scaleBar = true;
    bool parameterLine = true;
    bool degrees = true;
    bool title = true; ///< This, `note` and `explanation` switch those of each chart.
    bool note = true;
    bool explanation = false;
    int pixelsPerInch = 96;
    double fontSize = 0; ///< pt; zero keeps the text in proportion to the picture.
    std::optional<InstrumentPose> instruments; ///< None leaves them out.

    /// px of the picture for each px of its sketch.
    [[nodiscard]] double sketchScale() const;
    /// Gives the emphasis that keeps bobs in proportion to a picture that is small for its text.
    [[nodiscard]] double emphasis() const;
    /// Such a picture has its words in brief.
    [[nodiscard]] bool isSmall() const { return emphasis() < 0.75; }
    [[nodiscard]] QFont captionFont() const { return Sketch::font(isSmall() ? 16 : 20, true); }
    /// Less the parts that are switched off.
    [[nodiscard]] Chart trimmed(Chart chart) const;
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
    void paintPlot(Sketch &sketch, int graph, QRectF frame, const Recording &recording,
                   const CurvePainter &paintCurve) const;
    /// Along the bottom of `room`, from which it takes its part, less `spare` px at the right.
    void paintLegend(Sketch &sketch, QRectF &room, double spare, const Curve &curve) const;
    /// The legend shares its lowest row with the scale bar.
    [[nodiscard]] double legendRowHeight() const { return m_options.isSmall() ? 27 : 34; }
    [[nodiscard]] Viewport viewportIn(const QRectF &room) const;

    Scene m_scene;
    FigureOptions m_options;
    bool m_afterLiveEdits;
    Palette m_palette;
    QPolygonF m_corners; ///< m. Two opposite corners of all that the stage must show.
    std::shared_ptr<Footage> m_footage; ///< Of the readings' video, if the stage is to show one
    std::vector<Graph> m_graphs;
    std::vector<double> m_starts; ///< s: the earliest time that each graph includes
};

} // namespace pendula
