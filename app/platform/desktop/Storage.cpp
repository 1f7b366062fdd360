#include "app/platform/Storage.h"

#include "app/scene/Error.h"
#include "app/scene/Text.h"

#include <QDir>
#include <QLockFile>
#include <QSaveFile>
#include <QSettings>

namespace pendula {
namespace {

/// A file on Windows too, and not the registry, so that the locks and the shelf can lie beside it.
QString usualSettingsFile()
{
    const auto format =
        QSysInfo::kernelType() == "linux" ? QSettings::NativeFormat : QSettings::IniFormat;
    return QSettings(format, QSettings::UserScope, "pendula", "pendula").fileName();
}

} // namespace

struct Settings::Parts : QSettings {
    using QSettings::QSettings;
};

Settings::Settings(const QString &file)
    : m_parts(
        std::make_unique<Parts>(file.isEmpty() ? usualSettingsFile() : file, QSettings::IniFormat))
{
}

Settings::~Settings() = default;

bool Settings::workInBackground()
{
    return true;
}

QString Settings::location() const
{
    return QDir::toNativeSeparators(m_parts->fileName());
}

QString Settings::troubleText() const
{
    return Text::tr("Cannot write %1").arg(location());
}

QString Settings::shelfLocation(const QString &name) const
{
    return QFileInfo(m_parts->fileName()).dir().filePath(name);
}

bool Settings::prepareToWrite()
{
    std::ignore = m_parts->allKeys(); // QSettings only finds damage by reading every key.
    const QString file = m_parts->fileName();
    if (m_parts->status() == QSettings::FormatError)
        QFile::copy(file,
                    file + QDateTime::currentDateTime().toString(".'damaged'-yyyyMMdd-hhmmss"));
    return QDir().mkpath(QFileInfo(file).path()) && m_parts->isWritable();
}

QStringList Settings::keys() const
{
    return m_parts->allKeys();
}

QVariant Settings::value(const QString &key, const QVariant &otherwise) const
{
    return m_parts->value(key, otherwise);
}

void Settings::setValue(const QString &key, const QVariant &value)
{
    m_parts->setValue(key, value);
}

void Settings::remove(const QString &key)
{
    m_parts->remove(key);
}

bool Settings::sync()
{
    m_parts->sync();
    return m_parts->status() != QSettings::AccessError;
}

struct PlaceLock::Parts : QLockFile {
    using QLockFile::QLockFile;
};

PlaceLock::PlaceLock(const Settings &settings, int number)
    : m_parts(std::make_unique<Parts>(settings.location() + u'.' + placeGroup(number)))
{
    m_parts->setStaleLockTime(0); // It is stale only once its process has gone.
}

PlaceLock::~PlaceLock() = default;

int PlaceLock::firstChoice()
{
    return 1;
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
    return host.compare(ours, Qt::CaseInsensitive) == 0 ? Claim::AnotherWindow
                                                        : Claim::AnotherComputer;
}

qint64 Shelf::capacity()
{
    return 100'000'000;
}

QList<Shelf::Item> Shelf::items() const
{
    QList<Item> items;
    for (const QFileInfo &file : QDir(m_location).entryInfoList(QDir::Files))
        items << Item{file.fileName(), file.size(), file.lastModified()};
    return items;
}

QByteArray Shelf::read(const QString &name) const
{
    QFile file(QDir(m_location).filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void Shelf::write(const QString &name, const QByteArray &text) const
{
    QDir().mkpath(m_location);
    QSaveFile file(QDir(m_location).filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.commit())
        throw Error(Text::tr("Cannot write %1: %2")
                        .arg(QDir::toNativeSeparators(m_location), file.errorString()));
}

void Shelf::remove(const QString &name) const
{
    QFile::remove(QDir(m_location).filePath(name));
}

} // namespace pendula
