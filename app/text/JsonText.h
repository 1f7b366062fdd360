#pragma once

#include <QJsonObject>
#include <QStringList>

namespace pendula {

/// The text of a file, in UTF-8 or as its byte-order mark says. Adds to `warnings`, if given, that
/// some bytes were no text.
[[nodiscard]] QString decodeText(const QByteArray &bytes, QStringList *warnings = nullptr);

/// Reads bytes as editors save them. If the JSON is broken, throws InputError with the line and
/// what stands there. Adds to `warnings`, if given, what was lost: bytes that were no text, and
/// values whose key comes again.
[[nodiscard]] QJsonObject parseJsonObject(const QByteArray &bytes, QStringList *warnings = nullptr);

} // namespace pendula
