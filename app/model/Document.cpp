#include "app/model/Document.h"

#include <QFileInfo>

namespace pendula {

/// Undoing and redoing are the same act: swapping the document's state with the one kept here.
class Document::Step : public QUndoCommand
{
public:
    Step(Document &document, Content other, bool replacesAll)
        : m_document(document), m_other(std::move(other)), m_replacesAll(replacesAll)
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        if (std::exchange(m_justMade, false))
            return; // QUndoStack::push calls this for a change that has been made already.
        const Content wanted = std::exchange(m_other, m_document.m_content);
        if (m_replacesAll)
            m_document.setContent(wanted);
        else
            m_document.bringBack(wanted.scene);
    }

private:
    Document &m_document;
    Content m_other;
    bool m_replacesAll;
    bool m_justMade = true;
};

QString Document::Content::name() const
{
    if (!path.isEmpty())
        return QFileInfo(path).completeBaseName();
    return title.isEmpty() ? tr("Untitled") : title;
}

Document::Document()
{
    m_undoStack.setUndoLimit(1000);
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &Document::statusChanged);
}

void Document::edit(const Scene &scene, const QObject *author)
{
    if (author != m_gestureAuthor)
        endGesture();
    Scene latest = scene;
    if (scene.hasPhysicsOf(m_shown))
        latest.takePhysicsFrom(m_content.scene);
    if (!m_gestureAuthor && latest != m_content.scene)
        m_undoStack.push(new Step(*this, m_content, false));
    setScene(latest, scene);
}

void Document::replace(const Content &content)
{
    endGesture();
    if (content != m_content)
        m_undoStack.push(new Step(*this, m_content, true));
    setContent(content);
}

void Document::followPhysics(const Scene &scene)
{
    Scene followed = m_content.scene;
    followed.takePhysicsFrom(scene);
    setScene(m_content.scene, followed);
}

void Document::markSaved(const QString &path)
{
    m_content.saved = m_content.scene;
    m_content.path = path;
    emit statusChanged();
}

void Document::beginGesture(const QObject *author)
{
    endGesture();
    m_gestureAuthor = author;
    m_beforeGesture = m_content.scene;
}

void Document::endGesture()
{
    if (!std::exchange(m_gestureAuthor, nullptr))
        return;
    if (m_beforeGesture != m_content.scene)
        m_undoStack.push(new Step(*this, {.scene = m_beforeGesture}, false));
    emit gestureEnded();
}

void Document::cancelGesture()
{
    if (m_gestureAuthor)
        bringBack(m_beforeGesture);
    endGesture();
}

void Document::undo()
{
    endGesture();
    m_undoStack.undo();
}

void Document::redo()
{
    endGesture();
    m_undoStack.redo();
}

void Document::bringBack(const Scene &latest)
{
    Scene shown = latest;
    if (latest.hasPhysicsOf(m_content.scene))
        shown.takePhysicsFrom(m_shown);
    setScene(latest, shown);
}

void Document::setScene(const Scene &latest, const Scene &shown)
{
    if (latest == m_content.scene && shown == m_shown)
        return;
    m_content.scene = latest;
    m_shown = shown;
    emit sceneChanged();
    emit statusChanged();
}

void Document::setContent(const Content &content)
{
    m_content = content;
    m_shown = content.scene;
    emit sceneChanged();
    emit replaced();
    emit statusChanged();
}

} // namespace pendula
