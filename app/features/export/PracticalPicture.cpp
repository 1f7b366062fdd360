#include "app/features/export/PracticalPicture.h"

#include <cmath>

namespace pendula {
namespace {

void paintDyingTrace(Sketch &sketch, const QRectF &area)
{
    QPolygonF trace;
    for (int step = 0; step <= 200; ++step) {
        const double share = step / 200.0;
        trace << QPointF(area.left() + share * area.width(),
                         area.center().y()
                             - area.height() / 2 * std::exp(-1.2 * share) * std::cos(28 * share));
    }
    sketch.painter.setPen(QPen(sketch.palette.a, 1.6));
    sketch.painter.drawPolyline(trace);
}

void paintCamera(Sketch &sketch, const QRectF &view)
{
    for (const QPointF corner :
         {view.topLeft(), view.topRight(), view.bottomLeft(), view.bottomRight()}) {
        const QPointF inwards = view.center() - corner;
        sketch.line({corner, corner + QPointF(std::copysign(14, inwards.x()), 0)},
                    sketch.palette.text, 2);
        sketch.line({corner, corner + QPointF(0, std::copysign(14, inwards.y()))},
                    sketch.palette.text, 2);
    }
    const QLineF thread = QLineF::fromPolar(0.72 * view.height(), -72)
                              .translated(view.center().x() - 8, view.top() + 4);
    sketch.line(thread, sketch.palette.dimText, 1.2);
    sketch.bob(thread.p2(), 7, pendulumA);
    sketch.hoop(thread.p2(), 13, sketch.palette.b, 2);
}

void paintPhone(Sketch &sketch, const QRectF &view)
{
    sketch.line({view.topLeft(), view.topRight()}, sketch.palette.dimText, 3);
    const QRectF phone(view.center().x() - 15, view.bottom() - 54, 30, 54);
    sketch.line({view.topLeft() + QPointF(10, 0), phone.topLeft() + QPointF(3, 1)},
                sketch.palette.dimText, 1.2);
    sketch.line({view.topRight() - QPointF(10, 0), phone.topRight() + QPointF(-3, 1)},
                sketch.palette.dimText, 1.2);
    sketch.painter.setPen(QPen(sketch.palette.text, 2));
    sketch.painter.setBrush(sketch.palette.a);
    sketch.painter.drawRoundedRect(phone, 5, 5);
}

void paintSheet(Sketch &sketch, const QRectF &table, const QRectF &graph)
{
    for (int rule = 0; rule <= 5; ++rule) {
        const double y = std::lerp(table.top(), table.bottom(), rule / 5.0);
        const double x = std::lerp(table.left(), table.right(), std::min(1.0, rule / 4.0));
        sketch.line({table.left(), y, table.right(), y},
                    rule == 1 ? sketch.palette.text : sketch.palette.edge);
        sketch.line({x, table.top(), x, table.bottom()}, sketch.palette.edge);
    }
    const QLineF best(graph.bottomLeft(), graph.topRight());
    for (const double tilt : {-7, 7})
        sketch.line({best.p1() + QPointF(0, tilt), best.p2() - QPointF(0, tilt)},
                    sketch.palette.dimText);
    sketch.line(best, QColor(sketch.palette.measures[1]), 1.8);
    for (int point = 0; point < 5; ++point) {
        const QPointF at = best.pointAt(0.1 + 0.2 * point);
        sketch.line({at - QPointF(0, 8), at + QPointF(0, 8)}, sketch.palette.text, 1.2);
        sketch.bob(at, 3, pendulumA);
    }
}

} // namespace

void paintPractical(Sketch &sketch, const QRectF &area, ReadingSource source)
{
    const QRectF left = area.adjusted(0, 0, -0.57 * area.width(), 0);
    const QRectF right = area.adjusted(0.52 * area.width(), 10, 0, -10);
    if (source == ReadingSource::Simulation)
        return paintSheet(sketch, left, right);
    (source == ReadingSource::Camera ? paintCamera : paintPhone)(sketch, left);
    paintDyingTrace(sketch, right);
}

} // namespace pendula
