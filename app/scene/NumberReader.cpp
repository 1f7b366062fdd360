#include "app/scene/NumberReader.h"

#include "app/scene/Error.h"
#include "app/scene/Text.h"

#include <QLocale>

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

} // namespace

double readNumber(const QString &text, Unit unit, NumberStyle style)
{
    Formula::checkLength(text);
    QString expression = text.simplified();
    const std::optional<UnitSpelling> typedUnit = takeUnit(expression, unit);
    Formula formula(expression, style.decimalComma, [&](const QString &) -> QString {
        throw InputError(unit == Unit::None
                             ? Text::tr("%1 is not a number").arg(quoted(text.simplified()))
                             : Text::tr("%1 is not a number in %2")
                                   .arg(quoted(text.simplified()), unitSymbol(unit)));
    });

    const UnitSpelling spelling =
        typedUnit.value_or(shownUnit(unit, style.degrees && !formula.mentionsPi()));
    const double value = spelling.toSi(formula.evaluate().value_or(NAN));
    if (!std::isfinite(value))
        throw InputError(Text::tr("%1 has no finite value").arg(quoted(text.simplified())));
    return value + 0.0; // Turns −0 into 0.
}

NumberStyle NumberStyle::ofField(bool degrees)
{
    return {degrees, QLocale().decimalPoint() == u','};
}

} // namespace pendula
