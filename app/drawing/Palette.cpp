#include "app/drawing/Palette.h"

#include <algorithm>
#include <cmath>

namespace pendula {

QStringList themeKeys()
{
    return {"dark", "light", "contrast"};
}

const Palette &paletteOf(ThemeName theme)
{
    static const std::array<Palette, 3> table{{
        {0x0f141b,
         0x171e28,
         0x222c39,
         0x303c4c,
         0xe9eef5,
         0x9eacbd,
         0x2fd3f0,
         0xff6b6b,
         {0x4473ff, 0x2fd0d8, 0xffd45c, 0xff4a3d},
         {0x5ed67e, 0xf2dc5d, 0xc39bff, 0xffa347},
         0x6b7b90,
         {{{0x3d8bff, 0x2fd3f0, 0x5cf0f0, 0xc4ffff}, {0xff4d79, 0xff6b6b, 0xffa070, 0xffd9a0}}}},
        {0xfbfaf7,
         0xf0eee8,
         0xffffff,
         0xcfcbc0,
         0x17202b,
         0x535e6b,
         0x00708f,
         0xc22a2a,
         {0x122a9c, 0x046a80, 0x9c6a00, 0xee3b10},
         {0x1b7435, 0x1f56c9, 0x7a3db3, 0xa14f00},
         0x858176,
         {{{0x1f47b8, 0x00708f, 0x008496, 0x009a96}, {0x9c1449, 0xc22a2a, 0xd6451a, 0xe06400}}}},
        {QRgb(0x000000),
         QRgb(0x000000),
         0x141414,
         0x9a9a9a,
         0xffffff,
         0xe6e6e6,
         0x4de8ff,
         0xff8a8a,
         {0x6b9bff, 0x4de8e0, 0xffe070, 0xff5c4d},
         {0x6dff96, 0xffee66, 0xd4b3ff, 0xffb266},
         0x9a9a9a,
         {{{0x6bb0ff, 0x4de8ff, 0xa6f8ff, 0xffffff}, {0xff7096, 0xff8a8a, 0xffb28a, 0xffd9a0}}}},
    }};
    return table.at(static_cast<std::size_t>(theme));
}

QColor Palette::shade(int index) const
{
    const std::array<QColor, 8> shades{measures[0], measures[1],  measures[2], measures[3],
                                       text,        speedRamp[0], sheen[1][0], dimText};
    return index < 0 ? a : shades[index % shades.size()];
}

QRgb mixed(QRgb from, QRgb to, double share)
{
    const auto mix = [&](int (*channel)(QRgb)) {
        return channel(from) + static_cast<int>((channel(to) - channel(from)) * share);
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

QRgb rampColor(const SpeedRamp &ramp, double share)
{
    constexpr int bandsPerStop = 11;
    const int lastStop = static_cast<int>(ramp.size()) - 1;
    const auto band =
        static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * lastStop * bandsPerStop));
    return mixed(ramp[band / bandsPerStop], ramp[std::min(band / bandsPerStop + 1, lastStop)],
                 double(band % bandsPerStop) / bandsPerStop);
}

} // namespace pendula
