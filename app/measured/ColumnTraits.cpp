#include "app/measured/ColumnTraits.h"

#include "app/scene/Unit.h"
#include "core/analysis/Spectrum.h"
#include "core/fit/Record.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

ColumnTraits::Kind kindOf(const ColumnTraits &column)
{
    using enum ColumnTraits::Kind;
    const Unit unit = findUnit(column.unit).first;
    if (column.isCalled("uncert|error|±|sigma|absolute|energy|momentum|magnitude|ang.*acc|alpha|α|^"
                        "[dΔ][xy]$|'$"))
        return Other;
    if (unit == Unit::Rate
        || column.isCalled("ang.*(vel|speed|rate)|omega|ω|gyr|\\brate\\b|\\bg[xyz]$|^w\\d?$"))
        return Rate;
    if (unit == Unit::Speed || column.isCalled("veloc|speed|^[vp]_?[xy]?\\d?$|^r(_\\w+)?$"))
        return Other;
    static const QStringList foreignUnits{"N", "C", "°C", "F", "°F", "K", "Pa", "hPa", "kPa", "%"};
    if (foreignUnits.contains(column.unit)
        || column.isCalled("temperat|humid|pressure|tension|^force"))
        return Other;
    if (unit == Unit::Acceleration || column.isCalled("acc|beschl|^a_?[xyz]$|g.?force"))
        return Acceleration;
    if (unit == Unit::Angle
        || column.isCalled("angle|angul|theta|θ|phi|φ|winkel|ângulo|ángulo|angolo|deg"))
        return Angle;
    return unit == Unit::Length || column.isCalled("(^|[\\W_])[xy]($|[\\W_\\d])|posi|coord")
               ? Coordinate
               : Unknown;
}

double quantileOf(std::vector<double> values, double share)
{
    const auto place = values.begin() + std::llround(share * double(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

void describeNumbers(ColumnTraits &column)
{
    std::vector<double> numbers = column.values;
    std::erase_if(numbers, [](double value) { return std::isnan(value); });
    if (numbers.size() < 3)
        return;
    column.mean = meanOf(numbers);
    column.range = quantileOf(numbers, 0.998) - quantileOf(numbers, 0.002);

    std::vector<double> rises;
    std::vector<double> sizes;
    for (std::size_t row = 1; row < numbers.size(); ++row) {
        const double step = numbers[row] - numbers[row - 1];
        sizes.push_back(std::abs(step));
        if (step > 0)
            rises.push_back(step);
    }
    const auto falls = std::ssize(sizes) - std::ssize(rises) - std::ranges::count(sizes, 0.0);
    column.step = medianOf(rises);
    column.largeStep = quantileOf(sizes, 0.9);
    // A few falls are the starts of further runs.
    column.rises = std::ssize(rises) >= std::min<std::ptrdiff_t>(8, std::ssize(sizes))
                   && falls * 100 <= std::ssize(rises);
    if (column.rises || column.range == 0)
        return;

    constexpr std::size_t mostRows = 1 << 16;
    const auto skipped = std::ptrdiff_t(numbers.size() - std::min(numbers.size(), mostRows)) / 2;
    const double deviation = deviationOf(numbers);
    const Spectrum spectrum = spectrumOf({numbers.begin() + skipped, numbers.end() - skipped}, 1);
    if (!spectrum.peaks.empty()) {
        column.frequency = spectrum.peaks.front().frequency;
        column.strength = spectrum.peaks.front().amplitude;
    }
    column.isSmooth = medianOf(sizes) < 0.6 * deviation && 5 * falls > std::ssize(rises)
                      && column.strength > 0.5 * deviation;
}

} // namespace

bool ColumnTraits::isCalled(const char *pattern) const
{
    return name.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

bool ColumnTraits::isQuarterTurnFrom(const ColumnTraits &other) const
{
    double alongChange = 0;
    double changes = 0;
    double others = 0;
    for (std::size_t row = 1; row + 1 < values.size(); ++row) {
        const double change = values[row + 1] - values[row - 1];
        const double value = other.values[row] - other.mean;
        if (std::isfinite(change + value)) {
            alongChange += change * value;
            changes += change * change;
            others += value * value;
        }
    }
    return std::abs(alongChange) > 0.8 * std::sqrt(changes * others);
}

std::vector<ColumnTraits> traitsOf(const NumberTable &table)
{
    static const QRegularExpression lastDigit(R"((\d)\D*$)");
    std::vector<ColumnTraits> all;
    for (const NumberTable::Column &column : table.columns) {
        ColumnTraits traits{static_cast<int>(all.size()),
                            column.name.normalized(QString::NormalizationForm_KC), column.unit,
                            column.values};
        traits.kind = kindOf(traits);
        traits.link = lastDigit.match(traits.name).captured(1).toInt();
        describeNumbers(traits);
        all.push_back(traits);
    }
    return all;
}

} // namespace pendula
