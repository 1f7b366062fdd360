#pragma once

#include "core/fit/MeasuredSeries.h"
#include "core/fit/Tracker.h"

#include <QPointF>
#include <QSize>
#include <QStringList>

#include <memory>
#include <optional>

namespace pendula {

/// So that a scene with them always stays within the size of a scene file.
inline constexpr int maxMeasuredRows = 20'000;
inline constexpr int maxTaps = 200;

/// The video that readings were taken from. Its pixels are those that a player shows.
struct Film {
    QString path;
    QString digest; ///< See digestOfVideo().
    QSize size;
    QPointF pivot;
    double radius = 1;     ///< px from there to the first bob
    double slowMotion = 1; ///< The video's seconds in a real one
    std::vector<Tap> taps; ///< Their times, and those of `lost`, are in the video's seconds.
    QList<double> lost;    ///< The frames that are left out

    /// Whichever system wrote the path.
    [[nodiscard]] QString fileName() const
    {
        return QString(path).replace(u'\\', u'/').section(u'/', -1);
    }

    bool operator==(const Film &) const = default;
};

/// What a fit found, in SI. Of the length and gravity, one was given.
struct Findings {
    int links = 1;
    bool foundGravity = false;
    bool isPoor = false;
    double length = 0; ///< The effective one, or a double's first
    double lengthError = 0;
    double gravity = 0;
    double gravityError = 0;
    double period = 0; ///< Of a small swing; a double's slower one
    double periodError = 0;
    double fastPeriod = 0;   ///< A double's other one
    double firstQuality = 0; ///< Q, at the first amplitude. Zero if the record cannot tell.
    double lastQuality = 0;
    double qualityError = 0; ///< As a share of either
    double rms = 0;          ///< Of the residuals
    double prediction = 0;   ///< s for which a double's model typically stays within 10°
    double followed = 0;     ///< s for which the run that the scene shows does; zero if not known
    double givenGravity =
        0; ///< What the scene had before the fit found its own; zero for the default
    QStringList warnings;

    bool operator==(const Findings &) const = default;
};

/// The readings of a real pendulum that a scene is compared with.
struct RealPendulumData {
    /// Null if there are none. Copies of a scene share it.
    std::shared_ptr<const MeasuredSeries> record;
    QString source;                              ///< A file's name
    bool isSimulated = false;                    ///< They are an example, and of no real pendulum.
    QStringList notes;                           ///< Sentences on how they were read
    double start = 0;                            ///< The record's time at the scene's t = 0, in s
    std::array<double, maxMeasuredLinks> zero{}; ///< What each link reads when it hangs
    double lowerShare = 0; ///< A second link's length over the first's, if the readings tell that
    double slowMotion = 1; ///< A table's seconds in a real one. A film has its own.
    std::optional<Film> film;
    std::optional<Findings> findings;

    [[nodiscard]] bool isEmpty() const { return !record; }
    [[nodiscard]] bool hasReadingsOf(const RealPendulumData &other) const
    {
        return record == other.record || (record && other.record && *record == *other.record);
    }

    bool operator==(const RealPendulumData &other) const
    {
        const auto rest = [](const RealPendulumData &of) {
            return std::tie(of.source, of.isSimulated, of.notes, of.start, of.zero, of.lowerShare,
                            of.slowMotion, of.film, of.findings);
        };
        return rest(*this) == rest(other) && hasReadingsOf(other);
    }
};

} // namespace pendula
