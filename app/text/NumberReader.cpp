#include "app/text/NumberReader.h"

#include "app/text/Error.h"
#include "app/text/Notation.h"
#include "app/text/NumberText.h"
#include "app/text/Stamp.h"
#include "app/text/Text.h"
#include "app/text/TypedUnits.h"

#include <QRegularExpression>

#include <cmath>

namespace pendula {
namespace {

/// `text` less the words around its number, as in `g = 5.12 (3 s.f.).` or `about 2 s`, and less any
/// brackets around its unit.
QString withoutRemarks(QString text)
{
    static const QRegularExpression before(
        R"(^(?:.*(?:(?<![<>!])=|≈)|\D*(?:~|\b(?:is|about|around|roughly|approx(?:imately)?)\b\.?)|\pL+ ?:))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression after(
        R"((?:(?: \(?|\()(?:to )?\d ?(?:s\.? ?f|d\.? ?p|sig\w*\.? ?fig\w*)\.?\)?)?(?<![.,])\.?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression bracketed(R"((?<=\d) ?[(\[]([^()\[\]]+)[)\]]$)");
    text = text.remove(before).remove(after).trimmed();
    const QRegularExpressionMatch unit = bracketed.match(text);
    return readUnit(unit.captured(1)) ? text.replace(bracketed, R"( \1)") : text;
}

/// A raised dot between digits is a decimal point in Britain, and a product elsewhere. Nobody types
/// a lone product of two whole numbers, so only in longer arithmetic is it unclear.
QString withRaisedDotRead(QString text)
{
    static const QRegularExpression lone(
        R"(^([-−+]?\d+)·(\d+)(?= ?$| ?[\pL°])(?!.*[\d)] ?[-+*/]))");
    text.replace(lone, R"(\1.\2)");
    checkRaisedDots(text);
    return text;
}

/// In SI. `unit` is any spelling of the wanted one, and may be empty.
double readAmount(const QString &text, const QString &unit, const UnitSpelling &bare,
                  bool decimalComma)
{
    static const QRegularExpression piSign("π|pi", QRegularExpression::CaseInsensitiveOption);

    Formula::checkLength(text);
    const QString plain =
        withRaisedDotRead(splitUncertainty(withoutRemarks(withPlainCharacters(text))).value);
    const Unit kind = findUnit(unit).first;
    // Hours, minutes and seconds look just like a stopwatch's minutes, seconds and hundredths.
    if (const std::optional<Stamp> stamp = readStamp(plain);
        kind == Unit::Time && stamp && (stamp->hasFraction || !stamp->hasHours))
        return stamp->seconds;

    const bool isInRadians = kind == Unit::Angle && plain.contains(piSign);
    const Arithmetic arithmetic = withoutUnits(plain, unit, isInRadians ? UnitSpelling() : bare);
    const auto refuseWord = [&](const QString &) -> QString {
        throw InputError(
            unit.isEmpty()
                ? Text::tr("%1 is not a number").arg(quoted(text.simplified()))
                : Text::tr("%1 is not a number in %2").arg(quoted(text.simplified()), unit));
    };
    Formula formula(arithmetic.text, decimalComma, refuseWord, text);

    const double value = arithmetic.unit.toSi(formula.evaluate().value_or(NAN));
    if (!std::isfinite(value))
        throw InputError(Text::tr("%1 has no finite value").arg(quoted(text.simplified())));
    return value + 0.0; // Turns −0 into 0.
}

} // namespace

double readNumber(const QString &text, Unit unit, NumberStyle style)
{
    return readNumber(text, unit, shownUnit(unit, style.degrees), style.decimalComma);
}

double readNumber(const QString &text, Unit unit, const UnitSpelling &bare, bool decimalComma)
{
    // A scene file has hundreds of plain numbers, and they are read before the first frame.
    bool isPlain = false;
    if (const double value = bare.toSi(text.toDouble(&isPlain));
        isPlain && !decimalComma && text.size() < 30 && std::isfinite(value))
        return value + 0.0;
    return readAmount(text, unitSymbol(unit), bare, decimalComma);
}

double readNumberIn(const QString &text, const QString &unit, bool decimalComma)
{
    const UnitSpelling spelling = findUnit(unit).second;
    // A reply may end in a remark, as in `2.0 s per swing`, `2.0 s (average)` or `5.12(5)`.
    static const QRegularExpression remark(
        R"((?<=[\pL²°]) \((?:[\pL ]{4,}|[\d.,]+ ?%)\)\.?$| down(?:wards?)?\.?$)"
        R"(|(?<=[\pL²]) ?(?:/|per |for (?:one|each) |each )(?:swing|cycle|oscillation)\.?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lastDigitsError(R"(([.,]\d+)\(\d\d?\))");
    QString number = spelling.text.isEmpty() ? text : text.trimmed().remove(remark);
    number.replace(lastDigitsError, R"(\1)");
    if (spelling.text.isEmpty() && !unit.isEmpty()) {
        const QString stem = unit.size() > 2 && unit.endsWith(u's') ? unit.chopped(1) : unit;
        const QString word = unit == u'%' ? "(?:%|per ?cent)" : QRegularExpression::escape(stem);
        number.remove(QRegularExpression(R"((?<!\pL))" + word + R"(s?(?=\s*(?:\.?$|±|\+/?-)))",
                                         QRegularExpression::CaseInsensitiveOption));
    }
    return withoutRoundOff(
        spelling.fromSi(readAmount(number, spelling.text, spelling, decimalComma)));
}

NumberStyle NumberStyle::ofField(bool degrees)
{
    return {degrees, decimalMark() == u','};
}

bool readSwitch(const QString &text)
{
    static const QStringList spellings{"off", "on", "false", "true", "no", "yes", "0", "1"};
    const qsizetype place = spellings.indexOf(text.trimmed().toLower());
    if (place < 0)
        throw InputError(Text::tr("%1 is not one of %2").arg(quoted(text.trimmed()), "on, off"));
    return place % 2 == 1;
}

} // namespace pendula
