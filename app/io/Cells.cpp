#include "app/io/Cells.h"

#include "app/scene/Error.h"
#include "app/scene/Text.h"
#include "app/scene/Unit.h"

#include <csv.h>

#include <algorithm>

namespace pendula {
namespace {

/// Some whole lines from the second half, which is past any title rows.
QStringList middleLines(const QByteArray &text)
{
    constexpr int reach = 4000;
    const qsizetype start = text.lastIndexOf('\n', text.size() / 2) + 1;
    const qsizetype end = text.indexOf('\n', start + reach);
    QStringList lines = QString::fromUtf8(text.mid(start, end < 0 ? -1 : end - start)).split(u'\n');
    static const QRegularExpression inQuotes(R"("[^"]*")");
    static const QRegularExpression digit(R"(\d)");
    return lines.filter(digit).replaceInStrings(inQuotes, "0");
}

/// Whether the commas in `lines` are decimal marks, in one column or between spaces.
bool hasDecimalCommas(const QStringList &lines, const QByteArray &text)
{
    static const QRegularExpression numbers(
        R"(^\s*(?:[-−+]?\d+(?:,\d+)?(?:[eE][-+]?\d+)?(?: +|$))+$)");
    static const QRegularExpression gap(R"(\d +[-−+\d])");
    const QStringList plain = lines.filter(numbers);
    if (2 * plain.size() <= lines.size())
        return false;
    if (!plain.filter(gap).isEmpty() || plain.filter(",").size() < plain.size())
        return true;
    // Each line is two whole numbers or one decimal, and only a heading can tell which.
    static const QRegularExpression heading(R"(^.*\pL.*$(?=\s+[-−+]?\d))",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression inQuotes(R"("[^"]*")");
    const QString names = heading.match(QString::fromUtf8(text.left(8000))).captured();
    if (names.isEmpty())
        throw InputError(Text::tr("its commas may separate columns, or mark decimals. Give each "
                                  "column a heading"));
    return !QString(names).remove(inQuotes).contains(u',');
}

char separatorOf(const QByteArray &text)
{
    const QStringList lines = middleLines(text);
    const auto isIn = [&](char separator, const QStringList &some) {
        return 2 * some.filter(QString(QLatin1Char(separator))).size() > some.size();
    };
    for (const char separator : {'\t', ';', '|'}) {
        // Columns of unequal length may leave the later lines with one cell.
        const QStringList first = QString::fromUtf8(text.left(2000)).split(u'\n').mid(0, 8);
        if (isIn(separator, lines) || (first.size() > 2 && isIn(separator, first)))
            return separator;
    }
    return isIn(',', lines) && !hasDecimalCommas(lines, text) ? ',' : ' ';
}

/// Whether its lines are such as `60 cm`.
bool isOneColumnWithUnits(const QByteArray &text)
{
    static const QRegularExpression amount(R"(^\s*[-−+]?[\d.,]+ +(\S+)\s*$)");
    const auto hasUnit = [](const QString &line) {
        const QRegularExpressionMatch match = amount.match(line);
        return match.hasMatch() && findUnit(match.captured(1)).first != Unit::None;
    };
    const QStringList lines = middleLines(text);
    return 2 * std::ranges::count_if(lines, hasUnit) > lines.size();
}

/// With one tab for each gap, except before a unit in brackets.
QByteArray withTabsForGaps(const QByteArray &text)
{
    QByteArray result;
    for (const QByteArray &line : text.split('\n'))
        result +=
            line.simplified().replace(' ', '\t').replace("\t(", " (").replace("\t[", " [") + '\n';
    return result;
}

} // namespace

char splitIntoCells(QByteArray text, const std::function<void(const QByteArrayList &)> &take)
{
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    const char separator = isOneColumnWithUnits(text) ? '\t' : separatorOf(text);
    if (separator == ' ')
        text = withTabsForGaps(text);

    struct Line {
        QByteArrayList cells;
        const std::function<void(const QByteArrayList &)> &take;
    } line{{}, take};
    const auto addCell = [](void *bytes, std::size_t size, void *to) {
        static_cast<Line *>(to)->cells.emplace_back(static_cast<const char *>(bytes),
                                                    qsizetype(size));
    };
    const auto endLine = [](int, void *of) {
        Line &ended = *static_cast<Line *>(of);
        ended.take(ended.cells);
        ended.cells.clear();
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, separator == ' ' ? '\t' : separator);
    csv_parse(&parser, text.constData(), text.size(), addCell, endLine, &line);
    csv_fini(&parser, addCell, endLine, &line);
    csv_free(&parser);
    return separator;
}

} // namespace pendula
