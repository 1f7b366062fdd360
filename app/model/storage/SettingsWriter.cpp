#include "app/model/storage/SettingsWriter.h"

#include "app/model/Preferences.h"
#include "app/model/storage/StoredScene.h"
#include "app/text/Error.h"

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

QString SettingsWriter::write()
{
    const QMutexLocker writing(&m_writing);
    QMutexLocker handing(&m_handing);
    const std::optional<Order> order = std::exchange(m_order, std::nullopt);
    handing.unlock();
    if (!order)
        return m_trouble;

    Settings settings(m_file);
    m_unwritten.insert(order->preferences);
    for (auto [key, value] : m_unwritten.asKeyValueRange()) {
        if (key == "recentFiles")
            settings.setValue(
                key, mergedRecentFiles(value.toStringList(), settings.value(key).toStringList()));
        else
            settings.setValue(key, value);
    }
    StoredScene place(settings, m_place);
    place.setFailedStartScore(order->failedStartScore);
    m_trouble.clear();
    try {
        if (order->content)
            place.write(*order->content);
    } catch (const Error &error) {
        m_trouble = error.message();
    }
    if (const QString trouble = settings.sync(); trouble.isEmpty())
        m_unwritten.clear();
    else if (m_trouble.isEmpty())
        m_trouble = trouble;
    return m_trouble;
}

} // namespace pendula
