#pragma once

#include <QStringList>

#include <optional>

namespace pendula {

enum class Pane { Stage, Graph1, Graph2, Tool, Table };
enum class Wish { Auto, On, Off };
/// What the stage's pane shows, and where the notebook's readings come from.
enum class ReadingSource { Simulation, Camera, Phone };

/// The panes that a scene asks for. Arrangement.h works out what is left automatic.
struct Layout {
    static constexpr int automatic = -1;

    Wish tool = Wish::Auto;
    Wish table = Wish::Auto;
    int large = automatic;    ///< The value of a Pane, unless it is automatic.
    bool instruments = false; ///< They are out even if nothing else in the scene calls for them.
    ReadingSource source = ReadingSource::Simulation;

    [[nodiscard]] bool isLive() const { return source != ReadingSource::Simulation; }

    bool operator==(const Layout &) const = default;
};

/// What makes a scene an experiment: the controls that it offers, and its text.
struct Experiment {
    static constexpr int mostControls = 6;

    /// Each is a parameter's key or one of controlSets(). With none, the scene decides.
    std::optional<QStringList> controls;
    QString group;     ///< The gallery shows its card under this heading.
    QString summary;   ///< This is the second line of its card.
    QStringList about; ///< These are paragraphs, as AboutText.h reads them.

    [[nodiscard]] bool hasTextOf(const Experiment &other) const
    {
        return summary == other.summary && group == other.group && about == other.about;
    }

    bool operator==(const Experiment &) const = default;
};

} // namespace pendula
