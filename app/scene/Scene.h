#pragma once

#include "app/scene/Assignment.h"
#include "app/scene/KeptRun.h"
#include "app/scene/Lesson.h"
#include "app/scene/Measured.h"
#include "app/scene/Tools.h"
#include "core/Setup.h"

#include <QString>

#include "core/Simulation.h"
#include <map>
#include <vector>

namespace pendula {

enum class TrailColouring { Speed, Solid, Fading };
enum class Shown { A, B, Both };
enum class Level { Full, Simple };
enum class GraphsShown { Both, First, Second };

/// Settings that change the picture and never the motion.
struct Look {
    TrailColouring trail = TrailColouring::Speed;
    double persistence = 22; ///< Simulated seconds; infinite for all.
    Shown show = Shown::Both;
    bool showTrail = true;
    bool showRods = true;
    bool showPhase = true;
    bool showReadouts = true;
    GraphsShown graphs = GraphsShown::Both;
    Level level = Level::Full;

    bool operator==(const Look &) const = default;
};

/// What the user has set up. A plain value: this is what is saved and undone.
struct Scene {
    static constexpr int maxKeptSweeps = 7;

    Setup a;
    double perturbation = 0;             ///< rad added to B's first angle
    std::map<QString, double> overrides; ///< Where B differs from A, by parameter key.
    double stop = 0;                     ///< s; zero for never
    double warp = 1;                     ///< Simulated seconds a second.
    Look look;
    Tools tools;
    ChaosSettings chaos;
    std::array<GraphSettings, graphCount> graphs{GraphSettings::usual(0), GraphSettings::usual(1)};

    Notebook notebook;
    Assignment assignment;
    Lesson lesson;
    LessonProgress progress;
    SweepSettings sweep;
    /// The settings of each curve that stays on the sweep's chart; see settingsOf().
    QList<QStringList> keptSweeps;
    QList<KeptRun> keptRuns;
    Measured measured;

    [[nodiscard]] bool hasB() const { return perturbation != 0 || !overrides.empty(); }
    /// A, then B if there is one.
    [[nodiscard]] std::vector<Setup> setups() const;
    /// A lone A is shown whatever the look says.
    [[nodiscard]] bool shows(int pendulum) const;
    [[nodiscard]] bool showsGraph(int graph) const;
    /// The pendulums hang side by side from a beam, and have few controls.
    [[nodiscard]] bool isSimple() const { return look.level == Level::Simple; }
    /// Whether someone has set it up to show how the integrators do.
    [[nodiscard]] bool isAboutTheMethod() const;
    /// False when going from this scene to `other` has to restart the run.
    [[nodiscard]] bool startsLike(const Scene &other) const;
    /// The pendulum that the instruments follow: A, unless B is shown alone.
    [[nodiscard]] int leader() const { return shows(pendulumA) ? pendulumA : pendulumB; }
    [[nodiscard]] bool hasPhysicsOf(const Scene &other) const;
    /// Copies from `other` all that decides the motion.
    void takePhysicsFrom(const Scene &other);
    /// Copies from `other` all that is not a parameter.
    void takeWorkFrom(const Scene &other);
    /// Gives the last graph to the notebook, unless one shows that already.
    void plotNotebook();
    [[nodiscard]] bool showsResiduals() const;
    /// On the graph that the notebook leaves free.
    void showResiduals(bool wanted);
    /// Copies from a `later` state of itself what a pupil cannot undo.
    void keepRecordOf(const Scene &later);
    /// Takes back from an `earlier` state of itself each setting that the assignment locks. Only a
    /// change of the assignment, or a lesson's step, may change those.
    void keepLockedOf(const Scene &earlier);
    /// Without a pupil's work, the class's codes and all that its terms keep from pupils, for a
    /// picture or a line of text, which travels more freely than a file.
    [[nodiscard]] Scene forPassingOn() const;
    /// The same, for each pupil to start afresh.
    [[nodiscard]] Scene forHandingOut() const;

    /// Whether a pupil has yet to give a code that the hidden values or the class's list need.
    [[nodiscard]] bool lacksItsGroup() const;
    /// Whether a value in this unit, worked out from the settings, would give a hidden one away.
    [[nodiscard]] bool conceals(Unit unit) const;
    /// Whether the starting angles and rates may be changed.
    [[nodiscard]] bool canBePosed() const;

    bool operator==(const Scene &) const = default;
};

} // namespace pendula
