#pragma once

#include "app/model/Messages.h"
#include "app/model/storage/Recovery.h"
#include "app/model/storage/UnsavedWork.h"

namespace pendula {

/// Copies to Recovery whatever work the document is about to lose, and finds work again.
class WorkKeeper : public QObject
{
public:
    WorkKeeper(const Document &document, Recovery &recovery, Messages &messages);

    /// Keeps `content` for recovery, or tells the user why it cannot.
    bool setAside(const Document::Content &content, const QDateTime &time,
                  Recovery::Telling telling = Recovery::Telling::AsNews);
    /// Keeps it too, but gives the user no news of it.
    bool keepCopy(const Document::Content &content)
    {
        return setAside(content, QDateTime::currentDateTime(), Recovery::Telling::Quietly);
    }
    /// The latest work on what `file` holds: in this window, in another, or in Recovery.
    [[nodiscard]] std::optional<DatedContent> latestWorkOn(const SceneFile &file);

    /// False if the next start would not bring the open scene back.
    bool isRemembered = true;
    /// What the user's other windows have open.
    std::function<QList<DatedContent>()> otherContents = [] { return QList<DatedContent>(); };

private:
    const Document &m_document;
    Recovery &m_recovery;
    Messages &m_messages;
};

} // namespace pendula
