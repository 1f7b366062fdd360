#pragma once

#include "app/scene/Parameter.h"

#include <optional>

namespace pendula {

/// Something that a trial can hold.
struct Recordable {
    QString key; ///< Saved in scene files; never rename.
    QString symbol;
    QString label;
    Unit unit;
    bool followsAngleUnit = false;
    int link = -1;
    bool isSetting = false;
    /// The key of the quantity whose present value it is, if any; see Quantity::onChainOf.
    QString quantity;
    int since = 1; ///< The first version of the scene format that has it.
};

/// The measurements, then the settings of A, then those in which B may differ.
[[nodiscard]] const std::vector<Recordable> &recordables();

/// Whether a trial notes this setting.
[[nodiscard]] bool isRecorded(const Parameter &row);

/// One column of the notebook, worked out for some trials.
struct NotebookColumn {
    QString name;       ///< A key, or `=FORMULA`, as a file holds it.
    QStringList inputs; ///< The keys that it is made from.
    QString symbol;
    UnitSpelling unit;
    bool isSetting = false;
    std::vector<std::optional<double>> values; ///< SI; one for each trial

    /// `given` is a key, a symbol or `=FORMULA`. Throws InputError if it is none of them.
    NotebookColumn(const QString &given, const QList<Trial> &trials, bool degrees);

    [[nodiscard]] bool uses(const QString &key) const { return inputs.contains(key); }
    [[nodiscard]] QString title() const { return titleWithUnit(symbol, unit.text); }
    /// As the simple level has it: called by its word, if it has one.
    [[nodiscard]] NotebookColumn inWords() const;
    /// For people; a dash where the trial has no value.
    [[nodiscard]] QString textAt(int trial) const;
};

[[nodiscard]] std::vector<NotebookColumn> notebookColumns(const Notebook &notebook, bool degrees);

/// The column for a formula typed into a field. Throws InputError with the reason.
[[nodiscard]] QString formulaColumn(const QString &typed);

} // namespace pendula
