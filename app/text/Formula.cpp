#include "app/text/Formula.h"

#include "app/text/Error.h"
#include "app/text/Notation.h"
#include "app/text/Text.h"
#include "core/Chain.h"

#include <QRegularExpression>
#include <muParser.h>

#include <cmath>

namespace pendula {
namespace {

/// Typographic signs, as plain ones.
QString inPlainSigns(QString text)
{
    text.replace(u'π', " pi ").replace(u'√', " sqrt ").replace(u'²', "^2").replace(u'³', "^3");
    return text.replace(u'−', u'-')
        .replace(u'–', u'-')
        .replace(u'×', u'*')
        .replace(u'·', u'*')
        .replace(u'÷', u'/');
}

const QRegularExpression &formulaToken()
{
    static const QRegularExpression token(R"((?<digits>[\d.,]+)(?<exponent>[eE][-+]?\d+)?)"
                                          R"(|(?<sign>[-+*/^()]))"
                                          R"(|(?<word>π|\pL(?:(?!π)[\pL\d_₁-₅])*|\S))");
    return token;
}

bool isFunctionName(const QString &word)
{
    static const QStringList functions{"sqrt", "abs", "sin", "cos", "tan", "exp", "ln", "log10"};
    return functions.contains(word, Qt::CaseInsensitive);
}

} // namespace

Formula::Formula(const QString &text, bool decimalComma, const Lookup &lookup, const QString &typed)
    : m_parser(std::make_unique<mu::Parser>())
{
    const QString &original = typed.isEmpty() ? text : typed;
    checkLength(original);
    const QString formula = translate(inPlainSigns(withPlainOperators(withPlainCharacters(text))),
                                      decimalComma, lookup);
    if (formula.isEmpty())
        throw InputError(Text::tr("a number is needed"));

    try {
        m_parser->DefineConst("pi", pi); // muparser's own has only 12 decimals.
        m_values.resize(m_keys.size());
        for (int index = 0; index < m_keys.size(); ++index)
            m_parser->DefineVar(QStringLiteral("v%1").arg(index).toStdString(), &m_values[index]);
        m_parser->SetExpr(formula.toStdString());
        m_parser->Eval();
    } catch (const mu::ParserError &error) {
        const bool cutShort =
            error.GetCode() == mu::ecUNEXPECTED_EOF || error.GetCode() == mu::ecMISSING_PARENS;
        throw InputError(
            (cutShort ? Text::tr("%1 is unfinished") : Text::tr("%1 cannot be read as a number"))
                .arg(quoted(original.simplified())));
    }
}

Formula::~Formula() = default;

void Formula::checkLength(const QString &text)
{
    if (text.size() > maxExpressionLength)
        throw InputError(Text::tr("it is longer than %1 characters").arg(maxExpressionLength));
}

QString Formula::withDecimalPoints(const QString &text, bool decimalComma)
{
    return replaced(text, formulaToken(), [&](const QRegularExpressionMatch &match) -> QString {
        if (!match.hasCaptured("digits"))
            return match.captured();
        return withDecimalPoint(match.captured("digits"), decimalComma)
               + match.captured("exponent");
    });
}

QString Formula::withWords(const QString &text, const Lookup &rename)
{
    return replaced(text, formulaToken(), [&](const QRegularExpressionMatch &match) {
        const QString word = match.captured();
        return match.hasCaptured("word") && !isFunctionName(word) ? rename(word) : word;
    });
}

std::optional<double> Formula::evaluate(const QMap<QString, double> &values)
{
    for (int index = 0; index < m_keys.size(); ++index) {
        if (!values.contains(m_keys[index]))
            return std::nullopt;
        m_values[index] = values[m_keys[index]];
    }
    const double result = m_parser->Eval();
    return std::isfinite(result) ? std::optional(result) : std::nullopt;
}

double Formula::effectOf(const QString &key, double error, QMap<QString, double> values)
{
    const double value = values[key];
    const double step = std::max(1e-4 * error, 1e-7 * std::abs(value));
    const auto resultAt = [&](double offset) {
        values[key] = value + offset;
        return evaluate(values).value_or(NAN);
    };
    return error == 0 ? 0 : (resultAt(step) - resultAt(-step)) / (2 * step) * error;
}

/// Rewrites the text as muparser reads it, and refuses all else that muparser would accept.
QString Formula::translate(const QString &text, bool decimalComma, const Lookup &lookup)
{
    QString formula;
    bool afterValue = false;
    QString lastSign;
    for (const QRegularExpressionMatch &match : formulaToken().globalMatch(text)) {
        QString part = match.captured().toLower();
        const bool isFunction = isFunctionName(part);
        if (match.hasCaptured("digits")) {
            part = withDecimalPoint(match.captured("digits"), decimalComma)
                   + match.captured("exponent");
        } else if (part == "pi") {
            m_mentionsPi = true;
        } else if (match.hasCaptured("word") && !isFunction) {
            m_keys << lookup(match.captured());
            part = u'v' + QString::number(m_keys.size() - 1);
        }

        if (afterValue && (match.hasCaptured("word") || part == u'(')) {
            if (lastSign == u'/')
                throw InputError(Text::tr("it is unclear how much is divided by: add brackets"));
            formula += u'*';
        } else if (afterValue) {
            formula += u' '; // Keeps "1 2" from becoming twelve.
        }
        formula += part;
        afterValue = match.hasCaptured("sign") ? part == u')' : !isFunction;
        if (match.hasCaptured("sign"))
            lastSign = part;
    }
    return formula;
}

} // namespace pendula
