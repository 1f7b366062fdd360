#include "app/text/AboutText.h"

#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QRegularExpression>

namespace pendula {

QStringList paragraphsOf(const QString &text)
{
    static const QRegularExpression blankLine(R"(\R\s*\R)");
    QStringList paragraphs;
    for (const QString &part : text.trimmed().split(blankLine, Qt::SkipEmptyParts)) {
        if (part.size() > longestParagraph)
            throw InputError(Text::tr("a paragraph may have %1 characters").arg(longestParagraph));
        paragraphs << part.trimmed();
    }
    if (paragraphs.size() > mostParagraphs)
        throw InputError(Text::tr("it may have %1 paragraphs").arg(mostParagraphs));
    return paragraphs;
}

QString headingOf(const QString &paragraph)
{
    return paragraph.startsWith("# ") ? paragraph.mid(2) : QString();
}

QString equationOf(const QString &paragraph)
{
    static const QRegularExpression equation(R"(^\$\$([^$]+)\$\$$)");
    return equation.match(paragraph).captured(1).trimmed();
}

QString htmlOf(const QString &paragraph)
{
    static const QRegularExpression symbol(
        R"(\$(\pL+)(?:_\{?(?:(\pL+)|(\d+))\}?)?(?:\^\{?([-−]?\w+)\}?)?\$)");
    static const QRegularExpression emptyScript("<(su[bp])></\\1>");
    static const QRegularExpression term(R"(\*\*(\pL[^*]*)\*\*)");
    return paragraph.toHtmlEscaped()
        .replace(symbol, R"(<i>\1<sub>\2</sub></i><sub>\3</sub><sup>\4</sup>)")
        .remove(emptyScript)
        .replace(term, R"(<b>\1</b>)")
        .replace(u'\n', "<br>");
}

} // namespace pendula
