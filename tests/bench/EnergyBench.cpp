// The long accuracy runs, of which the tests run only a part.

#include "tests/support/Setups.h"

#include <cstdio>

using namespace pendula;

int main()
{
    std::puts("Worst energy error on the default triple");
    for (const auto &[key, guard] :
         {std::pair{"glrk4", true}, {"dop853", true}, {"rk4", false}, {"rk4", true}}) {
        Run run(defaultTriple(key, guard));
        const double hour = worstEnergyError(run, 3600);
        const double day = std::max(hour, worstEnergyError(run, 8 * 3600));
        std::printf("  %-6s guard %-3s  1 h %.1e  8 h %.1e  %s\n", key, guard ? "on" : "off", hour,
                    day, std::isinf(run.lastRefinement()) ? "never refined" : "refined");
    }

    constexpr int trials = 2000;
    std::printf("Worst energy error over 20 s, among %d slider settings, guard on\n", trials);
    for (const char *key : {"glrk4", "dop853", "rk4"}) {
        std::mt19937_64 random(1);
        double worst = 0;
        for (int trial = 0; trial < trials; ++trial) {
            Setup setup = randomSliderSetup(random, 1 + trial % maxLinks);
            setup.method.integratorIndex = integratorIndex(key);
            Run run(setup);
            worst = std::max(worst, worstEnergyError(run, 20));
        }
        std::printf("  %-6s %.1e\n", key, worst);
    }
}
