#pragma once

#include "app/features/stage/InstrumentPose.h"

namespace pendula {

/// The stage that overlays are laid on. All in px.
struct StageRoom {
    Viewport viewport;
    QRectF area;         ///< Where a label may stand,
    QList<QRectF> taken; ///< but for these.
    double emphasis = 1; ///< How much larger than usual marks are.
    double textSize = 15;

    /// Whether a label may stand in `box`. None covers a pivot.
    [[nodiscard]] bool isFree(const QRectF &box) const;
};

/// What lies over the pendulums, in px, for the screen and for exports: arrows, the ghost, the
/// protractor and the ruler, with labels that keep clear of each other.
struct Overlays {
    static constexpr int arrowCount = 4; ///< Velocity, acceleration, weight and tension.
    static constexpr int numeralCount = 12;

    /// Places among the labels, after those of the arrows.
    enum Slot { ArmReading = arrowCount, RulerReading, GhostName, Hint, FirstNumeral };

    struct Label {
        QString text; ///< Empty if it is not shown.
        QRectF box;
    };

    std::array<QLineF, arrowCount> arrows; ///< Each is shown if its label is.
    std::vector<QLineF> ghost;
    QPointF dialCentre;
    double dialRadius = 0; ///< Zero without the protractor.
    QLineF arm;
    std::optional<QLineF> ruler;
    std::array<Label, FirstNumeral + numeralCount> labels;

    /// Lays out the scene's instruments if there is a pose, and `hint` beside a bob.
    Overlays(const Scene &scene, const Recording &recording,
             const std::optional<InstrumentPose> &pose, StageRoom room, bool degrees,
             const QString &hint = {});

private:
    void addArrows(const Scene &scene, const Run &run, const Viewport &viewport, StageRoom &room);
    void addNumerals(const StageRoom &room, bool lowerHalfOnly);
};

} // namespace pendula
