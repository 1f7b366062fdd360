#pragma once

#include "app/features/stage/Overlays.h"
#include "app/model/Playback.h"
#include "app/model/chaos/ChaosLab.h"
#include "app/model/stage/Instruments.h"
#include "app/viewmodels/ViewModel.h"
#include "app/viewmodels/stage/ArrowViewModel.h"
#include "app/viewmodels/stage/RodViewModel.h"
#include "app/viewmodels/stage/TagViewModel.h"

namespace pendula {

/// What lies on the stage: protractor, ruler, arrows, ghost and the first hint. All in px.
class OverlaysViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from StageViewModel")
    Q_PROPERTY(QQmlListProperty<pendula::ArrowViewModel> arrows READ arrows CONSTANT)
    Q_PROPERTY(QQmlListProperty<pendula::RodViewModel> ghost READ ghost CONSTANT)
    Q_PROPERTY(QRectF room MEMBER m_room NOTIFY roomChanged)
    Q_PROPERTY(QVariantList obstacles MEMBER m_obstacles NOTIFY roomChanged)
    Q_PROPERTY(QPointF dialCentre MEMBER m_dialCentre NOTIFY dialMoved)
    Q_PROPERTY(double dialRadius MEMBER m_dialRadius NOTIFY changed)
    Q_PROPERTY(double arm READ arm NOTIFY changed)
    Q_PROPERTY(double textSize MEMBER m_textSize NOTIFY roomChanged)
    Q_PROPERTY(bool hasRuler READ hasRuler NOTIFY changed)
    Q_PROPERTY(QPointF rulerStart READ rulerStart NOTIFY changed)
    Q_PROPERTY(QPointF rulerEnd READ rulerEnd NOTIFY changed)
    Q_PROPERTY(double rulerTick READ rulerTick NOTIFY changed)

public:
    /// Places among the tags, after those of the arrows.
    enum Slot {
        ArmReading = Overlays::ArmReading,
        RulerReading = Overlays::RulerReading,
        GhostName = Overlays::GhostName,
        Hint = Overlays::Hint,
        FirstNumeral = Overlays::FirstNumeral,
    };
    Q_ENUM(Slot)

    OverlaysViewModel(Document &document, Preferences &preferences, Playback &playback,
                      Instruments &instruments, ChaosLab &chaos, QObject *parent);

    void setViewport(const Viewport &viewport);

    /// Velocity, acceleration, weight and tension.
    [[nodiscard]] QQmlListProperty<ArrowViewModel> arrows() { return {this, &m_arrows}; }
    [[nodiscard]] QQmlListProperty<RodViewModel> ghost() { return {this, &m_ghost}; }
    /// rad
    [[nodiscard]] double arm() const { return m_instruments.arm(); }
    [[nodiscard]] bool hasRuler() const
    {
        return m_instruments.onShow() && scene().presentation.tools.ruler
               && mayShow(scene(), Unit::Length);
    }
    [[nodiscard]] QPointF rulerStart() const { return ruler().p1(); }
    [[nodiscard]] QPointF rulerEnd() const { return ruler().p2(); }
    /// The distance between the ruler's ticks.
    [[nodiscard]] double rulerTick() const
    {
        return m_viewport.scaleBarLength(20) * m_viewport.scale;
    }

    Q_INVOKABLE pendula::TagViewModel *tag(int slot) const { return m_tags.at(slot); }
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
    void dialMoved();

private:
    [[nodiscard]] const Run &run() const
    {
        return m_playback.recording().present.run(scene().leader());
    }
    [[nodiscard]] QLineF ruler() const
    {
        return m_viewport.toCanvas().map(m_instruments.ruler(scene()));
    }
    /// The pivot and the bobs that are shown, in m.
    [[nodiscard]] QList<QPointF> landmarks() const;
    [[nodiscard]] QPointF endOfRuler(int end) const
    {
        return m_instruments.ruler(scene()).pointAt(end);
    }

    Playback &m_playback;
    Instruments &m_instruments;
    ChaosLab &m_chaos;
    void setEndOfRuler(int end, QPointF metres);
    [[nodiscard]] QString hint() const;
    void place(bool relabel);
    void placeGhost(const std::vector<QLineF> &rods);

    Viewport m_viewport;
    QRectF m_room;            ///< Where tags may stand,
    QVariantList m_obstacles; ///< but for these rectangles.
    double m_textSize = 15;   ///< Of the tags.
    QRectF m_hintBox;
    double m_hintTime = 0; ///< s of the run at which it was there
    QPointF m_dialCentre;
    double m_dialRadius = 0;
    QList<TagViewModel *> m_tags;
    QList<ArrowViewModel *> m_arrows;
    QList<RodViewModel *> m_ghost;
};

} // namespace pendula
