#pragma once

#include <QPointF>
#include <QStringList>

namespace pendula {

/// The curve of an earlier run, which stays on a graph to be compared with later ones. It has its
/// points, since a run that was changed in mid-swing cannot be made again from settings.
struct KeptRun {
    static constexpr int mostOnAGraph = 8;
    static constexpr int mostInAScene = 24;

    int graph = 0;
    int step = -1;               ///< The lesson's step that set up its scene, or −1 for none.
    int number = 1;              ///< It counts the curves that were kept on its graph.
    int x = 0;                   ///< A row of quantities()
    int y = 0;                   ///< A row of quantities()
    QStringList settings;        ///< What decided the motion; see settingsOf().
    QStringList hiddenKeys;      ///< The settings that were hidden, and so are left out.
    QList<QList<QPointF>> lines; ///< SI

    bool operator==(const KeptRun &) const = default;
};

} // namespace pendula
