#include "app/features/stage/Overlays.h"

#include "app/features/stage/RealInstruments.h"
#include "app/scene/Descriptions.h"
#include "app/scene/Hiding.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"
#include "core/analysis/Forces.h"
#include "core/analysis/Theory.h"

namespace pendula {
namespace {

// All in px.
constexpr double weightArrow = 70; ///< The bob's weight, or an acceleration of g.
constexpr double topSpeedArrow = 110;
constexpr double longestArrow = 240;

struct Vector {
    bool wanted;
    QString symbol;
    Unit unit;
    QPointF value; ///< SI, with y up
    double scale;  ///< px for each unit
    bool isNegative = false;
};

/// By the count of characters, so that a label keeps its place while its digits change.
QSizeF labelSize(const QString &text, double textSize)
{
    constexpr QChar firstWide(0x2e80); // From here on, the scripts of East Asia fill a square.
    double width = 0;
    for (const QChar character : text)
        width += character < firstWide ? 0.56 : 1;
    return {width * textSize + 10, 1.45 * textSize};
}

/// Takes the free box that is nearest to lying just past `point` in `direction`.
QRectF takeBox(QPointF point, QPointF direction, const QSizeF &size, StageRoom &room)
{
    const QRectF &area = room.area;
    QRectF wanted({}, size);
    wanted.moveCenter(point
                      + QPointF(direction.x() * size.width(), direction.y() * size.height()) / 2);
    wanted.moveTo(std::max(area.left(), std::min(wanted.left(), area.right() - size.width() - 1)),
                  std::max(area.top(), std::min(wanted.top(), area.bottom() - size.height() - 1)));
    static constexpr std::array<QPoint, 8> ways{
        {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    for (int distance = 0; distance < area.height(); distance += 3) {
        for (const QPoint way : ways) {
            if (const QRectF box = wanted.translated(way * distance); room.isFree(box))
                return room.taken.emplace_back(box);
        }
    }
    return room.taken.emplace_back(wanted);
}

/// It says what the small-angle form has no term for.
QString ghostName(const Scene &scene, const Chain &chain, bool bounces)
{
    if (bounces)
        return chain.drag > 0 && mayShowTheory(scene) ? Text::tr("theory, without drag")
                                                      : Text::tr("theory");
    if (chain.drive.kind == DriveKind::Vertical && !chain.hasSpring())
        return Text::tr("small-angle, not shaken");
    return chain.drag + chain.dryFriction > 0 && mayShowTheory(scene)
               ? Text::tr("small-angle, damping only")
               : Text::tr("small-angle");
}

QPointF downAt(double angle)
{
    return {std::sin(angle), std::cos(angle)};
}

} // namespace

bool StageRoom::isFree(const QRectF &box) const
{
    const QRectF withMargin = box.adjusted(-8, -8, 8, 8);
    return area.contains(box) && !withMargin.contains(viewport.pivot)
           && !withMargin.contains(viewport.of(pendulumB).pivot)
           && std::ranges::none_of(taken, [&](const QRectF &it) { return it.intersects(box); });
}

Overlays::Overlays(const Scene &scene, const Recording &recording,
                   const std::optional<InstrumentPose> &pose, StageRoom room, bool degrees,
                   const QString &hint)
{
    const Run &run =
        recording.present.run(std::min(scene.leader(), recording.present.pendulums() - 1));
    const Viewport viewport = room.viewport.of(scene.leader());
    const auto label = [&](Slot slot, const QString &text, QPointF point, QPointF direction) {
        const QSizeF size = labelSize(text, room.textSize);
        labels[slot] = {
            text, takeBox(point, direction, slot == Hint ? size + QSizeF(16, 14) : size, room)};
    };
    const auto radiusOf = [&](const Chain &chain, int link) {
        return bobRadius(scene, chain, link) * room.emphasis;
    };

    // The readings stand still, so they come before the bobs and do not dodge them.
    if (pose && scene.presentation.tools.protractor) {
        const double angle = pose->arm(recording);
        dialCentre = viewport.rods(run.chain(), run.state()).front().p1();
        dialRadius = std::round(
            std::min(120 * room.emphasis, 0.28 * std::min(room.area.width(), room.area.height())));
        arm = {dialCentre, dialCentre + downAt(angle) * (dialRadius + 48)};
        const QPointF aside = downAt(angle + (angle < 0 ? -pi : pi) / 2);
        label(ArmReading, angleText(angle, degrees), arm.p2() + 20 * aside, aside);
    }
    if (pose && scene.presentation.tools.ruler && mayShow(scene, Unit::Length)) {
        const QLineF metres = pose->ruler(scene);
        ruler = room.viewport.toCanvas().map(metres);
        const QPointF aside = downAt(fromDegrees(ruler->angle() + 180));
        const auto [length, decimals] = rulerReading(scene, metres.length());
        label(RulerReading, withUnit(fixedText(length, decimals), unitSymbol(Unit::Length)),
              ruler->center() + 8 * aside, aside);
    }

    const qsizetype firstBob = room.taken.size();
    for (int pendulum = 0; pendulum < recording.present.pendulums(); ++pendulum) {
        const Run &each = recording.present.run(pendulum);
        const std::vector<QLineF> rods =
            room.viewport.of(pendulum).rods(each.chain(), each.state());
        for (int link = 0; link < each.chain().links && scene.shows(pendulum); ++link) {
            const QPointF half = QPointF(1, 1) * 0.8 * radiusOf(each.chain(), link);
            room.taken << QRectF(rods[link].p2() - half, rods[link].p2() + half);
        }
    }
    const qsizetype bobs = room.taken.size() - firstBob;

    if (pose)
        addArrows(scene, run, viewport, room);
    if (pose && scene.presentation.tools.ghost) {
        const EnergyBaseline &start = run.baseline();
        ghost = viewport.rods(run.chain(), {.angle = smallAngleMotion(run.dynamics(), start.state,
                                                                      run.time() - start.time),
                                            .phase = run.state().phase});
        const QPointF half = QPointF(1, 1) * radiusOf(run.chain(), run.chain().links - 1);
        room.taken << QRectF(ghost.back().p2() - half, ghost.back().p2() + half);
        label(GhostName, ghostName(scene, run.chain(), onlyBounces(run.chain(), run.state())),
              ghost.back().p2() + QPointF(0, half.y() + 3), {0, 1});
    }
    if (!hint.isEmpty()) {
        const QPointF bob = viewport.rods(run.chain(), run.state()).front().p2();
        label(Hint, hint, bob + QPointF(radiusOf(run.chain(), 0) + 14, 0), {1, 0});
    }
    room.taken.remove(firstBob, bobs);
    if (dialRadius > 0)
        addNumerals(room, scene.presentation.hangsFromBeam());
}

void Overlays::addArrows(const Scene &scene, const Run &run, const Viewport &viewport,
                         StageRoom &room)
{
    const Tools &tools = scene.presentation.tools;
    if (!tools.velocity && !tools.acceleration && !tools.weight && !tools.tension)
        return;
    const Chain &chain = run.chain();
    const State state = run.state();
    const int link = (tools.arrowBob > 0 ? std::min(tools.arrowBob, chain.links) : chain.links) - 1;
    const BobMotion bob = bobMotion(chain, state, link);
    const BobDynamics pull = bobDynamics(run.dynamics(), state, link);

    const double mass = chain.mass[link] + chain.rodMass[link];
    const double perG = weightArrow / (chain.gravity > 0 ? chain.gravity : Chain().gravity);
    const QPointF upTheRod(-std::sin(state.angle[link]), std::cos(state.angle[link]));
    const std::array<Vector, arrowCount> vectors{{
        {tools.velocity,
         "v",
         Unit::Speed,
         {bob.vx, bob.vy},
         topSpeedArrow / topSpeed(scene.physics)},
        {tools.acceleration, "a", Unit::Acceleration, {pull.ax, pull.ay}, perG},
        {tools.weight, "W", Unit::Force, {0, -mass * chain.gravity}, perG / mass},
        {tools.tension, "F", Unit::Force, upTheRod * pull.tension, perG / mass, pull.tension < 0},
    }};

    QLineF rod = viewport.rods(chain, state)[link];
    if (link == 0)
        rod.setP1(viewport.topOfRod(chain, state));
    for (int index = 0; index < arrowCount; ++index) {
        const Vector &vector = vectors[index];
        if (!vector.wanted || !mayShow(scene, vector.unit))
            continue;
        // The weight is that of the rod as well, and acts where the two balance.
        const bool isOnTheRod = index == 2 && chain.rodMass[link] > 0;
        const QPointF centre = rod.pointAt(isOnTheRod ? 1 - chain.rodMass[link] / mass / 2 : 1);
        const double rim = isOnTheRod ? 0 : bobRadius(scene, chain, link) * room.emphasis + 2;
        const double size = std::hypot(vector.value.x(), vector.value.y());
        const QPointF direction = size * vector.scale > 0.01
                                      ? QPointF(vector.value.x(), -vector.value.y()) / size
                                      : QPointF(1, 0);
        arrows[index] = {centre + direction * rim,
                         centre + direction * (rim + std::min(size * vector.scale, longestArrow))};
        const QString text =
            vector.symbol + u' '
            + withUnit(fixedText(vector.isNegative ? -size : size, size < 10 ? 3 : 2),
                       unitSymbol(vector.unit));
        labels[index] = {
            text, takeBox(arrows[index].p2(), direction, labelSize(text, room.textSize), room)};
    }
}

void Overlays::addNumerals(const StageRoom &room, bool lowerHalfOnly)
{
    const double textSize = 0.85 * room.textSize;
    // On a small dial, every third.
    const int stride = dialRadius < 5 * textSize ? 3 : 1;
    for (int index = 0; index < numeralCount; index += stride) {
        const int degrees = 30 * std::min(index, numeralCount - index);
        const QString text = QString::number(degrees) + u'°';
        QRectF box({}, labelSize(text, textSize) - QSizeF(10, 0));
        box.moveCenter(dialCentre + downAt(index * pi / 6) * (dialRadius + 1.4 * textSize));
        if (room.isFree(box) && (degrees < 90 || !lowerHalfOnly))
            labels[FirstNumeral + index] = {text, box};
    }
}

} // namespace pendula
