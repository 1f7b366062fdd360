#pragma once

#include "app/platform/Storage.h"

#include <QDateTime>

namespace pendula {

/// The open scene as releases up to 0.1 kept it: four keys in one group of the settings.
struct SceneInSettings {
    QByteArray current;
    QByteArray saved;
    QString path;
    qint64 time; ///< s since the epoch

    [[nodiscard]] static std::optional<SceneInSettings> read(const Settings &settings,
                                                             const QString &group)
    {
        const auto text = [&](const char *name) { return settings.value(group + name).toString(); };
        if (!settings.value(group + "/current").isValid())
            return std::nullopt;
        return SceneInSettings{
            text("/current").toUtf8(), text("/saved").toUtf8(), text("/path"),
            settings.value(group + "/time", QDateTime::currentSecsSinceEpoch()).toLongLong()};
    }

    static void remove(Settings &settings, const QString &group)
    {
        for (const char *name : {"/current", "/saved", "/path", "/time"})
            settings.remove(group + name);
    }
};

} // namespace pendula
