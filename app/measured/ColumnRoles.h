#pragma once

#include "app/io/NumberTable.h"

namespace pendula {

/// What a column of readings is taken for. The lower link's are in the unit of the upper's.
enum class Role {
    Unused,
    Seconds,
    Milliseconds,
    Microseconds,
    Frames,
    Degrees,
    Radians,
    DegreesPerSecond,
    RadiansPerSecond,
    Acceleration, ///< m/s² along the path, with gravity taken off
    Raw,          ///< One coordinate, or a sensor in any unit
    X,
    Y,
    LowerAngle,
    LowerX,
    LowerY,
};

/// One for each column.
using Roles = QList<Role>;

[[nodiscard]] inline bool isTime(Role role)
{
    return role >= Role::Seconds && role <= Role::Frames;
}

/// For people, in the order of Role.
[[nodiscard]] QStringList roleLabels();
/// As `--columns` has it, such as `theta1`.
[[nodiscard]] QString roleName(Role role);

/// From the headings, and from how the numbers go, since headings lie.
[[nodiscard]] Roles guessRoles(const NumberTable &table);
/// From text such as `t=1,theta1=3`, with the units, and any time that it leaves out, guessed.
/// Throws InputError.
[[nodiscard]] Roles namedRoles(const NumberTable &table, const QString &names);

/// Whether it is more likely one pendulum's motion than a table of trials.
[[nodiscard]] bool looksLikeMotion(const NumberTable &table);

} // namespace pendula
