#include "app/scene/Physics.h"

#include "app/scene/parameters/Parameter.h"

#include <algorithm>

namespace pendula {

std::vector<Setup> Physics::setups() const
{
    if (!hasB())
        return {a};
    Scene twin{{a}};
    for (const auto &[key, value] : overrides)
        parameter(key).field.set(twin, value);
    twin.physics.a.angle[0] += perturbation;
    return {a, twin.physics.a};
}

bool Physics::startsLike(const Physics &other) const
{
    return a.chain.links == other.a.chain.links
           && std::ranges::equal(setups(), other.setups(), {}, &Setup::start, &Setup::start);
}

} // namespace pendula
