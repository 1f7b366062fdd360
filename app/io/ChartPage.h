#pragma once

#include "app/io/Page.h"

namespace pendula {

/// A picture of one chart that has no curve, with its summary and the scene's settings below.
class ChartPage
{
public:
    /// Of `options` it uses the size, background, caption, legend, parameter line and angle unit.
    ChartPage(Chart chart, Scene scene, const FigureOptions &options);

    /// About the size of the plot area in px, for a raster that is drawn to fit.
    [[nodiscard]] static QSize plotSizeFor(const FigureOptions &options);

    /// Takes the size at which each pixel of a square raster is a whole number of the page's.
    void fitToRaster();

    [[nodiscard]] Page page() const;
    [[nodiscard]] QImage picture() const { return page().picture(); }
    void write(QIODevice &device, Format format) const { page().write(device, format); }

private:
    struct Words {
        QString text;
        QFont font;
        QColor color;

        [[nodiscard]] double heightIn(double width) const;
    };

    void paint(QPainter &painter) const;

    Chart m_chart;
    Scene m_scene;
    Palette m_palette;
    bool m_isTransparent;
    QSize m_size;
    double m_scale; ///< px of the picture for each px of its sketch
    Words m_caption;
    std::array<Words, 2> m_footnotes; ///< From the bottom up.
};

} // namespace pendula
