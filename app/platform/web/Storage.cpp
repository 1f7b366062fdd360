#include "app/platform/Storage.h"

#include "app/platform/web/Script.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QJsonArray>
#include <QJsonDocument>

// Local storage is small, but it is written at once, and every tab sees the same. So nothing is on
// its way when a lid or a tab closes. Each value is JSON, in a list.

namespace pendula {
namespace {

using emscripten::val;
using web::toScript;

const QString settingsPrefix = "settings/";

QStringList storedKeys(const QString &prefix)
{
    return web::fromScript(web::host()["storage"].call<val>("keys", toScript(prefix)))
        .split(u'\n', Qt::SkipEmptyParts);
}

QJsonArray stored(const QString &key)
{
    const val json = web::host()["storage"].call<val>("get", toScript(key));
    return QJsonDocument::fromJson(web::fromScript(json).toUtf8()).array();
}

bool store(const QString &key, const QJsonArray &values)
{
    const QString json = QString::fromUtf8(QJsonDocument(values).toJson(QJsonDocument::Compact));
    return web::host()["storage"].call<bool>("set", toScript(key), toScript(json));
}

void unstore(const QString &key)
{
    web::host()["storage"].call<void>("remove", toScript(key));
}

QString fullText()
{
    return Text::tr("The browser’s storage is full, or turned off");
}

} // namespace

struct Settings::Parts {
    bool hasFailed = false;
};

Settings::Settings(const QString & /*file*/) : m_parts(std::make_unique<Parts>()) {}

Settings::~Settings() = default;

bool Settings::workInBackground()
{
    return false;
}

QString Settings::shelfLocation(const QString &name) const
{
    return name + u'/';
}

QStringList Settings::keys() const
{
    return storedKeys(settingsPrefix);
}

QVariant Settings::value(const QString &key, const QVariant &otherwise) const
{
    const QJsonArray values = stored(settingsPrefix + key);
    return values.isEmpty() ? otherwise : values.first().toVariant();
}

void Settings::setValue(const QString &key, const QVariant &value)
{
    if (!store(settingsPrefix + key, {QJsonValue::fromVariant(value)}))
        m_parts->hasFailed = true;
}

void Settings::remove(const QString &key)
{
    unstore(settingsPrefix + key);
}

QString Settings::sync()
{
    return std::exchange(m_parts->hasFailed, false) ? fullText() : QString();
}

struct PlaceLock::Parts {
    int number;
};

PlaceLock::PlaceLock(const Settings & /*settings*/, int number)
    : m_parts(std::make_unique<Parts>(Parts{number}))
{
}

PlaceLock::~PlaceLock() = default;

int PlaceLock::firstChoice(const Settings & /*settings*/)
{
    return web::host()["place"].as<int>(); // The page has locked it already.
}

PlaceLock::Claim PlaceLock::claim()
{
    return web::host().call<bool>("isAnotherTabsPlace", m_parts->number) ? Claim::AnotherWindow
                                                                         : Claim::Ours;
}

qint64 Shelf::capacity()
{
    return 2'000'000; // Of about five million.
}

QString Shelf::locationOf(const QString &name) const
{
    return Text::tr("the browser’s storage, as %1").arg(m_location + name);
}

QList<Shelf::Item> Shelf::items() const
{
    QList<Item> items;
    for (const QString &name : storedKeys(m_location)) {
        const QJsonArray values = stored(m_location + name);
        items << Item{name, values.at(1).toString().size(),
                      QDateTime::fromMSecsSinceEpoch(values.at(0).toInteger())};
    }
    return items;
}

QByteArray Shelf::read(const QString &name) const
{
    return stored(m_location + name).at(1).toString().toUtf8();
}

void Shelf::write(const QString &name, const QByteArray &text) const
{
    if (!store(m_location + name, {QDateTime::currentMSecsSinceEpoch(), QString::fromUtf8(text)}))
        throw Error(fullText());
}

void Shelf::remove(const QString &name) const
{
    unstore(m_location + name);
}

} // namespace pendula
