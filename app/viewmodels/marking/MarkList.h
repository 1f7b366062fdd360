#pragma once

#include "app/features/marking/Marking.h"

#include <QAbstractListModel>

namespace pendula {

/// The table of marks. A row has a text and small print for the pupil, the score, each answer and
/// the conclusion.
class MarkList : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    void show(const QList<MarkedWork> &rows, int outOf);

    [[nodiscard]] int rowCount(const QModelIndex & /*parent*/) const override
    {
        return static_cast<int>(m_rows.size());
    }
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

private:
    enum Role { Texts = Qt::UserRole, Details, Faults };

    QList<MarkedWork> m_rows;
    int m_outOf = 0;
};

} // namespace pendula
