#include "app/tables/Heading.h"

#include "app/text/NumberText.h"
#include "app/text/Text.h"
#include "app/text/UnitReader.h"

namespace pendula {
namespace {

/// Takes `± 0.1 cm` out of `text`, and gives the unit that the number has.
QString takeUncertainty(Heading &heading, QString &text)
{
    static const QRegularExpression form(
        R"((?!^),?\s*(?:±|\+/?[-−])\s*(\d*[.,]?\d+)(\s*([%°\pL][^\s()\[\],]*))?)");
    static const QRegularExpression emptyBrackets(R"(\s*(\(\s*\)|\[\s*\]))");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return {};
    const QString unit = usualSymbol(match.captured(3));
    heading.uncertainty = match.captured(1).replace(u',', u'.').toDouble();
    heading.isPercent = unit == u'%';
    text.remove(match.capturedStart(),
                match.capturedEnd(unit.isEmpty() ? 1 : 0) - match.capturedStart());
    text = text.remove(emptyBrackets).simplified();
    return heading.isPercent ? QString() : unit;
}

bool takeBracketedUnit(Heading &heading, const QString &text)
{
    static const QRegularExpression bracket(
        R"((?<!sqrt|log|ln|sin|cos|tan|√)[(\[](?:±|in )?\s*((?:[^()\[\]]|\([^()]*\))*)[)\]])");
    QRegularExpressionMatch found;
    for (const QRegularExpressionMatch &match : bracket.globalMatch(text)) {
        const bool isKnown = !usualSymbol(match.captured(1)).isEmpty();
        // The brackets of f(x) hold no unit, but those of `n (swings)` do.
        if (isKnown || text.left(match.capturedStart()).endsWith(u' ')
            || match.captured().startsWith(u'[')
            || match.captured().contains(QChar::ReplacementCharacter))
            found = match;
        if (isKnown)
            break;
    }
    if (!found.hasMatch())
        return false;
    const QString symbol = usualSymbol(found.captured(1));
    heading.name = text.left(found.capturedStart()).trimmed();
    heading.unit = symbol.isEmpty() ? found.captured(1).trimmed() : symbol;
    if (heading.name.isEmpty())
        heading.name = text.mid(found.capturedEnd()).trimmed();
    return true;
}

void takeTrailingUnit(Heading &heading, const QString &text)
{
    static const QRegularExpression gap(R"((?<=\S)(?:\s*(/)\s*|(_)| (in) |(,) ?| ))");
    for (const QRegularExpressionMatch &match : gap.globalMatch(text)) {
        const QString rest =
            text.mid(match.capturedEnd()).replace("_per_", "/").replace(u'_', u'/');
        const bool isAfterSpace = match.lastCapturedIndex() == 0;
        // In `mass m`, `T min` and `x_m2`, the last word is no unit.
        const bool mayBeAName = (isAfterSpace && (rest.size() < 2 || rest == "min") && rest != u'°')
                                || (findUnit(rest).first == Unit::None && rest != u'%'
                                    && (isAfterSpace || match.captured() == u'_'));
        // In `Trial 1 / s`, the 1 is a count.
        static const QRegularExpression counted(
            R"((?i) 1 /|\b(trial|run|reading|attempt|time|timing|t) 1/)");
        if (isAfterSpace && text.contains(counted))
            continue;
        if (!mayBeAName && !usualSymbol(rest).isEmpty()) {
            heading.name = text.left(match.capturedStart());
            heading.unit = usualSymbol(rest);
            return;
        }
    }
}

} // namespace

Heading readHeading(const QString &text)
{
    constexpr int longest = 300;
    QString rest = printable(text.left(longest)).replace(u'\uff08', u'(').replace(u'\uff09', u')');
    if (rest.startsWith(u'#') && rest.size() > 1)
        rest = rest.mid(1).trimmed();
    Heading heading{.text = rest};
    const QString ofUncertainty = takeUncertainty(heading, rest);
    heading.name = rest;
    if (!takeBracketedUnit(heading, rest))
        takeTrailingUnit(heading, rest);

    if (heading.unit.isEmpty())
        heading.unit = heading.name.contains(u'%') ? "%" : ofUncertainty;
    else if (const auto spelling = readUnitLike(ofUncertainty, heading.unit))
        heading.uncertainty = withoutRoundOff(
            findUnit(heading.unit).second.fromSi(spelling->toSi(heading.uncertainty)));
    return heading;
}

QString usualSymbol(const QString &text)
{
    static const QRegularExpression clock(R"(^(h+:)?m+(in)?s?:s+(ec)?s?([.,:]\w+)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString trimmed = text.trimmed().replace(clock, "s");
    const std::optional<UnitMeaning> meaning = readUnit(trimmed);
    return meaning ? meaning->spelling.text : (trimmed == u'%' ? trimmed : QString());
}

} // namespace pendula
