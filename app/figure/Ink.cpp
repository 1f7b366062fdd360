#include "app/figure/Ink.h"

#include <QtMath>

namespace pendula {
namespace {

constexpr int pixelsPerTile = Ink::tileSize * Ink::tileSize;
/// A fading tile is aged this often in a stroke's life, which is too fine for the eye to follow.
constexpr double agesPerLife = 48;
/// Simulated seconds. After a longer leap ahead the ink starts afresh, so the deadline applies.
constexpr double longestCatchUp = 25;
/// Simulated seconds drawn between two looks at the deadline.
constexpr double instalment = 2.5;

std::uint32_t birthAt(double time)
{
    return static_cast<std::uint32_t>(History::indexAt(time));
}

double secondsBetween(std::uint32_t earlier, std::uint32_t later)
{
    return (later - earlier) * (1.0 / History::samplesPerSecond);
}

QRgb withAlpha(QRgb color, int alpha)
{
    return (color & RGB_MASK) | static_cast<QRgb>(alpha) << 24;
}

QRgb *pixelsOf(QImage &image)
{
    return reinterpret_cast<QRgb *>(image.bits());
}

} // namespace

bool Ink::update(const Curve &curve, double pixelRatio, const Recording &recording,
                 QDeadlineTimer deadline)
{
    const double now = curve.endIn(recording);
    const double start = curve.startIn(recording);
    const bool cleared = recording.clearedAt <= recording.present.time();
    const bool passedClear = std::exchange(m_cleared, cleared) != cleared;
    if (curve != m_curve || pixelRatio != m_pixelRatio || recording.edition != m_edition
        || now < m_drawnTo || now - m_drawnTo > longestCatchUp || passedClear)
        reset(curve, pixelRatio, recording);
    if (m_tiles.empty())
        return true;

    m_now = birthAt(now);
    const auto onGrid = [](double time) { return History::timeOf(History::indexAt(time)); };
    const auto drawStroke = [this](const Stroke &stroke) { draw(stroke); };
    if (now > m_drawnTo || now == m_drawnFrom)
        trace(curve, recording, std::max(start, onGrid(m_drawnTo)), now, drawStroke);
    m_drawnTo = now;
    while (m_drawnFrom > start) {
        const double until = onGrid(m_drawnFrom);
        m_drawnFrom = std::max(start, onGrid(until - instalment));
        trace(curve, recording, m_drawnFrom, until, drawStroke);
        if (deadline.hasExpired())
            break;
    }

    for (Tile &tile : m_tiles) {
        const bool expiring = secondsBetween(tile.oldestBirth, m_now) >= curve.life;
        const bool faded =
            curve.fading && secondsBetween(tile.agedAt, m_now) > curve.life / agesPerLife;
        if (!tile.image.isNull() && (expiring || faded))
            age(tile);
    }
    return m_drawnFrom <= start;
}

void Ink::reset(const Curve &curve, double pixelRatio, const Recording &recording)
{
    m_curve = curve;
    m_pixelRatio = pixelRatio;
    m_edition = recording.edition;
    m_drawnFrom = m_drawnTo = curve.endIn(recording);

    m_size = QSizeF(curve.bounds.right() * pixelRatio, curve.bounds.bottom() * pixelRatio)
                 .toSize()
                 .expandedTo({0, 0});
    m_columns = (m_size.width() + tileSize - 1) / tileSize;
    m_tiles.clear();
    for (int y = 0; y < m_size.height(); y += tileSize) {
        for (int x = 0; x < m_size.width(); x += tileSize)
            m_tiles.push_back({.origin = {x, y}});
    }
}

void Ink::draw(const Stroke &stroke)
{
    // In short pieces, because each piece visits every pixel of the box around it.
    constexpr double longestPiece = 12;
    const QLineF line(stroke.line.p1() * m_pixelRatio, stroke.line.p2() * m_pixelRatio);
    const double radius = m_curve.pens[stroke.pendulum].width * m_pixelRatio / 2;
    const int pieces =
        1 + static_cast<int>(std::min(std::abs(line.dx()), std::abs(line.dy())) / longestPiece);
    for (int piece = 0; piece < pieces; ++piece) {
        drawPiece({line.pointAt(double(piece) / pieces), line.pointAt(double(piece + 1) / pieces)},
                  radius, stroke.color, birthAt(stroke.time));
    }
}

void Ink::drawPiece(QLineF line, double radius, QRgb color, std::uint32_t birth)
{
    // A pixel is covered by as much as its centre lies within `edge` of the line, up to one.
    const double edge = radius + 0.5;
    line.translate(-0.5, -0.5);
    const QRectF span =
        QRectF(line.p1(), line.p2()).normalized().adjusted(-edge, -edge, edge, edge);
    QRect box = QRect(QPoint(qCeil(span.left()), qCeil(span.top())),
                      QPoint(qFloor(span.right()), qFloor(span.bottom())))
                & QRect({0, 0}, m_size);
    if (m_window.isValid())
        box &= m_window;
    if (box.isEmpty())
        return;
    const QPointF along = line.p2() - line.p1();
    const double perLengthSquared = 1 / std::max(QPointF::dotProduct(along, along), 1e-12);

    for (int row = box.top() / tileSize; row <= box.bottom() / tileSize; ++row) {
        for (int column = box.left() / tileSize; column <= box.right() / tileSize; ++column) {
            Tile &tile = tileAt(column, row);
            if (m_now - birth > m_now - tile.oldestBirth)
                tile.oldestBirth = birth;
            QRgb *const pixels = pixelsOf(tile.image);
            const QRect part = box & QRect(tile.origin, QSize(tileSize, tileSize));
            for (int y = part.top(); y <= part.bottom(); ++y) {
                for (int x = part.left(); x <= part.right(); ++x) {
                    QPointF offset = QPointF(x, y) - line.p1();
                    offset -= along
                              * std::clamp(QPointF::dotProduct(offset, along) * perLengthSquared,
                                           0.0, 1.0);
                    const double distanceSquared = QPointF::dotProduct(offset, offset);
                    if (distanceSquared >= edge * edge)
                        continue;
                    const auto coverage =
                        static_cast<int>(255 * std::min(1.0, edge - std::sqrt(distanceSquared)));

                    const int i = (y - tile.origin.y()) * tileSize + x - tile.origin.x();
                    if (const int shown = addDab(tile, i, {withAlpha(color, coverage), birth});
                        shown >= 0)
                        pixels[i] = qPremultiply(withAlpha(color, shown));
                }
            }
        }
    }
}

int Ink::addDab(Tile &tile, int pixel, Dab dab) const
{
    // The stronger ink keeps the pixel, and of two alike the newer. So the order of drawing does
    // not matter, and no speck outlives its stroke.
    const auto isNewer = [this](Dab first, Dab second) {
        return m_now - first.birth < m_now - second.birth;
    };
    const Dab held{tile.color[pixel], tile.birth[pixel]};
    const int incoming = strength(qAlpha(dab.color), dab.birth);
    const int present = strength(qAlpha(held.color), held.birth);
    const bool wins = incoming > present || (incoming == present && !isNewer(held, dab));
    const auto [top, loser] = wins ? std::pair(dab, held) : std::pair(held, dab);
    tile.color[pixel] = top.color;
    tile.birth[pixel] = top.birth;

    // Strokes of one pass overlap at their ends, and go together. Of two passes, the stronger is
    // the worse loss.
    constexpr std::uint32_t onePass = History::samplesPerSecond / 10;
    const auto outlasts = [&, birth = top.birth](Dab other) {
        return other.color != 0 && m_now - other.birth + onePass < m_now - birth;
    };
    Dab &beneath = tile.beneath[pixel];
    if (outlasts(loser) && (!outlasts(beneath) || qAlpha(loser.color) >= qAlpha(beneath.color)))
        beneath = loser;
    return wins ? incoming : -1;
}

Ink::Tile &Ink::tileAt(int column, int row)
{
    Tile &tile = m_tiles[row * m_columns + column];
    if (tile.image.isNull()) {
        tile.image = QImage(tileSize, tileSize, QImage::Format_ARGB32_Premultiplied);
        tile.image.fill(0);
        tile.color.assign(pixelsPerTile, 0);
        tile.birth.assign(pixelsPerTile, 0);
        tile.beneath.assign(pixelsPerTile, {});
        tile.oldestBirth = tile.agedAt = m_now;
    }
    return tile;
}

void Ink::age(Tile &tile)
{
    QRgb *const pixels = pixelsOf(tile.image);
    std::uint32_t oldestAge = 0;
    bool empty = true;
    for (int i = 0; i < pixelsPerTile; ++i) {
        if (tile.color[i] == 0)
            continue;
        int alpha = strength(qAlpha(tile.color[i]), tile.birth[i]);
        if (const Dab next = tile.beneath[i];
            next.color != 0 && strength(qAlpha(next.color), next.birth) >= alpha) {
            tile.color[i] = next.color;
            tile.birth[i] = next.birth;
            tile.beneath[i] = {};
            alpha = strength(qAlpha(next.color), next.birth);
        }
        pixels[i] = qPremultiply(withAlpha(tile.color[i], alpha));
        if (alpha == 0) {
            tile.color[i] = 0;
        } else {
            oldestAge = std::max(oldestAge, m_now - tile.birth[i]);
            empty = false;
        }
    }
    tile.oldestBirth = m_now - oldestAge;
    tile.agedAt = m_now;
    if (empty)
        tile = {.origin = tile.origin};
}

int Ink::strength(int coverage, std::uint32_t birth) const
{
    return static_cast<int>(coverage * m_curve.opacity(secondsBetween(birth, m_now)));
}

} // namespace pendula
