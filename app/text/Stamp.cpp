#include "app/text/Stamp.h"

#include <QRegularExpression>
#include <QTime>

#include <cmath>

namespace pendula {

std::optional<Stamp> readStamp(const QString &text)
{
    // QTime reads only one known form at a time, and no finer than milliseconds.
    static const QRegularExpression form(
        R"(^\[?(?:(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|(?:\pL{3,9},? )?(?:\d\d?[- ]\pL{3,9}|\pL{3,9} \d\d?)(?:,?[- ]\d{4})?),?[T _])?)"
        R"((?:(\d\d?):)?(\d{1,3}):(\d\d)(?:[.,](\d+)|:(\d{3}))?)"
        R"((?:\s?([AP])\.?M\.?)?(?:\s?(?:Z|UTC|GMT)?(?:[-+]\d\d:?\d\d)?)\]?$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    // Finland and Italy put points between the parts.
    static const QRegularExpression points(R"(^(\d\d?)\.(\d\d)\.(\d\d,\d+)$)");
    if (text.count(u'.') == 2 && text.contains(points))
        return readStamp(QString(text).replace(u'.', u':'));
    enum Part { Hours = 1, Minutes, Seconds, Decimals, Milliseconds, Noon };
    const QRegularExpressionMatch match =
        text.contains(u':') ? form.match(text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    const auto number = [&](Part part) { return match.capturedView(part).toInt(); };
    int hours = number(Hours);
    if (match.hasCaptured(Noon))
        hours = hours % 12 + (match.captured(Noon).toUpper() == u'P' ? 12 : 0);
    // A stopwatch's minutes may pass sixty.
    const QTime time(hours, match.hasCaptured(Hours) ? number(Minutes) : 0, number(Seconds));
    if (!time.isValid() || (match.hasCaptured(Noon) && !match.hasCaptured(Hours)))
        return std::nullopt;
    const int whole =
        QTime(0, 0).secsTo(time) + (match.hasCaptured(Hours) ? 0 : 60 * number(Minutes));
    const QStringView digits =
        match.capturedView(match.hasCaptured(Decimals) ? Decimals : Milliseconds).left(9);
    const double scale = std::pow(10, digits.size());
    return Stamp{(whole * scale + digits.toInt()) / scale, match.hasCaptured(Hours),
                 !digits.isEmpty()};
}

} // namespace pendula
