#include "app/scene/Scene.h"

#include "app/scene/Hiding.h"
#include "app/scene/Parameter.h"
#include "app/scene/Quantity.h"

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

bool Scene::showsGraph(int graph) const
{
    return look.showPhase && look.graphs != (graph == 0 ? GraphsShown::Second : GraphsShown::First);
}

bool Scene::isAboutTheMethod() const
{
    for (int graph = 0; graph < graphCount; ++graph) {
        if (showsGraph(graph) && graphs[graph].y == quantityIndex("energy_error"))
            return true;
    }
    return std::ranges::any_of(setups(), [this](const Setup &setup) {
        const Method &method = setup.method;
        return method != a.method || !method.guard || method.step != 0
               || method.integrator().order == 1;
    });
}

bool Scene::startsLike(const Scene &other) const
{
    // Rewinding past a change of the hidden values would bring other values back.
    return a.chain.links == other.a.chain.links && assignment.hidden == other.assignment.hidden
           && assignment.group == other.assignment.group
           && assignment.draw() == other.assignment.draw()
           && std::ranges::equal(setups(), other.setups(), {}, &Setup::start, &Setup::start);
}

bool Scene::hasPhysicsOf(const Scene &other) const
{
    return a == other.a && perturbation == other.perturbation && overrides == other.overrides;
}

void Scene::takePhysicsFrom(const Scene &other)
{
    a = other.a;
    perturbation = other.perturbation;
    overrides = other.overrides;
}

void Scene::takeWorkFrom(const Scene &other)
{
    notebook = other.notebook;
    assignment = other.assignment;
    lesson = other.lesson;
    progress = other.progress;
    keptSweeps = other.keptSweeps;
    keptRuns = other.keptRuns;
    measured = other.measured;
}

void Scene::plotNotebook()
{
    const auto *shown = std::ranges::find(graphs, GraphKind::Notebook, &GraphSettings::kind);
    if (shown == graphs.end() || !showsGraph(static_cast<int>(shown - graphs.data())))
        look.graphs = GraphsShown::Both;
    if (shown != graphs.end())
        return;
    graphs.back().kind = GraphKind::Notebook;
    graphs.back().logX = graphs.back().logY = false;
    graphs.back().xLimits = graphs.back().yLimits = {};
}

bool Scene::showsResiduals() const
{
    return std::ranges::find(graphs, GraphKind::Residuals, &GraphSettings::kind) != graphs.end();
}

void Scene::showResiduals(bool wanted)
{
    plotNotebook();
    look.graphs = GraphsShown::Both;
    GraphSettings &other = graphs[graphs.back().kind == GraphKind::Notebook ? 0 : 1];
    other.kind = wanted ? GraphKind::Residuals : GraphKind::Run;
    other.xLimits = other.yLimits = {};
}

void Scene::keepRecordOf(const Scene &later)
{
    const LessonProgress own = std::exchange(progress, later.progress);
    progress.step = own.step;
    progress.leftSteps = own.leftSteps;
    // Replies go by slot, which under other questions means something else.
    if (questionsOf(*this) != questionsOf(later)) {
        progress = own;
        progress.name = later.progress.name;
        progress.conclusion = later.progress.conclusion;
    }
}

void Scene::keepLockedOf(const Scene &earlier)
{
    if (assignment != earlier.assignment || progress.step != earlier.progress.step)
        return;
    for (const QString &key : std::as_const(assignment.locked)) {
        if (const Parameter::Field &field = parameter(key).field;
            field.get(*this) != field.get(earlier))
            field.set(*this, field.get(earlier));
    }
}

Scene Scene::forPassingOn() const
{
    Scene scene = *this;
    scene.notebook.trials.clear();
    scene.notebook.shelved.clear();
    scene.keptRuns.clear();
    scene.progress = {.step = progress.step};
    scene.assignment.groups.clear();
    if (std::optional<Film> &film = scene.measured.film)
        film->path = film->fileName(); // Its folder may tell the user's name.
    if (std::optional<AssignmentTerms> &terms = scene.assignment.terms) {
        terms->isPupilsCopy = true;
        terms->nextDraw.clear();
        for (const QString &code : assignment.groups)
            terms->codeDigests << digestOfGroupCode(code);
        terms->codeDigests.sort();
        scene.lesson = lesson.forPupils(terms->checksAnswers);
        for (Question &question : scene.assignment.questions)
            question = terms->checksAnswers ? question : question.withoutAnswer();
    }
    return scene;
}

Scene Scene::forHandingOut() const
{
    Scene scene = forPassingOn();
    scene.assignment = scene.assignment.asSet();
    drawHiddenValues(scene);
    return lesson.isEmpty() ? scene : sceneAtStep(scene, 0);
}

bool Scene::lacksItsGroup() const
{
    return awaitsGroup(*this)
           || (assignment.isPupilsCopy() && !assignment.admits(assignment.group));
}

bool Scene::conceals(Unit unit) const
{
    return !mayShow(*this, unit);
}

bool Scene::canBePosed() const
{
    return std::ranges::none_of(assignment.locked, [&](const QString &key) {
        const Parameter &row = parameter(key);
        return row.link < a.chain.links
               && (row.section == Section::Angles
                   || (row.section == Section::Rates && a.rate[row.link] != 0));
    });
}

GraphSettings GraphSettings::usual(int graph)
{
    if (graph == 0)
        return {.x = quantityIndex("theta_tip"), .y = quantityIndex("omega_tip")};
    return {.x = quantityIndex("t"), .y = quantityIndex("separation"), .logY = true};
}

} // namespace pendula
