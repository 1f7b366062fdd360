#include "app/viewmodels/OverlaysViewModel.h"

#include "app/scene/Descriptions.h"
#include "app/scene/NumberText.h"
#include "core/Kinematics.h"
#include "core/analysis/Forces.h"
#include "core/analysis/Theory.h"

#include <cmath>

namespace pendula {

namespace {

// All in px.
constexpr double snapDistance = 18;
constexpr double weightArrow = 70; ///< The bob's weight, or an acceleration of g.
constexpr double topSpeedArrow = 110;
constexpr double longestArrow = 240;
constexpr QSizeF arrowLabelSize(104, 20);

struct Vector {
    bool wanted;
    QString symbol;
    Unit unit;
    QPointF value; ///< SI, with y up
    double scale;  ///< px for each unit
    bool isNegative = false;
};

/// Just past the arrow's head but within `room`, and moved up or down if other labels are there.
QRectF labelBox(QPointF head, QPointF direction, const QSizeF &size, const QRectF &room,
                const QList<QRectF> &taken)
{
    QRectF box({}, size);
    box.moveCenter(head + QPointF(direction.x() * size.width(), direction.y() * size.height()) / 2);
    box.moveTo(std::max(room.left(), std::min(box.left(), room.right() - size.width())),
               std::max(room.top(), std::min(box.top(), room.bottom() - size.height())));
    const double step = box.center().y() < room.center().y() ? 2 : -2;
    while (std::ranges::any_of(taken, [&](const QRectF &other) { return other.intersects(box); }))
        box.translate(0, step);
    return box;
}

} // namespace

OverlaysViewModel::OverlaysViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent)
{
    while (m_arrows.size() < 4)
        m_arrows << new ArrowViewModel(this);
    for (int link = 0; link < maxLinks; ++link)
        m_ghost << new LinkViewModel(pendulumB, link, this);
    connect(&instruments(), &Instruments::changed, this, &OverlaysViewModel::changed);
    connect(this, &OverlaysViewModel::roomChanged, this, [this] { placeArrows(true); });
    connect(&playback(), &Playback::glanced, this, [this] { placeArrows(true); });
    connect(&playback(), &Playback::moved, this, [this] {
        placeArrows(false);
        placeGhost();
    });
}

void OverlaysViewModel::setViewport(const Viewport &viewport)
{
    m_viewport = viewport;
    m_topSpeed = topSpeed(scene());
    if (!scene().tools.ruler)
        instruments().setRuler({}); // Brings back a ruler that was lost off the stage.
    placeArrows(true);
    placeGhost();
    emit changed();
}

QString OverlaysViewModel::armText() const
{
    return angleText(arm(), preferences().degrees());
}

QString OverlaysViewModel::rulerText() const
{
    return hasRuler() ? withUnit(fixedText(instruments().ruler(scene()).length(), rulerDecimals),
                                 unitSymbol(Unit::Length))
                      : QString();
}

void OverlaysViewModel::pointArmAt(QPointF point)
{
    const QPointF direction = point - m_viewport.pivot;
    instruments().setArm(
        fromDegrees(std::round(2 * toDegrees(std::atan2(direction.x(), direction.y()))) / 2));
}

void OverlaysViewModel::turnArm(int halfDegrees)
{
    instruments().setArm(fromDegrees((std::round(2 * toDegrees(arm())) + halfDegrees) / 2));
}

void OverlaysViewModel::layArmOnRod()
{
    instruments().setArm(run().state().angle[0]);
}

void OverlaysViewModel::dragRuler(int end, QPointF point)
{
    const QPointF metres = m_viewport.toCanvas().inverted().map(point);
    const auto distance = [&](QPointF landmark) {
        return QLineF(landmark, metres).length() * m_viewport.scale;
    };
    const QPointF nearest = std::ranges::min(landmarks(), {}, distance);
    setEndOfRuler(end, distance(nearest) <= snapDistance ? nearest : metres);
}

void OverlaysViewModel::nudgeRuler(int end, int right, int up)
{
    setEndOfRuler(end, endOfRuler(end) + QPointF(right, up) * m_viewport.scaleBarLength(4));
}

void OverlaysViewModel::hopRuler(int end)
{
    const QList<QPointF> stops = landmarks();
    setEndOfRuler(end, stops.value(stops.lastIndexOf(endOfRuler(end)) + 1));
}

