#pragma once

#include <QList>
#include <QString>

#include <memory>

class QIODevice;

namespace pendula {

/// A zip that is being read. Its members throw InputError, with only the cause.
class Archive
{
public:
    static constexpr int mostEntries = 10'000;
    static constexpr qint64 mostUnpackedBytes = 256LL * 1024 * 1024;

    struct Entry {
        QString path; ///< It has a slash after each folder, on any system.
        qint64 size;  ///< This is in bytes, once it is unpacked.
        bool isEncrypted;
        quint64 place; ///< This is its offset in the zip's directory.
    };

    [[nodiscard]] static bool isIn(QIODevice &device);

    /// The device must be able to seek, and must outlast this.
    explicit Archive(QIODevice &device);

    /// Lists its files, without folders or a system's litter.
    [[nodiscard]] const QList<Entry> &entries() const { return m_entries; }
    /// Finds a file in any letter case, or gives null.
    [[nodiscard]] const Entry *find(const QString &path) const;
    /// Refuses it if its entries say that they unpack to more than the limit.
    void checkSize() const;
    /// Never gives more bytes than the entry states, and checks their sum.
    [[nodiscard]] QByteArray read(const Entry &entry) const;

private:
    struct Closer {
        void operator()(void *zip) const;
    };

    std::unique_ptr<void, Closer> m_zip;
    QList<Entry> m_entries;
};

/// Gives the cause for a file that has a password.
[[nodiscard]] QString encryptedText();

/// Whether it is a file that a system makes for itself, such as `.DS_Store`.
[[nodiscard]] bool isLitter(const QString &path);

/// Packs files, each of which is a path and its bytes, into a zip.
[[nodiscard]] QByteArray archiveOf(const QList<std::pair<QString, QByteArray>> &files);

} // namespace pendula
