#pragma once

#include <QColor>
#include <QStringList>

#include <array>

namespace pendula {

/// It has the Greek letters, subscripts and superscripts that the labels need.
inline constexpr QLatin1StringView fontFamily("Noto Sans");

enum class ThemeName { Dark, Light, Contrast };

/// The keys of `--theme`, in the order of ThemeName.
[[nodiscard]] QStringList themeKeys();

/// From slow to fast, evenly spaced. The light theme's also goes from dark to pale in greyscale.
using SpeedRamp = std::array<QRgb, 4>;

/// Text colours meet 4.5:1, and marks 3:1, on background, panel and field alike.
struct Palette {
    /// How much of `line` a minor grid line has.
    static constexpr double minorGridStrength = 0.4;

    QColor background;
    QColor panel;
    QColor field;
    QColor line;
    QColor text;
    QColor dimText;
    QColor a;
    QColor b;
    SpeedRamp speedRamp;
    /// For velocity and kinetic energy; acceleration; weight and potential energy; tension and
    /// heat.
    std::array<QRgb, 4> measures;
    QColor edge; ///< Of a field or a button, and a slider's track. `line` is only decoration.

    /// The colours of A's and B's fading trails: cool and warm, and livelier when fast.
    std::array<SpeedRamp, 2> sheen;

    [[nodiscard]] bool isDark() const { return background.lightness() < 128; }
    /// One of the measures, then others that differ from them and from A's; A's for −1.
    [[nodiscard]] QColor shade(int index) const;
    [[nodiscard]] QColor pendulum(int index) const { return index == 0 ? a : b; }
};

[[nodiscard]] const Palette &paletteOf(ThemeName theme);

/// `share` of the way from one colour to another.
[[nodiscard]] QRgb mixed(QRgb from, QRgb to, double share);

/// The colour at `share`, from 0 to 1, of the way along the ramp. It comes in a few dozen bands,
/// so that neighbouring strokes can merge in a vector file.
[[nodiscard]] QRgb rampColor(const SpeedRamp &ramp, double share);

} // namespace pendula
