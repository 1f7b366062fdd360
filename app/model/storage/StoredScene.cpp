#include "app/model/storage/StoredScene.h"

#include "app/files/SceneFile.h"
#include "app/files/migrations/SceneInSettings.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

// The keys and names in this file are stored on users' machines; never rename one.

namespace pendula {
namespace {

/// An item is three JSON texts: a heading, the scene, and the scene as it was saved. This stands
/// between them, since JSON never has it.
constexpr char pageBreak = '\f';

Shelf shelfOfPlaces(const Settings &settings)
{
    return Shelf(settings.shelfLocation("open"));
}

QByteArray itemOf(const QJsonObject &heading, const QByteArray &current, const QByteArray &saved)
{
    return QJsonDocument(heading).toJson() + pageBreak + current + pageBreak + saved;
}

} // namespace

QByteArray StoredScene::format(const DatedContent &kept)
{
    const Document::Content &content = kept.content;
    const SceneFile current{.scene = content.scene,
                            .title = content.title,
                            .draft = content.draft,
                            .origin = content.origin};
    const QJsonObject heading{{"path", content.path},
                              {"hand_in", content.isHandIn},
                              {"time", double(kept.time.toMSecsSinceEpoch()) / 1000}};
    return itemOf(heading, formatScene(current), formatScene({content.saved}));
}

DatedContent StoredScene::parse(const QByteArray &item)
{
    const QByteArrayList parts = item.split(pageBreak);
    const QJsonObject heading = QJsonDocument::fromJson(parts.first()).object();
    const SceneFile current = parseScene(parts.value(1));
    const SceneFile saved = parseScene(parts.value(2));
    return {{current.scene, saved.scene, current.title, heading["path"].toString(), current.draft,
             heading["hand_in"].toBool(), current.origin},
            QDateTime::fromMSecsSinceEpoch(qRound64(1000 * heading["time"].toDouble()))};
}

StoredScene::StoredScene(Settings &settings, int number)
    : m_settings(settings), m_number(number), m_shelf(shelfOfPlaces(settings)),
      m_lock(settings, number)
{
}

QList<int> StoredScene::numbersIn(const Settings &settings)
{
    static const QRegularExpression place(R"(^scene(\d*)(/current)?$)");
    QStringList names = settings.keys();
    for (const Shelf::Item &item : shelfOfPlaces(settings).items())
        names << item.name;
    QSet<int> numbers;
    for (const QString &name : names.filter(place))
        numbers << std::max(1, place.match(name).captured(1).toInt());
    return numbers.values();
}

QList<DatedContent> StoredScene::read() const
{
    QList<DatedContent> kept;
    for (const QByteArray &item : items())
        kept << parse(item);
    if (kept.size() > 1 && kept.last().time > kept.first().time)
        kept.swapItemsAt(0, 1);
    return kept;
}

void StoredScene::write(const DatedContent &kept)
{
    m_shelf.write(placeGroup(m_number), format(kept));
    SceneInSettings::remove(m_settings, placeGroup(m_number));
}

void StoredScene::clear()
{
    m_shelf.remove(placeGroup(m_number));
    SceneInSettings::remove(m_settings, placeGroup(m_number));
    m_settings.remove(key("suspicion"));
}

QString StoredScene::setAsideUnreadable()
{
    const QString name = placeGroup(m_number) + ".unreadable";
    m_shelf.write(name, items().join(pageBreak));
    return m_shelf.locationOf(name);
}

QByteArrayList StoredScene::items() const
{
    QByteArrayList items{m_shelf.read(placeGroup(m_number))};
    if (const auto old = SceneInSettings::read(m_settings, placeGroup(m_number)))
        items << itemOf({{"path", old->path}, {"time", old->time}}, old->current, old->saved);
    items.removeAll(QByteArray());
    return items;
}

} // namespace pendula
