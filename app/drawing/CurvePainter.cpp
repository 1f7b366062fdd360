#include "app/drawing/CurvePainter.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace pendula {

void paintAsVectors(QPainter &painter, const Curve &curve, const Recording &recording)
{
    constexpr int opacityBands = 32;
    constexpr double widthBand = 0.25; // px
    // Viewers slow down on very long paths, and new strokes should lie on top of old ones. Within
    // one path, the passes of an exposure would not add up.
    const int strokesPerBatch = curve.exposure ? 400 : 4000;

    std::map<std::pair<double, QRgb>, QPainterPath> paths;
    const auto flush = [&] {
        for (const auto &[band, path] : std::exchange(paths, {})) {
            // Round ends would overlap, and show as beads where the ink is not opaque.
            const QColor color = QColor::fromRgba(band.second);
            painter.strokePath(path, QPen(color, band.first, Qt::SolidLine,
                                          color.alpha() < 255 ? Qt::FlatCap : Qt::RoundCap,
                                          Qt::RoundJoin));
        }
    };

    const double now = curve.endIn(recording);
    const double start = curve.startIn(recording);
    const double pass = curve.exposure ? 1 - std::exp(-Curve::exposureGain(now - start)) : 1;
    int strokes = 0;
    trace(curve, recording, start, now, [&](const Stroke &stroke) {
        const double age = now - stroke.time;
        const double head =
            age < curve.head.life ? std::min(1.0, 2 - 2 * age / curve.head.life) : 0;
        QColor color(stroke.color);
        color.setAlpha(qRound(std::lerp(pass * curve.opacity(age), 1.0, head) * opacityBands) * 255
                       / opacityBands);
        const double width =
            head > 0 ? std::ceil(curve.widthAt(stroke.pendulum, age) / widthBand) * widthBand
                     : curve.pens[stroke.pendulum].width;
        QPainterPath &path = paths[{width, color.rgba()}];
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
    constexpr int stripHeight = 16 * Ink::tileSize;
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
