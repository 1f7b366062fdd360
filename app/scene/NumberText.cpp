#include "app/scene/NumberText.h"

#include <QLocale>

#include <charconv>
#include <cmath>

namespace pendula {
namespace {

QString localised(QString number)
{
    return number.replace(u'.', QLocale().decimalPoint()).replace(u'-', u'−');
}

} // namespace

QString fixedText(double value, int decimals)
{
    if (std::abs(value) >= 1e7)
        return scientificText(value, 2);
    const QString digits = QString::number(std::abs(value), 'f', decimals);
    return localised(value < 0 && digits.toDouble() != 0 ? u'-' + digits : digits);
}

QString settingText(double value, int minDecimals)
{
    const double rounded = QString::number(value, 'g', 6).toDouble();
    if (rounded != 0 && std::abs(rounded) < 1e-4)
        return localised(QString::number(rounded, 'g', 6).replace("e-0", "e-"));
    const QString shortest = QString::number(rounded, 'f', QLocale::FloatingPointShortest);
    const auto decimals = static_cast<int>(shortest.section(u'.', 1).size());
    return fixedText(rounded, std::max(decimals, minDecimals));
}

QString scientificText(double value, int decimals)
{
    if (value == 0)
        return QStringLiteral("0");
    const QStringList parts = QString::number(value, 'e', decimals).split(u'e');
    QString power;
    for (const QChar character : QString::number(parts.last().toInt()))
        power += character == u'-' ? u'⁻' : u"⁰¹²³⁴⁵⁶⁷⁸⁹"[character.digitValue()];
    return localised(parts.first()) + "×10" + power;
}

QByteArray exactText(double value)
{
    std::array<char, 32> digits{};
    const auto result = std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0);
    return {digits.data(), result.ptr - digits.data()};
}

QString withSubscript(const QString &symbol, int link)
{
    return symbol + QChar(u'₁' + link);
}

} // namespace pendula
