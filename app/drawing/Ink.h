#pragma once

#include "app/drawing/Curve.h"

#include <QDeadlineTimer>
#include <QImage>

namespace pendula {

/// A curve as pixels, kept up to date at a cost that does not depend on its length.
///
/// Each pixel remembers its colour and when it was drawn. So only new strokes are ever drawn, and
/// ageing is worked out afresh each time: multiplying alpha instead would leave ghosts for good.
class Ink
{
public:
    static constexpr int tileSize = 64; ///< px

    /// One stroke's share of a pixel.
    struct Dab {
        QRgb color = 0;          ///< With the stroke's coverage as alpha.
        std::uint32_t birth = 0; ///< A sample index, which may wrap round.
    };

    /// What an exposure has gathered on a pixel: the sum of all coverage, and of the channels of
    /// each stroke times its coverage. They are whole numbers, so a stroke can be taken out again.
    struct Light {
        std::int32_t coverage = 0;
        std::array<std::int32_t, 3> channels{};
    };

    /// Its parts lie together, since fetching them from memory costs more than working on them.
    struct Pixel {
        Dab shown;
        /// Newer but weaker ink, which shows once that has gone. Else a thin line would have a gap
        /// wherever it had crossed a thick one.
        Dab beneath;
        /// Lies over all that. In place of coverage it has how near it is to the line, from which
        /// its taper and glow follow at any age.
        Dab head;
    };

    struct Tile {
        QPoint origin; ///< px
        QImage image;  ///< Null while the tile is empty. Its cache key changes with its pixels.

        std::vector<Pixel> pixels;
        std::vector<Light> light; ///< For an exposure, in place of all dabs but the heads.
        /// The pixels that show a dab, and those that have a head. Ageing visits no others.
        std::vector<std::uint16_t> inked;
        std::vector<std::uint16_t> headed;
        std::uint32_t oldestBirth = 0;
        std::uint32_t agedAt = 0;
        std::uint32_t headAgedAt = 0;
    };

    /// Draws only within `window`, in pixels, if there is one.
    explicit Ink(QRect window = {}) : m_window(window) {}

    /// Shows `curve` as it stands at the recording's present, `pixelRatio` pixels to its px.
    /// When it must start afresh it draws the newest strokes first, stops at the deadline, and
    /// returns false until a later call has drawn them all.
    bool update(const Curve &curve, double pixelRatio, const Recording &recording,
                QDeadlineTimer deadline = QDeadlineTimer::Forever);

    [[nodiscard]] const std::vector<Tile> &tiles() const { return m_tiles; }

private:
    void reset(const Curve &curve, double pixelRatio, const Recording &recording);
    /// Calls `visit` with each pixel whose centre is within `reach` px of a stroke: its tile, its
    /// place in that, its distance, and whether it lies beside the stroke and not past an end.
    /// It returns whether the pixel has changed.
    template <typename Visit>
    void forPixelsNear(const Stroke &stroke, double reach, Visit visit);
    void draw(const Stroke &stroke);
    void drawLine(const Stroke &stroke);
    void drawHead(const Stroke &stroke);
    /// Adds a stroke's light for +1, and takes it out for −1.
    void expose(const Stroke &stroke, int sign);
    /// Takes out the light from before `start`. False if those strokes are no longer known.
    bool unexposeUntil(double start, const Recording &recording);
    /// True if it now shows.
    bool addDab(Tile &tile, int pixel, Dab dab) const;
    Tile &tileAt(int column, int row);
    void age(Tile &tile);
    void ageHead(Tile &tile);
    void tabulateOpacity();
    void tabulateHead();
    /// From 0 to 255: how strongly it shows now.
    [[nodiscard]] int strength(Dab dab) const;
    [[nodiscard]] int headStrength(Dab dab) const;
    /// This colour and the next are premultiplied.
    [[nodiscard]] QRgb toneOf(const Light &light) const;
    [[nodiscard]] QRgb colorAt(const Tile &tile, int pixel) const;

    QRect m_window;
    Curve m_curve;
    double m_pixelRatio = 0;
    int m_edition = 0;
    bool m_cleared = true; ///< The present is not before the last Clear.
    QSize m_size;          ///< px
    int m_columns = 0;
    std::vector<Tile> m_tiles;
    double m_drawnFrom = 0;  ///< s
    double m_drawnTo = 0;    ///< s
    std::uint32_t m_now = 0; ///< The birth of ink drawn at the present.
    double m_gain = 0;       ///< Of an exposure.
    // All in px.
    double m_lineRadius = 0; ///< Both radii are those of the widest pen.
    double m_headRadius = 0;
    double m_headReach = 0; ///< To the edge of the glow.
    /// In 256ths, at ages that are spread evenly over the curve's life.
    std::array<std::uint16_t, 1024> m_opacities{};
    std::uint32_t m_life = 0;         ///< Samples
    std::uint64_t m_placesPerAge = 0; ///< Among those opacities, times 2³²
    /// What headStrength gives, by age in samples and by nearness.
    std::vector<std::array<std::uint8_t, 256>> m_headStrengths;
};

} // namespace pendula
