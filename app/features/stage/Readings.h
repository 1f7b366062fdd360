#pragma once

#include "app/scene/Scene.h"
#include "core/Recording.h"

#include <QStringList>

namespace pendula {

// What the meters show, on the screen and in exports.

struct GateReading {
    /// As in "A: 2.01092 s"; empty if that pendulum has no period, or is not shown. At the simple
    /// level, where each has its own gate, as in "2.01 s".
    std::array<QString, maxPendulums> periods;
    QString note; ///< What was timed, or why nothing could be.
};

[[nodiscard]] GateReading readGate(const Scene &scene, const Recording &recording);

struct DecayReading {
    QString title;
    QStringList lines; ///< The amplitude, the decay constant and Q, as far as there are any.
    QString note;      ///< What they were read from, or why there are none.
};

[[nodiscard]] DecayReading readDecay(const Scene &scene, const Recording &recording, bool degrees);

/// Kinetic, potential, heat and total, and then the work if there has been a drive; zeros while
/// they are hidden.
struct EnergyReading {
    static constexpr int totalPlace = 3;

    QString title;
    QList<double> joules;
    QList<double> shares; ///< Of the bars' full height.

    [[nodiscard]] static QStringList names();
    [[nodiscard]] QStringList texts() const;
};

[[nodiscard]] EnergyReading readEnergies(const Scene &scene, const Recording &recording);

/// The whole swings of A that come nearest to a stopwatch's time; zero if it has no period.
[[nodiscard]] int swingsIn(double seconds, const Scene &scene, const Recording &recording);
[[nodiscard]] QString stopwatchText(double seconds);

} // namespace pendula
