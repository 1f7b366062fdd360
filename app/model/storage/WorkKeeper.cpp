#include "app/model/storage/WorkKeeper.h"

#include "app/text/Text.h"

namespace pendula {

WorkKeeper::WorkKeeper(const Document &document, Recovery &recovery, Messages &messages)
    : m_document(document), m_recovery(recovery), m_messages(messages)
{
    connect(&document, &Document::displacing, this, [this](const Document::Content &content) {
        if (hasWorkInNoFile(content))
            setAside(content, m_document.changedAt());
    });
    connect(&document, &Document::dropping, this, [this](const Document::Content &content) {
        if (hasWorkInNoFile(content))
            keepCopy(content);
    });
}

bool WorkKeeper::setAside(const Document::Content &content, const QDateTime &time,
                          Recovery::Telling telling)
{
    const QString trouble = m_recovery.keep(recoveryCopyOf(content), time, telling);
    if (!trouble.isEmpty())
        emit m_messages.failed(
            Text::tr("Cannot keep “%1” for recovery. %2").arg(content.name(), trouble));
    return trouble.isEmpty();
}

std::optional<DatedContent> WorkKeeper::latestWorkOn(const SceneFile &file)
{
    QList<DatedContent> begun{{m_document.content(), m_document.changedAt()}};
    for (const DatedContent &other : otherContents())
        begun << DatedContent{recoveredContent(recoveryCopyOf(other.content)), other.time};
    for (const Recovery::Entry &entry : m_recovery.entries())
        begun << DatedContent{recoveredContent(entry.file), entry.time};
    begun.removeIf([&](const DatedContent &work) { return !isBegunFrom(work.content, file); });
    if (begun.isEmpty())
        return std::nullopt;
    DatedContent latest = std::ranges::max(begun, {}, &DatedContent::time);
    if (latest.content.isHandIn)
        latest.content = recoveredContent(recoveryCopyOf(latest.content));
    return latest;
}

} // namespace pendula
