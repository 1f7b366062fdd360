#include "app/features/notebook/ColumnUses.h"

#include "app/text/Text.h"
#include "app/text/UnitReader.h"

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

using Column = NumberTable::Column;

/// Repeats of one reading are close to each other, as x₁ and x₂ need not be.
bool areClose(const Column &one, const Column &other)
{
    int close = 0;
    int both = 0;
    for (std::size_t row = 0; row < one.values.size(); ++row) {
        const double gap = std::abs(one.values[row] - other.values[row]);
        both += std::isnan(gap) ? 0 : 1;
        close += gap <= 0.3 * std::abs(one.values[row]) ? 1 : 0;
    }
    return 2 * close > both;
}

/// Whether `column` is the repeat of `first` that has this count.
bool repeats(const Column &first, const Column &column, int count)
{
    const std::optional<QString> stem = withoutCount(first.name, 1);
    const bool isNumbered =
        stem
        && withoutCount(column.name, count).value_or("?").compare(*stem, Qt::CaseInsensitive) == 0;
    return !first.name.isEmpty() && (column.unit.isEmpty() || column.unit == first.unit)
           && (isNumbered || column.name.isEmpty() || column.name == first.name)
           && areClose(first, column);
}

bool isRowNumbers(const Column &column)
{
    double expected = 0;
    return QStringList{"trial", "#", "no", "no."}.contains(column.name.toLower())
           && std::ranges::all_of(column.values, [&](double value) { return value == ++expected; });
}

/// What an uncertainty's heading says that it is of: T for `± T`, `ΔT` or `error in T`.
QString subjectOf(QString name)
{
    static const QRegularExpression words(
        R"(^(±|\+/?-|Δ|∆|δ|σ|u_)|uncert\w*|errors?|%|\b(abs\w*\.?|percent\w*|in|of|on|the)\b|[()_])",
        QRegularExpression::CaseInsensitiveOption);
    return name.remove(words).simplified();
}

bool isNamedBy(const Column &column, const QString &subject)
{
    return !subject.isEmpty()
           && (subject.size() > 2
                   ? column.name.contains(subject, Qt::CaseInsensitive)
                   : column.name.startsWith(subject)
                         || (column.name.size() > 2
                             && column.name.startsWith(subject, Qt::CaseInsensitive)));
}

/// `Δt` may be an interval, and `% error` is how far a result is from the accepted one.
bool isUncertainty(const NumberTable &table, const ColumnUses &uses, int place)
{
    static const QRegularExpression plain(R"(^(±|\+/?-|σ|u_)|uncert)",
                                          QRegularExpression::CaseInsensitiveOption);
    const Column &column = table.columns[place];
    const int owner = ownerOfUncertainty(table, uses, place);
    if (owner < 0)
        return false;
    if (column.name.contains(plain))
        return true;
    if (column.name.contains("error", Qt::CaseInsensitive))
        return column.unit != u'%' && !column.name.contains("percent", Qt::CaseInsensitive);
    return QStringLiteral("Δ∆δ").contains(column.name.left(1)) && !column.name.isEmpty()
           && isNamedBy(table.columns[owner], subjectOf(column.name));
}

} // namespace

QStringList columnUseLabels()
{
    return {Text::tr("Not used"), Text::tr("Readings"), Text::tr("A repeat"),
            Text::tr("An uncertainty"), Text::tr("Notes")};
}

ColumnUses usesOf(const NumberTable &table)
{
    using enum ColumnUse;
    ColumnUses uses;
    for (const Column &column : table.columns) {
        const auto place = static_cast<int>(uses.size());
        const qsizetype first = uses.lastIndexOf(Readings);
        // A trial can hold the repeats of only one reading.
        const bool mayRepeat = first >= 0 && !uses.first(first).contains(Repeat);
        if (column.isText)
            uses << (column.name == "source" ? Unused : Notes);
        else if ((column.numberCount() == 0 && column.texts.isEmpty()) || isRowNumbers(column))
            uses << Unused;
        else if (mayRepeat && repeats(table.columns[first], column, int(uses.count(Repeat)) + 2))
            uses << Repeat;
        else
            uses << (isUncertainty(table, uses, place) ? Uncertainty : Readings);
    }
    return uses;
}

int ownerOfUncertainty(const NumberTable &table, const ColumnUses &uses, int place)
{
    const Column &column = table.columns[place];
    int nearest = -1;
    bool isNearest = true;
    for (int other = place - 1; other >= 0; --other) {
        if (uses[other] != ColumnUse::Readings)
            continue;
        const QString &unit = table.columns[other].unit;
        const bool isAlike = column.unit.isEmpty() || column.unit == u'%' || unit.isEmpty()
                             || dimensionOf(unit) == dimensionOf(column.unit);
        if (isAlike && isNamedBy(table.columns[other], subjectOf(column.name)))
            return other;
        nearest = std::exchange(isNearest, false) && isAlike ? other : nearest;
    }
    return nearest;
}

std::optional<QString> withoutCount(const QString &name, int count)
{
    static const QRegularExpression edges(R"(^[\s_]+|[\s_]+$)");
    const QRegularExpression counted(
        QString(R"(^(.*)(?<![\d#(])[#(]?%1(?!\d)(?:st|nd|rd|th|\.|\))?(.*)$)").arg(count),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match =
        counted.match(name.normalized(QString::NormalizationForm_KC));
    if (!match.hasMatch())
        return std::nullopt;
    return QString(match.captured(1) + match.captured(2)).remove(edges).simplified();
}

} // namespace pendula
