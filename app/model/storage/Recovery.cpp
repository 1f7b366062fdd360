#include "app/model/storage/Recovery.h"

#include "app/text/Error.h"
#include "app/text/Lists.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace pendula {
namespace {

// An item is called SECONDS-HASH.pendula: when it was last worked on, and what it holds. Its own
// time is when it was kept, so that work left over the holidays gets its thirty days too.
// An empty one beside it, with this suffix added, says that the user has not been told of it.
constexpr QLatin1StringView newsSuffix(".new");

QString nameOf(const SceneFile &file, const QDateTime &time)
{
    return QString::number(double(time.toMSecsSinceEpoch()) / 1000, 'f', 3) + u'-'
           + QCryptographicHash::hash(formatScene(file), QCryptographicHash::Sha256)
                 .toHex()
                 .left(16)
           + ".pendula";
}

bool holdTheSame(const QString &oneName, const QString &otherName)
{
    return oneName.section(u'-', 1) == otherName.section(u'-', 1);
}

} // namespace

void Recovery::setFolder(const QString &folder)
{
    m_shelf.emplace(folder);
    prune();
    emit changed();
}

QString Recovery::keep(const SceneFile &file, const QDateTime &time, Telling telling)
{
    if (!m_shelf)
        return {};
    const QString name = nameOf(file, time);
    m_waiting.removeIf([&](const Waiting &other) { return holdTheSame(other.entry.name, name); });
    m_waiting << Waiting{{name, time, file}, telling};
    return writeWaiting();
}

QString Recovery::writeWaiting()
{
    while (!m_waiting.isEmpty()) {
        try {
            write(m_waiting.first());
        } catch (const Error &error) {
            return error.message();
        }
        m_waiting.removeFirst();
        emit changed();
    }
    return {};
}

QList<Recovery::Entry> Recovery::entries()
{
    emit aboutToList();
    QList<Entry> readable = listOf(m_waiting, &Waiting::entry);
    for (const Shelf::Item &item : items()) {
        try {
            const SceneFile file = parseScene(m_shelf->read(item.name));
            const double seconds = item.name.section(u'-', 0, 0).toDouble();
            readable << Entry{item.name, QDateTime::fromMSecsSinceEpoch(qRound64(1000 * seconds)),
                              file};
        } catch (const InputError &) {
            continue; // It may be a newer Pendula's, and so stays where it is.
        }
    }
    std::ranges::sort(readable, std::greater(),
                      [](const Entry &entry) { return std::tie(entry.time, entry.name); });
    return readable;
}

void Recovery::clear()
{
    m_waiting.clear();
    for (const Shelf::Item &item : items())
        remove(item.name);
    emit changed();
}

bool Recovery::hasNews() const
{
    return m_shelf && std::ranges::any_of(m_shelf->items(), [](const Shelf::Item &item) {
               return item.name.endsWith(newsSuffix);
           });
}

void Recovery::markSeen()
{
    for (const Shelf::Item &item : items())
        m_shelf->remove(item.name + newsSuffix);
    emit changed();
}

void Recovery::markSeen(const SceneFile &file)
{
    const QString name = nameOf(file, QDateTime::currentDateTime());
    for (const Shelf::Item &item : items()) {
        if (holdTheSame(item.name, name))
            m_shelf->remove(item.name + newsSuffix);
    }
    emit changed();
}

void Recovery::write(const Waiting &waiting) const
{
    const QString &name = waiting.entry.name;
    m_shelf->write(name, formatScene(waiting.entry.file));
    if (waiting.telling == Telling::AsNews)
        m_shelf->write(name + newsSuffix, {});
    for (const Shelf::Item &other : items()) {
        if (holdTheSame(other.name, name) && other.name != name)
            remove(other.name);
    }
    prune();
}

QList<Shelf::Item> Recovery::items() const
{
    static const QRegularExpression kept(R"(^[\d.]+-\w+\.pendula$)");
    QList<Shelf::Item> items = m_shelf ? m_shelf->items() : QList<Shelf::Item>();
    items.removeIf([](const Shelf::Item &item) { return !item.name.contains(kept); });
    std::ranges::sort(items, std::greater(), &Shelf::Item::written);
    return items;
}

void Recovery::remove(const QString &name) const
{
    m_shelf->remove(name);
    m_shelf->remove(name + newsSuffix);
}

void Recovery::prune() const
{
    const QDateTime oldest = QDateTime::currentDateTime().addDays(-keptDays);
    qint64 bytes = 0;
    for (const Shelf::Item &item : items()) {
        // The latest stays however large it is.
        const bool overflows = bytes > 0 && bytes + item.bytes > Shelf::capacity();
        bytes += item.bytes;
        if (overflows || item.written < oldest)
            remove(item.name);
    }
}

} // namespace pendula
