#include "app/scene/NotebookColumn.h"

#include "app/scene/Error.h"
#include "app/scene/KeyValue.h"
#include "app/scene/NumberText.h"
#include "app/scene/Parameter.h"
#include "app/scene/Quantity.h"
#include "app/scene/Text.h"

#include <QRegularExpression>

#include <cmath>

namespace pendula {
namespace {

std::vector<Recordable> makeRecordables()
{
    const auto ofQuantity = [](const char *key, const char *source, const QString &symbol,
                               const QString &label) {
        const Quantity &row = quantity(source);
        return Recordable{key, symbol, label, row.unit, row.wraps(), -1, false, row.key};
    };
    std::vector<Recordable> table{
        {"period", "T", Text::tr("Period"), Unit::Time},
        {"b_period", Text::tr("T of B"), Text::tr("Period of B"), Unit::Time},
        {"stopwatch", Text::tr("Watch"), Text::tr("Stopwatch"), Unit::Time},
        {"ruler", Text::tr("Ruler"), Text::tr("Ruler"), Unit::Length},
        {"protractor", Text::tr("Arm"), Text::tr("Protractor"), Unit::Angle, true},
        ofQuantity("t", "t", "t", Text::tr("Time")),
        ofQuantity("angle", "theta1", Text::tr("θ₁ now"), Text::tr("Present angle of rod 1")),
        ofQuantity("speed", "speed5", "v", Text::tr("Tip speed")),
        ofQuantity("energy", "energy", "E", Text::tr("Energy")),
        ofQuantity("energy_error", "energy_error", Text::tr("Error"), Text::tr("Energy error")),
        {"split", Text::tr("Split"), Text::tr("Split time of A and B"), Unit::Time},
    };
    for (const bool ofB : {false, true}) {
        for (const Parameter &row : parameters()) {
            if (!isRecorded(row) || (ofB && !row.overridable))
                continue;
            const QString symbol = row.symbol.isEmpty() ? row.label : row.symbol;
            table.push_back({ofB ? "b_" + row.key : row.key,
                             ofB ? Text::tr("%1 of B").arg(symbol) : symbol,
                             ofB ? Text::tr("%1 of B").arg(row.label) : row.label, row.unit,
                             row.followsAngleUnit, row.link, true});
        }
    }
    return table;
}

/// A word of a formula is a key, or a symbol with or without its 1: length1, L₁, L1 or L.
const Recordable &namedRecordable(const QString &word)
{
    const QString plain = word.normalized(QString::NormalizationForm_KC);
    for (const Qt::CaseSensitivity exactness : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Recordable &row : recordables()) {
            for (const QString &name :
                 {row.key, row.symbol.normalized(QString::NormalizationForm_KC)}) {
                if (name.compare(plain, exactness) == 0
                    || name.compare(plain + u'1', exactness) == 0)
                    return row;
            }
        }
    }
    QStringList keys;
    for (const Recordable &row : recordables())
        keys << row.key;
    throw InputError(Text::tr("%1 is not a column; the nearest is %2")
                         .arg(quoted(word), quoted(nearestWord(word, keys))));
}

QString keyOfWord(const QString &word)
{
    return namedRecordable(word).key;
}

/// The powers of kg, m and s.
std::array<int, 3> dimensionOf(Unit unit)
{
    static const std::map<Unit, std::array<int, 3>> table{
        {Unit::Mass, {1, 0, 0}},    {Unit::Length, {0, 1, 0}},  {Unit::Time, {0, 0, 1}},
        {Unit::Rate, {0, 0, -1}},   {Unit::Speed, {0, 1, -1}},  {Unit::Acceleration, {0, 1, -2}},
        {Unit::Energy, {1, 2, -2}}, {Unit::Damping, {1, 2, -1}}};
    return table.contains(unit) ? table.at(unit) : std::array<int, 3>();
}

/// Finds the unit from how the result grows when the kilogram, metre or second is made smaller.
/// A formula that mixes dimensions has none.
QString unitOf(Formula &formula)
{
    const auto resultWith = [&](std::size_t base, double scale) {
        QMap<QString, double> values;
        for (const QString &key : formula.variables())
            values[key] = (1.3 + 0.07 * double(formula.variables().indexOf(key)))
                          * std::pow(scale, dimensionOf(namedRecordable(key).unit)[base]);
        return formula.evaluate(values).value_or(NAN);
    };
    const std::array<QString, 3> bases{"kg", "m", "s"};
    QStringList above;
    QStringList below;
    for (std::size_t base = 0; base < bases.size(); ++base) {
        const double halves = 2 * std::log2(resultWith(base, 2) / resultWith(base, 1));
        if (!(std::abs(halves - std::round(halves)) < 1e-6))
            return {};
        const auto count = static_cast<int>(std::abs(std::lround(halves)));
        const bool isRoot = count % 2 == 1;
        const int power = isRoot ? count : count / 2;
        if (count > 0)
            (halves > 0 ? above : below) << (isRoot ? "√" : "") + bases[base]
                                                + (power > 1 ? superscriptText(power) : QString());
    }
    if (below.isEmpty())
        return above.join(u'·');
    return (above.isEmpty() ? "1" : above.join(u'·')) + u'/'
           + (below.size() > 1 ? u'(' + below.join(u'·') + u')' : below.first());
}

} // namespace

