#include "app/model/StoredScene.h"

#include "app/io/SceneFile.h"

#include <QRegularExpression>

namespace pendula {

// The keys in this file are stored on users' machines; never rename one.

StoredScene::StoredScene(Settings &settings, int number)
    : m_settings(settings), m_number(number), m_lock(settings, number)
{
}

QList<int> StoredScene::numbersIn(const Settings &settings)
{
    static const QRegularExpression place(R"(^scene(\d*)/current$)");
    QList<int> numbers;
    for (const QString &key : settings.keys().filter(place))
        numbers << std::max(1, place.match(key).captured(1).toInt());
    return numbers;
}

std::optional<Document::Content> StoredScene::read() const
{
    if (!m_settings.value(key("current")).isValid())
        return std::nullopt;
    const SceneFile current = parseScene(text("current").toUtf8());
    const SceneFile saved = parseScene(text("saved").toUtf8());
    const QString path = text("path");
    return Document::Content{current.scene, saved.scene, current.title, path, current.draft};
}

void StoredScene::write(const Document::Content &content)
{
    const SceneFile current{.scene = content.scene, .title = content.title, .draft = content.draft};
    m_settings.setValue(key("path"), content.path);
    m_settings.setValue(key("saved"), QString::fromUtf8(formatScene({content.saved})));
    m_settings.setValue(key("current"), QString::fromUtf8(formatScene(current)));
    m_settings.setValue(key("time"), QDateTime::currentSecsSinceEpoch());
}

QDateTime StoredScene::time() const
{
    return QDateTime::fromSecsSinceEpoch(
        m_settings.value(key("time"), QDateTime::currentSecsSinceEpoch()).toLongLong());
}

void StoredScene::clear()
{
    for (const char *name : {"path", "current", "saved", "time", "suspicion"})
        m_settings.remove(key(name));
}

void StoredScene::setAsideUnreadable()
{
    m_settings.setValue(key("unreadable"), text("current"));
}

QString StoredScene::text(const char *name) const
{
    return m_settings.value(key(name)).toString();
}

} // namespace pendula
