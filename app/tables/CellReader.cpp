#include "app/tables/CellReader.h"

#include "app/tables/Heading.h"
#include "app/text/Notation.h"
#include "app/text/NumberText.h"
#include "app/text/UnitReader.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace pendula {
namespace {

/// The first run of digits and marks in a cell.
struct Digits {
    int leading = 0;  ///< Before the first mark
    int trailing = 0; ///< After the last
    int points = 0;
    int commas = 0;
    char lastMark = 0;
    bool startsWithZero = false;
    bool hasExponent = false;
    bool isAll = true; ///< The cell has nothing else but a sign and an exponent.

    explicit Digits(QByteArrayView cell)
    {
        const char *at = cell.begin();
        at += cell.startsWith("−") ? 3 : (cell.startsWith('-') || cell.startsWith('+') ? 1 : 0);
        startsWithZero = at != cell.end() && *at == '0';
        for (; at != cell.end() && ((*at >= '0' && *at <= '9') || *at == '.' || *at == ','); ++at) {
            if (*at >= '0') {
                ++(lastMark ? trailing : leading);
            } else {
                ++(*at == '.' ? points : commas);
                lastMark = *at;
                trailing = 0;
            }
        }
        hasExponent = cell.end() - at > 1 && (*at == 'e' || *at == 'E');
        isAll = at == cell.end() || hasExponent;
    }

    [[nodiscard]] bool mayMarkThousands() const
    {
        return points + commas == 1 && leading >= 1 && leading <= 3 && trailing == 3
               && !startsWithZero && !hasExponent;
    }
};

/// Nearly every cell is such a number, and is read here without being made into a string.
std::optional<double> plainNumber(QByteArrayView cell, bool decimalComma)
{
    std::array<char, 40> plain{};
    const Digits digits(cell);
    if (!digits.isAll || digits.points + digits.commas > 1 || cell.size() > std::ssize(plain))
        return std::nullopt;
    const bool marksThousands = digits.mayMarkThousands() && decimalComma != (digits.commas > 0);
    char *end = plain.data();
    for (const char character : cell) {
        if (character != digits.lastMark || !marksThousands)
            *end++ = character == ',' ? '.' : character;
    }
    bool isNumber = false;
    const double value = QByteArrayView(plain.data(), end).toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// A number with any thousands marks, power of ten and unit. `text` has plain characters.
std::optional<CellNumber> amountIn(const QString &text, bool decimalComma)
{
    static const QRegularExpression form(
        R"(^([-+]?) ?([\d.,]*\d(?:[.,]|·(?!10\^)\d+)?)(?:(?:[eE]| ?[×*·] ?10\^)([-+]?\d+))? ?(.*)$)");
    const QRegularExpressionMatch match =
        form.match(withPlainOperators(text).replace("10²", "10^2").replace("10³", "10^3"));
    const QString unit = usualSymbol(match.captured(4));
    if (!match.hasMatch() || (unit.isEmpty() && match.capturedLength(4) > 0))
        return std::nullopt;
    QString digits = match.captured(2).replace(u'·', decimalComma ? u',' : u'.');
    if (Digits(digits.toLatin1()).mayMarkThousands())
        digits.remove(decimalComma ? u'.' : u',');
    const QString power = match.hasCaptured(3) ? u'e' + match.captured(3) : QString();
    bool isNumber = false;
    const double value = QString(match.captured(1) + withDecimalPoint(digits, decimalComma) + power)
                             .toDouble(&isNumber);
    return isNumber && std::isfinite(value)
               ? std::optional(CellNumber{.value = value, .unit = unit})
               : std::nullopt;
}

} // namespace

CellShape shapeOf(QByteArrayView cell)
{
    static const QByteArrayList blanks{"",    "-",  "–",    "—",    "nan",
                                       "n/a", "na", "#n/a", "null", "#div/0!"};
    static const QRegularExpression slip(R"(^[-−+~≈<>(]?\d*[.,]\d|^(?=.*\d)[^\pL#±+][^\pL#]*$)");
    if (cell.size() <= 7 && (cell.isEmpty() || cell.front() < '0' || cell.front() > '9')
        && blanks.contains(cell.toByteArray().toLower()))
        return CellShape::Blank;
    if (const std::optional<CellNumber> number = readCell(cell, false))
        return number->stamp ? CellShape::Stamp : CellShape::Number;
    return QString::fromUtf8(cell).contains(slip) ? CellShape::Slip : CellShape::Words;
}

void MarkEvidence::add(QByteArrayView cell)
{
    const Digits digits(cell);
    if (digits.mayMarkThousands()) {
        if (QByteArray &unclear = digits.points > 0 ? unclearPoint : unclearComma;
            unclear.isEmpty())
            unclear = cell.toByteArray();
    } else if (digits.points + digits.commas == 0) {
        hasLargeWhole = hasLargeWhole || (digits.leading == 3 && digits.isAll);
    } else if (digits.trailing > 0
               && (digits.lastMark == '.' ? digits.points : digits.commas) == 1) {
        (digits.lastMark == '.' ? hasPoint : hasComma) = true;
    }
}

std::optional<CellNumber> readCell(QByteArrayView cell, bool decimalComma)
{
    constexpr int longest = 100;
    if (cell.isEmpty() || cell.size() > longest)
        return std::nullopt;
    if (const std::optional<double> value = plainNumber(cell, decimalComma))
        return CellNumber{*value};
    const QString text = QString::fromUtf8(cell);
    if (const std::optional<Stamp> stamp = readStamp(text))
        return CellNumber{.value = stamp->seconds, .stamp = stamp};

    static const QRegularExpression bracketed(R"(^\((.*\d) ?\) ?(?=[\pL°]))");
    auto [value, uncertainty] = splitUncertainty(withPlainCharacters(text).replace(u'−', u'-'));
    if (!uncertainty.isEmpty())
        value.replace(bracketed, R"(\1 )");
    std::optional<CellNumber> number = amountIn(value, decimalComma);
    if (!number || uncertainty.isEmpty())
        return number;
    const std::optional<CellNumber> error = amountIn(uncertainty, decimalComma);
    if (!error)
        return std::nullopt;
    if (error->unit == u'%' && number->unit != u'%')
        number->uncertainty = std::abs(number->value) * error->value / 100;
    else if (error->unit.isEmpty() || error->unit == number->unit)
        number->uncertainty = error->value;
    else if (const auto spelling = readUnitLike(error->unit, number->unit))
        number->uncertainty = findUnit(number->unit).second.fromSi(spelling->toSi(error->value));
    else
        return std::nullopt;
    number->uncertainty = withoutRoundOff(number->uncertainty);
    return number;
}

} // namespace pendula
