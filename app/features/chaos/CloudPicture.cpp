#include "app/features/chaos/CloudPicture.h"

#include "app/text/NumberText.h"
#include "app/text/Text.h"

#include <algorithm>

namespace pendula {
namespace {

/// Blue to orange, and of middling lightness so as to show on dark and light alike.
const ColorLegend &offsetColors()
{
    static const ColorLegend colors{.ramp = {0x3d66ff, 0x12b5dc, 0x4fc46a, 0xe0b81c, 0xf4571c}};
    return colors;
}

/// In px: large enough to see a few, and small enough to see through many.
int cloudDotSide(std::size_t count, QSize size)
{
    const double share = count <= 2000 ? 1 / 220.0 : (count <= 30'000 ? 1 / 400.0 : 1 / 600.0);
    return std::max(1, qRound(share * std::min(size.width(), size.height())));
}

using HueTable = std::array<QRgb, 256>;

/// The rods on a pixel: how many in the low half, and the sum of their hues in the high half.
using RodLight = std::uint64_t;

void addRod(std::vector<RodLight> &light, QSize size, QLineF rod, RodLight amount)
{
    if (!clip(rod, QRectF(1, 1, size.width() - 2.01, size.height() - 2.01)))
        return;
    // Steps of one length whatever the direction, or slanting rods would be fainter.
    constexpr double one = 1 << 16;
    const auto steps = static_cast<int>(rod.length());
    const QPoint step = (QPointF(rod.dx(), rod.dy()) * one / std::max(1, steps)).toPoint();
    QPoint at = (rod.p1() * one).toPoint();
    for (int taken = 0; taken < steps; ++taken, at += step)
        light[(at.y() >> 16) * size.width() + (at.x() >> 16)] += amount;
}

void paintRods(QImage &image, const Cloud &cloud, const Viewport &viewport, int count,
               const HueTable &hues)
{
    const int width = image.width();
    const QPointF pivot = viewport.toCanvas().map(QPointF(cloud.pivot().x, cloud.pivot().y));
    std::vector<RodLight> light(static_cast<std::size_t>(width) * image.height());
    for (int drawn = 0; drawn < count; ++drawn) {
        const double share = (drawn + 0.5) / count;
        const auto member = static_cast<int>(share * cloud.request().count);
        const RodLight amount = static_cast<RodLight>(share * double(hues.size())) << 32 | 1;
        QPointF joint = pivot;
        for (int link = 0;
             link < cloud.request().setup.chain.links && cloud.tips()[member] != Tip::lost();
             ++link) {
            const Tip rod = cloud.rodOf(member, link);
            const QPointF bob = joint + QPointF(rod.x, -rod.y) * viewport.scale;
            addRod(light, image.size(), {std::exchange(joint, bob), bob}, amount);
        }
    }

    // So that a picture looks alike whatever its size, and however many rods it has.
    const double faint = std::max(1.0, count / (3.0 * std::max(width, image.height())));
    std::vector<uchar> strengths(2 + count / 2);
    for (std::size_t rods = 0; rods < strengths.size(); ++rods)
        strengths[rods] = static_cast<uchar>(255 * std::log1p(double(rods) / faint)
                                             / std::log1p(double(strengths.size() - 1) / faint));
    for (int y = 1; y < image.height() - 1; ++y) {
        const RodLight *row = &light[static_cast<std::size_t>(y) * width];
        auto *const pixels = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (int x = 1; x < width - 1; ++x) {
            // With its neighbours, which smooths a fan and gives a lone rod some width.
            const RodLight sum = row[x - width] + row[x - 1] + row[x] + row[x + 1] + row[x + width];
            if (const auto rods = static_cast<std::uint32_t>(sum); rods > 0) {
                const QRgb strength = strengths[std::min<std::size_t>(rods, strengths.size() - 1)];
                const QRgb hue = hues[static_cast<std::uint32_t>(sum >> 32) / rods];
                pixels[x] = qPremultiply((hue & RGB_MASK) | strength << 24);
            }
        }
    }
}

} // namespace

QImage cloudPicture(const Cloud &cloud, const Viewport &viewport, QSize size, int withRods)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(0);

    HueTable colors{};
    for (std::size_t band = 0; band < colors.size(); ++band)
        colors[band] = offsetColors().colorAt((double(band) + 0.5) / colors.size());
    if (withRods > 0 && std::min(size.width(), size.height()) > 3)
        paintRods(image, cloud, viewport, std::min(withRods, cloud.request().count), colors);

    const std::vector<Tip> &tips = cloud.tips();
    const int loneSide = cloudDotSide(tips.size(), size);
    const int lineSide = cloudDotSide(1, size);
    auto *const pixels = reinterpret_cast<QRgb *>(image.bits());
    const auto scale = float(viewport.scale);
    const Tip origin{float(viewport.pivot.x()) + 0.5F, float(viewport.pivot.y()) + 0.5F};
    const int width = size.width();
    const int height = size.height();

    const auto paintTip = [=](Tip tip, Tip before, QRgb color) {
        // Tips that still lie side by side make a bold line.
        const float gap = std::abs(tip.x - before.x) + std::abs(tip.y - before.y);
        const int side = gap * scale < 1 ? lineSide : loneSide;
        const float left = origin.x + scale * tip.x - float(side) / 2;
        const float top = origin.y - scale * tip.y - float(side) / 2;
        if (!(left >= 0 && left < float(width - side + 1) && top >= 0
              && top < float(height - side + 1)))
            return;
        QRgb *corner = pixels + qsizetype(top) * width + qsizetype(left);
        *corner = color;
        for (int row = 0; side > 1 && row < side; ++row, corner += width)
            std::fill_n(corner, side, color);
    };

    // In rounds that each take some of every colour, so that no colour ends up on top. Of a large
    // cloud they take short runs, which lie together in memory.
    constexpr std::size_t rounds = 32;
    const std::size_t run = 1 + tips.size() / 4096;
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::size_t first = round * run; first < tips.size(); first += rounds * run) {
            const QRgb color = colors[(2 * first + 1) * (colors.size() / 2) / tips.size()];
            const std::size_t end = std::min(first + run, tips.size());
            for (std::size_t index = first; index < end; ++index)
                paintTip(tips[index], tips[std::max<std::size_t>(index, 1) - 1], color);
        }
    }
    return image;
}

double cloudSpan(const Cloud &cloud)
{
    Tip low{INFINITY, INFINITY};
    Tip high{-INFINITY, -INFINITY};
    for (const Tip tip : cloud.tips()) {
        if (tip != Tip::lost()) {
            low = {std::min(low.x, tip.x), std::min(low.y, tip.y)};
            high = {std::max(high.x, tip.x), std::max(high.y, tip.y)};
        }
    }
    return std::max({0.0F, high.x - low.x, high.y - low.y});
}

ColorLegend cloudLegend(const CloudRequest &request)
{
    ColorLegend legend = offsetColors();
    legend.scale = Axis{Text::tr("Offset of θ₁"), shownUnit(Unit::Angle, false)}.between(
        -request.width / 2, request.width / 2);
    legend.scale.ticks.clear();
    for (const double offset : {-request.width / 2, 0.0, request.width / 2})
        legend.scale.ticks.push_back({offset, withPowersOfTen(settingText(offset))});
    return legend;
}

} // namespace pendula
