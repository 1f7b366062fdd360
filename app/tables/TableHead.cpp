#include "app/tables/TableHead.h"

#include "app/tables/CellReader.h"
#include "app/tables/Heading.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <algorithm>

namespace pendula {
namespace {

/// Enough to reach past any titles.
constexpr int rowsLookedAt = 400;

/// A logger may write each reading as `angle=25` or `angle:25`. A few such cells are notes.
QByteArray labelOf(const Cells &cells, int column)
{
    static const QRegularExpression labelled(R"(^\pL[^=:]*?\s*[=:]\s*(?=[-−+.\d]))");
    const int rows = std::min(cells.rowCount(), rowsLookedAt);
    QByteArray label =
        labelled.match(QString::fromUtf8(cells.at(rows / 2, column))).captured().toUtf8();
    int count = 0;
    for (int row = 0; row < rows && !label.isEmpty(); ++row)
        count += cells.at(row, column).startsWith(label) ? 1 : 0;
    return count >= std::max(10, rows / 2) ? label : QByteArray();
}

/// The shapes of the first rows' cells, in the columns that hold numbers.
class Shapes
{
public:
    Shapes(const Cells &cells, const QByteArrayList &labels)
        : m_rows(std::min(cells.rowCount(), rowsLookedAt))
    {
        using enum CellShape;
        for (int column = 0; column < cells.width(); ++column) {
            std::vector<CellShape> shapes;
            for (int row = 0; row < m_rows; ++row) {
                const QByteArrayView cell = cells.at(row, column);
                shapes.push_back(shapeOf(
                    cell.sliced(cell.startsWith(labels[column]) ? labels[column].size() : 0)));
            }
            const auto first = std::ranges::find_if(
                shapes, [](CellShape shape) { return shape == Number || shape == Stamp; });
            if (first != shapes.end()
                && 2 * std::count(first, shapes.end(), Words) <= shapes.end() - first)
                m_columns.push_back(std::move(shapes));
        }
    }

