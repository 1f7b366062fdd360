#pragma once

#include "app/text/Letters.h"
#include "app/text/Translation.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace pendula {

/// The translation context of code that is not part of a QObject.
class Text
{
    Q_DECLARE_TR_FUNCTIONS(pendula::Text)
};

[[nodiscard]] inline QString inMidSentence(const QString &label)
{
    //: Write "same" if a noun keeps its capital within a sentence, as in German, and else "lower".
    return Text::tr("lower", "letter case") == "lower" ? label.toLower() : label;
}

/// A user's text on one line, without the control characters that XML forbids and fonts lack.
[[nodiscard]] inline QString printable(QString text)
{
    static const QRegularExpression unprintable(R"([\p{Cc}\x{fffe}\x{ffff}])");
    noteLettersOf(text);
    return text.replace(unprintable, " ").simplified();
}

/// With `standIn` for each character that some system forbids in the name of a file.
[[nodiscard]] inline QString fitForFileName(QString text, const QString &standIn)
{
    static const QRegularExpression forbidden(R"([/\\:*?"<>|\p{Cc}]|^[.\s]+)");
    return text.replace(forbidden, standIn);
}

/// With no-break spaces, so that no line ends between a number and its unit, around ±, or within a
/// sum. It has as many characters as `text`.
[[nodiscard]] inline QString withUnitsAttached(QString text)
{
    static const QRegularExpression gap(
        R"((?<=[\dπ⁰¹²³⁴-⁹]) (?=%|(kg|[cm]?m|m?s|J|N|Hz|rad|MB|px|per s)\b)|(?<=\bper) (?=s\b))"
        R"(|(?<=\S) (?=[±=×÷+−≈/] )|(?<= [±=×÷+−≈/]) |(?<=\b(?:sin|cos)) )");
    return text.replace(gap, QChar(QChar::Nbsp));
}

/// For the screen, this adds invisible joiners too, so that m/s² and 2π√(L/g) stay whole.
[[nodiscard]] inline QString unbroken(const QString &text)
{
    static const QRegularExpression inWord(
        R"((?<=[\w)²π]/)(?=(s|g|L|rad|kg|m)(?![a-z/.])|[\d(]|\w+\()|(?<=√)(?=\S)|(?<=[\dπ)])(?=[√(]))");
    return withUnitsAttached(text).replace(inWord, QChar(0x2060));
}

/// `text` with each match of `pattern` replaced by what `replacement` makes of that match.
template <typename Replacement>
[[nodiscard]] QString replaced(const QString &text, const QRegularExpression &pattern,
                               Replacement replacement)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + replacement(match);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

[[nodiscard]] inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

} // namespace pendula
