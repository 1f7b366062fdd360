#include "app/drawing/SvgText.h"

#include "app/drawing/Palette.h"
#include "app/drawing/Symbols.h"

#include <QRegularExpression>

namespace pendula {

QString svgStandIn(const QString &text, Qt::Alignment anchor)
{
    const char *side =
        anchor & Qt::AlignRight ? "end" : (anchor & Qt::AlignHCenter ? "middle" : "start");
    return side + ('X' + text.toUtf8().toHex());
}

QByteArray withSvgTexts(const QByteArray &svg)
{
    static const QRegularExpression standIn(">(start|middle|end)X([0-9a-f]*)</text>");
    const QString source = QString::fromUtf8(svg);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : standIn.globalMatch(source)) {
        const QString text = QString::fromUtf8(QByteArray::fromHex(match.captured(2).toLatin1()));
        result += QStringView(source).sliced(done, match.capturedStart() - done);
        result += " text-anchor=\"" + match.captured(1) + "\">";
        for (const TextRun &run : runsOf(text))
            result += run.isSymbol ? "<tspan font-style=\"italic\">" + run.text + "</tspan>"
                                   : run.text.toHtmlEscaped();
        result += "</text>";
        done = match.capturedEnd();
    }
    result += QStringView(source).sliced(done);
    const QString family = "font-family=\"" + fontFamily;
    return result.replace(family + u'"', family + ", Arial, Helvetica, sans-serif\"").toUtf8();
}

} // namespace pendula
