#pragma once

#include "app/features/notebook/NotebookColumn.h"

#include <QAbstractListModel>

namespace pendula {

/// The notebook's trials and a blank row to type in, or else its means. Texts are made only for the
/// rows that are seen.
class TrialList : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] const std::vector<NotebookColumn> &columns() const { return m_columns; }

    /// Adds or drops rows at the end, and never resets, so that the table keeps its place.
    void show(const Notebook &notebook, bool degrees, bool ofMeans = false)
    {
        const QList<NotebookRow> rows = ofMeans ? plottedRows(notebook) : trialRows(notebook);
        QStringList numbers;
        for (const NotebookRow &row : rows)
            numbers << QString::number(ofMeans ? row.count : numbers.size() + 1);
        if (!ofMeans)
            numbers << "+";

        const auto count = static_cast<int>(numbers.size());
        const int before = rowCount({});
        if (count > before)
            beginInsertRows({}, before, count - 1);
        else if (count < before)
            beginRemoveRows({}, count, before - 1);
        m_numbers = numbers;
        m_trials = ofMeans ? QList<Trial>() : notebook.trials;
        m_columns = notebookColumns(notebook.layout, rows, degrees);
        if (count > before)
            endInsertRows();
        else if (count < before)
            endRemoveRows();
        if (count > 0)
            emit dataChanged(index(0), index(count - 1));
    }

    [[nodiscard]] int rowCount(const QModelIndex & /*parent*/) const override
    {
        return static_cast<int>(m_numbers.size());
    }
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override
    {
        return {{Cells, "cells"}, {Note, "note"}, {Number, "number"}, {Typed, "typed"}};
    }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        const int row = index.row();
        if (role == Note || role == Number)
            return role == Note ? m_trials.value(row).note : m_numbers.at(row);
        QStringList cells;
        QList<bool> typed;
        for (const NotebookColumn &column : m_columns) {
            const bool isFilled = row < std::ssize(column.values);
            cells << (isFilled ? column.cellAt(row) : QString());
            typed << (isFilled && column.values[row] && column.isTyped[row]);
        }
        return role == Cells ? cells : QVariant::fromValue(typed);
    }

private:
    enum Role { Cells = Qt::UserRole, Note, Number, Typed };

    QStringList m_numbers; ///< A trial's number, or how many trials a mean is of.
    QList<Trial> m_trials;
    std::vector<NotebookColumn> m_columns;
};

} // namespace pendula
