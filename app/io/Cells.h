#pragma once

#include <QByteArrayList>

#include <functional>

namespace pendula {

/// Splits a table's UTF-8 text into cells, and gives `take` each line of them, blank lines too. The
/// separator is a tab, a semicolon, a bar, a comma or spaces: the first that the middle lines have.
/// `take` must not throw. Gives the separator. Throws InputError if a comma could as well be a
/// decimal mark.
char splitIntoCells(QByteArray text, const std::function<void(const QByteArrayList &)> &take);

} // namespace pendula
