#pragma once

#include "app/features/plots/Graph.h"
#include "app/features/plots/KeptRuns.h"
#include "app/model/Playback.h"
#include "app/viewmodels/plots/ChartViewModel.h"

#include <QElapsedTimer>

namespace pendula {

/// One of the scene's graphs. On a curve of the run, its cursor is the present.
class PlotViewModel : public pendula::ChartViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(QString key READ key CONSTANT)
    Q_PROPERTY(QList<QString> suggestions READ suggestions NOTIFY choicesChanged)
    Q_PROPERTY(QList<QString> quantityLabels READ quantityLabels NOTIFY choicesChanged)
    Q_PROPERTY(pendula::PlotViewModel::Kind kind READ kind NOTIFY changed)
    Q_PROPERTY(int across READ across NOTIFY changed)
    Q_PROPERTY(int up READ up NOTIFY changed)
    Q_PROPERTY(QList<int> moreUp READ moreUp NOTIFY changed)
    Q_PROPERTY(QList<QString> limits READ limits NOTIFY changed)
    Q_PROPERTY(bool canKeep READ canKeep NOTIFY changed)
    Q_PROPERTY(bool hasKept READ hasKept NOTIFY changed)

public:
    enum Kind {
        Run = static_cast<int>(GraphKind::Run),
        Spectrum = static_cast<int>(GraphKind::Spectrum),
        Notebook = static_cast<int>(GraphKind::Notebook),
        Residuals = static_cast<int>(GraphKind::Residuals),
    };
    Q_ENUM(Kind)

    PlotViewModel(Document &document, Preferences &preferences, Playback &playback, int index,
                  QObject *parent);

    /// Starts the keys of its parameters.
    [[nodiscard]] QString key() const { return "graph" + QString::number(m_index + 1); }
    [[nodiscard]] Kind kind() const
    {
        return static_cast<Kind>(scene().presentation.graphs[m_index].kind);
    }
    /// The graphs that are one tap away.
    [[nodiscard]] QStringList suggestions() const;
    [[nodiscard]] QStringList quantityLabels() const;
    /// A place among the quantity labels, as is `up`.
    [[nodiscard]] int across() const
    {
        return placeAmongOffered(scene(), scene().presentation.graphs[m_index].x,
                                 resolvedGraph(scene(), m_index).x);
    }
    [[nodiscard]] int up() const
    {
        return placeAmongOffered(scene(), scene().presentation.graphs[m_index].y,
                                 resolvedGraph(scene(), m_index).y);
    }
    /// Places among those labels too; −1 for none.
    [[nodiscard]] QList<int> moreUp() const;
    /// The left, right, bottom and top ends that have been typed; empty where the axis finds its
    /// own.
    [[nodiscard]] QStringList limits() const;
    [[nodiscard]] bool canKeep() const { return chart().hasCurve(); }
    [[nodiscard]] bool hasKept() const { return hasKeptRuns(scene(), m_index); }

    Q_INVOKABLE void takeSuggestion(int index);
    Q_INVOKABLE void chooseAxes(int across, int up);
    Q_INVOKABLE void chooseMoreUp(int slot, int place);
    /// Takes one of the limits, in its axis's unit. It gives the reason if that is refused.
    Q_INVOKABLE QString enterLimit(int end, const QString &text);
    Q_INVOKABLE void keep();
    Q_INVOKABLE void forgetKept();
    void pick(QPointF point) override;
    void nudge(int right, int up) override;

signals:
    void choicesChanged();

private:
    [[nodiscard]] std::optional<QPointF> cursor(int pendulum) const override;

    /// The points of a spectrum or of the notebook.
    [[nodiscard]] QPolygonF dataPoints() const;
    void setGraph(const GraphSettings &settings);
    void pauseAt(double time);
    /// True if the chart may have to change.
    bool takeInTheRun();
    /// Both do next to nothing while the graph is not on the screen.
    void follow();
    void followScene();
    void refresh();

    int m_index;
    std::optional<Graph> m_graph;
    int m_edition = -1;
    std::pair<double, double> m_included; ///< The times between which the axes hold the run, in s.
    QElapsedTimer m_sinceRefresh;
    std::optional<Scene> m_refreshedFor;
    qsizetype m_picked = -1; ///< Among the data points.
    QStringList m_choices;   ///< As last announced.
};

} // namespace pendula
