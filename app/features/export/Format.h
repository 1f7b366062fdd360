#pragma once

#include <QSize>
#include <QStringList>

namespace pendula {

enum class Format { Png, Svg, Pdf, Csv, Mp4, Gif };

/// The file suffixes, in the order of Format.
[[nodiscard]] QStringList formatSuffixes();

[[nodiscard]] bool isVideo(Format format);
[[nodiscard]] bool isVector(Format format);

inline constexpr int smallestPictureSide = 64; ///< px
[[nodiscard]] int largestPictureSide(Format format);
[[nodiscard]] QSize defaultPictureSize(Format format);

enum class Paper { A4, Letter };

/// The one used where the user lives.
[[nodiscard]] Paper localPaper();

/// The size is in px, at 96 to the inch.
[[nodiscard]] QSize paperSize(Paper paper, bool portrait);

} // namespace pendula
