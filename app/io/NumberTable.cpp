#include "app/io/NumberTable.h"

#include "app/io/Cells.h"
#include "app/io/JsonText.h"
#include "app/scene/Error.h"
#include "app/scene/Notation.h"
#include "app/scene/NumberText.h"
#include "app/scene/Text.h"
#include "app/scene/Unit.h"

#include <QFile>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

using Column = NumberTable::Column;

constexpr int mostColumns = 200;

/// The symbol of a unit that is written out, or in other letters; else `text` as it is.
QString plainUnit(const QString &text)
{
    static const QMap<QString, QString> words{
        {"second", "s"},       {"sec", "s"},         {"metre", "m"},       {"meter", "m"},
        {"centimetre", "cm"},  {"centimeter", "cm"}, {"millimetre", "mm"}, {"millimeter", "mm"},
        {"millisecond", "ms"}, {"gram", "g"},        {"kilogram", "kg"},   {"degree", "°"},
        {"deg", "°"},          {"radian", "rad"},    {"s^2", "s²"},        {"m/s^2", "m/s²"}};
    const QString lower = text.trimmed().toLower();
    if (findUnit(text.trimmed()).first == Unit::None && findUnit(lower).first != Unit::None)
        return words.value(lower, lower);
    return words.value(
        lower, words.value(lower.endsWith(u's') ? lower.chopped(1) : lower, text.trimmed()));
}

bool isUnit(const QString &text)
{
    return findUnit(plainUnit(text)).first != Unit::None || plainUnit(text) == "s²";
}

/// Reads `T (s)`, `T [s]`, `T / s` or `t_s`.
void takeHeading(Column &column, const QString &heading)
{
    static const QRegularExpression bracketed(R"(^(.*?)\s*[(\[]([^()\[\]]*(?:\([^()]*\))?)[)\]])");
    static const QRegularExpression divided(R"(^(.+?)\s*(?:/|_| in )\s*(\S+)$)");
    QString text = printable(heading).replace(u'（', u'(').replace(u'）', u')');
    if (text.startsWith(u'#') && text.size() > 1)
        text = text.mid(1).trimmed();
    QRegularExpressionMatch match = bracketed.match(text);
    // In sqrt(L) (√m), the first brackets hold no unit.
    if (static const QRegularExpression last(R"(^(.*\S) \(([^()]*)\)$)");
        match.hasMatch() && !isUnit(match.captured(2)) && text.contains(last))
        match = last.match(text);
    if (!match.hasMatch() && isUnit(divided.match(text).captured(2).replace(u'_', u'/')))
        match = divided.match(text);
    column.name = match.hasMatch() ? match.captured(1) : text;
    if (match.hasMatch())
        column.unit = plainUnit(match.captured(2).replace(u'_', u'/'));
}

/// From midnight, if `cell` is a logger's stamp such as 10:15:05.020, with or without an ISO date.
std::optional<double> secondsOfStamp(const QByteArray &cell)
{
    static const QRegularExpression stamp(
        R"(^(?:\d{4}-\d\d-\d\d[T ])?(\d\d?):(\d\d):(\d\d\.\d+)(?:Z|[-+][\d:]+)?$)");
    const QRegularExpressionMatch match =
        cell.contains(':') ? stamp.match(cell) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    return 3600 * match.captured(1).toInt() + 60 * match.captured(2).toInt()
           + match.captured(3).toDouble();
}

/// The cells of a file, before anything is known about them.
class Sheet
{
public:
    void addLine(const QByteArrayList &cells)
    {
        ++m_lineCount;
        const auto row = static_cast<int>(table.lines.size());
        std::size_t place = 0;
        bool hasAny = false;
        const auto add = [&](const QByteArray &cell) {
            if (place == table.columns.size())
                table.columns.emplace_back();
            hasAny = addCell(table.columns[place++], row, cell.trimmed()) || hasAny;
        };
        for (const QByteArray &cell : cells.mid(0, mostColumns)) {
            // A pair such as (1392, 685) is two columns.
            const QByteArrayList pair =
                cell.startsWith('(') && cell.endsWith(')') && cell.contains(", ")
                    ? cell.mid(1).chopped(1).split(',')
                    : QByteArrayList();
            if (pair.size() == 2)
                pairs << static_cast<int>(place);
            std::ranges::for_each(pair.size() == 2 ? pair : QByteArrayList{cell}, add);
        }
        if (hasAny)
            table.lines.push_back(m_lineCount);
    }

