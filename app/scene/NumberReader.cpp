#include "app/scene/NumberReader.h"

#include "app/scene/Error.h"
#include "app/scene/Notation.h"
#include "app/scene/NumberText.h"
#include "app/scene/Text.h"
#include "app/scene/TypedUnits.h"

#include <QRegularExpression>

#include <cmath>

namespace pendula {

double readNumber(const QString &text, Unit unit, NumberStyle style)
{
    return readNumber(text, unit, shownUnit(unit, style.degrees), style.decimalComma);
}

double readNumber(const QString &text, Unit unit, const UnitSpelling &bare, bool decimalComma)
{
    static const QRegularExpression piSign("π|pi", QRegularExpression::CaseInsensitiveOption);
    // As uncertainText() writes it.
    static const QRegularExpression uncertainty(R"((?<=[\d\p{No}]) ?± ?[\d.,]+(×10⁻?\p{No}+)?)");

    Formula::checkLength(text);
    const QString plain = withPlainCharacters(text).remove(uncertainty);
    const bool isInRadians = unit == Unit::Angle && plain.contains(piSign);
    const Arithmetic arithmetic = withoutUnits(plain, unit, isInRadians ? UnitSpelling() : bare);
    const auto refuseWord = [&](const QString &) -> QString {
        throw InputError(unit == Unit::None
                             ? Text::tr("%1 is not a number").arg(quoted(text.simplified()))
                             : Text::tr("%1 is not a number in %2")
                                   .arg(quoted(text.simplified()), unitSymbol(unit)));
    };
    Formula formula(arithmetic.text, decimalComma, refuseWord, text);

    const double value = arithmetic.unit.toSi(formula.evaluate().value_or(NAN));
    if (!std::isfinite(value))
        throw InputError(Text::tr("%1 has no finite value").arg(quoted(text.simplified())));
    return value + 0.0; // Turns −0 into 0.
}

double readNumberIn(const QString &text, const QString &unit, bool decimalComma)
{
    const auto [kind, spelling] = findUnit(unit);
    QString number = text.trimmed();
    if (kind == Unit::None && number.endsWith(unit, Qt::CaseInsensitive))
        number.chop(unit.size());
    return withoutRoundOff(spelling.fromSi(readNumber(number, kind, spelling, decimalComma)));
}

NumberStyle NumberStyle::ofField(bool degrees)
{
    return {degrees, decimalMark() == u','};
}

} // namespace pendula
