#pragma once

#include <QFileInfo>
#include <QObject>

namespace pendula {

/// Tells the user how something that they asked for has ended.
class Messages : public QObject
{
    Q_OBJECT

public:
    void saved(const QString &path) { emit done(tr("Saved %1").arg(QFileInfo(path).fileName())); }

signals:
    void done(const QString &message);
    void failed(const QString &message);
    /// The user has moved on from what the last message was about.
    void outdated();
    /// The outcome is on this page of the panel, as SidePanel.qml names it.
    void pageWanted(const QString &page);
    /// The gallery should open at this part, as Gallery.qml names it.
    void galleryWanted(const QString &part);
};

} // namespace pendula