    /// Reads the numbers that have commas or units, once all are known.
    void finish(char separator)
    {
        for (int place = 0; place < std::ssize(table.columns); ++place)
            takeLabelsOff(place);
        // One number that can be read in one way only decides for all.
        const bool decimalComma = m_hasClearComma || (separator == ';' && !m_hasPoint);
        for (int place = 0; place < std::ssize(table.columns); ++place) {
            Column &column = table.columns[place];
            column.values.resize(table.lines.size(), NAN);
            column.texts.removeIf([&](const auto &cell) {
                column.values[cell.key()] = numberIn(*cell, decimalComma, cell.key(), place);
                return !std::isnan(column.values[cell.key()]);
            });
        }
    }

    /// A cell may have a unit of its heading's kind. Without one there, all cells must have one.
    void checkUnitsInCells()
    {
        for (const auto &[place, cells] : m_withUnits.asKeyValueRange()) {
            Column &column = table.columns[place];
            if (column.unit.isEmpty() && cells.size() == column.numberCount())
                column.unit = cells.first().unit;
            const auto [kind, spelling] = findUnit(column.unit);
            for (const CellWithUnit &cell : std::as_const(cells)) {
                if (cell.unit == column.unit)
                    continue;
                double &value = column.values[cell.row];
                const auto [ownKind, own] = findUnit(cell.unit);
                value = kind != Unit::None && ownKind == kind
                            ? withoutRoundOff(spelling.fromSi(own.toSi(value)))
                            : NAN;
                if (std::isnan(value))
                    column.texts[cell.row] = cell.text;
            }
        }
    }

    NumberTable table;
    QSet<int> pairs;           ///< The columns that are the first of a pair.
    QMap<int, QString> labels; ///< By column, where its cells name themselves

private:
    struct CellWithUnit {
        int row;
        QString text;
        QString unit;
    };

    bool addCell(Column &column, int row, const QByteArray &cell)
    {
        static const QByteArrayList blanks{"", "-", "–", "—", "nan", "n/a", "na", "#n/a", "null"};
        bool isPlain = false;
        const double value = cell.toDouble(&isPlain);
        if (isPlain && std::isfinite(value)) {
            m_hasPoint = m_hasPoint || cell.contains('.');
            column.values.resize(row, NAN);
            column.values.push_back(value);
            return true;
        }
        if (const std::optional<double> seconds = secondsOfStamp(cell)) {
            column.values.resize(row, NAN);
            column.values.push_back(*seconds);
            return true;
        }
        if (blanks.contains(cell.toLower()))
            return false;
        addText(column, row, QString::fromUtf8(cell));
        return true;
    }

    void addText(Column &column, int row, const QString &text)
    {
        static const QRegularExpression clearComma(
            R"(^[-−+]?(0,\d|\d{4,},\d|[\d.]+,(\d\d?|\d{4,})(?![\d,.])))");
        static const QRegularExpression clearPoint(R"(^[-−+]?\d*\.\d+[^\d,.]*$)");
        column.texts[row] = text;
        m_hasPoint = m_hasPoint || text.contains(clearPoint);
        m_hasClearComma = m_hasClearComma || text.contains(clearComma);
    }

    /// A logger may write each reading as `angle=25` or `angle:25`. A few such cells are notes.
    void takeLabelsOff(int place)
    {
        static const QRegularExpression labelled(R"(^(\pL[^=:]*?)\s*[=:]\s*(?=[-−+.\d]))");
        Column &column = table.columns[place];
        const QString middle = column.texts.value(table.rowCount() / 2);
        const QRegularExpressionMatch match = labelled.match(middle);
        if (!match.hasMatch())
            return;
        QMap<int, QString> cells = column.texts;
        cells.removeIf([&](const auto &cell) { return !cell->startsWith(match.captured()); });
        if (cells.size() < std::max(10, table.rowCount() / 2))
            return;
        labels[place] = match.captured(1);
        for (const auto &[row, cell] : cells.asKeyValueRange())
            addText(column, row, cell.mid(match.capturedLength()));
    }

