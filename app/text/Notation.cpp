#include "app/text/Notation.h"

#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QRegularExpression>

namespace pendula {
namespace {

constexpr QStringView raisedSigns = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺⁽⁾";
constexpr QStringView loweredSigns = u"0123456789-+()";

char32_t plainCharacter(char32_t character)
{
    // Hyphens and dashes, Arabic marks, a curly apostrophe, and signs that only look like others.
    constexpr std::u32string_view exotic = U"\u2010\u2011\u2012\u2014\ufe63\u066b\u060c\u2019"
                                           U"\u2044\u2215\u2217\u22c5\u2219\u02c6\u02da";
    constexpr std::u32string_view plain = U"-----.,'//*··^°";
    constexpr char32_t fullWidthShift = U'\uff01' - U'!';

    if (QChar::isDigit(character))
        return U'0' + QChar::digitValue(character);
    if (character >= U'\uff01' && character <= U'\uff5e')
        return character - fullWidthShift;
    const std::size_t place = exotic.find(character);
    return place == std::u32string_view::npos ? character : plain[place];
}

QString lowered(QString raised)
{
    for (QChar &sign : raised)
        sign = loweredSigns[raisedSigns.indexOf(sign)];
    return raised;
}

} // namespace

QString withPlainCharacters(const QString &text)
{
    // A space, an apostrophe or a script's own sign between groups of three can only mark
    // thousands.
    static const QRegularExpression grouped(
        R"((?<![\w.,^])[1-9]\d{0,2}([ '\x{66c}\x{12c8}\x{2e41}]\d{3})+(?!\d))");
    static const QRegularExpression groupMark(R"(\D)");

    std::u32string plain;
    for (const char32_t character : text.toStdU32String()) {
        if (QChar::category(character) != QChar::Other_Format)
            plain += plainCharacter(character);
    }
    return replaced(QString::fromStdU32String(plain).simplified(), grouped,
                    [](const auto &match) { return match.captured().remove(groupMark); });
}

QString withPlainOperators(QString text)
{
    // Where ^ is a dead key, it raises only the next character: 10^-12 comes out as 10⁻12.
    static const QRegularExpression raised(R"((\^|(?<=\d)[eE])?([)" + raisedSigns.toString()
                                           + "]+)");
    static const QRegularExpression timesTen(R"((?<=\d) ?[xX] ?(?=10[\^²³]))");
    static const QRegularExpression bareRoot(
        R"(√ ?([\d.,]+(?:[eE][-+−]?\d+)?|π|\pL(?:(?!π)[\pL\d_₁-₅])*))");

    text = replaced(text, raised, [](const QRegularExpressionMatch &match) -> QString {
        if (match.captured() == u'²' || match.captured() == u'³')
            return match.captured();
        return (match.hasCaptured(1) ? match.captured(1) : "^") + lowered(match.captured(2));
    });
    return text.replace(timesTen, "*").replace(bareRoot, R"(√(\1))");
}

QString withDecimalPoint(QString digits, bool decimalComma)
{
    static const QRegularExpression oneMark(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    static const QRegularExpression commaGroups(R"(^[1-9]\d{0,2}(,\d{3})+(\.\d*|,\d{3})$)");
    static const QRegularExpression pointGroups(R"(^[1-9]\d{0,2}(\.\d{3})+(,\d*|\.\d{3})$)");

    const QChar decimalMark = decimalComma ? u',' : u'.';
    const QChar otherMark = decimalComma ? u'.' : u',';
    if (digits.contains(otherMark) && oneMark.match(digits).hasMatch()) {
        const QString message =
            decimalComma
                ? Text::tr("%1 is ambiguous, as the point could mark thousands: write %2 or %3")
                : Text::tr("%1 is ambiguous, as the comma could mark thousands: write %2 or %3");
        throw InputError(message.arg(quoted(digits),
                                     QString(digits).replace(otherMark, decimalMark),
                                     QString(digits).remove(otherMark)));
    }
    if (commaGroups.match(digits).hasMatch())
        digits.remove(u',');
    else if (pointGroups.match(digits).hasMatch())
        digits.remove(u'.');
    digits.replace(u',', u'.');
    return digits;
}

void checkRaisedDots(const QString &text)
{
    static const QRegularExpression dot(R"((?<![\w.,·^])(\d++)·(\d++)(?![.,·^\p{No}⁻⁺]| ?\^))");
    if (const QRegularExpressionMatch match = dot.match(text); match.hasMatch())
        throw InputError(
            Text::tr("%1 is ambiguous, as the dot could mark decimals: write %2.%3 or %2*%3")
                .arg(quoted(match.captured()), match.captured(1), match.captured(2)));
}

WithUncertainty splitUncertainty(const QString &plain)
{
    static const QRegularExpression form(
        R"(^(?<value>.*?[^(*×·/÷^ ]) ?(?<open>\()?(?:±|\+ ?/ ?[-−]|\+[-−]) ?)"
        R"((?<error>[\d.,]+(?:[eE][-+−]?\d+|×10⁻?\p{No}+)?(?: ?%)?) ?(?<rest>.*)$)");
    static const QRegularExpression endsInNumber(R"(^[^\pL°]*(?:\d[eE][-+−]?\d+)?$)");
    const QRegularExpressionMatch match = form.match(plain);
    if (!match.hasMatch())
        return {plain};
    const QString value = match.captured("value");
    const QString error = match.captured("error");
    QString rest = match.captured("rest");
    if (match.hasCaptured("open"))
        rest.remove(rest.indexOf(u')'), 1);
    if (value.contains(endsInNumber) || rest.startsWith(u')'))
        return {(value + u' ' + rest).trimmed(), error};
    return {value, (error + u' ' + rest).trimmed()};
}

} // namespace pendula
