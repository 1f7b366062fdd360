#pragma once

#include "app/text/Unit.h"

#include <QMap>
#include <QStringList>

#include <array>
#include <optional>

namespace pendula {

// Together these keep the fullest notebook within the size of a scene file.
inline constexpr int maxTrials = 2000;
inline constexpr int maxNoteLength = 200;
inline constexpr int maxColumns = 20;
inline constexpr int maxColumnNameLength = 30;
inline constexpr int maxUnitLength = 20;

/// The keys of a lab sheet's timings, each of which is of several swings.
inline constexpr std::array<const char *, 3> timingKeys{"time1", "time2", "time3"};
inline constexpr int maxTimedSwings = 1000;

struct Trial {
    /// By column key: in SI, but an own column's in its unit. What was not measured, or was hidden,
    /// is absent.
    QMap<QString, double> values;
    QString note;
    /// Sorted keys of the values that were typed or pasted. All others come from the simulation.
    QStringList typed;
    /// The settings of the instruments and the integrator as it was recorded; see settingsOf().
    /// A typed trial has none, and nor has one of formats 1 and 2.
    std::optional<QStringList> method;

    /// Types a value, or with none clears it.
    void type(const QString &key, std::optional<double> value);
    [[nodiscard]] bool hasTimings() const;

    bool operator==(const Trial &) const = default;
};

/// A column that a pupil has named. It has readings of their own, or else a formula.
struct OwnColumn {
    QString key; ///< `own1`, `own2` and so on. Formulas hold this, so that the name may change.
    QString name;
    QString unit;    ///< Any text. Formulas turn a known one into SI.
    QString formula; ///< It is stored as that of any other column, but with no equals sign.

    [[nodiscard]] UnitSpelling spelling() const;

    bool operator==(const OwnColumn &) const = default;
};

/// How uncertain each value of a column is.
struct Uncertainty {
    double amount = 0; ///< In the unit in which trials hold the values, or in per cent.
    bool isPercent = false;
    QString column; ///< Or else the key of the own column that has it for each trial.

    bool operator==(const Uncertainty &) const = default;
};

enum class FitKind { None, Line, PowerLaw, Exponential };

/// Which trials are averaged. Alike are those that agree across the graph, and in each setting that
/// the table shows.
enum class Repeats { None, Alike, All };
enum class Spread { HalfRange, StandardError };

/// How the trials are shown. A column is a key, or a formula after an equals sign.
struct NotebookLayout {
    QStringList columns{"length1", "theta1", "period"};
    QString x = "length1";
    QString y = "period";
    FitKind fit = FitKind::None;
    QList<OwnColumn> own;                     ///< Sorted by key
    QMap<QString, Uncertainty> uncertainties; ///< By key. A formula's follows from these.
    Repeats repeats = Repeats::None;
    Spread spread = Spread::HalfRange;
    bool weighted = true; ///< If every point has an error bar.
    bool extremeLines = false;
    QString result;      ///< As in `g = 4pi^2/slope`.
    int timedSwings = 0; ///< A lab sheet has this many swings in each timing. Any other has zero.

    /// Gives L, three timings, their mean, T and T², with the line that gives g.
    [[nodiscard]] static NotebookLayout labSheet();
    [[nodiscard]] bool isLabSheet() const { return timedSwings > 0; }

    /// Null if `key` is that of no own column.
    [[nodiscard]] const OwnColumn *ownColumn(const QString &key) const;
    /// Shows a new own column, and gives its key. Throws InputError if the table is full.
    QString addOwnColumn(const QString &name, const QString &unit);
    /// Throws InputError if the table is full.
    void addColumn(const QString &column);
    /// Shows a lab sheet's timings and their mean, before its period. Throws InputError if the
    /// table is full.
    void showTimings();
    /// Becomes `wanted`, but keeps its own columns, which hold readings.
    void changeTo(const NotebookLayout &wanted);

    bool operator==(const NotebookLayout &) const = default;
};

/// Its containers share their data, so a copy costs nothing however many trials there are.
struct Notebook {
    NotebookLayout layout;
    QList<Trial> trials;
    /// Trials that were taken under other group codes, by plainGroupCode().
    QMap<QString, QList<Trial>> shelved;

    /// Throws InputError unless it can take so many more trials.
    void checkRoomFor(qsizetype count) const;

    bool operator==(const Notebook &) const = default;
};

/// As in "3 trials".
[[nodiscard]] QString trialsText(qsizetype count);

} // namespace pendula
