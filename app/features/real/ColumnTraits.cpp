#include "app/features/real/ColumnTraits.h"

#include "app/scene/Notebook.h"
#include "app/text/UnitReader.h"
#include "core/analysis/Spectrum.h"
#include "core/fit/MeasuredSeries.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

/// The first word of `name` that is a unit of time or of an angle, as in `seconds_elapsed`.
QString unitAmongWords(const QString &name)
{
    static const QRegularExpression gap(R"([^\pL°]+|(?<=\p{Ll})(?=\p{Lu}\p{Ll}))");
    static const QRegularExpression otherSense(R"(^(.|min|us|turns?|rotations?)$)",
                                               QRegularExpression::CaseInsensitiveOption);
    for (const QString &word : name.split(gap, Qt::SkipEmptyParts)) {
        const Unit unit = findUnit(word).first;
        if ((unit == Unit::Time || unit == Unit::Angle || unit == Unit::Rate)
            && !word.contains(otherSense))
            return usualSymbol(word);
    }
    return {};
}

ColumnTraits::Kind kindOf(const ColumnTraits &column)
{
    using enum ColumnTraits::Kind;
    const Unit unit = findUnit(column.heading.unit).first;
    static const QStringList foreignUnits{"C", "°C", "F", "°F", "K", "Pa", "hPa", "kPa", "%", "J"};
    if (column.isCalled(
            "uncert|error|±|sigma|absolute acc|energy|momentum|magnitude|ang.*acc|^[dΔ]["
            "xy]$|'$|temperat|humid|pressure|^q[wxyz]$|quatern")
        || foreignUnits.contains(column.heading.unit))
        return Other;
    if (unit == Unit::Rate
        || column.isCalled(
            R"(ang.*(vel|speed|rate)|winkelgeschw|omega|ω|gyr|(\b|_)rate|\bg_?[xyz]$)"
            R"(|^w_?[xyz\d]?$|θ̇|theta.?dot)"))
        return Rate;
    if (column.isCalled(R"(^sin\b)"))
        return Position;
    if (unit == Unit::Speed || column.isCalled("veloc|speed|geschw|vitesse"))
        return Other;
    if (unit == Unit::Acceleration || column.isCalled("acc|beschl|^a_?[xyz]$|g.?force"))
        return Acceleration;
    if (unit == Unit::Force
        || column.isCalled(
            "height|h(ö|oe)he|hauteur|altura|altezza|hoogte|elevation|altitude|depth|"
            "vertical|tension(?!.*volt)|force|kraft|load"))
        return unit == Unit::Angle || column.isCalled("angle") ? Angle
               : column.heading.unit.endsWith(u'V')            ? Unknown
                                                               : Height;
    if (unit == Unit::Angle
        || (unit != Unit::Length
            && column.isCalled(
                "angle|angul|theta|θ|phi|φ|winkel|ângulo|ángulo|angolo|hoek|^(roll|pitch|yaw)$")))
        return Angle;
    if (column.isCalled(R"(^[vp]_?[xy]?\d?$|^r(_\w+)?$|alpha|α|^absolute)"))
        return Doubtful;
    return unit == Unit::Length || unit == Unit::Pixels
                   || column.isCalled("posi|coord|distan|displace|abstand|horizontal")
               ? Position
               : Unknown;
}

