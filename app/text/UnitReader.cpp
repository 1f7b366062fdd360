#include "app/text/UnitReader.h"

#include "app/text/Notation.h"
#include "core/Chain.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

constexpr int longestUnit = 40; ///< Characters
constexpr int mostFactors = 4;

struct Symbol {
    UnitSpelling spelling;
    Dimension dimension;
    QStringList words; ///< In small letters. Each may also end in an s.
};

const std::vector<Symbol> &symbols()
{
    static const std::vector<Symbol> table = [] {
        const Dimension length{{"m", 1}};
        const Dimension time{{"s", 1}};
        const Dimension angle{{"rad", 1}};
        const Dimension force{{"kg", 1}, {"m", 1}, {"s", -2}};
        const Dimension energy{{"kg", 1}, {"m", 2}, {"s", -2}};
        return std::vector<Symbol>{
            {{"m"}, length, {"metre", "meter", "mètre", "metro", "metri"}},
            {{"cm", 100}, length, {"centimetre", "centimeter"}},
            {{"mm", 1000}, length, {"millimetre", "millimeter"}},
            {{"km", 1, 1000}, length, {"kilometre", "kilometer"}},
            {{"in", 10'000, 254}, length, {"inch", "inche"}},
            {{"ft", 10'000, 3048}, length, {"foot", "feet"}},
            {{"kg"}, {{"kg", 1}}, {"kilogram", "kilogramme", "kilo"}},
            {{"g", 1000}, {{"kg", 1}}, {"gram", "gramme"}},
            {{"s"},
             time,
             {"second", "sec", "seconde", "segundo", "secondi", "sekunde", "sekunden"}},
            {{"cs", 100}, time, {"centisecond"}},
            {{"ms", 1000}, time, {"millisecond", "msec", "milli"}},
            {{"μs", 1e6}, time, {"microsecond", "usec", "us", "micro"}},
            {{"ns", 1e9}, time, {"nanosecond", "nsec", "nano"}},
            {{"min", 1, 60}, time, {"minute", "min"}},
            {{"h", 1, 3600}, time, {"hour", "hr"}},
            {{"day", 1, 86'400}, time, {"day"}},
            {{"rad"}, angle, {"radian", "rad"}},
            {{"mrad", 1000}, angle, {"milliradian"}},
            {{"°", 180, pi}, angle, {"degree", "deg"}},
            {{"rev", 1, 2 * pi}, angle, {"revolution", "rev", "turn", "rotation"}},
            {{"rpm", 30, pi}, {{"rad", 1}, {"s", -1}}},
            {{"°/s", 180, pi}, {{"rad", 1}, {"s", -1}}, {"dps"}},
            {{"Hz"}, {{"s", -1}}, {"hertz"}},
            {{"N"}, force, {"newton"}},
            {{"mN", 1000}, force, {"millinewton"}},
            {{"kN", 1, 1000}, force, {"kilonewton"}},
            {{"J"}, energy, {"joule"}},
            {{"mJ", 1000}, energy, {"millijoule"}},
            {{"kJ", 1, 1000}, energy, {"kilojoule"}},
            {{"px"}, {{"px", 1}}, {"pixel", "pix"}},
        };
    }();
    return table;
}

struct Factor {
    const Symbol *symbol;
    int power;
};
using Product = QList<Factor>;

/// Each way to read `word` as one unit, and then as symbols that are run together, as in `Nms`. A
/// power after the word belongs to its last symbol.
QList<Product> productsIn(const QString &word, int sign, int power, Qt::CaseSensitivity exactness)
{
    const QString lower = word.toLower();
    QList<Product> whole;
    QList<Product> joined;
    for (const Symbol &symbol : symbols()) {
        const QString &text = symbol.spelling.text;
        if (word.compare(text, exactness) == 0 || symbol.words.contains(lower)
            || (lower.endsWith(u's') && symbol.words.contains(lower.chopped(1)))) {
            whole << Product{{&symbol, sign * power}};
        } else if (word.size() <= mostFactors && word.startsWith(text, exactness)
                   && QStringList{"m", "cm", "kg", "N", "rad"}.contains(text)) {
            for (const Product &rest : productsIn(word.mid(text.size()), sign, power, exactness))
                joined << Product{{&symbol, sign}} + rest;
        }
    }
    // Nobody divides by a millisecond, so ms-1 is a speed.
    return power < 0 && lower == "ms" ? joined + whole : whole + joined;
}

/// With plain signs and digits in place of words and raised characters.
QString plainUnitText(const QString &text)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression per(R"(\bper\b)", anyCase);
    static const QRegularExpression squared(R"( ?\bsquared\b)", anyCase);
    static const QRegularExpression square(R"(\bsquare (\pL+))", anyCase);
    static const QRegularExpression bracketedPower(R"(\^? ?[({](-?\d)[)}])");
    return withPlainCharacters(QString(text).replace(u'º', u'°'))
        .normalized(QString::NormalizationForm_KC)
        .replace(u'−', u'-')
        .replace(u'–', u'-')
        .replace("**", "^")
        .replace(per, "/")
        .replace(squared, "^2")
        .replace(square, R"(\1^2)")
        .replace(bracketedPower, R"(^\1)");
}

/// A stroke divides by the one factor or bracket that follows it.
QList<Product> productsOf(const QString &plain, Qt::CaseSensitivity exactness)
{
    static const QRegularExpression factor(
        R"(\G(?:^1 ?(?=/))?(?<join> ?[/·*×.] ?|-| |)(?<open>\()?(?<word>°|\pL+))"
        R"((?: ?\^ ?(?<power>-?[1-4])|(?<bare>-[1-4]|[2-4]))?(?<close>\))?)");
    QList<Product> products{{}};
    qsizetype end = 0;
    int count = 0;
    int signOfBracket = 1;
    for (const QRegularExpressionMatch &match : factor.globalMatch(plain)) {
        const bool divides = match.captured("join").contains(u'/');
        ++count;
        if (count > mostFactors || (count == 1 && !divides && match.capturedLength("join") > 0))
            return {};
        const int sign = divides ? -signOfBracket : signOfBracket;
        signOfBracket =
            match.hasCaptured("close") ? 1 : (match.hasCaptured("open") ? sign : signOfBracket);
        const int power = QString(match.captured("power") + match.captured("bare")).toInt();
        QList<Product> longer;
        for (const Product &before : std::as_const(products)) {
            for (const Product &next :
                 productsIn(match.captured("word"), sign, power == 0 ? 1 : power, exactness))
                longer << before + next;
        }
        products = longer;
        end = match.capturedEnd();
    }
    const bool isWhole = count > 0 && end == plain.size() && plain.count(u'(') == plain.count(u')');
    return isWhole ? products : QList<Product>();
}

UnitMeaning meaningOf(const Product &product)
{
    UnitMeaning meaning;
    Dimension ofSymbols;
    for (const auto &[symbol, power] : product) {
        const auto &[text, divisor, factor] = symbol->spelling;
        ofSymbols[text] += power;
        meaning.spelling.divisor *= std::pow(power > 0 ? divisor : factor, std::abs(power));
        meaning.spelling.factor *= std::pow(power > 0 ? factor : divisor, std::abs(power));
        for (const auto &[base, own] : symbol->dimension.asKeyValueRange())
            meaning.dimension[base] += power * own;
    }
    meaning.dimension.removeIf([](const auto &entry) { return entry.value() == 0; });
    meaning.spelling.text = unitText(ofSymbols);
    return meaning;
}

/// The likeliest comes first.
QList<UnitMeaning> meaningsOf(const QString &text)
{
    if (text.isEmpty() || text.size() > longestUnit)
        return {};
    // Tables and plots ask about the same few texts over and over.
    thread_local QHash<QString, QList<UnitMeaning>> known;
    if (const auto found = known.constFind(text); found != known.cend())
        return *found;
    if (known.size() > 1000)
        known.clear();
    QList<UnitMeaning> &meanings = known[text];
    const QString plain = plainUnitText(text);
    for (const Product &product :
         productsOf(plain, Qt::CaseSensitive) + productsOf(plain, Qt::CaseInsensitive)) {
        if (const UnitMeaning meaning = meaningOf(product); !meaning.dimension.isEmpty())
            meanings << meaning;
    }
    return meanings;
}

/// The radian is no dimension, except in an angle, which has no other.
Dimension withoutRadian(Dimension dimension)
{
    if (dimension.size() > 1)
        dimension.remove("rad");
    return dimension;
}

} // namespace

std::optional<UnitMeaning> readUnit(const QString &text)
{
    const QList<UnitMeaning> meanings = meaningsOf(text);
    return meanings.isEmpty() ? std::nullopt : std::optional(meanings.first());
}

std::optional<UnitSpelling> readUnitLike(const QString &text, const QString &wanted)
{
    if (wanted == unitSymbol(Unit::Factor))
        return text == wanted || text.toLower() == u'x' ? std::optional(UnitSpelling{wanted})
                                                        : std::nullopt;
    const std::optional<UnitMeaning> target = readUnit(wanted);
    for (UnitMeaning meaning : target ? meaningsOf(text) : QList<UnitMeaning>()) {
        if (withoutRadian(meaning.dimension) != withoutRadian(target->dimension))
            continue;
        // A hertz is a whole turn in a second.
        if (target->spelling.text == "Hz" && meaning.dimension.contains("rad"))
            meaning.spelling.divisor *= 2 * pi;
        if (meaning.spelling.text == "Hz" && target->dimension.contains("rad"))
            meaning.spelling.factor *= 2 * pi;
        return meaning.spelling;
    }
    return std::nullopt;
}

std::pair<Unit, UnitSpelling> findUnit(const QString &text)
{
    if (text == unitSymbol(Unit::Factor))
        return {Unit::Factor, {text}};
    const std::optional<UnitMeaning> meaning = readUnit(text);
    Unit kind = Unit::None;
    for (const Unit unit : meaning ? allUnits() : std::vector<Unit>()) {
        // An energy and a torque differ only in how they are written.
        const std::optional<UnitMeaning> own = readUnit(unitSymbol(unit));
        if (own
            && (own->spelling.text == meaning->spelling.text
                || (kind == Unit::None
                    && (own->dimension == meaning->dimension
                        || dimensionOf(unitSymbol(unit)) == meaning->dimension))))
            kind = unit;
    }
    UnitSpelling spelling = meaning ? meaning->spelling : UnitSpelling();
    spelling.text = meaning ? text : QString();
    return {kind, spelling};
}

Dimension dimensionOf(const QString &unit)
{
    const std::optional<UnitMeaning> meaning = readUnit(unit);
    if (!meaning)
        return unit.isEmpty() ? Dimension() : Dimension{{unit, 1}};
    // A damping is for each radian, which its symbol may leave out.
    return meaning->dimension.contains("kg") ? withoutRadian(meaning->dimension)
                                             : meaning->dimension;
}

} // namespace pendula
