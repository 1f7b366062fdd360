#include "app/scene/NumberReader.h"

#include "app/scene/Error.h"
#include "app/scene/Text.h"
#include "core/Chain.h"

#include <QRegularExpression>
#include <muParser.h>

#include <cmath>
#include <optional>

namespace pendula {
namespace {

/// Removes the longest spelling of `unit` that ends `text`.
std::optional<UnitSpelling> takeUnit(QString &text, Unit unit)
{
    std::optional<UnitSpelling> found;
    for (const UnitSpelling &spelling : unitInfo(unit).spellings) {
        if (!text.endsWith(spelling.text, Qt::CaseInsensitive))
            continue;
        // The g of "deg" is no gram, but the "rad" of "2pirad" is a unit.
        const QString before = text.chopped(spelling.text.size());
        const bool insideWord = !before.isEmpty() && before.back().isLetter()
                                && !before.endsWith(u'π')
                                && !before.endsWith("pi", Qt::CaseInsensitive);
        if (!insideWord && spelling.text.size() > (found ? found->text.size() : 0))
            found = spelling;
    }
    if (found)
        text.chop(found->text.size());
    return found;
}

/// One run of digits, points and commas, rewritten with a decimal point and no thousands marks.
QString withDecimalPoint(QString digits, NumberStyle style)
{
    static const QRegularExpression ambiguous(R"(^[1-9]\d{0,2},\d{3}$)");
    static const QRegularExpression commaGroups(R"(^[1-9]\d{0,2}(,\d{3})+(\.\d*|,\d{3})$)");
    static const QRegularExpression pointGroups(R"(^[1-9]\d{0,2}(\.\d{3})+(,\d*|\.\d{3})$)");

    if (!style.decimalComma && ambiguous.match(digits).hasMatch()) {
        throw InputError(
            Text::tr("%1 is ambiguous, as the comma could mark thousands: write %2 or %3")
                .arg(quoted(digits), QString(digits).replace(u',', u'.'),
                     QString(digits).remove(u',')));
    }
    if (commaGroups.match(digits).hasMatch())
        digits.remove(u',');
    else if (pointGroups.match(digits).hasMatch())
        digits.remove(u'.');
    digits.replace(u',', u'.');
    return digits;
}

/// Rewrites what people type as what muparser reads, and refuses all else that it would accept.
QString toFormula(QString text, Unit unit, NumberStyle style)
{
    static const QRegularExpression token(
        R"(\s*(?:(?<digits>[\d.,]+)(?<exponent>e[-+]?\d+)?|(?<name>pi|sqrt)|(?<sign>[-+*/^()])|(?<other>\pL+|\S)))");

    text = text.toLower().replace(u'π', "pi").replace(u'√', "sqrt").replace(u'−', u'-');
    text.replace(u'–', u'-').replace(u'×', u'*').replace(u'·', u'*').replace(u'÷', u'/');

    QString formula;
    bool afterValue = false;
    QString lastOperator;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        if (const QString other = match.captured("other"); !other.isEmpty()) {
            throw InputError(unit == Unit::None
                                 ? Text::tr("%1 is not a number").arg(quoted(other))
                                 : Text::tr("%1 is neither a number nor a unit like %2")
                                       .arg(quoted(other), unitSymbol(unit)));
        }
        const QString digits = match.captured("digits");
        const QString word = match.captured().trimmed();
        if (afterValue && (match.hasCaptured("name") || word == u'(')) {
            if (lastOperator == u'/')
                throw InputError(Text::tr("it is unclear how much is divided by: add brackets"));
            formula += u'*';
        } else if (afterValue) {
            formula += u' '; // Keeps "1 2" from becoming twelve.
        }
        formula +=
            digits.isEmpty() ? word : withDecimalPoint(digits, style) + match.captured("exponent");
        afterValue = !digits.isEmpty() || word == "pi" || word == u')';
        if (match.hasCaptured("sign"))
            lastOperator = word;
    }
    return formula;
}

double evaluate(const QString &formula, const QString &typed)
{
    try {
        mu::Parser parser;
        parser.DefineConst("pi", pi); // muparser's own has only 12 decimals.
        parser.SetExpr(formula.toStdString());
        return parser.Eval();
    } catch (const mu::ParserError &error) {
        const bool cutShort =
            error.GetCode() == mu::ecUNEXPECTED_EOF || error.GetCode() == mu::ecMISSING_PARENS;
        throw InputError(
            (cutShort ? Text::tr("%1 is unfinished") : Text::tr("%1 cannot be read as a number"))
                .arg(quoted(typed)));
    }
}

} // namespace

double readNumber(const QString &text, Unit unit, NumberStyle style)
{
    if (text.size() > maxExpressionLength)
        throw InputError(Text::tr("it is longer than %1 characters").arg(maxExpressionLength));

    const QString typed = text.simplified();
    QString expression = typed;
    std::optional<UnitSpelling> spelling = takeUnit(expression, unit);
    const QString formula = toFormula(expression, unit, style);
    if (formula.isEmpty())
        throw InputError(Text::tr("a number is needed"));
    if (!spelling)
        spelling = shownUnit(unit, style.degrees && !formula.contains("pi"));

    const double value = spelling->toSi(evaluate(formula, typed));
    if (!std::isfinite(value))
        throw InputError(Text::tr("%1 has no finite value").arg(quoted(typed)));
    return value + 0.0; // Turns −0 into 0.
}

} // namespace pendula
