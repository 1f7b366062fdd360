#include "app/scene/Scene.h"

#include "app/scene/Parameter.h"
#include "core/Simulation.h"

#include <algorithm>

namespace pendula {

std::vector<Setup> Scene::setups() const
{
    if (!hasB())
        return {a};
    Scene twin{.a = a};
    for (const auto &[key, value] : overrides)
        parameter(key).field.set(twin, value);
    twin.a.angle[0] += perturbation;
    return {a, twin.a};
}

bool Scene::shows(int pendulum) const
{
    if (!hasB())
        return pendulum == pendulumA;
    return look.show != (pendulum == pendulumA ? Shown::B : Shown::A);
}

bool Scene::startsLike(const Scene &other) const
{
    return a.chain.links == other.a.chain.links
           && std::ranges::equal(setups(), other.setups(), {}, &Setup::start, &Setup::start);
}

void Scene::takePhysicsFrom(const Scene &other)
{
    a = other.a;
    perturbation = other.perturbation;
    overrides = other.overrides;
}

} // namespace pendula
