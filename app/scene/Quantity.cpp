#include "app/scene/Quantity.h"

#include "app/scene/NumberText.h"
#include "app/scene/Text.h"
#include "core/Kinematics.h"

#include <algorithm>

namespace pendula {
namespace {

std::vector<Quantity> makeQuantities()
{
    std::vector<Quantity> table{
        {"t", "t", Unit::Time, [](const Moment &at) { return at.sample.time; }},
        {"kinetic", Text::tr("Kinetic"), Unit::Energy,
         [](const Moment &at) { return at.run().dynamics().kineticEnergy(at.state()); }},
        {"potential", Text::tr("Potential"), Unit::Energy,
         [](const Moment &at) { return at.run().dynamics().potentialEnergy(at.state()); }},
        {"heat", Text::tr("Heat"), Unit::Energy,
         [](const Moment &at) { return at.run().baseline().earlierHeat + at.state().heat; }},
        {"energy", Text::tr("Energy"), Unit::Energy,
         [](const Moment &at) { return at.run().dynamics().energy(at.state()); }},
        {"energy_error", Text::tr("Energy error"), Unit::None,
         [](const Moment &at) { return at.run().energyError(at.state()); }},
    };
    for (int link = 0; link < maxLinks; ++link) {
        const auto add = [&](const char *stem, const char *symbol, Unit unit, auto value) {
            table.push_back(
                {stem + QString::number(link + 1), withSubscript(symbol, link), unit, value});
        };
        const auto bob = [link](const Moment &at) {
            return bobMotion(at.run().chain(), at.state(), link);
        };
        add("theta", "θ", Unit::Angle, [link](const Moment &at) { return at.state().angle[link]; });
        add("omega", "ω", Unit::Rate, [link](const Moment &at) { return at.state().rate[link]; });
        add("x", "x", Unit::Length, [bob](const Moment &at) { return bob(at).x; });
        add("y", "y", Unit::Length, [bob](const Moment &at) { return bob(at).y; });
    }
    return table;
}

} // namespace

const std::vector<Quantity> &quantities()
{
    static const std::vector<Quantity> table = makeQuantities();
    return table;
}

const Quantity &quantity(const QString &key)
{
    const auto row = std::ranges::find(quantities(), key, &Quantity::key);
    if (row == quantities().end())
        qFatal("No quantity %s", qPrintable(key));
    return *row;
}

const Quantity &quantity(const QString &stem, int link)
{
    return quantity(stem + QString::number(link + 1));
}

} // namespace pendula