    [[nodiscard]] int rowCount() const { return m_rows; }
    [[nodiscard]] int columnCount() const { return static_cast<int>(m_columns.size()); }
    [[nodiscard]] int count(int row, CellShape shape) const
    {
        return int(
            std::ranges::count_if(m_columns, [&](auto &each) { return each[row] == shape; }));
    }
    /// The first that is no stamp, since a serial monitor puts one in front of headings too.
    [[nodiscard]] CellShape leading(int row) const
    {
        const auto found = std::ranges::find_if(
            m_columns, [&](auto &each) { return each[row] != CellShape::Stamp; });
        return found == m_columns.end() ? CellShape::Stamp : (*found)[row];
    }

private:
    int m_rows;
    std::vector<std::vector<CellShape>> m_columns;
};

/// Whether its numbers only name the parts of a merged heading, as `,1,2,3,` or `,10,30,60` do.
bool countsRepeats(const Cells &cells, int row)
{
    int count = 0;
    bool areCounts = true;
    for (int column = 0; column < cells.width(); ++column) {
        const QByteArrayView cell = cells.at(row, column);
        if (shapeOf(cell) != CellShape::Number)
            continue;
        areCounts = cell.toByteArray() == QByteArray::number(++count) && areCounts;
        if (column == 0 || (count > 1 && row > 0 && !cells.at(row - 1, column).isEmpty()))
            return false;
    }
    const bool isUnderWords = row > 0 && shapeOf(cells.at(row - 1, 0)) == CellShape::Words;
    return count > 1 && (areCounts || (isUnderWords && cells.at(row, 0).isEmpty()));
}

int firstDataRow(const Cells &cells, const Shapes &shapes)
{
    using enum CellShape;
    const auto firstWith = [&](int fewest) {
        int row = 0;
        while (row < shapes.rowCount()
               && (shapes.count(row, Number) + shapes.count(row, Stamp) < fewest
                   || shapes.count(row, Words) > 0 || countsRepeats(cells, row)))
            ++row;
        return row;
    };
    int whole = firstWith(std::max(1, (shapes.columnCount() + 1) / 2));
    whole = whole < shapes.rowCount() ? whole : firstWith(1);
    if (whole == shapes.rowCount())
        throw InputError(Text::tr("it holds no table of numbers"));

    int first = whole;
    while (first > 0 && !countsRepeats(cells, first - 1)
           && (shapes.count(first - 1, Number) + shapes.count(first - 1, Slip) > 0
               || (shapes.count(first - 1, Stamp) > 0 && shapes.count(first - 1, Words) == 0)))
        --first;
    // A row that begins with a word is data with a slip in it if headings stand above it.
    // Otherwise it is a setting, or the heading itself.
    if (first > 0
        && (shapes.count(first - 1, Words) == shapes.columnCount()
            || countsRepeats(cells, first - 1)))
        return first;
    for (int row = whole; row > first; --row) {
        if (shapes.leading(row - 1) == Words)
            return row;
    }
    return first;
}

qsizetype filledIn(const QStringList &cells)
{
    return cells.size() - cells.count(QString());
}

/// Headings that are parted in another way than the rows are. Empty if no way gives `count`.
QStringList splitAgain(const QString &line, int count)
{
    static const QRegularExpression hash(R"(^[#%] +)");
    const QString text = QString(line).remove(hash);
    if (count == 1)
        return {text};
    QStringList words;
    for (const QByteArray &word : wordsOf(text.toUtf8()))
        words << QString::fromUtf8(word);
    for (const char *gap : {R"(\s*[;,]\s*)", R"(\s{2,})", R"((?<=[)\]])\s+(?![(\[]))"}) {
        if (QStringList parts = text.split(QRegularExpression(gap)); parts.size() == count)
            return parts;
    }
    return words.size() == count ? words : QStringList();
}

/// One for each column, where the rows below use `used` of them.
QStringList headingRow(const Cells &cells, int row, int used)
{
    QStringList names;
    for (int column = 0; row >= 0 && column < cells.widthOf(row); ++column) {
        const QByteArrayView cell = cells.at(row, column);
        const QString name = shapeOf(cell) == CellShape::Stamp ? "" : QString::fromUtf8(cell);
        if (cells.startsPair(static_cast<int>(names.size())))
            names << name + " x" << name + " y";
        else
            names << name;
    }
    if (cells.separator() == ' ' && !names.value(0).isEmpty() && names.size() != used)
        names = splitAgain(names.join(u' '), used);
    else if (const QStringList parts = splitAgain(names.value(0), used);
             names.size() == 1 && !parts.isEmpty())
        names = parts;
    names.resize(std::max<qsizetype>(names.size(), cells.width()));
    return names;
}

/// Joins a second row to the headings above it: one of units, or of the parts of merged cells.
QStringList joinedHeadings(const QStringList &upper, QStringList lower)
{
    static const QRegularExpression brackets(R"(^[(\[/] ?|[)\]]$)");
    const auto isBare = [](const QString &cell) {
        return cell.isEmpty() || QStringLiteral("([/").contains(cell.front())
               || !usualSymbol(cell).isEmpty()
               || (cell.size() < 5 && cell.contains(QChar::ReplacementCharacter));
    };
    const bool areUnits = std::ranges::all_of(lower, isBare) && filledIn(upper) >= filledIn(lower);
    bool areParts = false;
    for (int column = 0; column < lower.size(); ++column)
        areParts = areParts || (lower[column].isEmpty() && !upper.value(column).isEmpty());
    if (!areUnits && !(areParts && filledIn(upper) > 1))
        return lower;

    QString merged;
    for (int column = 0; column < lower.size(); ++column) {
        QString &cell = lower[column];
        if (!upper.value(column).isEmpty() || cell.isEmpty())
            merged = upper.value(column);
        if (!cell.isEmpty() && isBare(cell))
            cell = merged + " (" + cell.remove(brackets) + u')';
        else if (shapeOf(cell.toUtf8()) == CellShape::Number && merged.contains(" ("))
            cell = QString(merged).insert(merged.indexOf(" ("), u' ' + cell);
        else
            cell = (merged + u' ' + cell).trimmed();
    }
    return lower;
}

/// Refuses `0,02,19,96` under `t,angle`.
void checkCommas(const Cells &cells, int firstRow, int rows)
{
    if (cells.separator() != ',' || firstRow == 0)
        return;
    const int named = cells.widthOf(firstRow - 1);
    int longer = 0;
    for (int row = firstRow; row < rows; ++row) {
        for (int column = 0; column < cells.widthOf(row); ++column) {
            if (cells.at(row, column).contains('.') || cells.widthOf(row) > 2 * named)
                return;
        }
        longer += cells.at(row, named).isEmpty() ? 0 : 1;
    }
    if (named > 1 && 2 * longer > rows - firstRow)
        throw InputError(
            Text::tr("its rows have more cells than it has headings, so its commas seem both to "
                     "separate columns and to mark decimals. Save it with semicolons or tabs"));
}

} // namespace

std::optional<int> startIfLaidAcross(const Cells &cells)
{
    using enum CellShape;
    static const QRegularExpression quantity(R"(^.{1,2}$|length|period|time|angle|mass|trial)",
                                             QRegularExpression::CaseInsensitiveOption);
    constexpr int mostRows = 30;
    const auto holdsNumbers = [&](int row) {
        return shapeOf(cells.at(row, 1)) == Number || shapeOf(cells.at(row, 1)) == Stamp;
    };
    if (cells.rowCount() > mostRows)
        return std::nullopt;
    int first = 0;
    while (first < cells.rowCount() && !holdsNumbers(first)) {
        if (!cells.at(first++, 1).isEmpty())
            return std::nullopt;
    }
    bool namesQuantities = false;
    for (int row = first; row < cells.rowCount(); ++row) {
        if (shapeOf(cells.at(row, 0)) != Words && !(row > first && cells.at(row, 0).isEmpty()))
            return std::nullopt;
        const Heading heading = readHeading(QString::fromUtf8(cells.at(row, 0)));
        namesQuantities =
            namesQuantities || !heading.unit.isEmpty() || heading.name.contains(quantity);
    }
    // Rows that are called Trial 1, Trial 2 and so on lie as usual.
    const bool isCounted = namesQuantities && cells.at(first, 0).endsWith('1');
    return namesQuantities && !isCounted && cells.width() > 2 ? std::optional(first) : std::nullopt;
}

TableHead headOf(const Cells &cells)
{
    TableHead head;
    for (int column = 0; column < cells.width(); ++column)
        head.labels << labelOf(cells, column);
    const Shapes shapes(cells, head.labels);
    head.firstRow = firstDataRow(cells, shapes);
    checkCommas(cells, head.firstRow, shapes.rowCount());

    int used = 0;
    for (int row = head.firstRow; row < shapes.rowCount(); ++row) {
        for (int column = used; column < cells.widthOf(row); ++column)
            used = cells.at(row, column).isEmpty() ? used : column + 1;
    }
    // A row of uncertainties may lie under the names and the units.
    static const QRegularExpression error(R"(^(±|\+/?-) ?\d)");
    const QStringList last = headingRow(cells, head.firstRow - 1, used);
    const bool hasErrors = filledIn(last) > 0 && last.filter(error).size() == filledIn(last);
    const int lower = head.firstRow - (hasErrors ? 2 : 1);
    head.headings =
        joinedHeadings(headingRow(cells, lower - 1, used), headingRow(cells, lower, used));
    for (int column = 0; column < cells.width() && hasErrors; ++column)
        head.headings[column] += u' ' + last[column];
    for (int column = 0; column < cells.width(); ++column) {
        if (!head.labels[column].isEmpty())
            head.headings[column] = QString::fromUtf8(head.labels[column]).trimmed().chopped(1);
    }
    return head;
}

} // namespace pendula
