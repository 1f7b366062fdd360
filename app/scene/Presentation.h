#pragma once

#include "app/scene/Experiment.h"
#include "app/scene/KeptRun.h"
#include "app/scene/Tools.h"

namespace pendula {

enum class TrailColouring { Speed, Solid, Fading };
enum class Shown { A, B, Both };
enum class Support { Pivot, Beam };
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
    Support support = Support::Pivot;

    bool operator==(const Look &) const = default;
};

/// The curves that stay on the charts, to be compared with later ones.
struct KeptCurves {
    static constexpr int mostSweeps = 7;

    QList<KeptRun> runs;
    QList<QStringList> sweeps; ///< The settings of each; see settingsOf().

    bool operator==(const KeptCurves &) const = default;
};

/// How a run is played, drawn and measured. None of it changes the motion.
struct Presentation {
    double stop = 0; ///< s; zero for never
    double warp = 1; ///< Simulated seconds a second.
    Look look;
    Tools tools;
    ChaosSettings chaos;
    SweepSettings sweep;
    std::array<GraphSettings, graphCount> graphs{GraphSettings::usual(0), GraphSettings::usual(1)};
    KeptCurves kept;
    Layout layout;
    Experiment experiment;

    /// The pendulums then hang side by side, and every change restarts them.
    [[nodiscard]] bool hangsFromBeam() const { return look.support == Support::Beam; }
    /// A tool may yet take its place; see showsGraph().
    [[nodiscard]] bool wantsGraph(int graph) const;
    /// Gives the last graph to the notebook, unless one shows that already.
    void plotNotebook();
    [[nodiscard]] bool showsResiduals() const;
    /// They go on the graph that the notebook leaves free.
    void showResiduals(bool wanted);

    bool operator==(const Presentation &) const = default;
};

} // namespace pendula
