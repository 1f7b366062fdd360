#include "app/chaos/CloudPicture.h"

#include "app/scene/NumberText.h"
#include "app/scene/Text.h"

#include <algorithm>

namespace pendula {
namespace {

/// Blue to orange, and of middling lightness so as to show on dark and light alike.
const ColorLegend &offsetColors()
{
    static const ColorLegend colors{.ramp = {0x3d5bff, 0x14a9d1, 0xc9ae1c, 0xee5a0c}};
    return colors;
}

/// In px: large enough to see a few, and small enough to see through many.
int cloudDotSide(std::size_t count, QSize size)
{
    const double share = count <= 2000 ? 1 / 220.0 : (count <= 30'000 ? 1 / 400.0 : 1 / 600.0);
    return std::max(1, qRound(share * std::min(size.width(), size.height())));
}

} // namespace

QImage cloudPicture(const Cloud &cloud, const Viewport &viewport, QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(0);

    std::array<QRgb, 256> colors{};
    for (std::size_t band = 0; band < colors.size(); ++band)
        colors[band] = offsetColors().colorAt((double(band) + 0.5) / colors.size());
    const std::vector<Tip> &tips = cloud.tips();
    const int side = cloudDotSide(tips.size(), size);
    const QPointF origin = viewport.pivot + QPointF(1 - side, 1 - side) / 2;
    const double bandsPerTip = double(colors.size()) / double(tips.size());
    auto *const pixels = reinterpret_cast<QRgb *>(image.bits());

    // In rounds that each take some of every colour, so that no colour ends up on top.
    constexpr std::size_t rounds = 32;
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::size_t index = round; index < tips.size(); index += rounds) {
            const double left = origin.x() + viewport.scale * tips[index].x;
            const double top = origin.y() - viewport.scale * tips[index].y;
            if (!(left >= 0 && left < size.width() - side + 1 && top >= 0
                  && top < size.height() - side + 1))
                continue;
            const QRgb color =
                colors[static_cast<std::size_t>((double(index) + 0.5) * bandsPerTip)];
            QRgb *corner = pixels + qsizetype(top) * size.width() + qsizetype(left);
            for (int row = 0; row < side; ++row, corner += size.width())
                std::fill_n(corner, side, color);
        }
    }
    return image;
}

ColorLegend cloudLegend(const CloudRequest &request)
{
    ColorLegend legend = offsetColors();
    legend.scale = Axis{Text::tr("Offset of θ₁"), shownUnit(Unit::Angle, false)}.between(
        -request.width / 2, request.width / 2);
    legend.scale.ticks.clear();
    for (const double offset : {-request.width / 2, 0.0, request.width / 2})
        legend.scale.ticks.push_back({offset, settingText(offset)});
    return legend;
}

} // namespace pendula
