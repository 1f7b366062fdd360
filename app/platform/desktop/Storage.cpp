#include "app/platform/Storage.h"

#include "app/platform/WholeFile.h"
#include "app/text/Error.h"
#include "app/text/Lists.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QSettings>
#include <QSize>

// QSettings only reads here, since on a full disk it leaves its file empty and reports no error.

namespace pendula {
namespace {

/// A file on Windows too, and not the registry, so that the locks and the shelf can lie beside it.
QString usualIniFile()
{
    const auto format =
        QSysInfo::kernelType() == "linux" ? QSettings::NativeFormat : QSettings::IniFormat;
    return QSettings(format, QSettings::UserScope, "pendula", "pendula").fileName();
}

/// False if some of the file cannot be read.
bool takeInIniFile(const QString &file, QJsonObject &values)
{
    const QSettings ini(file, QSettings::IniFormat);
    for (const QString &key : ini.allKeys()) {
        const QVariant value = ini.value(key);
        values[key] = value.typeId() == QMetaType::QSize
                          ? QJsonArray{value.toSize().width(), value.toSize().height()}
                          : QJsonValue::fromVariant(value);
    }
    return ini.status() == QSettings::NoError;
}

} // namespace

struct Settings::Parts {
    QFileInfo iniFile;
    Shelf folder{iniFile.path()};
    QString name = iniFile.completeBaseName() + ".json";
    QJsonObject values;
    QSet<QString> changedKeys;
    bool hasIniFile = false;
    bool isIniFileSound = true;

    /// Reads them afresh, but for those that have been changed here.
    void read()
    {
        const QJsonObject own =
            std::exchange(values, QJsonDocument::fromJson(folder.read(name)).object());
        hasIniFile = QFile::exists(iniFile.filePath());
        if (hasIniFile && !takeInIniFile(iniFile.filePath(), values))
            isIniFileSound = false; // Qt tells that only at its first reading.
        for (const QString &key : std::as_const(changedKeys))
            values.insert(key, own[key]); // A missing one is undefined, which removes the key.
    }

    /// Once all that could be read of it is stored. A damaged one is kept under another name.
    void retireIniFile() const
    {
        const QString file = iniFile.filePath();
        if (isIniFileSound)
            QFile::remove(file);
        else
            QFile::rename(
                file, file + QDateTime::currentDateTime().toString(".'damaged'-yyyyMMdd-hhmmss"));
    }
};

Settings::Settings(const QString &file)
    : m_parts(std::make_unique<Parts>(Parts{QFileInfo(file.isEmpty() ? usualIniFile() : file)}))
{
    m_parts->read();
}

Settings::~Settings() = default;

bool Settings::workInBackground()
{
    return true;
}

QString Settings::shelfLocation(const QString &name) const
{
    return m_parts->iniFile.dir().filePath(name);
}

QStringList Settings::keys() const
{
    return m_parts->values.keys();
}

QVariant Settings::value(const QString &key, const QVariant &otherwise) const
{
    return m_parts->values.contains(key) ? m_parts->values.value(key).toVariant() : otherwise;
}

void Settings::setValue(const QString &key, const QVariant &value)
{
    if (const auto json = QJsonValue::fromVariant(value); m_parts->values.value(key) != json) {
        m_parts->values.insert(key, json);
        m_parts->changedKeys << key;
    }
}

void Settings::remove(const QString &key)
{
    if (!m_parts->values.take(key).isUndefined())
        m_parts->changedKeys << key;
}

QString Settings::sync()
{
    // Without the lock, the worst is that another window's change of this moment is undone.
    QLockFile lock(shelfLocation(m_parts->name + ".lock"));
    if (!m_parts->changedKeys.isEmpty())
        std::ignore = lock.tryLock(1000);
    m_parts->read();
    if (m_parts->changedKeys.isEmpty() && !m_parts->hasIniFile)
        return {};
    try {
        m_parts->folder.write(m_parts->name, QJsonDocument(m_parts->values).toJson());
    } catch (const Error &error) {
        return error.message();
    }
    m_parts->changedKeys.clear();
    if (m_parts->hasIniFile)
        m_parts->retireIniFile();
    return {};
}

struct PlaceLock::Parts : QLockFile {
    using QLockFile::QLockFile;
};

PlaceLock::PlaceLock(const Settings &settings, int number)
    : m_parts(
        std::make_unique<Parts>(settings.m_parts->iniFile.filePath() + u'.' + placeGroup(number)))
{
    QDir().mkpath(settings.m_parts->iniFile.path());
    m_parts->setStaleLockTime(0); // It is stale only once its process has gone.
}

PlaceLock::~PlaceLock() = default;

int PlaceLock::firstChoice(const Settings &settings)
{
    return std::max(1, settings.value(lastPlaceKey).toInt());
}

PlaceLock::Claim PlaceLock::claim()
{
    if (m_parts->tryLock())
        return Claim::Ours;
    if (m_parts->error() != QLockFile::LockFailedError)
        return Claim::Impossible;
    // On Windows a lock has the computer's name in capitals.
    QString host;
    m_parts->getLockInfo(nullptr, &host, nullptr);
    const QString ours = qEnvironmentVariable("COMPUTERNAME", QSysInfo::machineHostName());
    if (host.compare(ours, Qt::CaseInsensitive) != 0)
        return Claim::AnotherComputer;
    // On a full disk Qt cannot clear away a dead window's lock by itself. This leaves a live one's.
    return m_parts->removeStaleLockFile() ? claim() : Claim::AnotherWindow;
}

qint64 Shelf::capacity()
{
    return 100'000'000;
}

QString Shelf::locationOf(const QString &name) const
{
    return QDir::toNativeSeparators(QDir(m_location).filePath(name));
}

QList<Shelf::Item> Shelf::items() const
{
    return listOf(QDir(m_location).entryInfoList(QDir::Files), [](const QFileInfo &file) {
        return Item{file.fileName(), file.size(), file.lastModified()};
    });
}

QByteArray Shelf::read(const QString &name) const
{
    QFile file(QDir(m_location).filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void Shelf::write(const QString &name, const QByteArray &text) const
{
    QDir().mkpath(m_location);
    replaceFile(QDir(m_location).filePath(name), [&](QIODevice &file) { writeAll(file, text); });
}

void Shelf::remove(const QString &name) const
{
    QFile::remove(QDir(m_location).filePath(name));
}

} // namespace pendula
