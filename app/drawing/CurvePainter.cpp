#include "app/drawing/CurvePainter.h"

#include "app/drawing/Ink.h"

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

    // By alpha, width and colour, so that the fainter lie beneath.
    std::map<std::tuple<int, double, QRgb>, QPainterPath> paths;
    const auto flush = [&] {
        for (const auto &[band, path] : std::exchange(paths, {})) {
            const auto [alpha, width, rgb] = band;
            const bool isMixed = curve.ground && !curve.exposure;
            QColor color(isMixed ? mixed(*curve.ground, rgb, alpha / 255.0) : rgb);
            color.setAlpha(isMixed ? 255 : alpha);
            // Round ends would overlap, and show as beads where the ink is not opaque. Round joins
            // would make its outline several times as long.
            painter.strokePath(
                path, color.alpha() < 255
                          ? QPen(color, width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin)
                          : QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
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
        const int alpha = qRound(std::lerp(pass * curve.opacity(age), 1.0, head) * opacityBands)
                          * 255 / opacityBands;
        const double width =
            head > 0 ? std::ceil(curve.widthAt(stroke.pendulum, age) / widthBand) * widthBand
                     : curve.pens[stroke.pendulum].width;
        QPainterPath &path = paths[{alpha, width, stroke.color}];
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
