#pragma once

#include "app/features/notebook/NotebookColumn.h"
#include "core/analysis/Fit.h"

namespace pendula {

/// The notebook's two plotted columns, and what its fit makes of them.
class NotebookFit
{
public:
    NotebookFit(const Notebook &notebook, bool degrees);
    /// This one also looks for slips in a lab sheet, and gives no result while there are any.
    NotebookFit(const Scene &scene, bool degrees);

    /// In SI: the rows that have both values.
    std::vector<UncertainPoint> points;
    std::vector<bool> isTyped; ///< For each point
    NotebookColumn across;
    NotebookColumn up;

    QString summary;     ///< The law's numbers, or why there are none. Empty if no fit is wanted.
    QString result;      ///< As in "g = 9.79 ± 0.04 m/s²"; empty if there is none.
    QStringList remarks; ///< Sentences on how it was fitted, and on the extreme lines.
    QStringList working; ///< These are the steps from a lab sheet's lines to its result.
    QStringList slips;
    /// The result as a number, in SI.
    std::optional<Estimate> resultValue;
    std::optional<ExtremeLines> extremes; ///< In SI

    [[nodiscard]] bool exists() const { return m_line.has_value(); }
    /// The law at `x`, in SI.
    [[nodiscard]] double valueAt(double x) const;

private:
    NotebookFit(const NotebookLayout &layout, const QList<NotebookRow> &rows, bool degrees);

    [[nodiscard]] std::variant<Fit, FitRefusal> lineIn(const UnitSpelling &x,
                                                       const UnitSpelling &y) const;
    void summarise();
    void addExtremes();
    void addResult(const QString &line, const Fit &fit);
    /// Gives the uncertainty that a lab sheet states. `worst` are the results by its worst lines.
    double addWorking(const QString &line, const QString &unit, Estimate best,
                      std::optional<std::pair<double, double>> worst);

    FitKind m_kind;
    bool m_isLabSheet;
    bool m_isWeighted = false;
    bool m_hasUnits = false; ///< Those of both axes are known.
    /// Every law is a straight line, through the logarithms where need be. This is in SI.
    std::optional<Fit> m_line;
};

/// The words that a result may use with a fit: for the line's slope, then for its intercept.
[[nodiscard]] QStringList fitWords(FitKind kind);

/// A typed result line as a file holds it. Throws InputError with the reason.
[[nodiscard]] QString storedResult(const QString &typed, bool decimalComma);

} // namespace pendula
