#pragma once

#include "app/model/DataImport.h"
#include "app/model/Messages.h"
#include "app/viewmodels/ViewModel.h"
#include "app/viewmodels/notebook/TrialList.h"

namespace pendula {

/// The notebook's table: its cells, and each column's name, unit and uncertainty.
class TableViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from NotebookViewModel")
    Q_PROPERTY(QObject *rows READ rows CONSTANT)
    Q_PROPERTY(QList<QString> headings MEMBER m_headings NOTIFY changed)
    Q_PROPERTY(QList<double> lengths MEMBER m_lengths NOTIFY changed)
    Q_PROPERTY(bool hasMeans READ hasMeans NOTIFY changed)
    Q_PROPERTY(bool showsMeans READ showsMeans WRITE setShowsMeans NOTIFY changed)
    Q_PROPERTY(bool hasTyped READ hasTyped NOTIFY changed)

public:
    TableViewModel(Document &document, Preferences &preferences, DataImport &dataImport,
                   Messages &messages, QObject *parent);

    [[nodiscard]] TrialList *rows() const { return m_list; }
    [[nodiscard]] bool hasMeans() const { return layout().repeats != Repeats::None; }
    [[nodiscard]] bool showsMeans() const { return m_wantsMeans && hasMeans(); }
    [[nodiscard]] bool hasTyped() const;
    void setShowsMeans(bool shows);

    // Those that give text give the reason for a refusal, and else nothing. The trial after the
    // last is the blank row.
    Q_INVOKABLE bool isDerived(int column) const;
    /// Whether this cell is worked out, as a period is in a row that has timings.
    Q_INVOKABLE bool isDerivedIn(int trial, int column) const;
    /// It is empty if the column has none.
    Q_INVOKABLE QString formulaOf(int column) const { return m_list->columns().at(column).formula; }
    /// With all its digits.
    Q_INVOKABLE QString cellText(int trial, int column) const;
    /// Blank text clears the cell.
    Q_INVOKABLE QString enterCell(int trial, int column, const QString &text);
    /// Where numbers that are pasted with no headings go; nowhere for a column below zero.
    Q_INVOKABLE void setCursor(int trial, int column);

    /// If text that has come into a cell is of several cells, takes it as a pasted table.
    Q_INVOKABLE bool pasteCells(const QString &text);

    Q_INVOKABLE bool isOwn(int column) const
    {
        return layout().ownColumn(nameOf(column)) != nullptr;
    }
    Q_INVOKABLE QString symbolOf(int column) const { return m_list->columns().at(column).symbol; }
    Q_INVOKABLE QString unitOf(int column) const { return m_list->columns().at(column).unit.text; }
    Q_INVOKABLE QString uncertaintyOf(int column) const;
    /// A column of −1 is a new own one. Only that or a formula takes a name and a unit. The
    /// uncertainty is a number, a percentage, or the name of an own column.
    Q_INVOKABLE QString enterColumn(int column, const QString &name, const QString &unit,
                                    const QString &uncertainty);

signals:
    void changed();
    void columnAdded(int column);

private:
    [[nodiscard]] const NotebookLayout &layout() const { return scene().notebook.layout; }
    [[nodiscard]] QString nameOf(int column) const { return layout().columns.value(column); }
    /// That in which a number is typed, by the one in which trials hold it.
    [[nodiscard]] UnitSpelling typedUnit(const NotebookLayout &layout, const QString &key) const;
    void refresh();

    DataImport &m_dataImport;
    Messages &m_messages;
    TrialList *m_list = new TrialList(this);
    bool m_wantsMeans = false;
    std::tuple<std::optional<Notebook>, bool, bool, bool> m_shown;
    QStringList m_headings;
    QList<double> m_lengths; ///< Of each column's longest text, in characters
};

} // namespace pendula