void readWords(ColumnTraits &column)
{
    static const QRegularExpression run(
        R"((?:data ?set|run|trial|series|versuch|messung|essai)[ _]*#? *\d+|^latest)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression edges(R"(^[\s:_]+|[\s:_]+$)");
    static const QRegularExpression lastDigit(R"((\d)\D*$)");
    Heading &heading = column.heading;
    column.run = run.match(heading.text).captured();
    heading.name = heading.name.normalized(QString::NormalizationForm_KC).remove(run).remove(edges);
    if (heading.unit.isEmpty())
        heading.unit = unitAmongWords(heading.name);
    column.kind = kindOf(column);
    column.link = lastDigit.match(heading.name).captured(1).toInt();
}

std::vector<double> numbersOf(std::vector<double> values)
{
    std::erase_if(values, [](double value) { return std::isnan(value); });
    return values;
}

/// Whether the readings jump to `value` and back, where they otherwise change little.
bool isMarker(const std::vector<double> &numbers, double value, double usualStep)
{
    std::vector<double> jumps;
    std::vector<double> steps;
    const auto look = [&](std::size_t near, std::size_t far) {
        if (far < numbers.size() && numbers[near] != value && numbers[far] != value) {
            jumps.push_back(std::abs(numbers[near] - value));
            steps.push_back(std::abs(numbers[near] - numbers[far]));
        }
    };
    double sum = 0;
    double squares = 0;
    double others = 0;
    for (std::size_t row = 0; row < numbers.size(); ++row) {
        if (numbers[row] == value) {
            look(row - 1, row - 2);
            look(row + 1, row + 2);
        } else {
            sum += numbers[row];
            squares += numbers[row] * numbers[row];
            ++others;
        }
    }
    const double deviation = std::sqrt(std::abs(squares / others - std::pow(sum / others, 2)));
    return 2 * others > double(numbers.size()) && !jumps.empty()
           && medianOf(jumps) > std::max({4 * medianOf(steps), 4 * usualStep, 0.5 * deviation});
}

void takeOutMarkers(ColumnTraits &column, std::vector<double> &numbers)
{
    constexpr int fewestRows = 20;
    if (numbers.size() < fewestRows)
        return;
    const auto [least, most] = std::ranges::minmax(numbers);
    for (const double value : {least, most, 0.0, -1.0}) {
        if (isMarker(numbers, value, column.step)) {
            column.markers[value] = static_cast<int>(std::erase(numbers, value));
            std::ranges::replace(column.values, value, NAN);
        }
    }
}

/// Finds whether it goes as a clock does. A few steps back are slips, or the starts of further
/// runs.
void describeSteps(ColumnTraits &column, const std::vector<double> &numbers)
{
    std::vector<double> rises;
    std::vector<double> falls;
    for (std::size_t row = 1; row < numbers.size(); ++row) {
        if (const double step = numbers[row] - numbers[row - 1]; step != 0)
            (step > 0 ? rises : falls).push_back(std::abs(step));
    }
    column.falls = falls.size() > rises.size();
    if (column.falls)
        std::swap(rises, falls);
    column.restarts = static_cast<int>(falls.size());
    column.step = medianOf(rises);
    column.stepsInARow = double(rises.size() + falls.size()) / double(numbers.size() - 1);
    column.rises = rises.size() >= std::min<std::size_t>(4, numbers.size() - 1)
                   && falls.size() * 10 <= rises.size();
}

void describeNumbers(ColumnTraits &column)
{
    std::vector<double> numbers = numbersOf(column.values);
    if (numbers.size() < 3)
        return;
    describeSteps(column, numbers);
    column.isWhole =
        std::ranges::all_of(numbers, [](double value) { return value == std::floor(value); });
    if (column.rises)
        return;
    takeOutMarkers(column, numbers);
    column.mean = meanOf(numbers);
    column.range = quantileOf(numbers, 0.998) - quantileOf(numbers, 0.002);
    if (column.range == 0)
        return;

    constexpr std::size_t mostRows = 1 << 16;
    const auto skipped = std::ptrdiff_t(numbers.size() - std::min(numbers.size(), mostRows)) / 2;
    const double deviation = deviationOf(numbers);
    const Spectrum spectrum = spectrumOf({numbers.begin() + skipped, numbers.end() - skipped}, 1);
    if (!spectrum.peaks.empty()) {
        column.frequency = spectrum.peaks.front().frequency;
        column.strength = spectrum.peaks.front().amplitude;
    }
    column.isSmooth = column.step * column.stepsInARow < 0.6 * deviation
                      && 6 * column.restarts > column.stepsInARow * double(numbers.size())
                      && column.strength > 0.5 * deviation;
}

/// The part of `other` that goes in step with `column`, as a multiple of it.
double slopeOn(const ColumnTraits &column, const ColumnTraits &other)
{
    double both = 0;
    double own = 0;
    for (std::size_t row = 0; row < column.values.size(); ++row) {
        if (const double value = column.values[row] - column.mean;
            std::isfinite(value + other.values[row])) {
            both += value * (other.values[row] - other.mean);
            own += value * value;
        }
    }
    return own > 0 ? both / own : 0;
}

void findGain(ColumnTraits &column, const std::vector<ColumnTraits> &all)
{
    using enum ColumnTraits::Kind;
    // An angle with a wider range may have wrapped round.
    const auto isSensed = [](const ColumnTraits &each) {
        return each.isAxis() && each.range > 0 && !each.rises
               && (each.kind == Rate || each.kind == Acceleration || each.kind == Unknown
                   || (each.kind == Angle && each.range < 170));
    };
    for (const ColumnTraits &other : all) {
        if (&other != &column && isSensed(column) && isSensed(other) && other.kind == column.kind
            && other.heading.unit == column.heading.unit && other.run == column.run
            && other.link == column.link && other.strength <= column.strength)
            column.gain = std::hypot(column.gain, slopeOn(column, other));
    }
}

} // namespace

bool ColumnTraits::isScaled() const
{
    static const QRegularExpression factor(
        R"((\b[x×*]|[ )][×*/]) ?10+\b|[(\[] ?(0[.,]0*1|1/10+|10\S*) ?[\pL°])");
    return heading.text.contains(factor);
}

bool ColumnTraits::isCalled(const char *pattern) const
{
    return heading.name.contains(
        QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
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

Survey::Survey(const NumberTable &numbers) : table(numbers)
{
    for (const NumberTable::Column &column : table.columns) {
        ColumnTraits traits{.place = static_cast<int>(columns.size()),
                            .heading = static_cast<const Heading &>(column),
                            .isClock = column.isClock,
                            .values = column.values};
        readWords(traits);
        describeNumbers(traits);
        columns.push_back(std::move(traits));
    }
    for (ColumnTraits &column : columns)
        findGain(column, columns);
}

bool looksLikeMotion(const NumberTable &table)
{
    constexpr int fewestRows = 40;
    if (table.rowCount() < fewestRows || table.rowCount() > maxTrials)
        return table.rowCount() > maxTrials;
    // A tone, which scatter has not; or else a steady clock.
    return std::ranges::any_of(Survey(table).columns, [&](const ColumnTraits &column) {
        return column.rises ? column.isCalled("time|^t$") && table.rowCount() > 5 * fewestRows
                            : column.isSmooth;
    });
}

} // namespace pendula
