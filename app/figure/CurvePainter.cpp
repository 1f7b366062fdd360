#include "app/figure/CurvePainter.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace pendula {

void paintAsVectors(QPainter &painter, const Curve &curve, const Recording &recording)
{
    constexpr int opacityBands = 32;
    // Viewers slow down on very long paths, and new strokes should lie on top of old ones.
    constexpr int strokesPerBatch = 4000;

    std::map<std::pair<int, QRgb>, QPainterPath> paths;
    const auto flush = [&] {
        for (const auto &[band, path] : std::exchange(paths, {})) {
            // Round ends would overlap, and show as beads where the ink is not opaque.
            painter.strokePath(path,
                               QPen(QColor::fromRgba(band.second), curve.pens[band.first].width,
                                    Qt::SolidLine, curve.fading ? Qt::FlatCap : Qt::RoundCap,
                                    Qt::RoundJoin));
        }
    };

    const double now = curve.endIn(recording);
    int strokes = 0;
    trace(curve, recording, curve.startIn(recording), now, [&](const Stroke &stroke) {
        QColor color(stroke.color);
        color.setAlpha(qRound(curve.opacity(now - stroke.time) * opacityBands) * 255
                       / opacityBands);
        QPainterPath &path = paths[{stroke.pendulum, color.rgba()}];
        if (path.elementCount() == 0 || path.currentPosition() != stroke.line.p1())
            path.moveTo(stroke.line.p1());
        path.lineTo(stroke.line.p2());
        if (++strokes % strokesPerBatch == 0)
            flush();
    });
    flush();
}

void paintAsInk(QPainter &painter, const Curve &curve, const Recording &recording)
{
    constexpr int stripHeight = 8 * Ink::tileSize;
    for (int top = 0; top < painter.device()->height(); top += stripHeight) {
        Ink strip(QRect(0, top, painter.device()->width(), stripHeight));
        paintWithInk(strip, painter, curve, recording);
    }
}

void paintWithInk(Ink &ink, QPainter &painter, const Curve &curve, const Recording &recording)
{
    ink.update(curve, painter.transform().m11(), recording);
    painter.save();
    painter.resetTransform();
    for (const Ink::Tile &tile : ink.tiles())
        painter.drawImage(tile.origin, tile.image);
    painter.restore();
}

} // namespace pendula
