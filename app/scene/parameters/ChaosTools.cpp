#include "app/scene/parameters/ChaosTools.h"

#include "app/text/Text.h"

namespace pendula {

const std::vector<ChaosToolInfo> &chaosTools()
{
    static const std::vector<ChaosToolInfo> table{
        {ChaosTool::Separation,
         "separation",
         Text::tr("Separation"),
         Text::tr("The largest difference between an angle of A and of B. On this scale, a "
                  "straight climb doubles in equal times."),
         {"perturbation"}},
        {ChaosTool::Lyapunov, "lyapunov", Text::tr("Lyapunov exponent"),
         Text::tr("How fast nearby starts move apart, on average over a long run. Above zero is "
                  "chaos. The thin lines show the error.")},
        {ChaosTool::Section,
         "section",
         Text::tr("Poincaré section"),
         Text::tr("Raise the energy, and the rings melt into a sea. Tap a point to launch its "
                  "orbit, or zoom in for more."),
         {"section_energy"}},
        {ChaosTool::Cloud,
         "cloud",
         Text::tr("Cloud"),
         Text::tr("Each dot is the tip of one pendulum, and the haze is their rods. They all start "
                  "almost where A does."),
         {"cloud_size", "cloud_spread"}},
        {ChaosTool::Map,
         "map",
         Text::tr("Chaos map"),
         Text::tr("Each point is one start. Tap it to put it on the stage. Pinch, turn the wheel "
                  "or press + to zoom in."),
         {"map_measure", "map_duration"}},
        {ChaosTool::Sweep, "sweep", Text::tr("Sweep"),
         Text::tr("Each value of one setting gets a run of its own. Tap the chart to put that "
                  "value on the stage, or zoom in for more.")},
    };
    return table;
}

const ChaosToolInfo &infoOf(ChaosTool tool)
{
    const auto row = std::ranges::find(chaosTools(), tool, &ChaosToolInfo::tool);
    Q_ASSERT(row != chaosTools().end());
    return *row;
}

} // namespace pendula
