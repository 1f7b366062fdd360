#include "app/features/stage/Apparatus.h"

#include "app/scene/Arrangement.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"
#include "core/Kinematics.h"
#include "core/analysis/Theory.h"

namespace pendula {
namespace {

// In px, at an emphasis of 1.
constexpr double coilRadius = 11;
constexpr double markRadius = 8;

/// From `start` px along the line to `end` px short of its end. Its turns are as many at any
/// length.
void paintCoil(Sketch &sketch, const QLineF &line, double start, double end, const QColor &color)
{
    constexpr int turns = 12;
    constexpr int pointsInATurn = 14;
    const double length = line.length() - start - end;
    if (length <= 0)
        return;
    const double radius = coilRadius * sketch.emphasis;
    const double lead = std::min(0.12 * length, 2 * radius);
    // It is seen a little from one end, so that its turns show as loops.
    const double slant = std::min(0.32 * length / turns, lead);
    const QPointF along = line.unitVector().p2() - line.p1();
    const auto at = [&](double down, double aside) {
        return line.p1() + along * (start + down) + QPointF(-along.y(), along.x()) * aside;
    };
    QPolygonF wire{at(0, 0)};
    for (int point = 0; point <= turns * pointsInATurn; ++point) {
        const double share = double(point) / (turns * pointsInATurn);
        const double turn = 2 * pi * turns * share;
        wire << at(lead + share * (length - 2 * lead) + slant * std::cos(turn),
                   radius * std::sin(turn));
    }
    wire << at(length, 0);
    // Each piece alone, since a path that crosses itself so often is slow to stroke.
    sketch.painter.setPen(QPen(color, sketch.stroke(2), Qt::SolidLine, Qt::SquareCap));
    for (qsizetype point = 1; point < wire.size(); ++point)
        sketch.painter.drawLine(wire[point - 1], wire[point]);
}

QLineF rodOf(const Run &run, const Viewport &viewport)
{
    return viewport.rods(run.chain(), run.state()).front();
}

QPointF downTheRod(const Run &run, const Viewport &viewport, double metres)
{
    const double angle = run.state().angle[0];
    return rodOf(run, viewport).p1()
           + QPointF(std::sin(angle), std::cos(angle)) * metres * viewport.scale;
}

void paintCoupling(Sketch &sketch, const Scene &scene, const Simulation &present,
                   const Viewport &viewport)
{
    std::array<QPointF, maxPendulums> ends;
    std::array<double, maxPendulums> rims{};
    for (int pendulum = 0; pendulum < maxPendulums; ++pendulum) {
        const Chain &chain = present.run(pendulum).chain();
        ends[pendulum] =
            downTheRod(present.run(pendulum), viewport.of(pendulum), chain.couplingArm());
        if (chain.couplingArm() == chain.length[0] && scene.shows(pendulum))
            rims[pendulum] = bobRadius(scene, chain, 0) * sketch.emphasis;
        else
            sketch.ring(ends[pendulum], 3.5 * sketch.emphasis, sketch.palette.text,
                        sketch.stroke(2));
    }
    paintCoil(sketch, {ends[pendulumA], ends[pendulumB]}, rims[pendulumA], rims[pendulumB],
              sketch.palette.measures[1]);
}

/// They hang one behind another, and are seen from the end of their row.
void paintFollowers(Sketch &sketch, const Scene &scene, const Simulation &present,
                    const Viewport &viewport)
{
    const std::vector<Run> &followers = present.followers();
    const auto count = double(followers.size());
    const double radius = bobRadius(scene, followers.front().chain(), 0) * sketch.emphasis;
    QColor thread = sketch.palette.dimText;
    thread.setAlphaF(0.55F);
    for (const Run &follower : followers) {
        if (scene.presentation.look.showRods)
            sketch.line(rodOf(follower, viewport), thread, sketch.stroke(1));
    }
    sketch.painter.setPen(QPen(sketch.palette.background, 1));
    for (auto member = std::ssize(followers); member > 0; --member) {
        sketch.painter.setBrush(
            QColor(rampColor(sketch.palette.speedRamp, double(member) / count)));
        sketch.painter.drawEllipse(rodOf(followers[member - 1], viewport).p2(), radius, radius);
    }
}

/// A disc with two dark quarters, as engineers mark it.
void paintCentreOfMass(Sketch &sketch, const Run &run, const Viewport &viewport)
{
    const Chain &chain = run.chain();
    const double radius = markRadius * sketch.emphasis;
    const QPointF centre = downTheRod(run, viewport, chain.centreDistance());
    sketch.ring(centre, radius, sketch.palette.text, sketch.stroke(1.5));
    sketch.painter.setBrush(sketch.palette.text);
    for (const double quarter : {0, 180})
        sketch.painter.drawPie(QRectF(centre - QPointF(radius, radius), 2 * QSizeF(radius, radius)),
                               qRound(16 * (quarter + toDegrees(wrapAngle(run.state().angle[0])))),
                               16 * 90);
}

bool marksItsCentre(const Scene &scene, const Chain &chain)
{
    return chain.links == 1 && chain.isRigid() && isAboutItsPivot(scene) && mayShowTheory(scene);
}

} // namespace

bool hasApparatus(const Scene &scene)
{
    return !scene.physics.isPlain() || isAboutItsPivot(scene);
}

QRectF apparatusArea(const Scene &scene, const Simulation &present, const Viewport &viewport,
                     double emphasis)
{
    QPolygonF points;
    for (int pendulum = 0; pendulum < present.pendulums(); ++pendulum) {
        const Run &run = present.run(pendulum);
        const Chain &chain = run.chain();
        const Viewport own = viewport.of(pendulum);
        if (chain.isCoupled())
            points << downTheRod(run, own, chain.couplingArm());
        else if (chain.hasSpring())
            points << rodOf(run, own).p1() << rodOf(run, own).p2();
        else
            points << downTheRod(run, own, chain.centreDistance());
    }
    double margin = coilRadius + 4;
    for (const Run &follower : present.followers()) {
        const QLineF rod = rodOf(follower, viewport);
        points << rod.p1() << rod.p2();
    }
    if (!present.followers().empty())
        margin = bobRadius(scene, present.run(pendulumA).chain(), 0) + 2;
    margin *= emphasis;
    return points.boundingRect().adjusted(-margin, -margin, margin, margin);
}

void paintApparatus(Sketch &sketch, const Scene &scene, const Simulation &present,
                    const Viewport &viewport)
{
    const bool showsRods = scene.presentation.look.showRods;
    if (!present.followers().empty() && scene.shows(pendulumA))
        paintFollowers(sketch, scene, present, viewport);
    if (present.run(pendulumA).dynamics().partner() && showsRods)
        paintCoupling(sketch, scene, present, viewport);
    for (int pendulum = present.pendulums() - 1; pendulum >= 0 && showsRods; --pendulum) {
        const Run &run = present.run(pendulum);
        if (scene.shows(pendulum) && run.chain().hasSpring())
            paintCoil(sketch, rodOf(run, viewport.of(pendulum)), 0,
                      bobRadius(scene, run.chain(), 0) * sketch.emphasis,
                      pendulum == pendulumA ? sketch.palette.text : sketch.palette.dimText);
        if (scene.shows(pendulum) && marksItsCentre(scene, run.chain()))
            paintCentreOfMass(sketch, run, viewport.of(pendulum));
    }
}

bool isAboutItsPivot(const Scene &scene)
{
    return offeredControls(scene).contains("pivot_at")
           || std::ranges::any_of(scene.physics.setups(), &Chain::hasLowPivot, &Setup::chain);
}

QString equivalentLengthText(const Scene &scene)
{
    const Chain &chain = scene.physics.a.chain;
    if (!mayShowTheory(scene))
        return withheldText();
    const double depth = chain.centreDistance();
    if (depth == 0)
        return Text::tr("The pivot is at the centre of mass, so the rod does not swing.");
    const auto metres = [](double length) {
        return withUnit(measuredText(length, 3), "m").replace(u' ', QChar::Nbsp);
    };
    const QString text =
        Text::tr("The centre of mass is h = %1 below the pivot. The equivalent length is %2.")
            .arg(metres(depth), metres(effectiveLength(chain)));
    return chain.isTurnedOver() ? Text::tr("The rod now hangs the other way up.") + u' ' + text
                                : text;
}

QList<QStringList> waveTable(const Scene &scene)
{
    const Setup first = scene.physics.setups().front();
    if (!first.wave.isOn() || !mayShowTheory(scene))
        return {};
    QList<QStringList> rows{
        {Text::tr("Number"), Text::tr("Swings"), titleWithUnit("T", "s"), titleWithUnit("L", "m")}};
    for (int member = 0; member < first.wave.count; ++member)
        rows << QStringList{
            QString::number(member + 1), QString::number(first.wave.swings + member),
            fixedText(first.wave.periodOf(member), 4), fixedText(first.lengthOf(member), 4)};
    return rows;
}

} // namespace pendula
