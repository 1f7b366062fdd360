#pragma once

#include "app/figure/Viewport.h"
#include "app/viewmodels/ArrowViewModel.h"
#include "app/viewmodels/LinkViewModel.h"
#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// The instruments that lie on the stage: protractor, ruler, arrows and ghost. All in px.
class OverlaysViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from StageViewModel")
    Q_PROPERTY(QQmlListProperty<pendula::ArrowViewModel> arrows READ arrows CONSTANT)
    Q_PROPERTY(QQmlListProperty<pendula::LinkViewModel> ghost READ ghost CONSTANT)
    Q_PROPERTY(QRectF room MEMBER m_room NOTIFY roomChanged)
    Q_PROPERTY(double arm READ arm NOTIFY changed)
    Q_PROPERTY(QString armText READ armText NOTIFY changed)
    Q_PROPERTY(bool hasRuler READ hasRuler NOTIFY changed)
    Q_PROPERTY(QPointF rulerStart READ rulerStart NOTIFY changed)
    Q_PROPERTY(QPointF rulerEnd READ rulerEnd NOTIFY changed)
    Q_PROPERTY(double rulerTick READ rulerTick NOTIFY changed)
    Q_PROPERTY(QString rulerText READ rulerText NOTIFY changed)

public:
    OverlaysViewModel(Workspace &workspace, QObject *parent);

    void setViewport(const Viewport &viewport);

    /// Velocity, acceleration, weight and tension.
    [[nodiscard]] QQmlListProperty<ArrowViewModel> arrows() { return {this, &m_arrows}; }
    [[nodiscard]] QQmlListProperty<LinkViewModel> ghost() { return {this, &m_ghost}; }
    /// rad
    [[nodiscard]] double arm() const { return instruments().arm(); }
    [[nodiscard]] QString armText() const;
    [[nodiscard]] bool hasRuler() const
    {
        return scene().tools.ruler && mayShow(scene(), Unit::Length);
    }
    [[nodiscard]] QPointF rulerStart() const { return ruler().p1(); }
    [[nodiscard]] QPointF rulerEnd() const { return ruler().p2(); }
    /// The distance between the ruler's ticks.
    [[nodiscard]] double rulerTick() const
    {
        return m_viewport.scaleBarLength(20) * m_viewport.scale;
    }
    [[nodiscard]] QString rulerText() const;

    Q_INVOKABLE void pointArmAt(QPointF point);
    Q_INVOKABLE void turnArm(int halfDegrees);
    Q_INVOKABLE void layArmOnRod();
    /// `end` is 0 or 1. It snaps to a bob or the pivot that is near.
    Q_INVOKABLE void dragRuler(int end, QPointF point);
    Q_INVOKABLE void nudgeRuler(int end, int right, int up);
    /// Takes that end to the pivot, or on to the next bob.
    Q_INVOKABLE void hopRuler(int end);

signals:
    void changed();
    void roomChanged();

private:
    [[nodiscard]] Instruments &instruments() const { return workspace().instruments; }
    [[nodiscard]] const Run &run() const { return recording().present.run(scene().leader()); }
    [[nodiscard]] QLineF ruler() const
    {
        return m_viewport.toCanvas().map(instruments().ruler(scene()));
    }
    /// The pivot and the bobs that are shown, in m.
    [[nodiscard]] QList<QPointF> landmarks() const;
    [[nodiscard]] QPointF endOfRuler(int end) const
    {
        return instruments().ruler(scene()).pointAt(end);
    }
    void setEndOfRuler(int end, QPointF metres);
    void placeArrows(bool relabel);
    void placeGhost();

    Viewport m_viewport;
    QRectF m_room;         ///< The part of the stage that no button covers.
    double m_topSpeed = 1; ///< m/s
    QList<ArrowViewModel *> m_arrows;
    QList<LinkViewModel *> m_ghost;
};

} // namespace pendula
