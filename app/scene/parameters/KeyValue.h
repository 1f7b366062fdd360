#pragma once

#include "app/scene/parameters/Parameter.h"

#include <QJsonObject>

namespace pendula {

/// The start of a key that sets pendulum B alone.
inline constexpr QLatin1StringView overridePrefix("b.");

/// The row for a key that a user gave, in any letter case. Throws InputError, naming the nearest.
[[nodiscard]] const Parameter &findParameter(const QString &key, const QString &prefix = {});

/// Sets `KEY` or `b.KEY`, in any letter case, from text in a file or a flag.
/// Throws InputError, quoting the key, and then leaves the scene as it was.
void assign(Scene &scene, const QString &key, const QString &text);

/// Takes the key and the value as one text, `KEY=VALUE`.
void assign(Scene &scene, const QString &assignment);

/// The defaults, with each `KEY=VALUE` set. Throws InputError.
[[nodiscard]] Scene sceneWith(const QStringList &settings);

/// Each `KEY=VALUE` that differs from the default and is not hidden, with exact digits, sorted.
/// The layout is left out, since it changes no result.
[[nodiscard]] QStringList settingsOf(const Scene &scene);

/// An object of parameters as sorted texts of the form `KEY=VALUE`, each of which is valid.
[[nodiscard]] QStringList readSettings(const QJsonValue &json);
[[nodiscard]] QJsonObject settingsJson(const QStringList &settings);

} // namespace pendula
