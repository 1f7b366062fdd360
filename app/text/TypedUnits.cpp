#include "app/text/TypedUnits.h"

#include "app/text/NumberText.h"
#include "app/text/UnitReader.h"
#include "core/Chain.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace pendula {
namespace {

bool endsWithValue(const QString &text)
{
    static const QRegularExpression value(R"(([\d.,)π\p{No}⁾]|pi) ?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return text.contains(value);
}

/// Whether a bracket that follows a function's name is still open at the end of `text`.
bool endsInsideFunction(const QString &text)
{
    static const QRegularExpression bracket(R"(((?:sin|cos|tan|abs|exp|ln|log10|sqrt|√) ?)?\(|\))",
                                            QRegularExpression::CaseInsensitiveOption);
    QList<bool> open;
    for (const QRegularExpressionMatch &match : bracket.globalMatch(text)) {
        if (match.captured() != u')')
            open << match.hasCaptured(1);
        else if (!open.isEmpty())
            open.removeLast();
    }
    return open.contains(true);
}

/// The longest spelling of a unit like `unit` that starts `rest`, and after which a term can end or
/// go on. Its text is as it was typed.
std::optional<UnitSpelling> unitAtStartOf(const QString &rest, const QString &unit)
{
    static const QRegularExpression sign(R"(^ ?[-−–+*×·/÷)])");
    for (qsizetype size = unit.isEmpty() ? 0 : rest.size(); size > 0; --size) {
        // The × of a factor is a unit only at the very end.
        if (size < rest.size()
            && (unit == unitSymbol(Unit::Factor) || !rest.mid(size).contains(sign)))
            continue;
        if (std::optional<UnitSpelling> found = readUnitLike(rest.left(size).trimmed(), unit)) {
            found->text = rest.left(size);
            return found;
        }
    }
    return std::nullopt;
}

/// The steps of toSi() and then of fromSi(), in their order, so that they round alike.
QString conversion(const UnitSpelling &from, const UnitSpelling &to)
{
    if (from.divisor == to.divisor && from.factor == to.factor)
        return {};
    const auto step = [](char sign, double number) {
        return number == 1 ? QByteArray() : sign + (number == pi ? "pi" : exactText(number));
    };
    return QString::fromLatin1(step('/', from.divisor) + step('*', from.factor)
                               + step('/', to.factor) + step('*', to.divisor));
}

} // namespace

Arithmetic withoutUnits(const QString &text, const QString &unit, const UnitSpelling &bare)
{
    Arithmetic result{{}, bare};
    if (const auto alone = unitAtStartOf(text, unit); alone && alone->text.size() == text.size())
        return result;
    qsizetype copied = 0;
    std::optional<qsizetype> endOfLastUnit;
    for (qsizetype place = 0; place < text.size(); ++place) {
        if (text[place].isDigit() || !endsWithValue(text.left(place)))
            continue;
        const bool isArgument = endsInsideFunction(text.left(place));
        const auto typed =
            unitAtStartOf(text.mid(place), isArgument ? unitSymbol(Unit::Angle) : unit);
        // Two units in one product would make another quantity.
        if (!typed
            || (!isArgument && endOfLastUnit
                && !hasSum(u'1' + text.left(place).mid(*endOfLastUnit))))
            continue;

        // A lone term is left in its own unit, which spares it a rounding there and back.
        if (!isArgument && !hasSum(text))
            result.unit = *typed;
        result.text += text.mid(copied, place - copied);
        if (result.text.endsWith(u' '))
            result.text.chop(1);
        result.text += conversion(*typed, isArgument ? UnitSpelling() : result.unit);
        copied = place + typed->text.size();
        place = copied - 1;
        if (!isArgument)
            endOfLastUnit = copied;
    }
    result.text += text.mid(copied);
    return result;
}

QString inRadians(const QString &text)
{
    // Inside a function is where each angle becomes radians, whatever stands around it.
    const QString opening = "abs(";
    return withoutUnits(opening + text, {}, {}).text.mid(opening.size());
}

bool hasSum(const QString &text)
{
    static const QRegularExpression sum(R"([^-−–+*×·/÷^( ] ?(?<![\d.,][eE])[-−–+])");
    return text.contains(sum);
}

} // namespace pendula
