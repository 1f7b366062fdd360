#include "app/figure/Palette.h"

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
         {0x4473ff, 0xa35cf2, 0xf055b4, 0xff4a3d},
         {0x5ed67e, 0xf2dc5d, 0xc39bff, 0xffa347},
         0x6b7b90},
        {0xfbfaf7,
         0xf0eee8,
         0xffffff,
         0xcfcbc0,
         0x17202b,
         0x535e6b,
         0x00708f,
         0xc22a2a,
         {0x122a8c, 0x6a24b8, 0xc4207f, 0xee3b10},
         {0x1b7435, 0x1f56c9, 0x7a3db3, 0xa14f00},
         0x858176},
        {QRgb(0x000000),
         QRgb(0x000000),
         0x141414,
         0x9a9a9a,
         0xffffff,
         0xe6e6e6,
         0x4de8ff,
         0xff8a8a,
         {0x6b9bff, 0xc08bff, 0xff7ad0, 0xff5c4d},
         {0x6dff96, 0xffee66, 0xd4b3ff, 0xffb266},
         0x9a9a9a},
    }};
    return table.at(static_cast<std::size_t>(theme));
}

QRgb rampColor(const SpeedRamp &ramp, double share)
{
    constexpr int bandsPerStop = 11;
    const int lastStop = static_cast<int>(ramp.size()) - 1;
    const auto band =
        static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * lastStop * bandsPerStop));
    const QRgb from = ramp[band / bandsPerStop];
    const QRgb to = ramp[std::min(band / bandsPerStop + 1, lastStop)];
    const auto mix = [&](int (*channel)(QRgb)) {
        return channel(from) + (channel(to) - channel(from)) * (band % bandsPerStop) / bandsPerStop;
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

} // namespace pendula
