#pragma once

#include "app/drawing/Sketch.h"
#include "app/model/Playback.h"
#include "app/viewmodels/ViewModel.h"
#include "app/viewmodels/plots/CurveViewModel.h"

namespace pendula {

/// A chart on the screen, with its zoom. Its frame has the axes and the last moments of the
/// curve, in bold; the rest is ink and marks, because a ChartView redraws every point at each
/// change. Points are in px within the plot area.
class ChartViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(QSizeF areaSize MEMBER m_areaSize NOTIFY resized)
    Q_PROPERTY(int tickSize MEMBER m_tickSize NOTIFY resized)
    Q_PROPERTY(pendula::CurveViewModel *path MEMBER m_path CONSTANT)
    Q_PROPERTY(pendula::CurveViewModel *recentPath MEMBER m_recentPath CONSTANT)
    Q_PROPERTY(int curveCount READ curveCount NOTIFY changed)
    Q_PROPERTY(QList<QString> keyLabels READ keyLabels NOTIFY keyChanged)
    Q_PROPERTY(QList<QColor> keyColors READ keyColors NOTIFY keyChanged)
    Q_PROPERTY(QList<double> minorAcross READ minorAcross NOTIFY axesChanged)
    Q_PROPERTY(QList<double> minorUp READ minorUp NOTIFY axesChanged)
    Q_PROPERTY(QString upTitle READ upTitle NOTIFY axesChanged)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString answer READ answer NOTIFY answered)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(bool zoomed READ isZoomed NOTIFY changed)
    Q_PROPERTY(bool hasMarks READ hasMarks NOTIFY changed)
    Q_PROPERTY(bool hasRaster READ hasRaster NOTIFY changed)
    Q_PROPERTY(bool hasLegend READ hasLegend NOTIFY changed)
    Q_PROPERTY(bool square READ isSquare NOTIFY changed)
    Q_PROPERTY(bool againstTime READ isAgainstTime NOTIFY changed)
    Q_PROPERTY(QString reading READ reading NOTIFY readoutsDue)
    Q_PROPERTY(int readingLength READ readingLength NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY readoutsDue)
    Q_PROPERTY(bool showsA READ showsA NOTIFY moved)
    Q_PROPERTY(bool showsB READ showsB NOTIFY moved)
    Q_PROPERTY(QPointF presentA READ presentA NOTIFY moved)
    Q_PROPERTY(QPointF presentB READ presentB NOTIFY moved)

