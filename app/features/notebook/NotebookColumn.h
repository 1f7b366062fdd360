#pragma once

#include "app/features/notebook/FormulaUnit.h"
#include "app/features/notebook/NotebookRow.h"
#include "app/features/notebook/TrialField.h"

#include <optional>

namespace pendula {

/// One column of the notebook, worked out for some trials or means.
struct NotebookColumn {
    QString name;       ///< A key, or `=FORMULA`, as a file holds it.
    QStringList inputs; ///< The keys that it is made from.
    QString symbol;
    QString formula; ///< It is written for people, and is empty if the column has none.
    UnitSpelling unit;
    bool isSetting = false;
    std::vector<std::optional<double>> values; ///< SI; one for each row
    /// Each row has an uncertainty in SI, or zero. In a formula, those of its inputs add in
    /// quadrature.
    std::vector<double> errors;
    std::vector<bool> isTyped; ///< Whether a row's value rests on a typed reading
    Dimension dimension;

    /// `given` is a key, a symbol or `=FORMULA`. Throws InputError if it is none of them.
    NotebookColumn(const QString &given, const QList<NotebookRow> &rows,
                   const NotebookLayout &layout, bool degrees);

    [[nodiscard]] bool isFormula() const { return !formula.isEmpty(); }
    /// Whether it is worked out from others, and so cannot be typed in.
    [[nodiscard]] bool isDerived() const { return isFormula() || name == "mean_time"; }
    [[nodiscard]] bool uses(const QString &key) const { return inputs.contains(key); }
    [[nodiscard]] bool hasErrors() const;
    [[nodiscard]] QString title() const { return titleWithUnit(symbol, unit.text); }
    /// As a pendulum on the beam has it: called by its word, if it has one.
    [[nodiscard]] NotebookColumn inWords() const;

    // For people. All rows have the same decimals, which follow the uncertainty if there is one,
    // but a typed reading loses none.
    /// A dash where the row has no value.
    [[nodiscard]] QString textAt(int trial) const;
    /// The title, with the uncertainty if that is the same all down the column.
    [[nodiscard]] QString heading() const;
    /// The value, with its uncertainty unless the heading has that.
    [[nodiscard]] QString cellAt(int row) const;

private:
    void addFormula(const QString &given, const QList<NotebookRow> &rows,
                    const NotebookLayout &layout);
    void chooseDecimals();
    [[nodiscard]] QString errorTextAt(int row) const;

    std::optional<int> m_decimals; ///< None if the values differ too much in size to share any.
    QString m_commonError;
    std::vector<bool> m_isAsTyped; ///< Whether a row's value is itself one that was typed
};

/// Whether the scene's columns are called by their words. A lab sheet has room only for symbols.
[[nodiscard]] inline bool isInWords(const Scene &scene)
{
    return scene.presentation.hangsFromBeam() && !scene.notebook.layout.isLabSheet();
}

[[nodiscard]] std::vector<NotebookColumn>
notebookColumns(const NotebookLayout &layout, const QList<NotebookRow> &rows, bool degrees);

/// The column for a formula typed into a field. The name of an own column in `layout` comes before
/// any other meaning of a word. Throws InputError with the reason.
[[nodiscard]] QString formulaColumn(const QString &typed, const NotebookLayout &layout = {});

/// Gives a formula's column a name and a unit of the user's, and gives its new key. With no unit it
/// has that of the formula. Throws InputError if the formula cannot be in that unit.
QString nameFormula(NotebookLayout &layout, const QString &column, const QString &name,
                    const QString &unit);

/// An own column takes its readings with it, and all that is worked out from them.
void removeColumn(Notebook &notebook, int place);

} // namespace pendula
