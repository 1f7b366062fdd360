#pragma once

#include "app/drawing/Chart.h"
#include "app/drawing/Uprightness.h"

namespace pendula {

/// One of the scene's graphs, on axes that grow to hold what they are shown.
class Graph
{
public:
    Graph(const Scene &scene, int index, const Simulation &start);

    /// False when `scene` asks for another graph than this one was made for.
    [[nodiscard]] bool suits(const Scene &scene) const;
    /// Grows to hold the run between two times. True if that may have changed an axis.
    bool include(const Recording &recording, double from, double to);
    /// Turns a time axis on, or back, by a part of a page if `now` has left it. True if it moved.
    bool keepInView(double now, const Scene &scene);
    void spanTimes(double from, double to);

    /// How many of the run's last seconds it shows.
    [[nodiscard]] double secondsShown(const Scene &scene) const;
    [[nodiscard]] GraphKind kind() const { return m_settings.kind; }
    [[nodiscard]] Chart chart(const Scene &scene, const Recording &recording, bool degrees) const;

private:
    /// What one axis has to hold.
    struct Reach {
        Extent extent;
        Uprightness uprightness;
        std::optional<Extent> fromTop; ///< Of an angle that keeps to the top.

        void add(const Quantity &quantity, const Moment &moment);
        /// Makes room for a value that is no part of the run.
        void hold(double value);
        bool operator==(const Reach &other) const
        {
            return extent == other.extent && fromTop == other.fromTop;
        }
    };

    [[nodiscard]] bool showsWholeRun() const;
    [[nodiscard]] Chart runChart(const Scene &scene, bool degrees) const;
    [[nodiscard]] Axis axisOf(const Quantity &quantity, const Reach &reach, bool log,
                              bool degrees) const;

    int m_index;
    GraphSettings m_settings;
    Reach m_x;
    std::vector<ChartSeries> m_series;
    std::vector<Reach> m_y;                  ///< Of each lane.
    std::pair<double, double> m_times{0, 0}; ///< s
};

/// The places in quantities() of those that mean something for this scene.
[[nodiscard]] QList<int> offeredQuantities(const Scene &scene);
/// Where `quantity` is among those, or else `standIn`, or else −1.
[[nodiscard]] int placeAmongOffered(const Scene &scene, int quantity, int standIn);

/// The settings of a graph, with quantities that the scene really has.
[[nodiscard]] GraphSettings resolvedGraph(const Scene &scene, int index);

} // namespace pendula
