#pragma once

#include "core/Setup.h"
#include "core/chaos/AbreastTwins.h"
#include "core/chaos/Stop.h"

#include <optional>
#include <variant>

namespace pendula {

/// In 1/s: about the most that regular motion reads over so many seconds, since it too stretches a
/// nudge, in proportion to time.
[[nodiscard]] double regularExponent(const Chain &chain, double seconds);

/// In 1/s: the least exponent that matters beside the chain's own swings. A run that is too short
/// to resolve it does not show that the motion is regular.
[[nodiscard]] double leastExponent(const Chain &chain);

struct LyapunovReading {
    double time = 0;     ///< s that each run has lasted
    double exponent = 0; ///< 1/s
    /// 1/s. The standard error of the runs, joined with what a finite time may still be adding.
    double error = 0;

    [[nodiscard]] bool isChaotic() const { return exponent > 3 * error; }
    [[nodiscard]] bool isSettling() const { return exponent < -3 * error; }

    bool operator==(const LyapunovReading &) const = default;
};

/// What all the readings of a run show together.
struct LyapunovVerdict {
    enum class Kind {
        Chaotic,
        Settling,
        Regular,
        Undecided, ///< There are signs of chaos, or the run is too short to show any.
    };

    Kind kind;
    /// The last, unless friction has ended the chaos of an undriven chain. All such chains come to
    /// rest, so that one is judged by its clearest reading while the chaos lasted.
    LyapunovReading reading;
    std::optional<double> chaosEnd; ///< s, roughly, if the run was chaotic at first and then not.
    bool hadSigns = false; ///< At some time a nudge had grown more than regular motion explains.
};

/// Measures the largest Lyapunov exponent of the true motion, as the mean of eight runs that start
/// 1e-9 rad apart. A plain value.
class LyapunovMeter
{
public:
    static constexpr double usualDuration = 2000;    ///< s: enough for about 1 %.
    static constexpr double shortestDuration = 0.01; ///< s

    /// `duration` is in s. The setup's method is not used.
    explicit LyapunovMeter(const Setup &setup, double duration = usualDuration);

    /// Carries on until it has finished or is stopped.
    void advance(const Stop &stop = neverStop);

    [[nodiscard]] bool isFinished() const { return m_readingsLeft == 0 || m_failed; }
    /// The motion is too stiff to follow any further.
    [[nodiscard]] bool hasFailed() const { return m_failed; }
    [[nodiscard]] double duration() const { return m_duration; }
    /// How much is done, from 0 to 1.
    [[nodiscard]] double share() const { return m_swarm.time[0] / m_duration; }
    /// So far, at times that rise by a constant factor to the duration.
    [[nodiscard]] const std::vector<LyapunovReading> &readings() const { return m_readings; }
    /// There must be a reading.
    [[nodiscard]] LyapunovVerdict verdict() const;

private:
    [[nodiscard]] LyapunovReading read() const;

    Swarm m_swarm{};
    SwarmSettings m_settings;
    std::variant<Twins, AbreastTwins> m_twins;
    Twins::PerPair m_firstLogPaces{};
    double m_duration;
    int m_readingsLeft;
    bool m_failed = false;
    std::vector<LyapunovReading> m_readings;
};

} // namespace pendula
