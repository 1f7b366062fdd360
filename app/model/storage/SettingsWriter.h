#pragma once

#include "app/model/storage/UnsavedWork.h"

#include <QMutex>
#include <QVariantMap>

namespace pendula {

/// Writes a window's preferences and scene, from any thread. It always writes the latest that it
/// has been handed, so it does not matter which thread comes first.
class SettingsWriter
{
public:
    struct Order {
        QVariantMap preferences;             ///< Only those that have changed.
        std::optional<DatedContent> content; ///< None leaves the stored one as it is.
        int failedStartScore;
    };

    /// `file` is as for Settings, and `place` the number of the window's StoredScene.
    SettingsWriter(QString file, int place) : m_file(std::move(file)), m_place(place) {}

    void hand(Order order);
    /// Gives the reason if something cannot be written.
    QString write();

private:
    QString m_file;
    int m_place;

    QMutex m_handing;
    std::optional<Order> m_order;
    QMutex m_writing;
    QVariantMap m_unwritten; ///< Preferences that are tried again with the next order.
    QString m_trouble;
};

} // namespace pendula
