#include "app/tables/NumberTable.h"

#include "app/tables/CellReader.h"
#include "app/tables/TableHead.h"
#include "app/text/Error.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"
#include "app/text/UnitReader.h"

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

using Column = NumberTable::Column;

constexpr int mostColumns = 200;
constexpr int fewestLoggedRows = 40;
constexpr double secondsInADay = 86'400;

/// A table's rows of data, with any labels taken off their cells.
struct Body {
    const Cells &cells;
    const TableHead &head;
    std::vector<int> rows;

    [[nodiscard]] int size() const { return static_cast<int>(rows.size()); }
    [[nodiscard]] QByteArrayView at(int row, int column) const
    {
        const QByteArrayView cell = cells.at(rows[row], column);
        const QByteArray &label = head.labels[column];
        return label.isEmpty() || !cell.startsWith(label) ? cell : cell.sliced(label.size());
    }
};

/// Whether it sums up the rows above, as `Mean,2.01` does. A `g` may be any row's label, unless
/// it `isApart` from the readings.
bool isSummary(const Cells &cells, int row, bool isApart)
{
    static const QRegularExpression gravity(R"(^g\s*($|[=(/:]))");
    static const QRegularExpression word(
        R"(^(mean|average|avg|gradient|slope|intercept|median|total|sum|range|half.range|uncertainty|st(andard|d)?\.? ?(dev\w*|err\w*)|s\.?d|mittel\w*|moyenne|m[eé]dia|promedio)\b)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    for (int column = 0; column < cells.widthOf(row); ++column) {
        if (const QByteArrayView cell = cells.at(row, column); !cell.isEmpty())
            return cell.front() > '9'
                   && (QString::fromUtf8(cell).contains(word)
                       || (isApart && QString::fromUtf8(cell).contains(gravity)));
    }
    return false;
}

/// For each column. One number that can be read in only one way decides for the whole table, unless
/// the column has such a number itself.
std::vector<bool> decimalCommasOf(const Body &body, const NumberTable &table)
{
    std::vector<MarkEvidence> columns(table.columns.size());
    for (int row = 0; row < body.size(); ++row) {
        for (int place = 0; place < std::ssize(columns); ++place)
            columns[place].add(body.at(row, place));
    }
    const bool anyPoint = std::ranges::any_of(columns, &MarkEvidence::hasPoint);
    const bool anyComma = std::ranges::any_of(columns, &MarkEvidence::hasComma);
    std::vector<bool> commas;
    for (const MarkEvidence &own : columns) {
        const bool hasCommas = !own.unclearComma.isEmpty();
        if (own.hasPoint != own.hasComma || anyPoint != anyComma) {
            commas.push_back(own.hasPoint != own.hasComma ? own.hasComma : anyComma);
        } else if (hasCommas ? body.cells.separator() != ';' || !own.unclearPoint.isEmpty()
                             : own.hasLargeWhole && !own.unclearPoint.isEmpty()) {
            const QByteArray &cell = hasCommas ? own.unclearComma : own.unclearPoint;
            const auto place = static_cast<int>(commas.size());
            int row = 0;
            while (body.at(row, place).toByteArray() != cell)
                ++row;
            throw InputError((hasCommas
                                  ? Text::tr("%1: in %2, the comma may mark decimals or thousands")
                                  : Text::tr("%1: in %2, the point may mark decimals or thousands"))
                                 .arg(table.placeText(row, place), quoted(cell)));
        } else {
            commas.push_back(hasCommas);
        }
    }
    return commas;
}

/// A cell may have a unit of its heading's kind. Without one there, all cells must have one.
void convertUnitsInCells(Column &column, const QMap<int, QString> &units, const Body &body,
                         int place)
{
    if (column.unit.isEmpty() && !units.isEmpty() && units.size() == column.numberCount())
        column.unit = units.first();
    const UnitSpelling spelling = findUnit(column.unit).second;
    for (const auto &[row, unit] : units.asKeyValueRange()) {
        if (unit == column.unit)
            continue;
        const std::optional<UnitSpelling> own = readUnitLike(unit, column.unit);
        const auto converted = [&](double value) {
            return own ? withoutRoundOff(spelling.fromSi(own->toSi(value))) : NAN;
        };
        column.values[row] = converted(column.values[row]);
        if (!own)
            column.texts[row] = QString::fromUtf8(body.at(row, place));
        else if (column.errors.contains(row))
            column.errors[row] = converted(column.errors[row]);
    }
}

/// With no fraction, a stamp in a short table is more likely the time of day at which a trial was
/// taken.
bool isReading(const Stamp &stamp, const Column &column, int rows)
{
    return stamp.hasFraction || rows >= fewestLoggedRows
           || (!stamp.hasHours && findUnit(column.unit).first == Unit::Time);
}

