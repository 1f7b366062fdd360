#pragma once

#include <QString>

namespace pendula {

// Qt's SVG writer cuts a line wherever its script or font changes, pins each piece where Noto Sans
// would have it, and names no other font. With any other, the pieces part or overlap. So a line is
// drawn as one plain word that stands for it, and put in afterwards.

/// The word to draw at the point that `anchor` names along the line: its left, middle or right.
[[nodiscard]] QString svgStandIn(const QString &text, Qt::Alignment anchor);

/// `svg` with each such word turned into its line, and with fonts to fall back on.
[[nodiscard]] QByteArray withSvgTexts(const QByteArray &svg);

} // namespace pendula
