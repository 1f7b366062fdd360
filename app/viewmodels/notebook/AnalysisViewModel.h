#pragma once

#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// What is made of the notebook's trials: means, extreme lines, residuals and the result.
class AnalysisViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from NotebookViewModel")
    Q_PROPERTY(int repeats READ repeats WRITE setRepeats NOTIFY changed)
    Q_PROPERTY(int spread READ spread WRITE setSpread NOTIFY changed)
    Q_PROPERTY(bool hasFit READ hasFit NOTIFY changed)
    Q_PROPERTY(bool hasLine READ hasLine NOTIFY changed)
    Q_PROPERTY(bool hasErrorBars MEMBER m_hasErrorBars NOTIFY changed)
    Q_PROPERTY(bool weighted READ isWeighted WRITE setWeighted NOTIFY changed)
    Q_PROPERTY(bool extremeLines READ hasExtremeLines WRITE setExtremeLines NOTIFY changed)
    Q_PROPERTY(bool residuals READ hasResiduals WRITE setResiduals NOTIFY changed)
    Q_PROPERTY(QString resultLine READ resultLine NOTIFY resultLineChanged)
    Q_PROPERTY(QString resultExample READ resultExample NOTIFY changed)
    Q_PROPERTY(QString result MEMBER m_result NOTIFY changed)
    Q_PROPERTY(QString timedSwings READ timedSwings NOTIFY changed)
    Q_PROPERTY(bool hasTimings READ hasTimings NOTIFY changed)
    Q_PROPERTY(QList<QString> working MEMBER m_working NOTIFY changed)
    Q_PROPERTY(QString slips MEMBER m_slips NOTIFY changed)
    Q_PROPERTY(QString remarks MEMBER m_remarks NOTIFY changed)

public:
    AnalysisViewModel(Document &document, Preferences &preferences, QObject *parent);

    [[nodiscard]] int repeats() const { return static_cast<int>(layout().repeats); }
    [[nodiscard]] int spread() const { return static_cast<int>(layout().spread); }
    [[nodiscard]] bool hasFit() const { return layout().fit != FitKind::None; }
    [[nodiscard]] bool hasLine() const { return layout().fit == FitKind::Line; }
    [[nodiscard]] bool isWeighted() const { return layout().weighted; }
    [[nodiscard]] bool hasExtremeLines() const { return layout().extremeLines; }
    [[nodiscard]] bool hasResiduals() const { return scene().presentation.showsResiduals(); }
    [[nodiscard]] QString timedSwings() const { return QString::number(layout().timedSwings); }
    [[nodiscard]] bool hasTimings() const { return layout().columns.contains(timingKeys[0]); }
    [[nodiscard]] QString resultLine() const;
    [[nodiscard]] QString resultExample() const;

    void setRepeats(int repeats) { set(&NotebookLayout::repeats, static_cast<Repeats>(repeats)); }
    void setSpread(int spread) { set(&NotebookLayout::spread, static_cast<Spread>(spread)); }
    void setWeighted(bool weighted) { set(&NotebookLayout::weighted, weighted); }
    void setExtremeLines(bool shown) { set(&NotebookLayout::extremeLines, shown); }
    void setResiduals(bool shown);
    // These give the reason if it is refused.
    Q_INVOKABLE QString enterResult(const QString &typed);
    Q_INVOKABLE QString enterTimedSwings(const QString &typed);

signals:
    void changed();
    void resultLineChanged();

private:
    [[nodiscard]] const NotebookLayout &layout() const { return scene().notebook.layout; }
    template <typename Value>
    void set(Value NotebookLayout::*member, const Value &value)
    {
        changeLook([&](Scene &edited) { edited.notebook.layout.*member = value; });
    }
    void refresh();

    std::tuple<Notebook, bool, bool, QStringList> m_shown;
    bool m_hasErrorBars = false;
    QString m_result;
    QString m_remarks;
    QStringList m_working;
    QString m_slips;
};

} // namespace pendula
