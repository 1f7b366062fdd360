#include "app/tables/Sheet.h"

#include "app/tables/NumberTable.h"
#include "app/text/Text.h"

#include <QTime>

#include <cmath>

namespace pendula {

void SheetWriter::put(qint64 row, qint64 column, const QByteArray &cell)
{
    if (cell.isEmpty())
        return;
    if (row > 2LL * maxTableRows || m_text.size() + column > maxTableBytes)
        refuseSizeOfTable();
    if (row > m_row) {
        m_text.append(row - std::exchange(m_row, row), '\n');
        m_column = 0;
    }
    const bool isFirst = m_text.isEmpty() || m_text.endsWith('\n');
    const qint64 gaps = std::max<qint64>(isFirst ? 0 : 1, column - m_column);
    m_column += gaps;
    m_text.append(gaps, '\t').append(cell);
}

QByteArray SheetWriter::words(QString text)
{
    text = printable(text);
    return (text.contains(u'"') ? u'"' + text.replace("\"", "\"\"") + u'"' : text).toUtf8();
}

QByteArray SheetWriter::number(double value)
{
    QByteArray digits = QByteArray::number(value, 'g', 15);
    // With a fourth decimal, its point cannot be taken to mark thousands.
    if (digits.size() > 4 && digits[digits.size() - 4] == '.' && !digits.contains('e'))
        digits += '0';
    return digits;
}

QByteArray SheetWriter::time(double seconds, bool hasHours)
{
    constexpr int millisecondsInADay = 86'400'000;
    const QTime clock = QTime(0, 0).addMSecs(qRound(std::fmod(1000 * seconds, millisecondsInADay)));
    if (!hasHours && clock.hour() == 0)
        return clock.toString("mm:ss.zzz").toLatin1();
    return clock.toString(clock.msec() > 0 ? "HH:mm:ss.zzz" : "HH:mm:ss").toLatin1();
}

} // namespace pendula
