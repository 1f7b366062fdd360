#include "app/model/SettingsWriter.h"

#include "app/model/Preferences.h"
#include "app/model/StoredScene.h"

namespace pendula {

void SettingsWriter::hand(Order order)
{
    const QMutexLocker handing(&m_handing);
    if (m_order) {
        m_order->preferences.insert(order.preferences);
        order.preferences = m_order->preferences;
    }
    m_order = std::move(order);
}

bool SettingsWriter::write()
{
    const QMutexLocker writing(&m_writing);
    QMutexLocker handing(&m_handing);
    const std::optional<Order> order = std::exchange(m_order, std::nullopt);
    handing.unlock();
    if (!order)
        return m_hasWritten;

    Settings settings(m_file);
    for (auto [key, value] : order->preferences.asKeyValueRange()) {
        if (key == "recentFiles")
            settings.setValue(
                key, mergedRecentFiles(value.toStringList(), settings.value(key).toStringList()));
        else
            settings.setValue(key, value);
    }
    StoredScene place(settings, m_place);
    place.write(order->content);
    place.setSuspicion(order->suspicion);
    m_hasWritten = settings.sync();
    return m_hasWritten;
}

} // namespace pendula
