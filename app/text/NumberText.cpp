#include "app/text/NumberText.h"
#include "app/text/Text.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace pendula {
namespace {

QString localised(QString number)
{
    return number.replace(u'.', decimalMark()).replace(u'-', u'−');
}

} // namespace

QChar decimalMark()
{
    return QLocale().decimalPoint() == u',' ? u',' : u'.';
}

QString fixedText(double value, int decimals)
{
    if (!(std::abs(value) < 1e7))
        return scientificText(value, 2);
    const QString digits = QString::number(std::abs(value), 'f', decimals);
    return localised(value < 0 && digits.toDouble() != 0 ? u'-' + digits : digits);
}

QString settingText(double value, int minDecimals)
{
    const double rounded = toSignificant(value, 6);
    if (rounded != 0 && std::abs(rounded) < 1e-4)
        return localised(QString::number(rounded, 'g', 6).replace("e-0", "e-"));
    return fixedText(rounded, std::max(decimalsOf(rounded), minDecimals));
}

QString scientificText(double value, int decimals)
{
    if (value == 0)
        return QStringLiteral("0");
    if (!std::isfinite(value))
        return std::isnan(value) ? "—" : localised(value > 0 ? "∞" : "-∞");
    const QStringList parts = QString::number(value, 'e', decimals).split(u'e');
    return localised(parts.first()) + "×10" + superscriptText(parts.last().toInt());
}

QString withPowersOfTen(const QString &text)
{
    static const QRegularExpression power(R"(([\d.,]*\d)e−(\d+))");
    return replaced(text, power, [](const QRegularExpressionMatch &match) {
        return (match.captured(1) == u'1' ? "10" : match.captured(1) + "×10")
               + superscriptText(-match.captured(2).toInt());
    });
}

QString measuredText(double value, int digits)
{
    if (value == 0)
        return QStringLiteral("0");
    const int power = QString::number(value, 'e', digits - 1).section(u'e', 1).toInt();
    return power < -4 ? scientificText(value, std::min(digits - 1, 2))
                      : fixedText(value, std::max(0, digits - 1 - power));
}

QString uncertainText(double value, double error)
{
    // An error far below the sixth digit says only that the points lie on the curve.
    const double smallest = std::max({error, std::abs(value) * 1e-4, 1e-5});
    const int decimals = std::max(0, 1 - static_cast<int>(std::floor(std::log10(smallest))));
    if (value != 0 && std::abs(value) < 1e-4 && error < std::abs(value) && error > 1e-9)
        return scientificText(value, 3) + " ± " + scientificText(error);
    return fixedText(value, decimals) + " ± " + fixedText(error, decimals);
}

QString briefUncertainText(double value, double error)
{
    const double shown = std::max(error, 1e-5 * std::abs(value));
    const bool beginsWithOne = QString::number(shown, 'e', 1).startsWith(u'1');
    const int decimals =
        (beginsWithOne ? 1 : 0) - QString::number(shown, 'e', 1).section(u'e', 1).toInt();
    const auto text = [&](double number) {
        const double step = std::pow(10, -decimals);
        return fixedText(std::round(number / step) * step, std::max(0, decimals));
    };
    return text(value) + " ± " + text(shown);
}

int magnitudeOf(double value)
{
    return QString::number(value, 'e', 5).section(u'e', 1).toInt();
}

int decimalsOf(double value)
{
    const double rounded = toSignificant(value, 6);
    return static_cast<int>(
        QString::number(rounded, 'f', QLocale::FloatingPointShortest).section(u'.', 1).size());
}

double toSignificant(double value, int digits)
{
    return QString::number(value, 'g', digits).toDouble();
}

double withoutRoundOff(double value)
{
    return toSignificant(value, 15);
}

double convertedBack(double value)
{
    return toSignificant(value, 13);
}

QString editableText(double value)
{
    return localised(QString::number(value, 'g', 15));
}

double roundedTo(double value, int decimals)
{
    return QString::number(value, 'f', decimals).toDouble();
}

int energyDecimals(double total)
{
    return total > 0 ? std::clamp(3 - static_cast<int>(std::floor(std::log10(total))), 0, 8) : 2;
}

QString superscriptText(int power)
{
    QString raised;
    for (const QChar character : QString::number(power))
        raised += character == u'-' ? u'⁻' : u"⁰¹²³⁴⁵⁶⁷⁸⁹"[character.digitValue()];
    return raised;
}

QByteArray exactText(double value)
{
    QByteArray text;
    appendExactText(text, value);
    return text;
}

void appendExactText(QByteArray &text, double value)
{
    std::array<char, 32> digits{};
    const auto result = std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0);
    text.append(digits.data(), result.ptr - digits.data());
}

QString withSubscript(const QString &symbol, int link)
{
    return symbol + QChar(u'₁' + link);
}

QString numbersNamed(const QList<int> &numbers, const QString &one, const QString &several)
{
    QStringList runs;
    for (qsizetype first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (numbers.value(last + 1) == numbers[last] + 1)
            ++last;
        runs << (first == last ? QString::number(numbers[first])
                               : QString("%1–%2").arg(numbers[first]).arg(numbers[last]));
    }
    return (numbers.size() == 1 ? one : several).arg(runs.join(", "));
}

} // namespace pendula
