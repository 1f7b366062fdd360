#pragma once

#include "app/scene/NotebookColumn.h"

#include <QAbstractListModel>

namespace pendula {

/// The notebook's rows, whose texts are made only for those that are seen.
class TrialList : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] const std::vector<NotebookColumn> &columns() const { return m_columns; }

    /// Adds or drops rows at the end, and never resets, so that the table keeps its place.
    void show(const Notebook &notebook, bool degrees)
    {
        const auto count = static_cast<int>(notebook.trials.size());
        const int before = rowCount({});
        if (count > before)
            beginInsertRows({}, before, count - 1);
        else if (count < before)
            beginRemoveRows({}, count, before - 1);
        m_trials = notebook.trials;
        m_columns = notebookColumns(notebook, degrees);
        if (count > before)
            endInsertRows();
        else if (count < before)
            endRemoveRows();
        if (count > 0)
            emit dataChanged(index(0), index(count - 1));
    }

    [[nodiscard]] int rowCount(const QModelIndex & /*parent*/) const override
    {
        return static_cast<int>(m_trials.size());
    }
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override
    {
        return {{Cells, "cells"}, {Note, "note"}};
    }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Note)
            return m_trials.at(index.row()).note;
        QStringList cells;
        for (const NotebookColumn &column : m_columns)
            cells << column.textAt(index.row());
        return cells;
    }

private:
    enum Role { Cells = Qt::UserRole, Note };

    QList<Trial> m_trials;
    std::vector<NotebookColumn> m_columns;
};

} // namespace pendula
