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

[[nodiscard]] inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

} // namespace pendula