/// Stamps are in seconds whatever the heading says, and go on counting past midnight.
void takeAsClock(Column &column)
{
    column.isClock = true;
    column.unit = unitSymbol(Unit::Time);
    double before = NAN;
    for (double &value : column.values) {
        if (std::abs(value - before) > 0.9 * secondsInADay)
            value -= std::round((value - before) / secondsInADay) * secondsInADay;
        before = std::isnan(value) ? before : value;
    }
}

void readColumn(Column &column, const Body &body, int place, bool decimalComma)
{
    column.values.assign(body.size(), NAN);
    QMap<int, QString> units;
    int stamps = 0;
    int slips = 0;
    for (int row = 0; row < body.size(); ++row) {
        const QByteArrayView cell = body.at(row, place);
        const std::optional<CellNumber> number = readCell(cell, decimalComma);
        if (number && (!number->stamp || isReading(*number->stamp, column, body.size()))) {
            column.values[row] = number->value;
            stamps += number->stamp ? 1 : 0;
            if (!number->unit.isEmpty())
                units.insert(units.cend(), row, number->unit);
            if (number->uncertainty > 0)
                column.errors.insert(column.errors.cend(), row, number->uncertainty);
        } else if (const CellShape shape = shapeOf(cell); shape != CellShape::Blank) {
            column.texts.insert(column.texts.cend(), row, QString::fromUtf8(cell));
            slips += shape == CellShape::Slip ? 1 : 0;
        }
    }
    if (stamps > 0)
        takeAsClock(column);
    convertUnitsInCells(column, units, body, place);
    const int numbers = column.numberCount();
    column.isText = !column.texts.isEmpty()
                    && (numbers > 0 ? column.texts.size() - slips > numbers + slips
                                    : usualSymbol(column.unit).isEmpty());
}

NumberTable tableOf(const Cells &cells, bool isLaidAcross)
{
    if (cells.width() > mostColumns)
        throw InputError(Text::tr("it has more than %1 columns. Give each reading a row of its own")
                             .arg(mostColumns));
    const TableHead head = headOf(cells);
    NumberTable table{.isLaidAcross = isLaidAcross};
    if (isLaidAcross)
        table.notes << Text::tr("It is laid out across, so each of its rows is read as a column.");
    Body body{cells, head};
    int summaries = 0;
    for (int row = head.firstRow; row < cells.rowCount(); ++row) {
        const bool isApart = !table.lines.empty() && cells.lineOf(row) > table.lines.back() + 1;
        if (!isSummary(cells, row, isApart)) {
            body.rows.push_back(row);
            table.lines.push_back(cells.lineOf(row));
        } else if (summaries++ == 0) {
            table.notes << Text::tr("Rows that sum up others, such as a mean, are left out.");
        }
    }
    for (int place = 0; place < cells.width(); ++place)
        table.columns.push_back({readHeading(head.headings[place])});
    const std::vector<bool> decimalCommas = decimalCommasOf(body, table);
    for (int place = 0; place < cells.width(); ++place)
        readColumn(table.columns[place], body, place, decimalCommas[place]);
    while (!table.columns.empty() && table.columns.back().numberCount() == 0
           && table.columns.back().texts.isEmpty())
        table.columns.pop_back();
    if (table.columns.empty())
        throw InputError(Text::tr("it holds no table of numbers"));
    return table;
}

} // namespace

int NumberTable::Column::numberCount() const
{
    return static_cast<int>(
        std::ranges::count_if(values, [](double value) { return !std::isnan(value); }));
}

QString NumberTable::placeText(int row, int column) const
{
    if (isLaidAcross)
        return Text::tr("column %1 of the row %2")
            .arg(columnLetter(lines[row] - 1), quoted(columns[column].name));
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

NumberTable readNumberTable(const QString &text, bool hasTabs)
{
    constexpr int titleRoom = 100;
    if (std::max(text.count(u'\n'), text.count(u'\r') / 2) > maxTableRows + titleRoom)
        refuseSizeOfTable();
    const Cells cells(text.toUtf8(), hasTabs);
    const std::optional<int> across = startIfLaidAcross(cells);
    NumberTable table = across ? tableOf(cells.turned(*across), true) : tableOf(cells, false);
    if (table.rowCount() > maxTableRows)
        refuseSizeOfTable();
    return table;
}

void refuseSizeOfTable()
{
    throw InputError(Text::tr("it has more than a million rows, or 120 MB. Keep only the part that "
                              "you need, or record at a lower rate"));
}

} // namespace pendula
