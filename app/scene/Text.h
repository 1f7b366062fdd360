#pragma once

#include <QCoreApplication>
#include <QRegularExpression>

namespace pendula {

/// The translation context of code that is not part of a QObject.
class Text
{
    Q_DECLARE_TR_FUNCTIONS(pendula::Text)
};

/// A user's text on one line, without the control characters that XML forbids and fonts lack.
[[nodiscard]] inline QString printable(QString text)
{
    static const QRegularExpression unprintable(R"([\p{Cc}\x{fffe}\x{ffff}])");
    return text.replace(unprintable, " ").simplified();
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
