#pragma once

#include <QList>
#include <QString>

namespace pendula {

/// What a column of readings is taken for.
struct Role {
    enum class Kind {
        Unused,
        Time,
        Frames, ///< Or any other count, which needs a rate
        Angle,
        Rate,
        Acceleration, ///< Along the path, with gravity taken off
        Sideways,     ///< One coordinate, or a sensor across the thread
        Height,       ///< Or a tension, or a sensor along the thread
        X,
        Y,
        LowerAngle, ///< In the unit of the upper one
        LowerX,
        LowerY,
    };

    Kind kind = Kind::Unused;
    /// A known symbol. An angle or a rate without one is in a sensor's own counts.
    QString unit;
    int run = 0; ///< Of a clock that starts several times, from 1. Zero is the longest.

    [[nodiscard]] bool isClock() const { return kind == Kind::Time || kind == Kind::Frames; }
    /// Whether a table cannot have both.
    [[nodiscard]] bool excludes(const Role &other) const;
    /// For people, as in "Angle in degrees".
    [[nodiscard]] QString label() const;
    /// As `--columns` has it, such as `theta1`.
    [[nodiscard]] QString name() const;

    bool operator==(const Role &) const = default;
};

/// One for each column.
using Roles = QList<Role>;

/// Those that a user can choose from, whatever the heading says.
[[nodiscard]] QList<Role> usualRoles();

/// The first column of that kind, or −1.
[[nodiscard]] int placeOf(const Roles &roles, Role::Kind kind);
/// Whether the columns leave it open how fast the rows follow each other.
[[nodiscard]] bool needsRate(const Roles &roles);

/// What the user has said about the columns.
struct NamedColumns {
    Roles roles;
    QList<int> withoutUnit; ///< The columns whose unit is yet to be found
    bool isWhole = false;   ///< A column that is not named is not used, not even as the time.
};

/// Reads such as `t=1,theta1=3:deg`. Throws InputError.
[[nodiscard]] NamedColumns readNamedColumns(const QString &text, int columnCount);
/// The text that gives just these roles.
[[nodiscard]] QString namesOf(const Roles &roles);

} // namespace pendula
