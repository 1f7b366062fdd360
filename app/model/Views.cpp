#include "app/model/Views.h"

#include "app/text/Lists.h"
#include "app/text/Text.h"

namespace pendula {

const std::vector<ViewInfo> &views()
{
    static const std::vector<ViewInfo> table{
        {ViewName::Explore, "explore", Text::tr("Explore"), {"set-up", "start", "look", "method"}},
        {ViewName::Measure,
         "measure",
         Text::tr("Measure"),
         {"set-up", "start", "tools", "notes", "real"}},
        {ViewName::Chaos, "chaos", Text::tr("Chaos"), {"chaos", "set-up", "start", "method"}},
        {ViewName::Lessons,
         "lessons",
         Text::tr("Lessons"),
         {"set-up", "start", "tools", "notes"},
         true},
        {ViewName::Read, "read", Text::tr("Read"), {}, true},
    };
    return table;
}

const ViewInfo &infoOf(ViewName view)
{
    const ViewInfo &row = views().at(static_cast<std::size_t>(view));
    Q_ASSERT(row.view == view);
    return row;
}

QStringList viewKeys()
{
    return listOf(views(), &ViewInfo::key);
}

} // namespace pendula
