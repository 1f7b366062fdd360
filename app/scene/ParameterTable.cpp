#include "app/scene/ChaosTools.h"
#include "app/scene/NumberText.h"
#include "app/scene/Parameter.h"
#include "app/scene/Quantity.h"
#include "app/scene/Text.h"
#include "core/chaos/Cloud.h"

#include <limits>

namespace pendula {
namespace {

using Kind = Parameter::Kind;
using Shape = SliderScale::Shape;

/// Reads and writes the member of a Scene that `member` returns, whatever its type.
template <typename Member>
Parameter::Field fieldOf(Member member)
{
    return {[member](const Scene &scene) { return static_cast<double>(member(scene)); },
            [member](Scene &scene, double value) {
                using Type = std::remove_reference_t<decltype(member(scene))>;
                using Via = std::conditional_t<std::is_enum_v<Type>, int, Type>;
                member(scene) = static_cast<Type>(static_cast<Via>(value));
            }};
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a path of members.
#define FIELD(path) fieldOf([=](auto &scene) -> auto & { return scene.path; })

Parameter switchRow(const QString &key, const QString &label, Section section,
                    const Parameter::Field &field)
{
    return {.key = key,
            .label = label,
            .section = section,
            .field = field,
            .kind = Kind::Switch,
            .names = switchNames(),
            .overridable = section == Section::Method};
}

/// Adds a row for each link, numbering its key, label and symbol.
template <typename Row>
void addPerLink(std::vector<Parameter> &table, Row rowFor)
{
    for (int link = 0; link < maxLinks; ++link) {
        Parameter row = rowFor(link);
        row.key += QString::number(link + 1);
        row.label = row.label.arg(link + 1);
        row.symbol = withSubscript(row.symbol, link);
        row.link = link;
        row.overridable = true;
        table.push_back(row);
    }
}

void addChain(std::vector<Parameter> &table)
{
    table.push_back({.key = "links",
                     .label = Text::tr("Links"),
                     .section = Section::Links,
                     .field = FIELD(a.chain.links),
                     .kind = Kind::WholeNumber,
                     .valid = {1, maxLinks},
                     .names = {{"single", Text::tr("Single"), 1},
                               {"double", Text::tr("Double"), 2},
                               {"triple", Text::tr("Triple"), 3},
                               {"4", "4", 4},
                               {"5", "5", 5}}});
    addPerLink(table, [](int link) -> Parameter {
        return {.key = "length",
                .label = Text::tr("Length %1"),
                .symbol = "L",
                .word = Text::tr("Length"),
                .section = Section::Lengths,
                .field = FIELD(a.chain.length[link]),
                .unit = Unit::Length,
                .valid = {0.01, 100},
                .slider = {0.1, 3, Shape::Linear, 58},
                .decimals = 2,
                .simple = {{Text::tr("Length"), {0.1, 1.5, Shape::Linear, 28}}}};
    });
    addPerLink(table, [](int link) -> Parameter {
        return {.key = "mass",
                .label = Text::tr("Mass %1"),
                .symbol = "m",
                .word = Text::tr("Mass"),
                .section = Section::Masses,
                .field = FIELD(a.chain.mass[link]),
                .unit = Unit::Mass,
                .valid = {0.001, 1000},
                .slider = {0.05, 10, Shape::Logarithmic, 2},
                .decimals = 2,
                .simple = {{Text::tr("Mass"), {0.1, 5, Shape::Logarithmic, 2}}}};
    });
    addPerLink(table, [](int link) -> Parameter {
        return {.key = "theta",
                .label = Text::tr("Starting angle %1"),
                .symbol = "θ",
                .word = Text::tr("Angle"),
                .section = Section::Angles,
                .field = FIELD(a.angle[link]),
                .unit = Unit::Angle,
                .valid = {-1000, 1000},
                .slider = {-180, 180, Shape::Linear, 360},
                .followsAngleUnit = true,
                .simple = {{Text::tr("Starting angle"), {-90, 90, Shape::Linear, 180}}}};
    });
    addPerLink(table, [](int link) -> Parameter {
        return {.key = "omega",
                .label = Text::tr("Starting rate %1"),
                .symbol = "ω",
                .word = Text::tr("Rate"),
                .section = Section::Rates,
                .field = FIELD(a.rate[link]),
                .unit = Unit::Rate,
                .valid = {-200, 200},
                .slider = {-20, 20, Shape::Linear, 400},
                .decimals = 1};
    });
    table.push_back({.key = "gravity",
                     .label = Text::tr("Gravity"),
                     .symbol = "g",
                     .word = Text::tr("Gravity"),
                     .section = Section::Forces,
                     .field = FIELD(a.chain.gravity),
                     .unit = Unit::Acceleration,
                     .valid = {0, 300},
                     .slider = {0, 30, Shape::Linear, 300},
                     .decimals = 2,
                     .names = {{"moon", Text::tr("Moon"), 1.62},
                               {"mars", Text::tr("Mars"), 3.71},
                               {"earth", Text::tr("Earth"), 9.8},
                               {"jupiter", Text::tr("Jupiter"), 24.79}},
                     .overridable = true,
                     .simple = {{Text::tr("Gravity"), {0, 30, Shape::Linear, 300}}}});
    table.push_back({.key = "damping",
                     .label = Text::tr("Damping"),
                     .symbol = "b",
                     .word = Text::tr("Damping"),
                     .section = Section::Forces,
                     .field = FIELD(a.chain.damping),
                     .unit = Unit::Damping,
                     .valid = {0, 1000},
                     .slider = {0, 20, Shape::FineNearZero, 2},
                     .names = {{"none", Text::tr("None"), 0, 2}},
                     .overridable = true,
                     .simple = {{Text::tr("Damping"), {0, 2, Shape::FineNearZero, 2}}}});
    table.push_back(
        {.key = "perturbation",
         .label = Text::tr("Perturbation"),
         .symbol = "Δθ₁",
         .section = Section::Twin,
         .field = FIELD(perturbation),
         .unit = Unit::Angle,
         .valid = {-pi, pi},
         .slider = {
             .min = 1e-12, .max = 1, .shape = Shape::Logarithmic, .resolution = 1, .before = 0}});
}

void addRunning(std::vector<Parameter> &table)
{
    std::vector<NamedValue> methods;
    for (const Integrator &method : integrators())
        methods.push_back({toQString(method.key), toQString(method.name), double(methods.size())});

    table.push_back({.key = "integrator",
                     .label = Text::tr("Integrator"),
                     .section = Section::Method,
                     .field = FIELD(a.method.integratorIndex),
                     .kind = Kind::Choice,
                     .names = methods,
                     .overridable = true});
    table.push_back(
        {.key = "step",
         .label = Text::tr("Step"),
         .symbol = "Δt",
         .word = Text::tr("Step"),
         .section = Section::Method,
         .field = FIELD(a.method.step),
         .unit = Unit::Time,
         .valid = {1e-5, 0.05},
         .slider =
             {.min = 0.001, .max = 0.05, .shape = Shape::Logarithmic, .resolution = 2, .before = 0},
         .names = {{"auto", Text::tr("Auto"), 0}},
         .overridable = true});
    table.push_back(
        switchRow("guard", Text::tr("Accuracy guard"), Section::Method, FIELD(a.method.guard)));
    table.push_back({.key = "stop",
                     .label = Text::tr("Stop time"),
                     .symbol = "t",
                     .section = Section::Stop,
                     .field = FIELD(stop),
                     .unit = Unit::Time,
                     .valid = {0, 1e6},
                     .slider = {0, 120, Shape::Linear, 120}});
    table.push_back({.key = "warp",
                     .label = Text::tr("Speed"),
                     .section = Section::Warp,
                     .field = FIELD(warp),
                     .unit = Unit::Factor,
                     .valid = {0.01, 1000},
                     .slider = {0.05, 10, Shape::Logarithmic, 2},
                     .decimals = 1});
}

void addLook(std::vector<Parameter> &table)
{
    constexpr double endless = std::numeric_limits<double>::infinity();
    table.push_back({.key = "trail",
                     .label = Text::tr("Trail colouring"),
                     .section = Section::Trail,
                     .field = FIELD(look.trail),
                     .kind = Kind::Choice,
                     .names = {{"speed", Text::tr("Speed"), 0},
                               {"solid", Text::tr("Solid"), 1},
                               {"fading", Text::tr("Fading"), 2}}});
    table.push_back({.key = "persistence",
                     .label = Text::tr("Persistence"),
                     .section = Section::Trail,
                     .field = FIELD(look.persistence),
                     .unit = Unit::Time,
                     .valid = {0, 1e6},
                     .slider = {.min = 0, .max = 120, .resolution = 120, .after = endless},
                     .names = {{"all", Text::tr("All"), endless}}});
    table.push_back({.key = "show",
                     .label = Text::tr("Pendulums shown"),
                     .section = Section::Show,
                     .field = FIELD(look.show),
                     .kind = Kind::Choice,
                     .names = {{"a", "A", 0}, {"b", "B", 1}, {"both", Text::tr("Both"), 2}}});
    table.push_back(
        switchRow("show_trail", Text::tr("Trail"), Section::Show, FIELD(look.showTrail)));
    table.push_back(switchRow("show_rods", Text::tr("Rods"), Section::Show, FIELD(look.showRods)));
    table.push_back(
        switchRow("show_phase", Text::tr("Plots"), Section::Show, FIELD(look.showPhase)));
    table.push_back({.key = "graphs",
                     .label = Text::tr("Plots shown"),
                     .section = Section::Show,
                     .field = FIELD(look.graphs),
                     .kind = Kind::Choice,
                     .names = {{"both", Text::tr("Both"), 0},
                               {"first", Text::tr("First"), 1},
                               {"second", Text::tr("Second"), 2}},
                     .since = 2});
    table.push_back(
        switchRow("show_readouts", Text::tr("Readouts"), Section::Show, FIELD(look.showReadouts)));
    table.push_back({.key = "level",
                     .label = Text::tr("Level"),
                     .section = Section::Level,
                     .field = FIELD(look.level),
                     .kind = Kind::Choice,
                     .names = {{"full", Text::tr("Full"), 0}, {"simple", Text::tr("Simple"), 1}},
                     .since = 2});
}

void addTools(std::vector<Parameter> &table)
{
    const auto add = [&](const char *key, const QString &label, Section section,
                         const Parameter::Field &field) {
        table.push_back(switchRow(key, label, section, field));
    };
    add("gate", Text::tr("Period gate"), Section::Instruments, FIELD(tools.gate));
    add("stopwatch", Text::tr("Stopwatch"), Section::Instruments, FIELD(tools.stopwatch));
    add("protractor", Text::tr("Protractor"), Section::Instruments, FIELD(tools.protractor));
    add("ruler", Text::tr("Ruler"), Section::Instruments, FIELD(tools.ruler));
    add("energy_bars", Text::tr("Energy bars"), Section::Instruments, FIELD(tools.energyBars));
    add("ghost", Text::tr("Small-angle ghost"), Section::Instruments, FIELD(tools.ghost));
    table.push_back({.key = "pause_at",
                     .label = Text::tr("Pause at"),
                     .section = Section::Instruments,
                     .field = FIELD(tools.pauseAt),
                     .kind = Kind::Choice,
                     .names = {{"never", Text::tr("Never"), 0},
                               {"bottom", Text::tr("Bottom"), 1},
                               {"turn", Text::tr("Turn"), 2}}});
    add("arrow_velocity", Text::tr("Velocity"), Section::Arrows, FIELD(tools.velocity));
    add("arrow_acceleration", Text::tr("Acceleration"), Section::Arrows, FIELD(tools.acceleration));
    add("arrow_weight", Text::tr("Weight"), Section::Arrows, FIELD(tools.weight));
    add("arrow_tension", Text::tr("Rod tension"), Section::Arrows, FIELD(tools.tension));
    table.push_back({.key = "arrow_bob",
                     .label = Text::tr("On bob"),
                     .section = Section::Arrows,
                     .field = FIELD(tools.arrowBob),
                     .kind = Kind::Choice,
                     .names = {{"tip", Text::tr("Tip"), 0},
                               {"1", "1", 1},
                               {"2", "2", 2},
                               {"3", "3", 3},
                               {"4", "4", 4}}});
}

void addGraph(std::vector<Parameter> &table, int graph)
{
    std::vector<NamedValue> plottable;
    for (const Quantity &row : quantities())
        plottable.push_back({row.key, row.key, double(plottable.size()), row.since});
    const QString key = "graph" + QString::number(graph + 1);
    const auto addChoice = [&](const QString &name, const QString &label,
                               const Parameter::Field &field, const std::vector<NamedValue> &names,
                               int since = 1) {
        table.push_back({.key = name,
                         .label = label,
                         .section = Section::Graphs,
                         .field = field,
                         .kind = Kind::Choice,
                         .names = names,
                         .since = since});
    };
    addChoice(key, Text::tr("Shows"), FIELD(graphs[graph].kind),
              {{"run", Text::tr("The run"), 0},
               {"spectrum", Text::tr("Spectrum"), 1},
               {"notebook", Text::tr("Notebook"), 2}});
    addChoice(key + "_x", Text::tr("Across"), FIELD(graphs[graph].x), plottable);
    addChoice(key + "_y", Text::tr("Up"), FIELD(graphs[graph].y), plottable);
    table.push_back(switchRow(key + "_log_x", Text::tr("Log scale across"), Section::Graphs,
                              FIELD(graphs[graph].logX)));
    table.push_back(switchRow(key + "_log_y", Text::tr("Log scale up"), Section::Graphs,
                              FIELD(graphs[graph].logY)));
    table.push_back(switchRow(key + "_theory", Text::tr("Theory: separatrix or exact period"),
                              Section::Graphs, FIELD(graphs[graph].theory)));

    plottable.push_back({"none", Text::tr("None"), GraphSettings::noQuantity});
    for (int more = 0; more < std::ssize(GraphSettings().moreY); ++more)
        addChoice(key + "_y" + QString::number(more + 2), Text::tr("Also up"),
                  FIELD(graphs[graph].moreY[more]), plottable, 2);
    addChoice(key + "_span", Text::tr("Time shown"), FIELD(graphs[graph].span),
              {{"auto", Text::tr("Auto"), 0},
               {"recent", Text::tr("Recent"), 1},
               {"whole", Text::tr("Whole run"), 2}},
              2);
    const auto addLimit = [&](const char *suffix, const QString &label,
                              const Parameter::Field &field) {
        table.push_back({.key = key + suffix,
                         .label = label,
                         .section = Section::Graphs,
                         .field = field,
                         .valid = {-1e6, 1e6},
                         .names = {{"auto", Text::tr("Auto"), AxisLimits::automatic}},
                         .since = 2});
    };
    addLimit("_x_min", Text::tr("Left end"), FIELD(graphs[graph].xLimits.min));
    addLimit("_x_max", Text::tr("Right end"), FIELD(graphs[graph].xLimits.max));
    addLimit("_y_min", Text::tr("Bottom"), FIELD(graphs[graph].yLimits.min));
    addLimit("_y_max", Text::tr("Top"), FIELD(graphs[graph].yLimits.max));
}

void addChaos(std::vector<Parameter> &table)
{
    std::vector<NamedValue> tools;
    for (const ChaosToolInfo &row : chaosTools())
        tools.push_back({row.key, row.label, static_cast<double>(row.tool)});
    table.push_back({.key = "chaos_tool",
                     .label = Text::tr("Chaos tool"),
                     .section = Section::ChaosTool,
                     .field = FIELD(chaos.tool),
                     .kind = Kind::Choice,
                     .names = tools});
    table.push_back({.key = "section_energy",
                     .label = Text::tr("Energy (1 lifts both rods level)"),
                     .section = Section::PoincareSection,
                     .field = FIELD(chaos.sectionEnergy),
                     .valid = {0.001, 10},
                     .slider = {.min = 0.05, .max = 2, .resolution = 195, .before = 0},
                     .decimals = 2,
                     .names = {{"own", Text::tr("Its own"), 0, 2}}});
    table.push_back({.key = "cloud_size",
                     .label = Text::tr("Pendulums in the cloud"),
                     .section = Section::Cloud,
                     .field = FIELD(chaos.cloudSize),
                     .kind = Kind::WholeNumber,
                     .valid = {1, CloudRequest::maxCount},
                     .slider = {10, CloudRequest::maxCount, Shape::Logarithmic, 1}});
    table.push_back({.key = "cloud_spread",
                     .label = Text::tr("Spread of their first angles"),
                     .section = Section::Cloud,
                     .field = FIELD(chaos.cloudSpread),
                     .unit = Unit::Angle,
                     .valid = {CloudRequest::narrowest, 2 * pi},
                     .slider = {CloudRequest::narrowest, 1, Shape::Logarithmic, 1}});
    table.push_back({.key = "map_measure",
                     .label = Text::tr("Colour shows"),
                     .section = Section::Map,
                     .field = FIELD(chaos.mapMeasure),
                     .kind = Kind::Choice,
                     .names = {{"flip", Text::tr("First flip"), 0},
                               {"lyapunov", Text::tr("Exponent"), 1},
                               {"angle", Text::tr("Angle"), 2}}});
    table.push_back({.key = "map_duration",
                     .label = Text::tr("Time for each start"),
                     .section = Section::Map,
                     .field = FIELD(chaos.mapDuration),
                     .unit = Unit::Time,
                     .valid = {0.1, 1000},
                     .slider = {1, 60, Shape::Linear, 59}});

    const auto addWindow = [&](const char *key, const QString &label, const Parameter::Field &field,
                               Parameter::Range valid, const SliderScale &slider) {
        table.push_back({.key = key,
                         .label = label,
                         .section = Section::Map,
                         .field = field,
                         .unit = Unit::Angle,
                         .valid = valid,
                         .slider = slider,
                         .followsAngleUnit = true,
                         .since = 2});
    };
    addWindow("map_theta1", Text::tr("θ₁ in the middle of the map"), FIELD(chaos.mapWindow.theta1),
              {-pi, pi}, {-180, 180, Shape::Linear, 360});
    addWindow("map_theta2", Text::tr("θ₂ in the middle of the map"), FIELD(chaos.mapWindow.theta2),
              {-pi, pi}, {-180, 180, Shape::Linear, 360});
    addWindow("map_width", Text::tr("Width of the map"), FIELD(chaos.mapWindow.width),
              {MapWindow::narrowest, 2 * pi}, {1, 360, Shape::Linear, 359});
}

#undef FIELD

} // namespace

const std::vector<Parameter> &parameters()
{
    static const std::vector<Parameter> table = [] {
        std::vector<Parameter> rows;
        addChain(rows);
        addRunning(rows);
        addLook(rows);
        addTools(rows);
        for (int graph = 0; graph < graphCount; ++graph)
            addGraph(rows, graph);
        addChaos(rows);
        return rows;
    }();
    return table;
}

} // namespace pendula