    /// NaN if it is none.
    double numberIn(const QString &cell, bool decimalComma, int row, int place)
    {
        static const QRegularExpression form(R"(^([-+]?)([\d.,]*\d[.,]?)([eE][-+]?\d+)?\s*(.*)$)");
        const QRegularExpressionMatch match =
            form.match(withPlainCharacters(cell).replace(u'−', u'-'));
        const QString unit = match.captured(4);
        if (!match.hasMatch() || (!unit.isEmpty() && !isUnit(unit)))
            return NAN;
        QString digits = match.captured(2);
        static const QRegularExpression thousands(R"(^[1-9]\d{0,2},\d{3}$)");
        if (!decimalComma && digits.contains(thousands)) {
            if (!m_hasPoint)
                throw InputError(Text::tr("%1: in %2, the comma may mark decimals or thousands")
                                     .arg(table.placeText(row, place), quoted(cell)));
            digits.remove(u',');
        }
        try {
            bool isNumber = false;
            const double value = QString(match.captured(1) + withDecimalPoint(digits, decimalComma)
                                         + match.captured(3))
                                     .toDouble(&isNumber);
            if (isNumber && !unit.isEmpty())
                m_withUnits[place] << CellWithUnit{row, cell, plainUnit(unit)};
            return isNumber && std::isfinite(value) ? value : NAN;
        } catch (const InputError &) {
            return NAN;
        }
    }

    QMap<int, QList<CellWithUnit>> m_withUnits; ///< By column
    int m_lineCount = 0;
    bool m_hasPoint = false;
    bool m_hasClearComma = false;
};

/// The rows above it are titles and headings.
int firstDataRow(const NumberTable &table)
{
    std::vector<const Column *> numeric;
    for (const Column &column : table.columns) {
        if (!column.values.empty() && column.numberCount() > 0
            && (column.texts.isEmpty() || column.texts.lastKey() < table.rowCount() / 2 + 1
                || !column.isText()))
            numeric.push_back(&column);
    }
    const auto numbersIn = [&](int row) {
        return std::ranges::count_if(numeric,
                                     [&](auto *one) { return !std::isnan(one->values[row]); });
    };
    const auto textsIn = [&](int row) {
        return std::ranges::count_if(numeric, [&](auto *one) { return one->texts.contains(row); });
    };
    int whole = 0;
    while (whole < table.rowCount() && (numbersIn(whole) == 0 || textsIn(whole) > 0))
        ++whole;
    if (whole == table.rowCount())
        throw InputError(Text::tr("it holds no table of numbers"));

    // A row with a number and a word is data with a slip in it if a heading stands above it.
    // Otherwise it is the heading, as in L, 1, 2, 3.
    int first = whole;
    while (first > 0 && numbersIn(first - 1) > 0 && !numeric.front()->texts.contains(first - 1))
        --first;
    if (first > 1 && numbersIn(first - 1) > 0 && numbersIn(first - 2) == 0
        && textsIn(first - 2) == std::ssize(numeric))
        --first;
    return first;
}

QStringList cellsOf(const Sheet &sheet, int row)
{
    QStringList cells;
    for (const Column &column : sheet.table.columns)
        cells << (row < 0 || std::isnan(column.values[row]) ? column.texts.value(row)
                                                            : QString::number(column.values[row]));
    // The heading of a pair is one cell.
    for (int place = 0; place < cells.size(); ++place) {
        if (sheet.pairs.contains(place)) {
            cells.insert(place + 1, cells[place] + " y");
            cells[place] += " x";
        }
    }
    return cells;
}

