#include "app/viewmodels/marking/ClassViewModel.h"

#include "app/drawing/ChartWords.h"
#include "app/features/marking/ClassReport.h"
#include "app/features/marking/HandIns.h"
#include "app/model/SaveFile.h"

namespace pendula {

QString ClassViewModel::summary() const
{
    if (!m_waiting.isEmpty())
        return tr("Reading the files…");
    if (m_results.groups().isEmpty())
        return tr("Drop the groups’ files here, or add them. Each is a saved lab sheet, a hand-in, "
                  "or a table of L and T. Nothing leaves this computer.");
    return m_results.summary();
}

QStringList ClassViewModel::resultTexts() const
{
    return listOf(m_results.groups(), &GroupResult::resultText);
}

QStringList ClassViewModel::rows(bool isHistogram) const
{
    Chart shown = chart(isHistogram);
    if (isHistogram || !shown.message.isEmpty())
        return rowsOfMarks(shown);
    QStringList rows;
    for (const GroupResult &group : m_results.groups()) {
        const auto pointOf = [](DataPoint point) { return QPointF(point.x, point.y); };
        shown.marks = {{ChartMark::Style::Dots, listOf(group.points, pointOf), group.name}};
        rows << rowsOfMarks(shown);
    }
    return rows;
}

bool ClassViewModel::standsOut(int group) const
{
    const GroupResult result = m_results.groups().value(group);
    return result.isOutlier || !result.gravity;
}

void ClassViewModel::add(const QList<QString> &paths)
{
    m_waiting << paths;
    m_job.start([this, earlier = m_results, waiting = m_waiting](const Progress &report) {
        ClassResults results = earlier;
        for (const QString &file : handInsAt(waiting)) {
            report(0);
            results.add(file);
        }
        return [this, results] {
            m_results = results;
            m_waiting.clear();
            emit changed();
        };
    });
    emit changed();
}

void ClassViewModel::clear()
{
    m_job.cancel();
    m_results = {};
    m_waiting.clear();
    emit changed();
}

QString ClassViewModel::suggestedPath(const QString &suffix) const
{
    return preferences().suggestedPath(tr("Class results"), suffix);
}

void ClassViewModel::save(const QString &path)
{
    saveFile(path, preferences(), m_messages, [&](QIODevice &file) {
        if (namesAWorkbook(path))
            writeAll(file, m_results.table().workbook());
        else
            writeClassReport(file, m_results, localPaper());
    });
}

} // namespace pendula
