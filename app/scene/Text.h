#pragma once

#include <QCoreApplication>

namespace pendula {

/// The translation context of code that is not part of a QObject.
class Text
{
    Q_DECLARE_TR_FUNCTIONS(pendula::Text)
};

[[nodiscard]] inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

} // namespace pendula