void takeHeadings(Sheet &sheet, int firstRow, char separator)
{
    std::vector<Column> &columns = sheet.table.columns;
    QStringList names = cellsOf(sheet, firstRow - 1);
    QStringList units;
    const auto couldBeUnit = [](const QString &cell) {
        return cell.isEmpty() || cell.startsWith(u'(') || cell.startsWith(u'[') || isUnit(cell);
    };
    const auto filled = [](const QStringList &cells) {
        return cells.size() - cells.count(QString());
    };
    if (const QStringList above = cellsOf(sheet, firstRow - 2);
        std::ranges::all_of(names, couldBeUnit) && filled(above) >= filled(names) && firstRow > 1)
        units = std::exchange(names, above);

    // Split at spaces, a heading of several words would name the wrong columns.
    const auto used = std::ranges::count_if(columns, [&](const Column &column) {
        return std::any_of(column.values.begin() + firstRow, column.values.end(),
                           [](double value) { return !std::isnan(value); })
               || (!column.texts.isEmpty() && column.texts.lastKey() >= firstRow);
    });
    if (separator == ' ' && names.value(0) == u'#')
        names.removeFirst();
    if (separator == ' ' && filled(names) != used)
        names = used == 1 ? QStringList(names.join(u' ')) : QStringList();
    for (int place = 0; place < std::ssize(columns); ++place) {
        takeHeading(columns[place], sheet.labels.value(place, names.value(place)));
        static const QRegularExpression brackets(R"(^[(\[]|[)\]]$)");
        if (!units.value(place).isEmpty())
            columns[place].unit = plainUnit(units[place].remove(brackets));
    }
}

void dropRowsAbove(NumberTable &table, int firstRow)
{
    table.lines.erase(table.lines.begin(), table.lines.begin() + firstRow);
    for (Column &column : table.columns) {
        column.values.erase(column.values.begin(), column.values.begin() + firstRow);
        QMap<int, QString> texts;
        for (const auto &[row, text] : column.texts.asKeyValueRange()) {
            if (row >= firstRow)
                texts[row - firstRow] = text;
        }
        column.texts = texts;
    }
    while (table.columns.back().numberCount() == 0 && table.columns.back().texts.isEmpty())
        table.columns.pop_back();
}

[[noreturn]] void refuseItsSize()
{
    throw InputError(Text::tr("it has more than a million rows, or 120 MB. Keep only the part that "
                              "you need, or record at a lower rate"));
}

} // namespace

int NumberTable::Column::numberCount() const
{
    return static_cast<int>(
        std::ranges::count_if(values, [](double value) { return !std::isnan(value); }));
}

QString NumberTable::placeText(int row, int column) const
{
    return Text::tr("row %1, column %2")
        .arg(lines[row])
        .arg(titleWithUnit(columnLetter(column), columns[column].name.left(30)));
}

QString columnLetter(int column)
{
    constexpr int letters = 26;
    return (column < letters ? QString() : QString(QChar(u'A' + column / letters - 1)))
           + QChar(u'A' + column % letters);
}

NumberTable readNumberTable(const QString &text)
{
    constexpr int titleRoom = 100;
    if (std::max(text.count(u'\n'), text.count(u'\r') / 2) > maxTableRows + titleRoom)
        refuseItsSize();
    Sheet sheet;
    const char separator =
        splitIntoCells(text.toUtf8(), [&](const QByteArrayList &cells) { sheet.addLine(cells); });
    sheet.finish(separator);
    const int firstRow = firstDataRow(sheet.table);
    takeHeadings(sheet, firstRow, separator);
    sheet.checkUnitsInCells();
    dropRowsAbove(sheet.table, firstRow);
    if (sheet.table.rowCount() > maxTableRows)
        refuseItsSize();
    return std::move(sheet.table);
}

NumberTable readNumberTableAt(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(file.errorString());
    if (file.size() > maxTableBytes)
        refuseItsSize();
    if (file.peek(2) == "PK" || file.peek(4) == "\xd0\xcf\x11\xe0")
        throw InputError(Text::tr("it is a workbook or an archive. Save the sheet as CSV, or copy "
                                  "its cells and paste them"));
    return readNumberTable(decodeText(file.read(maxTableBytes)));
}

} // namespace pendula
