#include "app/drawing/Ink.h"

#include <QtMath>

namespace pendula {
namespace {

constexpr int pixelsPerTile = Ink::tileSize * Ink::tileSize;
/// A fading tile is aged this often in a stroke's life, which is too fine for the eye to follow.
constexpr double agesPerLife = 48;
constexpr double agesPerHead = 16;
/// Simulated seconds. After a longer leap ahead the ink starts afresh, so the deadline applies.
constexpr double longestCatchUp = 25;
/// Simulated seconds drawn between two looks at the deadline.
constexpr double instalment = 2.5;

/// Samples within which two strokes on one pixel are taken for the same pass.
constexpr int onePass = History::samplesPerSecond / 10;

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

double gridTimeBefore(double time)
{
    return History::timeOf(History::indexAt(time));
}

int coverageAt(double distance, double radius)
{
    return static_cast<int>(255 * std::min(1.0, radius + 0.5 - distance));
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
    m_now = birthAt(now);
    const double gain = curve.exposure ? Curve::exposureGain(now - start) : 0;
    const bool gainChanged = std::exchange(m_gain, gain) != gain;
    if (curve.exposure && !unexposeUntil(start, recording))
        reset(curve, pixelRatio, recording);
    if (m_tiles.empty())
        return true;

    const auto drawStroke = [this](const Stroke &stroke) { draw(stroke); };
    if (now > m_drawnTo || now == m_drawnFrom)
        trace(curve, recording, std::max(start, gridTimeBefore(m_drawnTo)), now, drawStroke);
    m_drawnTo = now;

    while (m_drawnFrom > start) {
        const double until = gridTimeBefore(m_drawnFrom);
        m_drawnFrom = std::max(start, gridTimeBefore(until - instalment));
        trace(curve, recording, m_drawnFrom, until, drawStroke);
        if (deadline.hasExpired())
            break;
    }

    const auto isDue = [&](const Tile &tile) {
        if (curve.exposure)
            return gainChanged;
        return curve.fading ? secondsBetween(tile.agedAt, m_now) > curve.life / agesPerLife
                            : secondsBetween(tile.oldestBirth, m_now) >= curve.life;
    };
    for (Tile &tile : m_tiles) {
        // A tile that has a head ages with that, so that it is painted once for both.
        if (!tile.headed.empty()
            && secondsBetween(tile.headAgedAt, m_now) > curve.head.life / agesPerHead)
            ageHead(tile);
        else if (!tile.headed.empty() && curve.fading)
            continue;
        if (!tile.image.isNull() && isDue(tile))
            age(tile);
    }
    return m_drawnFrom <= start;
}

void Ink::reset(const Curve &curve, double pixelRatio, const Recording &recording)
{
    // A drag starts the run again at each move.
    const bool looksAlike =
        curve.head == m_curve.head && curve.pens[0].width == m_curve.pens[0].width
        && curve.pens[1].width == m_curve.pens[1].width && pixelRatio == m_pixelRatio;
    m_curve = curve;
    m_pixelRatio = pixelRatio;
    m_edition = recording.edition;
    m_drawnFrom = m_drawnTo = curve.endIn(recording);

    m_size = QSizeF(curve.bounds.right() * pixelRatio, curve.bounds.bottom() * pixelRatio)
                 .toSize()
                 .expandedTo({0, 0});
    m_lineRadius = std::max(curve.pens[0].width, curve.pens[1].width) * pixelRatio / 2;
    m_headRadius = curve.head.width * pixelRatio / 2;
    m_headReach = curve.head.glow > 0 ? 5 * m_headRadius : m_headRadius + 0.5;
    tabulateOpacity();
    if (!looksAlike)
        tabulateHead();
    m_columns = (m_size.width() + tileSize - 1) / tileSize;
    m_tiles.clear();
    for (int y = 0; y < m_size.height(); y += tileSize) {
        for (int x = 0; x < m_size.width(); x += tileSize)
            m_tiles.push_back({.origin = {x, y}});
    }
}

template <typename Visit>
void Ink::forPixelsNear(const Stroke &stroke, double reach, Visit visit)
{
    // In short pieces, because each piece visits every pixel of the box around it.
    constexpr double longestPiece = 12;
    const QLineF whole = QLineF(stroke.line.p1() * m_pixelRatio, stroke.line.p2() * m_pixelRatio)
                             .translated(-0.5, -0.5);
    const int pieces =
        1 + static_cast<int>(std::min(std::abs(whole.dx()), std::abs(whole.dy())) / longestPiece);
    const QPointF along = (whole.p2() - whole.p1()) / pieces;
    const double perLengthSquared = 1 / std::max(QPointF::dotProduct(along, along), 1e-12);
    const QRect canvas = m_window.isValid() ? m_window & QRect({}, m_size) : QRect({}, m_size);

    const auto visitPart = [&](Tile &tile, const QRect &part, QPointF start) {
        QRgb *const pixels = pixelsOf(tile.image);
        for (int y = part.top(); y <= part.bottom(); ++y) {
            for (int x = part.left(); x <= part.right(); ++x) {
                QPointF offset = QPointF(x, y) - start;
                const double share = QPointF::dotProduct(offset, along) * perLengthSquared;
                offset -= along * std::clamp(share, 0.0, 1.0);
                const double squared = QPointF::dotProduct(offset, offset);
                const int pixel = (y - tile.origin.y()) * tileSize + x - tile.origin.x();
                if (squared < reach * reach
                    && visit(tile, pixel, std::sqrt(squared), share > 0 && share <= 1))
                    pixels[pixel] = colorAt(tile, pixel);
            }
        }
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const QPointF start = whole.p1() + piece * along;
        const QRectF span =
            QRectF(start, start + along).normalized().adjusted(-reach, -reach, reach, reach);
        const QRect box = QRect(QPoint(qCeil(span.left()), qCeil(span.top())),
                                QPoint(qFloor(span.right()), qFloor(span.bottom())))
                          & canvas;
        if (box.isEmpty())
            continue;
        for (int row = box.top() / tileSize; row <= box.bottom() / tileSize; ++row) {
            for (int column = box.left() / tileSize; column <= box.right() / tileSize; ++column) {
                Tile &tile = tileAt(column, row);
                visitPart(tile, box & QRect(tile.origin, QSize(tileSize, tileSize)), start);
            }
        }
    }
}

void Ink::draw(const Stroke &stroke)
{
    if (m_curve.exposure)
        expose(stroke, 1);
    else
        drawLine(stroke);
    if (secondsBetween(birthAt(stroke.time), m_now) < m_curve.head.life)
        drawHead(stroke);
}

void Ink::drawLine(const Stroke &stroke)
{
    const double radius = m_curve.pens[stroke.pendulum].width * m_pixelRatio / 2;
    const std::uint32_t birth = birthAt(stroke.time);
    forPixelsNear(stroke, radius + 0.5, [&](Tile &tile, int pixel, double distance, bool) {
        if (m_now - birth > m_now - tile.oldestBirth)
            tile.oldestBirth = birth;
        return addDab(tile, pixel, {withAlpha(stroke.color, coverageAt(distance, radius)), birth});
    });
}

void Ink::drawHead(const Stroke &stroke)
{
    // A thinner pen's pixels count as farther from its line.
    const double inset = m_headRadius - m_curve.widthAt(stroke.pendulum, 0) * m_pixelRatio / 2;
    const std::uint32_t birth = birthAt(stroke.time);
    // The rim of the glow is too faint to show even when new.
    const auto unseen = std::ranges::count(m_headStrengths.front(), 0);
    const double reach = m_headReach * (1 - double(unseen) / 255) - inset;
    forPixelsNear(stroke, reach, [&](Tile &tile, int pixel, double distance, bool) {
        if (tile.headed.empty())
            tile.headAgedAt = m_now;
        const int nearness = static_cast<int>(255 * (1 - (distance + inset) / m_headReach));
        const Dab dab{withAlpha(stroke.color, nearness), birth};
        Dab &held = tile.pixels[pixel].head;
        // Of two passes that are alike now, the newer stays so for longer.
        const auto lead = static_cast<std::int32_t>(birth - held.birth);
        const bool wins = std::abs(lead) < onePass
                              ? nearness > qAlpha(held.color)
                              : headStrength(dab) + (lead > 0 ? 1 : 0) > headStrength(held);
        if (wins && held.color == 0)
            tile.headed.push_back(std::uint16_t(pixel));
        if (wins)
            held = dab;
        return wins;
    });
}

void Ink::expose(const Stroke &stroke, int sign)
{
    // The stroke to the present is drawn again once it is whole, and would count twice.
    if (stroke.time != gridTimeBefore(stroke.time))
        return;
    const double radius = m_curve.pens[stroke.pendulum].width * m_pixelRatio / 2;
    const std::array channels{qRed(stroke.color), qGreen(stroke.color), qBlue(stroke.color)};
    forPixelsNear(stroke, radius + 0.5, [&](Tile &tile, int pixel, double distance, bool isBeside) {
        if (!isBeside)
            return false;
        const int coverage = sign * coverageAt(distance, radius);
        Light &light = tile.light[pixel];
        // A pixel that is full stays so; its sums must not overflow.
        if (light.coverage > 1 << 22)
            return false;
        light.coverage += coverage;
        for (std::size_t channel = 0; channel < channels.size(); ++channel)
            light.channels[channel] += coverage * channels[channel];
        return true;
    });
}

bool Ink::unexposeUntil(double start, const Recording &recording)
{
    // A trail of all keeps its light, even from before the history.
    if (m_drawnFrom >= start || m_curve.life >= History::keptSeconds)
        return true;
    if (m_drawnFrom < recording.history.startTime())
        return false;
    const double firstKept =
        History::timeOf(History::indexAt(start) + (gridTimeBefore(start) < start ? 1 : 0));
    trace(m_curve, recording, std::exchange(m_drawnFrom, start), firstKept,
          [this](const Stroke &stroke) { expose(stroke, -1); });
    return true;
}

bool Ink::addDab(Tile &tile, int pixel, Dab dab) const
{
    // The stronger ink keeps the pixel, and of two alike the newer. So the order of drawing does
    // not matter, and no speck outlives its stroke.
    const auto isNewer = [this](Dab first, Dab second) {
        return m_now - first.birth < m_now - second.birth;
    };
    const Dab held = tile.pixels[pixel].shown;
    const int incoming = strength(dab);
    const int present = strength(held);
    const bool wins = incoming > present || (incoming == present && !isNewer(held, dab));
    const auto [top, loser] = wins ? std::pair(dab, held) : std::pair(held, dab);
    if (held.color == 0 && top.color != 0)
        tile.inked.push_back(std::uint16_t(pixel));
    tile.pixels[pixel].shown = top;

    // Strokes of one pass overlap at their ends, and go together. Of two passes, the stronger is
    // the worse loss.
    const auto outlasts = [&, birth = top.birth](Dab other) {
        return other.color != 0 && m_now - other.birth + onePass < m_now - birth;
    };
    Dab &beneath = tile.pixels[pixel].beneath;
    if (outlasts(loser) && (!outlasts(beneath) || qAlpha(loser.color) >= qAlpha(beneath.color)))
        beneath = loser;
    return wins;
}

Ink::Tile &Ink::tileAt(int column, int row)
{
    Tile &tile = m_tiles[row * m_columns + column];
    if (tile.image.isNull()) {
        tile.image = QImage(tileSize, tileSize, QImage::Format_ARGB32_Premultiplied);
        tile.image.fill(0);
        tile.pixels.resize(pixelsPerTile);
        if (m_curve.exposure)
            tile.light.resize(pixelsPerTile);
        tile.oldestBirth = tile.agedAt = m_now;
    }
    return tile;
}

void Ink::age(Tile &tile)
{
    QRgb *const pixels = pixelsOf(tile.image);
    if (m_curve.exposure) {
        for (int i = 0; i < pixelsPerTile; ++i)
            pixels[i] = colorAt(tile, i);
        return;
    }
    std::uint32_t oldestAge = 0;
    std::erase_if(tile.inked, [&](int i) {
        Pixel &pixel = tile.pixels[i];
        if (m_curve.fading || m_now - pixel.shown.birth >= m_life) {
            if (pixel.beneath.color != 0 && strength(pixel.beneath) >= strength(pixel.shown))
                pixel.shown = std::exchange(pixel.beneath, {});
            if (strength(pixel.shown) == 0)
                pixel.shown = {};
            pixels[i] = colorAt(tile, i);
        }
        if (pixel.shown.color != 0)
            oldestAge = std::max(oldestAge, m_now - pixel.shown.birth);
        return pixel.shown.color == 0;
    });
    tile.oldestBirth = m_now - oldestAge;
    tile.agedAt = m_now;
    if (tile.inked.empty() && tile.headed.empty())
        tile = {.origin = tile.origin};
}

void Ink::ageHead(Tile &tile)
{
    QRgb *const pixels = pixelsOf(tile.image);
    const std::uint32_t elapsed = m_now - tile.headAgedAt;
    std::erase_if(tile.headed, [&](int i) {
        Dab &dab = tile.pixels[i].head;
        const int now = headStrength(dab);
        if (now != headStrength({dab.color, dab.birth + std::min(elapsed, m_now - dab.birth)}))
            pixels[i] = colorAt(tile, i);
        if (now == 0)
            dab = {};
        return now == 0;
    });
    tile.headAgedAt = m_now;
}

inline int Ink::strength(Dab dab) const
{
    const std::uint32_t age = m_now - dab.birth;
    return age < m_life ? qAlpha(dab.color) * m_opacities[age * m_placesPerAge >> 32] >> 8 : 0;
}

inline int Ink::headStrength(Dab dab) const
{
    const std::uint32_t age = m_now - dab.birth;
    return age < m_headStrengths.size() ? m_headStrengths[age][qAlpha(dab.color)] : 0;
}

void Ink::tabulateOpacity()
{
    const double samples = std::clamp(m_curve.life * History::samplesPerSecond, 1.0, 4e9);
    m_life = static_cast<std::uint32_t>(std::ceil(samples - 1e-6));
    m_placesPerAge = static_cast<std::uint64_t>(0x1p32 * double(m_opacities.size()) / samples);
    for (std::size_t place = 0; place < m_opacities.size(); ++place)
        m_opacities[place] = std::uint16_t(
            m_curve.fading
                ? 256 * m_curve.opacity(m_curve.life * double(place) / double(m_opacities.size()))
                : 256);
}

void Ink::tabulateHead()
{
    const Curve::Head &head = m_curve.head;
    m_headStrengths.resize(qCeil(head.life * History::samplesPerSecond));
    for (std::uint32_t age = 0; age < m_headStrengths.size(); ++age) {
        const double youth = 1 - secondsBetween(0, age) / head.life;
        const double radius = m_lineRadius + (m_headRadius - m_lineRadius) * youth;
        for (int alpha = 0; alpha < 256; ++alpha) {
            const double nearness = alpha * (1.0 / 255);
            const double core = std::clamp(radius + 0.5 - (1 - nearness) * m_headReach, 0.0, 1.0)
                                * std::min(1.0, 2 * youth);
            const double halo = head.glow * youth * nearness * nearness * nearness;
            m_headStrengths[age][alpha] =
                static_cast<std::uint8_t>(255 * (core + (1 - core) * halo));
        }
    }
}

inline QRgb Ink::toneOf(const Light &light) const
{
    if (light.coverage <= 0)
        return 0;
    const double sum = m_gain * light.coverage / 255;
    const auto mean = [&](int channel) {
        return std::clamp(light.channels[channel] / light.coverage, 0, 255);
    };
    // It never gets all the way, or the colours would lose their meaning.
    const double burn = 0.55 * sum * sum / (sum * sum + 40);
    const QRgb color = mixed(qRgb(mean(0), mean(1), mean(2)), *m_curve.exposure, burn);
    return qPremultiply(withAlpha(color, static_cast<int>(255.5 * (1 - std::exp(-sum)))));
}

inline QRgb Ink::colorAt(const Tile &tile, int pixel) const
{
    const Pixel &dabs = tile.pixels[pixel];
    const QRgb line = m_curve.exposure
                          ? toneOf(tile.light[pixel])
                          : qPremultiply(withAlpha(dabs.shown.color, strength(dabs.shown)));
    const int over = headStrength(dabs.head);
    if (over == 0)
        return line;
    const QRgb head = qPremultiply(withAlpha(dabs.head.color, over));

    // Two channels at a time.
    const auto dimmed = [&](QRgb pair) { return (pair & 0xff00ff) * (256 - over) >> 8 & 0xff00ff; };
    return head + dimmed(line) + (dimmed(line >> 8) << 8);
}

} // namespace pendula
