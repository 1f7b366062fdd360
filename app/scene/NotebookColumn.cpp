#include "app/scene/NotebookColumn.h"

#include "app/scene/ColumnWords.h"
#include "app/scene/Error.h"
#include "app/scene/FormulaUnit.h"
#include "app/scene/Notation.h"
#include "app/scene/NumberText.h"
#include "app/scene/Parameter.h"
#include "app/scene/Quantity.h"
#include "app/scene/Text.h"
#include "app/scene/TypedUnits.h"

#include <QRegularExpression>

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
        {"amplitude",
         Text::tr("Amplitude"),
         Text::tr("Amplitude, by the decay meter"),
         Unit::Angle,
         true,
         -1,
         false,
         {},
         2},
        {"decay_constant",
         Text::tr("Decay"),
         Text::tr("Decay constant"),
         Unit::Decay,
         false,
         -1,
         false,
         {},
         2},
        {"q", "Q", Text::tr("Quality factor Q"), Unit::None, false, -1, false, {}, 2},
    };
    for (const bool ofB : {false, true}) {
        for (const Parameter &row : parameters()) {
            if (!isRecorded(row) || (ofB && !row.overridable))
                continue;
            const QString symbol = row.symbol.isEmpty() ? row.label : row.symbol;
            table.push_back({ofB ? "b_" + row.key : row.key,
                             ofB ? Text::tr("%1 of B").arg(symbol) : symbol,
                             ofB ? Text::tr("%1 of B").arg(row.label) : row.label,
                             row.unit,
                             row.followsAngleUnit,
                             row.link,
                             true,
                             {},
                             row.since});
        }
    }
    return table;
}

QString keyOfWord(const QString &word)
{
    return namedRecordable(word).key;
}

/// A formula as files hold it: alike in every language and locale, and in the notation that the
/// first release reads. It may be longer than `typed`.
QString storedFormula(const QString &typed, bool decimalComma)
{
    // A unit ends its whole term, which is not what θ/1° is meant to say.
    static const QRegularExpression perAngle(R"([/÷] ?[\d.,]+ ?(°|º|deg))");
    Formula::checkLength(typed);
    const QString plain = withPlainCharacters(typed);
    if (plain.contains(perAngle))
        throw InputError(Text::tr("it is unclear how much is divided by: add brackets"));
    const QString arithmetic = withPlainOperators(inRadians(plain));
    return Formula::withWords(Formula::withDecimalPoints(arithmetic, decimalComma), storedWord);
}

/// A stored formula as a heading shows it.
QString shownFormula(const QString &stored)
{
    static const QRegularExpression power(R"(\^(-?\d{1,3})(?![\d.eE^]))");
    static const QRegularExpression degrees(R"(\b(\d[\d.]*)/180\*pi\b)");
    static const QRegularExpression piWord(R"(\bpi\b)");
    return replaced(Formula::withWords(stored, shownWord), power,
                    [](const auto &match) { return superscriptText(match.captured(1).toInt()); })
        .replace(degrees, R"(\1°)")
        .replace(piWord, "π")
        .replace(u'.', decimalMark());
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
        const QString stored = storedFormula(given.mid(1), false);
        Formula formula(stored, false, keyOfWord, given.mid(1));
        if (stored.size() <= maxExpressionLength)
            name = u'=' + stored;
        symbol = shownFormula(stored);
        inputs = formula.variables();
        unit.text = formulaUnit(formula);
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

NotebookColumn NotebookColumn::inWords() const
{
    NotebookColumn column = *this;
    if (name == "period")
        column.symbol = namedRecordable(name).label;
    else if (const auto row = std::ranges::find(parameters(), name, &Parameter::key);
             row != parameters().end() && row->simple && row->link < 1)
        column.symbol = row->word;
    return column;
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
    const QString stored = storedFormula(text, NumberStyle::ofField().decimalComma);
    Formula::checkLength(stored);
    const Formula checked(stored, false, keyOfWord, text);
    return u'=' + stored;
}

} // namespace pendula
