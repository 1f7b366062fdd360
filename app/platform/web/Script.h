#pragma once

#include <QString>

#include <emscripten/val.h>

namespace pendula::web {

/// The object of resources/web/host.js. Only the window's thread may use it.
[[nodiscard]] inline emscripten::val host()
{
    return emscripten::val::global("pendulaHost");
}

[[nodiscard]] inline emscripten::val toScript(const QString &text)
{
    return emscripten::val::u8string(text.toUtf8().constData());
}

/// Empty for null.
[[nodiscard]] inline QString fromScript(const emscripten::val &text)
{
    return text.isString() ? QString::fromStdString(text.as<std::string>()) : QString();
}

} // namespace pendula::web
