#include "app/tables/CsvTable.h"

#include "app/platform/WholeFile.h"
#include "app/text/NumberText.h"
#include "core/Chain.h"

#include <QLocale>

#include <cmath>

namespace pendula {

CsvStyle CsvStyle::forSpreadsheet(const QLocale &locale)
{
    if (locale.decimalPoint() != u',')
        return {};
    return {.separator = ';', .decimalMark = ',', .quotesCommas = true};
}

CsvTable::CsvTable(QIODevice &device, const QByteArrayList &names, CsvStyle style)
    : m_device(device), m_style(style)
{
    std::vector<Cell> header;
    for (QByteArray name : names) {
        m_inDegrees.push_back(style.degrees && (name.endsWith("_rad") || name.endsWith("_rad_s")));
        header.emplace_back(
            QString::fromUtf8(m_inDegrees.back() ? name.replace("_rad", "_deg") : name));
    }
    addCells(header);
}

void CsvTable::addCells(const std::vector<Cell> &cells)
{
    Q_ASSERT(cells.size() == m_inDegrees.size());
    m_line.resize(0);
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (const double *value = std::get_if<double>(&cells[column]))
            append(m_inDegrees[column] ? toDegrees(*value) : *value);
        else
            append(std::get<QString>(cells[column]));
        m_line += column + 1 < cells.size() ? m_style.separator : '\n';
    }
    writeAll(m_device, m_line);
}

void CsvTable::append(double value)
{
    if (!std::isfinite(value))
        return;
    const qsizetype start = m_line.size();
    appendExactText(m_line, value);
    if (const qsizetype point = m_style.decimalMark == '.' ? -1 : m_line.indexOf('.', start);
        point >= 0) {
        m_line[point] = m_style.decimalMark;
        if (m_style.quotesCommas)
            m_line.insert(start, '"').append('"');
    }
}

void CsvTable::append(QString text)
{
    if (const QStringView words = QStringView(text).trimmed();
        !words.isEmpty() && QStringView(u"=+-@").contains(words.front()))
        text.prepend(u'\'');
    const bool needsQuotes = std::ranges::any_of(text, [](QChar c) {
        return c == u',' || c == u';' || c == u'"' || c.category() == QChar::Other_Control;
    });
    if (needsQuotes)
        text = u'"' + text.replace("\"", "\"\"") + u'"';
    m_line += text.toUtf8();
}

} // namespace pendula
