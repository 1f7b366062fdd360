#pragma once

#include "app/scene/Scene.h"

#include <QObject>
#include <QUndoStack>

namespace pendula {

/// The open scene, where it came from, and its undo history.
class Document : public QObject
{
    Q_OBJECT

public:
    /// What one undo step brings back.
    struct Content {
        Scene scene;
        Scene saved;   ///< The scene as it was opened or last saved.
        QString title; ///< Kept from the file, or a preset's.
        QString path;  ///< Empty until it is saved.

        [[nodiscard]] QString name() const;
        [[nodiscard]] bool isModified() const { return scene != saved; }

        bool operator==(const Content &) const = default;
    };

    Document();

    [[nodiscard]] const Content &content() const { return m_content; }
    /// As it is shown. After a rewind it has the physics of that moment, while the content keeps
    /// the latest.
    [[nodiscard]] const Scene &scene() const { return m_shown; }

    /// One undo step, unless it is part of the gesture that `author` has begun.
    void edit(const Scene &scene, const QObject *author = nullptr);
    /// Opens another scene, as one undo step. The run restarts even if nothing differs.
    void replace(const Content &content);
    /// Shows the settings of another moment of the run. That is no edit, so there is no undo step.
    void followPhysics(const Scene &scene);
    void markSaved(const QString &path);
    void forgetUndoSteps() { m_undoStack.clear(); }

    /// Until the gesture ends, all edits by `author` make one undo step. Anyone else's edit ends
    /// it.
    void beginGesture(const QObject *author);
    void endGesture();
    /// Ends the gesture, if there is one, and takes back its edits.
    void cancelGesture();
    [[nodiscard]] const QObject *gestureAuthor() const { return m_gestureAuthor; }

    [[nodiscard]] bool canUndo() const { return m_undoStack.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_undoStack.canRedo(); }
    void undo();
    void redo();

signals:
    void sceneChanged();
    /// Another scene was opened. It follows sceneChanged.
    void replaced();
    /// Anything else: the path, the saved state, or what can be undone.
    void statusChanged();
    void gestureEnded();

private:
    class Step;

    void setScene(const Scene &latest, const Scene &shown);
    void bringBack(const Scene &latest);
    void setContent(const Content &content);

    Content m_content;
    Scene m_shown;
    const QObject *m_gestureAuthor = nullptr;
    Scene m_beforeGesture;
    QUndoStack m_undoStack;
};

} // namespace pendula
