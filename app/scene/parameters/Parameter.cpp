#include "app/scene/parameters/Parameter.h"

#include "app/text/Error.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

bool isNumeric(const Parameter &row)
{
    return row.kind == Parameter::Kind::Number || row.kind == Parameter::Kind::WholeNumber;
}

bool isInRange(const Parameter &row, double value)
{
    return isNumeric(row) && value >= row.valid.min && value <= row.valid.max;
}

/// A value in SI as a number in the unit `shown`. At the end of a range, such as 2π, rounding to
/// six digits may give a number that would be refused. That one is rounded inwards instead.
QString numberInRange(const Parameter &row, double value, const UnitSpelling &shown, int decimals)
{
    double number = toSignificant(shown.fromSi(value), 6);
    if (isInRange(row, value) && !isInRange(row, shown.toSi(number))) {
        const double lastDigit = std::pow(10, std::floor(std::log10(std::abs(number))) - 5);
        number -= std::copysign(lastDigit, shown.toSi(number) - value);
    }
    return settingText(number, decimals);
}

} // namespace

const NamedValue *Parameter::nameSpelt(const QString &text) const
{
    const QString lower = text.trimmed().toLower();
    const auto name = std::ranges::find_if(names, [&](const NamedValue &each) {
        return lower == each.key || lower == each.label.toLower();
    });
    return name == names.end() ? nullptr : &*name;
}

double Parameter::read(const QString &text, NumberStyle style) const
{
    if (const NamedValue *name = nameSpelt(text))
        return name->value;
    if (kind == Kind::Switch)
        return readSwitch(text) ? 1 : 0;
    if (!isNumeric(*this))
        throw InputError(Text::tr("%1 is not one of %2").arg(quoted(text.trimmed()), validText()));

    style.degrees = style.degrees && followsAngleUnit;
    const double value = readNumber(text, unit, style);
    if (!isInRange(*this, value)) {
        throw InputError(Text::tr("%1 is outside the range %2")
                             .arg(quoted(text.trimmed()), validText(style.degrees)));
    }
    if (kind == Kind::WholeNumber && value != std::floor(value))
        throw InputError(Text::tr("%1 is not a whole number").arg(quoted(text.trimmed())));
    return value;
}

QString Parameter::validText(bool degrees) const
{
    QStringList options;
    if (isNumeric(*this)) {
        const UnitSpelling shown =
            degrees && followsAngleUnit ? shownUnit(unit, true) : UnitSpelling{unitSymbol(unit)};
        const auto bound = [&](double value) {
            return std::abs(value) == pi ? settingText(value / pi).replace(u'1', u'π')
                                         : numberInRange(*this, value, shown, 0);
        };
        options
            << Text::tr("%1 to %2").arg(bound(valid.min), withUnit(bound(valid.max), shown.text));
    }
    for (const NamedValue &name : names) {
        if (!isInRange(*this, name.value))
            options << name.key;
    }
    return options.join(isNumeric(*this) ? Text::tr(", or ") : ", ");
}

QString Parameter::shownText(double value, bool degrees) const
{
    if (const NamedValue *name = wordFor(value))
        return name->label;
    const UnitSpelling shown = shownUnit(unit, degrees && followsAngleUnit);
    return withUnit(numberInRange(*this, value, shown, decimals), shown.text);
}

const NamedValue *Parameter::wordFor(double value) const
{
    const auto name = std::ranges::find(names, value, &NamedValue::value);
    return name == names.end() || isInRange(*this, value) ? nullptr : &*name;
}

std::vector<NamedValue> switchNames()
{
    return {{"on", Text::tr("On"), 1}, {"off", Text::tr("Off"), 0}};
}

double readField(const Parameter &form, const QString &text)
{
    try {
        return form.read(text, NumberStyle::ofField());
    } catch (const InputError &error) {
        throw InputError(form.label + ": " + error.message() + u'.');
    }
}

const std::vector<const Parameter *> &sweptParameters()
{
    static const std::vector<const Parameter *> rows = [] {
        std::vector<const Parameter *> found;
        for (const Parameter &row : parameters()) {
            if (row.canBeSwept())
                found.push_back(&row);
        }
        return found;
    }();
    return rows;
}

const Parameter &parameter(const QString &key)
{
    const auto row = std::ranges::find(parameters(), key, &Parameter::key);
    if (row == parameters().end())
        qFatal("No parameter %s", qPrintable(key));
    return *row;
}

} // namespace pendula
