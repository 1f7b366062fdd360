#pragma once

#include "app/tables/NumberTable.h"

namespace pendula {

/// What one column's heading says, and how its numbers go.
struct ColumnTraits {
    /// By the heading, in the order in which a fit prefers them. Doubtful is a letter that usually
    /// stands for something worked out, such as v. Other is of no use, as an uncertainty is.
    enum class Kind { Angle, Position, Rate, Acceleration, Unknown, Height, Doubtful, Other };

    int place;
    Heading heading; ///< Its unit is also found among the words of a name such as `timeMs`.
    bool isClock;
    Kind kind = Kind::Unknown;
    int link = 0; ///< The last digit of its name, if it has one
    QString run;  ///< Such as "Run #2", if the heading names one

    std::vector<double> values; ///< NaN in place of each marker
    /// What a logger wrote where it had no reading, such as −9999, and how often.
    QMap<double, int> markers;

    double mean = 0;
    double range = 0;     ///< Less its few outermost values
    bool isWhole = false; ///< All its numbers are.
    bool rises = false;   ///< As a clock does, or falls so if the newest row is first
    bool falls = false;
    int restarts = 0;       ///< How often it goes the other way
    double step = 0;        ///< The median size of its steps
    double stepsInARow = 0; ///< Under one if its values repeat
    bool isSmooth = false;
    double frequency = 0; ///< Of its strongest tone, in cycles a row
    double strength = 0;  ///< That tone's amplitude

    /// How much larger the whole swing is than this axis's part of it, where a sensor hangs askew.
    double gain = 1;

    /// Whether it is one of a sensor's three directions.
    [[nodiscard]] bool isAxis() const
    {
        return isCalled(R"([xyz]$|(^|[\W_])[xyz][\W_]|roll|pitch|yaw|tilt)");
    }
    /// Whether its heading has a factor, as in `0.1 deg` or `angle ×10`.
    [[nodiscard]] bool isScaled() const;
    [[nodiscard]] bool isCalled(const char *pattern) const;
    /// As an angle is from its rate, and no coordinate from the other.
    [[nodiscard]] bool isQuarterTurnFrom(const ColumnTraits &other) const;
};

/// A table of readings over time, with the traits of each column.
struct Survey {
    explicit Survey(const NumberTable &numbers);

    const NumberTable &table;
    std::vector<ColumnTraits> columns;
};

/// Whether it is more likely one pendulum's motion than a table of trials.
[[nodiscard]] bool looksLikeMotion(const NumberTable &table);

} // namespace pendula
