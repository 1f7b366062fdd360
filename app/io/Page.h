#pragma once

#include "app/io/Export.h"

namespace pendula {

/// An exported picture: what is drawn on it, and what its file says about it. Every picture of a
/// scene is made by one.
struct Page {
    QSize size; ///< px
    int pixelsPerInch = 96;
    bool isTransparent = false;
    QString title;       ///< Of a PDF.
    QString description; ///< Of an SVG.
    /// Draws on a painter of that size. It should prefer paths to pixels if `asVectors`.
    std::function<void(QPainter &, bool asVectors)> paint;
    /// What opening a PNG brings back, less all that is not for passing on.
    Scene scene;
    std::optional<double> time;

    /// Throws Error.
    [[nodiscard]] QImage picture() const;
    /// As PNG, SVG or PDF. Throws Error.
    void write(QIODevice &device, Format format) const;
};

} // namespace pendula
