#pragma once

#include <QStringList>

#include <vector>

namespace pendula {

enum class ViewName { Explore, Measure, Chaos, Lessons, Read };

/// One row of the table of views, which drives the tabs, the flag, the settings and the panel.
struct ViewInfo {
    ViewName view;
    QString key; ///< Stored in users' settings; never rename.
    QString title;
    QStringList pages; ///< The tabs of its panel, as a lesson's step names them.
    bool hasProse = false;

    /// The instruments and the notebook.
    [[nodiscard]] bool showsTools() const { return pages.contains("tools"); }
};

/// In the order of ViewName.
[[nodiscard]] const std::vector<ViewInfo> &views();
[[nodiscard]] const ViewInfo &infoOf(ViewName view);
[[nodiscard]] QStringList viewKeys();

} // namespace pendula
