#pragma once

#include "app/jobs/BackgroundJob.h"
#include "app/model/DataImport.h"
#include "app/model/Messages.h"
#include "app/model/Playback.h"
#include "app/model/stage/Instruments.h"
#include "app/tables/CellTable.h"
#include "app/viewmodels/ViewModel.h"
#include "app/viewmodels/notebook/AnalysisViewModel.h"
#include "app/viewmodels/notebook/TableViewModel.h"

namespace pendula {

/// The trials, their columns and graph, and the ways to take them out.
class NotebookViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")

    Q_PROPERTY(pendula::TableViewModel *table MEMBER m_table CONSTANT)
    Q_PROPERTY(pendula::AnalysisViewModel *analysis MEMBER m_analysis CONSTANT)
    Q_PROPERTY(int timing READ timing NOTIFY toolsChanged)
    Q_PROPERTY(bool canChooseTiming READ canChooseTiming NOTIFY toolsChanged)
    Q_PROPERTY(bool isLabSheet READ isLabSheet NOTIFY changed)
    Q_PROPERTY(bool keepsTimings READ keepsTimings NOTIFY toolsChanged)
    Q_PROPERTY(int longestNote MEMBER m_longestNote CONSTANT)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QList<QString> titles MEMBER m_titles NOTIFY columnsChanged)
    Q_PROPERTY(QList<QString> spareColumns MEMBER m_spareLabels NOTIFY columnsChanged)
    Q_PROPERTY(int across READ across NOTIFY changed)
    Q_PROPERTY(int up READ up NOTIFY changed)
    Q_PROPERTY(int fit READ fit NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)

public:
    NotebookViewModel(Document &document, Preferences &preferences, Playback &playback,
                      Instruments &instruments, DataImport &dataImport, Messages &messages,
                      QObject *parent);

    [[nodiscard]] int count() const { return static_cast<int>(scene().notebook.trials.size()); }
    /// A place among the columns, as is `up`; −1 if the graph shows something else.
    [[nodiscard]] int across() const
    {
        return static_cast<int>(layout().columns.indexOf(layout().x));
    }
    [[nodiscard]] int up() const { return static_cast<int>(layout().columns.indexOf(layout().y)); }
    [[nodiscard]] int fit() const { return static_cast<int>(layout().fit); }

    /// 0 by the gate, 1 by hand, and −1 by neither.
    [[nodiscard]] int timing() const
    {
        return scene().presentation.tools.gate ? 0
                                               : (scene().presentation.tools.stopwatch ? 1 : -1);
    }
    [[nodiscard]] bool canChooseTiming() const;
    [[nodiscard]] bool isLabSheet() const { return layout().isLabSheet(); }
    /// Whether the stopwatch's Keep does all that Record would.
    [[nodiscard]] bool keepsTimings() const
    {
        return isLabSheet() && scene().presentation.tools.timesByHand() && !scene().real.findings;
    }
    Q_INVOKABLE void chooseTiming(int timing);

    Q_INVOKABLE void record();
    /// Stops the stopwatch, and puts its reading into the lab sheet.
    Q_INVOKABLE void keepTiming();
    Q_INVOKABLE void setNote(int trial, const QString &note);
    Q_INVOKABLE void removeTrial(int trial);
    Q_INVOKABLE void removeAllTrials();

    Q_INVOKABLE void addColumn(int spare);
    /// If the formula is refused, this sets the error and returns false.
    Q_INVOKABLE bool addFormula(const QString &typed);
    Q_INVOKABLE void removeColumn(int column);
    // Each of these also puts the notebook on a graph.
    Q_INVOKABLE void plotAcross(int column);
    Q_INVOKABLE void plotUp(int column);
    Q_INVOKABLE void chooseFit(int kind);

    Q_INVOKABLE void openTable(const QString &path) { m_dataImport.open(path, DataUse::Trials); }
    Q_INVOKABLE void copyTable();
    Q_INVOKABLE QString suggestedPath(const QString &suffix) const;
    /// Writes the table as CSV or a workbook, or the report as PDF, by the suffix.
    Q_INVOKABLE void save(const QString &path);

signals:
    void changed();
    void columnsChanged();
    void toolsChanged();

private:
    /// Whether its row would be blank, since the period that is being timed is not there yet.
    [[nodiscard]] bool lacksItsPeriod(const Trial &trial) const;
    [[nodiscard]] const NotebookLayout &layout() const { return scene().notebook.layout; }
    /// Of the trials or the means, as the table shows.
    [[nodiscard]] CellTable cells() const;
    [[nodiscard]] QString remarkOn(const Trial &trial) const;
    void change(const std::function<void(Notebook &)> &edit, bool andPlot = false);
    bool add(const QString &column);
    void refresh();

    Playback &m_playback;
    Instruments &m_instruments;
    DataImport &m_dataImport;
    Messages &m_messages;
    int m_longestNote = maxNoteLength;
    TableViewModel *m_table =
        new TableViewModel(document(), preferences(), m_dataImport, m_messages, this);
    AnalysisViewModel *m_analysis = new AnalysisViewModel(document(), preferences(), this);
    std::optional<std::pair<Notebook, bool>> m_shown; ///< With the angle unit.
    QStringList m_titles;
    QStringList m_spareKeys;
    QStringList m_spareLabels;
    QString m_error;
    BackgroundJob m_job;
};

} // namespace pendula
