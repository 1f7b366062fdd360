#pragma once

#include "app/figure/Chart.h"

namespace pendula {

/// Earlier curves, which belong to one pair of quantities.
struct KeptCurves {
    const Quantity *x = nullptr;
    const Quantity *y = nullptr;
    QList<Mark> marks;
    int count = 0; ///< Of all that were ever kept, for numbering the next.

    /// Adds the curve as it stands, and drops the oldest if there are many.
    void keep(const Chart &chart, const Scene &scene, const Recording &recording);
};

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

    [[nodiscard]] GraphKind kind() const { return m_settings.kind; }
    [[nodiscard]] Chart chart(const Scene &scene, const Recording &recording,
                              const KeptCurves &kept, bool degrees) const;

private:
    [[nodiscard]] Axis axisOf(const Quantity &quantity, const Extent &extent, bool log,
                              bool degrees) const;

    int m_index;
    GraphSettings m_settings;
    Extent m_x;
    Extent m_y;
    std::pair<double, double> m_times{0, 0}; ///< s
};

/// The settings of a graph, with quantities that the scene really has.
[[nodiscard]] GraphSettings resolvedGraph(const Scene &scene, int index);

} // namespace pendula
