#include "app/features/marking/ClassReport.h"

#include "app/drawing/ChartPainter.h"
#include "app/features/export/PdfReport.h"
#include "app/text/Text.h"

namespace pendula {

void writeClassReport(QIODevice &device, const ClassResults &results, Paper paper)
{
    PdfReport report(Text::tr("Class results"), paper);
    report.paragraph(results.headline(), Sketch::font(16, true));
    report.paragraph(results.summary());
    for (const Chart &chart : {pooledChart(results), gravityHistogram(results)})
        paintChart(report.sketch(), report.take(290).adjusted(0, 10, 0, 0), chart);
    QList<QStringList> rows{{Text::tr("Group"), Text::tr("Result")}};
    for (const GroupResult &group : results.groups())
        rows << QStringList{group.name, group.resultText()};
    report.take(10);
    report.table(rows, {1, 2});
    report.finishInto(device);
}

} // namespace pendula
