#include "app/model/Preferences.h"

#include "app/platform/System.h"
#include "app/text/Text.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace pendula {

QStringList mergedRecentFiles(const QStringList &newer, const QStringList &older)
{
    constexpr int mostRecentFiles = 6;
    QStringList merged = newer + older;
    merged.removeDuplicates();
    return merged.mid(0, mostRecentFiles);
}

QString Preferences::suggestedPath(QString name, const QString &suffix) const
{
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.))",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    QDir folder = QDir::home();
    for (const QString &better : {documents, m_folder}) {
        if (QFileInfo(better).isDir())
            folder.setPath(better);
    }
    static const QRegularExpression isolates(R"([\x{2066}-\x{2069}])");
    name =
        fitForFileName(name.remove(isolates), " ").simplified().replace(device, R"(\1_)").left(80);
    return folder.filePath((name.isEmpty() ? tr("Untitled") : name) + u'.' + suffix);
}

void Preferences::noteOpened(const QString &path)
{
    if (!filesStayInReach())
        return;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    m_recentFiles = mergedRecentFiles({absolute}, m_recentFiles);
    noteFolderOf(absolute);
}

void Preferences::noteFolderOf(const QString &path)
{
    m_folder = QFileInfo(path).absolutePath();
    emit filesChanged();
}

} // namespace pendula
