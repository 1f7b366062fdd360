#pragma once

#include "app/features/export/Figure.h"
#include "app/features/export/Format.h"

class QPdfWriter;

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

/// Gives `pdf` pages of `size` px, with no margins.
void setUpPdf(QPdfWriter &pdf, QSize size, const QString &title, int pixelsPerInch = 96);

inline constexpr Parameter::Range millimetreRange{20, 690};
inline constexpr Parameter::Range fontSizeRange{4, 200}; ///< pt

/// Sizes a picture for print, at 300 px to the inch, and with text that can be read there.
void setSizeInMillimetres(FigureOptions &options, QSizeF millimetres);

/// Throws InputError if the text would leave no room for the picture.
void setFontSize(FigureOptions &options, double points);

/// Empty unless the font is too small to read.
[[nodiscard]] QString smallTextWarning(const FigureOptions &options);

} // namespace pendula
