#include "app/scene/Presentation.h"

#include "app/scene/Quantity.h"

#include <algorithm>

namespace pendula {

GraphSettings GraphSettings::usual(int graph)
{
    if (graph == 0)
        return {.x = quantityIndex("theta_tip"), .y = quantityIndex("omega_tip")};
    return {.x = quantityIndex("t"), .y = quantityIndex("separation"), .logY = true};
}

bool Presentation::wantsGraph(int graph) const
{
    return look.showPhase && look.graphs != (graph == 0 ? GraphsShown::Second : GraphsShown::First);
}

void Presentation::plotNotebook()
{
    const auto *shown = std::ranges::find(graphs, GraphKind::Notebook, &GraphSettings::kind);
    const int graph = shown == graphs.end() ? 1 : static_cast<int>(shown - graphs.data());
    // It takes the place of a lone graph, so that the other panes stay where they are.
    if (!wantsGraph(graph))
        look.graphs = graph == 0 ? GraphsShown::First : GraphsShown::Second;
    look.showPhase = true;
    if (shown != graphs.end())
        return;
    graphs.back().kind = GraphKind::Notebook;
    graphs.back().logX = graphs.back().logY = false;
    graphs.back().xLimits = graphs.back().yLimits = {};
}

bool Presentation::showsResiduals() const
{
    return std::ranges::find(graphs, GraphKind::Residuals, &GraphSettings::kind) != graphs.end();
}

void Presentation::showResiduals(bool wanted)
{
    plotNotebook();
    look.graphs = GraphsShown::Both;
    GraphSettings &other = graphs[graphs.back().kind == GraphKind::Notebook ? 0 : 1];
    other.kind = wanted ? GraphKind::Residuals : GraphKind::Run;
    other.xLimits = other.yLimits = {};
}

} // namespace pendula
