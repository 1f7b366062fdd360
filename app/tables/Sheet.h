#pragma once

#include <QString>

namespace pendula {

/// One table of a workbook or a zip, as text.
struct Sheet {
    QString name;
    QByteArray text; ///< It is in UTF-8.
    /// It was made of a workbook's cells, and has tabs between them. Otherwise it is a user's file.
    bool isOfCells = true;
    bool isHidden = false;
};

/// Writes a workbook's cells as a spreadsheet would copy them, so that one reader serves both.
class SheetWriter
{
public:
    /// Cells come row by row, and from the left. Both numbers start at 0. Throws InputError if the
    /// table grows too large.
    void put(qint64 row, qint64 column, const QByteArray &cell);
    [[nodiscard]] const QByteArray &text() const { return m_text; }

    [[nodiscard]] static QByteArray words(QString text);
    [[nodiscard]] static QByteArray number(double value);
    [[nodiscard]] static QByteArray percentage(double share) { return number(100 * share) + '%'; }
    /// Writes it as a stopwatch does, or else with hours as a clock does.
    [[nodiscard]] static QByteArray time(double seconds, bool hasHours);

private:
    QByteArray m_text;
    qint64 m_row = 0;
    qint64 m_column = 0;
};

} // namespace pendula