const std::vector<Recordable> &recordables()
{
    static const std::vector<Recordable> table = makeRecordables();
    return table;
}

bool isRecorded(const Parameter &row)
{
    return row.section == Section::Links || row.section == Section::Twin
           || (row.overridable && row.kind == Parameter::Kind::Number);
}

NotebookColumn::NotebookColumn(const QString &given, const QList<Trial> &trials, bool degrees)
    : name(given)
{
    if (name.startsWith(u'=')) {
        Formula formula(name.mid(1), false, keyOfWord);
        symbol = name.mid(1)
                     .simplified()
                     .replace(QRegularExpression(R"(\^2(?![\d.]))"), "²")
                     .replace(QRegularExpression(R"(\bpi\b)"), "π");
        inputs = formula.variables();
        unit.text = unitOf(formula);
        for (const Trial &trial : trials)
            values.push_back(formula.evaluate(trial.values));
        return;
    }
    const Recordable &row = namedRecordable(given);
    name = row.key;
    inputs << row.key;
    symbol = row.symbol;
    unit = shownUnit(row.unit, degrees && row.followsAngleUnit);
    isSetting = row.isSetting;
    for (const Trial &trial : trials)
        values.push_back(trial.values.contains(row.key) ? std::optional(trial.values[row.key])
                                                        : std::nullopt);
}

QString NotebookColumn::textAt(int trial) const
{
    if (!values[trial])
        return QStringLiteral("—");
    const double shown = unit.fromSi(*values[trial]);
    // With the digits of the instrument, and no zeros that it never showed.
    static const QMap<QString, int> decimals{
        {"stopwatch", stopwatchDecimals}, {"ruler", rulerDecimals}, {"protractor", 1}};
    if (decimals.contains(name))
        return settingText(shown, decimals[name]);
    return isSetting ? settingText(shown) : measuredText(shown, 6);
}

std::vector<NotebookColumn> notebookColumns(const Notebook &notebook, bool degrees)
{
    std::vector<NotebookColumn> columns;
    for (const QString &name : notebook.layout.columns)
        columns.emplace_back(name, notebook.trials, degrees);
    return columns;
}

QString formulaColumn(const QString &typed)
{
    QString text = typed.trimmed();
    if (text.startsWith(u'='))
        text.remove(0, 1);
    Formula::checkLength(text);
    text = Formula::withDecimalPoints(text.simplified(), NumberStyle::ofField().decimalComma);
    const Formula checked(text, false, keyOfWord);
    return u'=' + text;
}

} // namespace pendula
