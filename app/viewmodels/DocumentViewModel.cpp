#include "app/viewmodels/DocumentViewModel.h"

#include "app/io/Files.h"
#include "app/io/Presets.h"
#include "app/scene/Error.h"
#include "app/scene/KeyValue.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace pendula {

DocumentViewModel::DocumentViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent)
{
    connect(&document(), &Document::statusChanged, this, &DocumentViewModel::changed);
    connect(&preferences(), &Preferences::filesChanged, this, &DocumentViewModel::changed);
    // Queued, because the new list destroys the menu entry that is still being clicked.
    connect(&preferences(), &Preferences::filesChanged, this,
            &DocumentViewModel::recentFilesChanged, Qt::QueuedConnection);
}

QStringList DocumentViewModel::presetTitles()
{
    QStringList titles;
    for (const Preset &preset : presets())
        titles << preset.file.title;
    return titles;
}

QString DocumentViewModel::suggestedPath() const
{
    return path().isEmpty() ? preferences().suggestedPath(name(), "pendula") : path();
}

void DocumentViewModel::choosePreset(int index)
{
    replaceWith(presets().at(index).file, {}, true);
}

void DocumentViewModel::chooseLesson(int index)
{
    replaceWith(lessons().at(index).file, {}, true);
}

void DocumentViewModel::setUp(const QString &title, const QString &presetName,
                              const QStringList &assignments)
{
    SceneFile file{preset(presetName).file.scene, title};
    for (const QString &assignment : assignments)
        assign(file.scene, assignment);
    // The reading invites changes to its scenes, and Undo brings them back.
    replaceWith(file, {}, holdsWork());
}

void DocumentViewModel::open(const QString &path)
{
    try {
        replaceWith(openScene(path), path, true);
    } catch (const Error &error) {
        emit workspace().notices.failed(error.message());
    }
}

void DocumentViewModel::openDropped(const QList<QUrl> &urls, const QString &text)
{
    if (urls.size() > 1)
        emit workspace().notices.failed(tr("Drop one file at a time"));
    else if (!urls.isEmpty() && urls.first().isLocalFile())
        open(urls.first().toLocalFile());
    else
        openText(text);
}

void DocumentViewModel::paste()
{
    openText(QGuiApplication::clipboard()->text());
}

void DocumentViewModel::copy()
{
    QGuiApplication::clipboard()->setText(formatShortScene(document().content().scene));
    emit workspace().notices.done(tr("Copied the scene as text"));
}

void DocumentViewModel::save()
{
    if (path().isEmpty())
        emit pathNeeded();
    else
        saveAs(path());
}

void DocumentViewModel::saveAs(const QString &path)
{
    const std::function<void()> next = std::exchange(m_afterSaving, {});
    try {
        saveScene(path, {document().content().scene, document().content().title});
    } catch (const Error &error) {
        emit workspace().notices.failed(error.message());
        return;
    }
    preferences().noteOpened(path);
    document().markSaved(path);
    workspace().notices.saved(path);
    if (next)
        next();
}

bool DocumentViewModel::mayClose()
{
    // A scene that has no file loses nothing if it comes back at the next start.
    if (m_closeAllowed || (path().isEmpty() && workspace().isRemembered) || !isModified())
        return true;
    m_pending = [this] {
        m_closeAllowed = true;
        document().edit(document().content().saved);
        emit closeAllowed();
    };
    emit unsavedWorkAtRisk();
    return false;
}

void DocumentViewModel::saveChanges()
{
    m_afterSaving = std::exchange(m_pending, {});
    save();
}

void DocumentViewModel::discardChanges()
{
    if (const std::function<void()> next = std::exchange(m_pending, {}))
        next();
}

bool DocumentViewModel::holdsWork() const
{
    return !path().isEmpty() || !scene().notebook.trials.isEmpty() || !scene().assignment.isEmpty()
           || !scene().progress.replies.isEmpty();
}

void DocumentViewModel::replaceWith(const SceneFile &file, const QString &path, bool ask)
{
    m_pending = [this, file, path] { workspace().open(file, path); };
    if (ask && isModified())
        emit unsavedWorkAtRisk();
    else
        discardChanges();
}

void DocumentViewModel::openText(const QString &text)
{
    try {
        replaceWith(parsePastedScene(text), {}, true);
    } catch (const Error &error) {
        emit workspace().notices.failed(tr("Cannot use that text: %1").arg(error.message()));
    }
}

} // namespace pendula
