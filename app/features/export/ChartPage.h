#pragma once

#include "app/features/export/Page.h"

namespace pendula {

/// A picture of one chart that has no curve, with its summary and the scene's settings below.
class ChartPage
{
public:
    /// Of `options` it uses all that is not about the stage or the run's graphs.
    ChartPage(Chart chart, Scene scene, const FigureOptions &options);

    /// The px that the chart's raster has.
    [[nodiscard]] QSizeF rasterSize() const;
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

    /// What the words leave, in the sketch's px.
    [[nodiscard]] QRectF chartFrame() const;
    void paint(QPainter &painter) const;

    Chart m_chart;
    Scene m_scene;
    Palette m_palette;
    bool m_isTransparent;
    QSize m_size;
    int m_pixelsPerInch;
    double m_scale; ///< px of the picture for each px of its sketch
    double m_emphasis;
    Words m_caption;
    std::array<Words, 2> m_footnotes; ///< From the bottom up.
};

} // namespace pendula
