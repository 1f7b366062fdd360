#pragma once

#include "app/io/NumberTable.h"

namespace pendula {

/// What one column's heading says, and how its numbers go.
struct ColumnTraits {
    /// By the heading. Other is what a fit has no use for, such as a velocity or an uncertainty.
    enum class Kind { Unknown, Angle, Coordinate, Rate, Acceleration, Other };

    int place;
    QString name;
    QString unit;
    const std::vector<double> &values;
    Kind kind = Kind::Unknown;
    int link = 0; ///< The last digit of its name, if it has one

    double mean = 0;
    double range = 0;     ///< Less its few outermost values
    double step = 0;      ///< The median of its rises from one row to the next
    double largeStep = 0; ///< The size that nine in ten of its steps stay under
    bool rises = false;   ///< As a clock does
    bool isSmooth = false;
    double frequency = 0; ///< Of its strongest tone, in cycles a row
    double strength = 0;  ///< That tone's amplitude

    [[nodiscard]] bool isCalled(const char *pattern) const;
    /// As an angle is from its rate, and no coordinate from the other.
    [[nodiscard]] bool isQuarterTurnFrom(const ColumnTraits &other) const;
};

/// They refer to the table's numbers.
[[nodiscard]] std::vector<ColumnTraits> traitsOf(const NumberTable &table);

} // namespace pendula
