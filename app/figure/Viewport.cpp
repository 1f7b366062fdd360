#include "app/figure/Viewport.h"

#include "app/figure/Axis.h"
#include "app/scene/Hiding.h"
#include "app/scene/NumberText.h"
#include "core/Kinematics.h"

#include <algorithm>
#include <cmath>

namespace pendula {

Viewport Viewport::fitting(double reach, const QRectF &area)
{
    return {area.center(), std::max(1.0, std::min(area.width(), area.height())) / 2 / reach};
}

Viewport Viewport::framing(const QRectF &box, double smallest, const QRectF &area)
{
    const double scale = std::min(std::max(1.0, area.width()) / std::max(smallest, box.width()),
                                  std::max(1.0, area.height()) / std::max(smallest, box.height()));
    return {area.center() - QPointF(box.center().x(), -box.center().y()) * scale, scale};
}

QTransform Viewport::toCanvas() const
{
    return {scale, 0, 0, -scale, pivot.x(), pivot.y()};
}

std::vector<QLineF> Viewport::rods(const Chain &chain, const State &state) const
{
    std::vector<QLineF> lines;
    for (int link = 0; link < chain.links; ++link) {
        const BobMotion bob = bobMotion(chain, state, link);
        lines.emplace_back(link == 0 ? pivot : lines.back().p2(),
                           toCanvas().map(QPointF(bob.x, bob.y)));
    }
    return lines;
}

double Viewport::scaleBarLength(double room) const
{
    return roundStepBelow(room / scale);
}

QString scaleBarText(double metres)
{
    return metres < 1 ? withUnit(settingText(metres * 100), "cm")
                      : withUnit(settingText(metres), "m");
}

double sceneReach(const Scene &scene)
{
    double longest = 0;
    for (const Setup &setup : scene.setups())
        longest = std::max(longest, reach(setup.chain));
    return longest;
}

double bobRadius(const Scene &scene, const Chain &chain, int link)
{
    const bool isShown =
        shownSetting(scene, parameter("mass" + QString::number(link + 1))).has_value();
    return std::clamp(15 * std::cbrt(isShown ? chain.mass[link] : 1), 5.0, 36.0);
}

} // namespace pendula
