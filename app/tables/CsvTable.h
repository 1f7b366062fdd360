#pragma once

#include <QByteArrayList>
#include <QString>

#include <variant>
#include <vector>

class QIODevice;
class QLocale;

namespace pendula {

/// At the start of a file, it tells a spreadsheet how θ and the pupils' words are encoded.
inline constexpr QByteArrayView byteOrderMark("\xef\xbb\xbf");

struct CsvStyle {
    bool degrees = false;
    char separator = ',';
    char decimalMark = '.';
    /// A number with a decimal comma stands in quotes, since LibreOffice splits at commas as well.
    bool quotesCommas = false;

    /// What a spreadsheet opens directly in `locale`: semicolons where the decimal mark is a comma.
    [[nodiscard]] static CsvStyle forSpreadsheet(const QLocale &locale);
};

/// Streams a table; every CSV is written by one. A name that ends in _rad or _rad_s has its values
/// in rad, and both turn into degrees if the style asks for that.
class CsvTable
{
public:
    /// A number that is not finite leaves its cell empty. Text that a spreadsheet would take for a
    /// formula gets an apostrophe in front.
    using Cell = std::variant<double, QString>;

    CsvTable(QIODevice &device, const QByteArrayList &names, CsvStyle style);

    void addRow(std::initializer_list<double> values) { addCells({values.begin(), values.end()}); }
    void addCells(const std::vector<Cell> &cells);

private:
    void append(double value);
    void append(QString text);

    QIODevice &m_device;
    CsvStyle m_style;
    std::vector<bool> m_inDegrees;
    QByteArray m_line;
};

} // namespace pendula
