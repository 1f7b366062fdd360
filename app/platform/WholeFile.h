#pragma once

#include <QString>

#include <functional>

class QIODevice;

namespace pendula {

/// Replaces the file at `path` with what `write` produces, whole or not at all. Every file that
/// Pendula leaves is written by this. `write` must use writeAll. Throws Error, naming the file and
/// the cause, and lets through whatever `write` throws.
void replaceFile(const QString &path, const std::function<void(QIODevice &)> &write);

/// Throws Error unless every byte was accepted.
void writeAll(QIODevice &device, QByteArrayView bytes);

/// Throws the Error for a device that has refused a write.
[[noreturn]] void throwWriteError(const QIODevice &device);

} // namespace pendula