public:
    ChartViewModel(Document &document, Preferences &preferences, Playback &playback,
                   QObject *parent);

    using ViewModel::preferences;
    /// As it is drawn, with its axes zoomed.
    [[nodiscard]] const Chart &chart() const { return m_chart; }
    [[nodiscard]] int curveCount() const { return m_chart.curveCount(); }
    /// From 0 for `path`.
    Q_INVOKABLE pendula::CurveViewModel *pathOf(int index) const { return m_paths.at(index); }
    [[nodiscard]] QStringList keyLabels() const;
    [[nodiscard]] QList<QColor> keyColors() const;
    /// The minor grid lines, as shares of their axes.
    [[nodiscard]] QList<double> minorAcross() const;
    [[nodiscard]] QList<double> minorUp() const;
    [[nodiscard]] QString upTitle() const { return m_chart.upAxis().title(); }
    [[nodiscard]] QString title() const { return m_chart.title; }
    [[nodiscard]] QString summary() const
    {
        return m_chart.explainedSummary().remove(m_chart.recap).trimmed();
    }
    /// Gives the result in a few words, or nothing if there is none.
    [[nodiscard]] virtual QString answer() const { return m_chart.answer; }
    [[nodiscard]] QString message() const { return m_chart.message; }
    [[nodiscard]] bool isZoomed() const { return m_window.width() < 1; }
    [[nodiscard]] bool hasMarks() const
    {
        return !m_chart.marks.empty() || !m_chart.lowerLanes.empty();
    }
    [[nodiscard]] bool hasRaster() const { return !m_chart.raster.image.isNull(); }
    [[nodiscard]] bool hasLegend() const { return m_chart.legend.has_value(); }
    [[nodiscard]] bool isSquare() const { return m_chart.square; }
    [[nodiscard]] bool isAgainstTime() const { return m_chart.isAgainstTime(); }
    /// The values at the cursor.
    [[nodiscard]] QString reading() const;
    /// About how many characters that has, wherever the cursor is.
    [[nodiscard]] int readingLength() const;
    /// The chart in words, for a screen reader.
    [[nodiscard]] QString description() const;
    /// Its values as a short table, for the same.
    Q_INVOKABLE virtual QList<QString> rows() const;
    [[nodiscard]] bool showsA() const { return isInView(cursor(pendulumA)); }
    [[nodiscard]] bool showsB() const { return isInView(cursor(pendulumB)); }
    [[nodiscard]] QPointF presentA() const
    {
        return showsA() ? toArea(*cursor(pendulumA)) : QPointF();
    }
    [[nodiscard]] QPointF presentB() const
    {
        return showsB() ? toArea(*cursor(pendulumB)) : QPointF();
    }
    /// The last moments of the curve as places on the axes, with a NaN point wherever it breaks.
    [[nodiscard]] QList<QPointF> recentPoints(int pendulum) const;

    Q_INVOKABLE void zoom(double factor, QPointF about);
    Q_INVOKABLE void pan(QPointF by);
    Q_INVOKABLE void fit();
    /// Puts the cursor as near to `point` as it can be.
    Q_INVOKABLE virtual void pick(QPointF point) = 0;
    /// Is told where a drag has come to, while there is nothing to pan.
    Q_INVOKABLE virtual void sweep(QPointF point) { pick(point); }
    /// Moves the cursor by so many steps to the right and up.
    Q_INVOKABLE virtual void nudge(int right, int up) = 0;

signals:
    void resized();
    void changed();
    void answered();
    void axesChanged();
    /// The user has zoomed, panned or fitted it.
    void windowMoved();
    /// The marks or the raster have changed.
    void marksChanged();
    void legendChanged();
    void keyChanged();
    /// The cursor has moved.
    void moved();
    /// As moved, but only as often as a number can be read.
    void readoutsDue();

protected:
    [[nodiscard]] Playback &playback() const { return m_playback; }
    [[nodiscard]] const Recording &recording() const { return m_playback.recording(); }
    /// Shows `whole`, as far as the zoom lets it be seen, or else `part` of it, in places on its
    /// axes.
    void setChart(const Chart &whole, std::optional<QRectF> part = std::nullopt);
    /// As fit, but not as something that the user has done.
    void showWhole();
    /// In SI; none if this pendulum has no cursor.
    [[nodiscard]] virtual std::optional<QPointF> cursor(int pendulum) const = 0;
    [[nodiscard]] QPointF toArea(QPointF value) const
    {
        return canvasPoint(m_path->curve(), value);
    }
    [[nodiscard]] QPointF fromArea(QPointF point) const;
    [[nodiscard]] const Curve &curve() const { return m_path->curve(); }

private:
    [[nodiscard]] bool isInView(std::optional<QPointF> value) const;
    [[nodiscard]] QList<Curve> curves() const;
    void setWindow(QRectF window);
    [[nodiscard]] Axis shownAcross() const;
    void place();
    void placeCurve();

    Playback &m_playback;
    QSizeF m_areaSize;
    int m_tickSize = Sketch::textSize; ///< px, of the ticks' labels
    CurveViewModel *m_path;
    QList<CurveViewModel *> m_paths{m_path};
    /// This draws the same stretch as recentPoints.
    CurveViewModel *m_recentPath = new CurveViewModel(m_playback, this);
    Chart m_whole;
    Chart m_chart;
    /// The part that is seen, as shares of the whole, from its top left.
    QRectF m_window{0, 0, 1, 1};
};

} // namespace pendula
