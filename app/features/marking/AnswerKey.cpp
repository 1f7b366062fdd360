#include "app/features/marking/AnswerKey.h"

#include "app/features/export/PdfReport.h"
#include "app/scene/parameters/Parameter.h"
#include "app/text/Text.h"

namespace pendula {

void writeAnswerKey(QIODevice &device, const QString &title, const Assignment &assignment,
                    const QStringList &groups, Paper paper)
{
    PdfReport report(Text::tr("Key: %1").arg(title), paper);
    const auto addTable = [&](const QString &heading, const QString &draw) {
        QList<QStringList> rows{{Text::tr("Group code")}};
        for (const HiddenValue &value : assignment.hidden)
            rows.first() << parameter(value.key).label;
        for (const QString &group : groups) {
            rows << QStringList(group);
            for (const HiddenValue &value : assignment.hidden)
                rows.last() << parameter(value.key).shownText(value.drawnFor(group, draw), false);
        }
        report.heading(heading);
        report.table(rows, QList<double>(rows.first().size(), 1));
    };
    const AssignmentTerms terms = assignment.terms.value_or(AssignmentTerms());
    if (!terms.nextDraw.isEmpty())
        addTable(Text::tr("Hand-out %1, the next that you make").arg(terms.nextDraw),
                 terms.nextDraw);
    addTable(terms.draw.isEmpty() ? Text::tr("Copies that name no hand-out beside the group code")
                                  : Text::tr("Hand-out %1, the latest").arg(terms.draw),
             terms.draw);
    report.finishInto(device);
}

} // namespace pendula