QList<QPointF> OverlaysViewModel::landmarks() const
{
    QList<QPointF> points{QPointF()};
    for (int pendulum = 0; pendulum < maxPendulums; ++pendulum) {
        for (int link = 0; link < scene().a.chain.links && scene().shows(pendulum); ++link) {
            const Run &shown = recording().present.run(pendulum);
            const BobMotion bob = bobMotion(shown.chain(), shown.state(), link);
            points << QPointF(bob.x, bob.y);
        }
    }
    return points;
}

void OverlaysViewModel::setEndOfRuler(int end, QPointF metres)
{
    instruments().setRuler(end == 0 ? QLineF(metres, endOfRuler(1))
                                    : QLineF(endOfRuler(0), metres));
}

void OverlaysViewModel::placeArrows(bool relabel)
{
    if (!preferences().showsTools())
        return;
    const Tools &tools = scene().tools;
    const Chain &chain = run().chain();
    const State state = run().state();
    const int link = (tools.arrowBob > 0 ? std::min(tools.arrowBob, chain.links) : chain.links) - 1;
    const BobMotion bob = bobMotion(chain, state, link);
    const BobDynamics pull = bobDynamics(run().dynamics(), state, link);
    const double mass = chain.mass[link];
    const double perG = weightArrow / (chain.gravity > 0 ? chain.gravity : Chain().gravity);
    const QPointF upTheRod(-std::sin(state.angle[link]), std::cos(state.angle[link]));
    const std::array<Vector, 4> vectors{{
        {tools.velocity, "v", Unit::Speed, {bob.vx, bob.vy}, topSpeedArrow / m_topSpeed},
        {tools.acceleration, "a", Unit::Acceleration, {pull.ax, pull.ay}, perG},
        {tools.weight, "W", Unit::Force, {0, -mass * chain.gravity}, perG / mass},
        {tools.tension, "F", Unit::Force, upTheRod * pull.tension, perG / mass, pull.tension < 0},
    }};

    const QPointF centre = m_viewport.toCanvas().map(QPointF(bob.x, bob.y));
    const double rim = bobRadius(scene(), chain, link) * preferences().emphasis() + 2;
    QList<QRectF> labels;
    for (int index = 0; index < m_arrows.size(); ++index) {
        const Vector &vector = vectors[index];
        if (!vector.wanted || !mayShow(scene(), vector.unit)) {
            m_arrows[index]->setLabel({});
            continue;
        }
        const double size = std::hypot(vector.value.x(), vector.value.y());
        const QPointF direction = size * vector.scale > 0.01
                                      ? QPointF(vector.value.x(), -vector.value.y()) / size
                                      : QPointF(1, 0);
        const QLineF line(centre + direction * rim,
                          centre + direction * (rim + std::min(size * vector.scale, longestArrow)));
        labels << labelBox(line.p2(), direction,
                           arrowLabelSize * preferences().emphasis() * preferences().textScale(),
                           m_room, labels);
        m_arrows[index]->place(line, labels.last().center());
        if (relabel)
            m_arrows[index]->setLabel(
                vector.symbol + u' '
                + withUnit(fixedText(vector.isNegative ? -size : size, size < 10 ? 3 : 2),
                           unitSymbol(vector.unit)));
    }
}

void OverlaysViewModel::placeGhost()
{
    std::vector<QLineF> rods;
    if (scene().tools.ghost && preferences().showsTools()) {
        const EnergyBaseline &start = run().baseline();
        rods = m_viewport.rods(run().chain(), {smallAngleMotion(run().chain(), start.state,
                                                                run().time() - start.time)});
    }
    for (int link = 0; link < maxLinks; ++link) {
        if (link >= std::ssize(rods)) {
            m_ghost[link]->setStyle({});
            continue;
        }
        m_ghost[link]->setRod(rods[link]);
        m_ghost[link]->setStyle(
            {.shown = true,
             .length = run().chain().length[link] * m_viewport.scale,
             .radius = bobRadius(scene(), run().chain(), link) * preferences().emphasis(),
             .letter = link + 1 == std::ssize(rods) ? tr("small-angle") : QString()});
    }
}

} // namespace pendula
