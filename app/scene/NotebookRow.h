#pragma once

#include "app/scene/Notebook.h"

namespace pendula {

/// A trial, or the mean of some repeats, as columns are worked out from it.
struct NotebookRow {
    QMap<QString, double> values; ///< In SI, by key
    QMap<QString, double> errors; ///< The same, where there is an uncertainty
    QStringList typed;
    int count = 1; ///< Of the trials in it
};

/// One for each trial.
[[nodiscard]] QList<NotebookRow> trialRows(const Notebook &notebook);

/// What the graph and the fit use: the trials, or the means of their repeats if the layout asks for
/// that. A mean is never taken to be surer than the uncertainty of its readings allows.
[[nodiscard]] QList<NotebookRow> plottedRows(const Notebook &notebook);

} // namespace pendula
