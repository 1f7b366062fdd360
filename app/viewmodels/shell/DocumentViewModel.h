#pragma once

#include "app/files/SceneFile.h"
#include "app/model/DataImport.h"
#include "app/model/Messages.h"
#include "app/model/SceneOpener.h"
#include "app/model/storage/Recovery.h"
#include "app/model/storage/WorkKeeper.h"
#include "app/viewmodels/ViewModel.h"

#include <QUrl>

namespace pendula {

/// Which scene is open: presets, files, the clipboard, and undo.
class DocumentViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(bool hasFolders READ hasFolders CONSTANT)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString path READ path NOTIFY changed)
    Q_PROPERTY(QString suggestedPath READ suggestedPath NOTIFY changed)
    Q_PROPERTY(QStringList recentFiles READ recentFiles NOTIFY recentFilesChanged)
    Q_PROPERTY(bool gathersDrops MEMBER m_gathersDrops NOTIFY gathersDropsChanged)
    Q_PROPERTY(bool modified READ isModified NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    DocumentViewModel(Document &document, Preferences &preferences, SceneOpener &opener,
                      WorkKeeper &keeper, Recovery &recovery, DataImport &dataImport,
                      Messages &messages, QObject *parent);

    /// False where saving is a download, so that there is no Save as and no recent file.
    [[nodiscard]] static bool hasFolders();
    [[nodiscard]] QString name() const { return document().content().name(); }
    [[nodiscard]] QString path() const { return document().content().path; }
    [[nodiscard]] QString suggestedPath() const;
    [[nodiscard]] QStringList recentFiles() const { return preferences().recentFiles(); }
    [[nodiscard]] bool isModified() const { return document().content().isModified(); }
    [[nodiscard]] bool canUndo() const { return document().canUndo(); }
    [[nodiscard]] bool canRedo() const { return document().canRedo(); }

    Q_INVOKABLE void openExperiment(const QString &name);
    Q_INVOKABLE void openLesson(const QString &name);
    Q_INVOKABLE void open(const QString &path);
    void openHandIn(const SceneFile &file);
    Q_INVOKABLE void openDropped(const QList<QUrl> &urls, const QString &text);
    Q_INVOKABLE void paste();
    Q_INVOKABLE void copy();
    /// Beside the file, under a name that is free.
    Q_INVOKABLE QString pathOfACopy() const;
    Q_INVOKABLE void save();
    Q_INVOKABLE void saveAs(const QString &path);
    /// Saves, and ends the work: what stays on show is read-only, and does not come back.
    Q_INVOKABLE void handIn(const QString &path);
    /// True if the window may close now. Otherwise the user is asked first.
    Q_INVOKABLE bool mayClose();
    Q_INVOKABLE void undo() { document().undo(); }
    Q_INVOKABLE void redo() { document().redo(); }

    // The answers to unsavedWorkAtRisk. With neither, nothing happens.
    Q_INVOKABLE void saveChanges();
    Q_INVOKABLE void discardChanges();
    Q_INVOKABLE void cancelSaving() { m_afterSaving = {}; }
    /// The answer to fileChanged that saves all the same. The others are saveAs and cancelSaving.
    Q_INVOKABLE void overwrite() { write(path()); }
    /// After saveFailed: the same name in another folder.
    Q_INVOKABLE QString pathElsewhere() const;
    /// An answer to saveFailed. The others are saveAs and cancelSaving.
    Q_INVOKABLE void saveAgain() { saveAs(QString(m_failedPath)); }

signals:
    void changed();
    /// Another scene is about to be opened, so this is the last chance to edit the open one.
    void opening();
    /// Another scene has been opened.
    void replaced();
    void recentFilesChanged();
    void gathersDropsChanged();
    /// Several files or a folder were dropped; or any file, while `gathersDrops` is set.
    void classDropped(const QList<QString> &paths);
    void unsavedWorkAtRisk();
    /// Save needs a name. Answer with saveAs, or with cancelSaving.
    void pathNeeded();
    /// Save has found that the file is no longer as it was opened; `comparison` says how.
    void fileChanged(const QString &comparison);
    void saveFailed(const QString &message);
    void closeAllowed();

private:
    /// Does `replace`, asking first if there is something worth saving.
    void afterAsking(const std::function<void()> &replace);
    void write(const QString &path);
    [[nodiscard]] bool isOwnFile(const QString &path) const;
    void openShared(const SceneFile &file, const QString &path = {});
    void takeDrop(const QStringList &paths);
    void openLink(const QString &link);
    void openText(const QString &text);

    SceneOpener &m_opener;
    WorkKeeper &m_keeper;
    Recovery &m_recovery;
    DataImport &m_dataImport;
    Messages &m_messages;
    std::function<void()> m_pending; ///< What waits for the answer to unsavedWorkAtRisk.
    std::function<void()> m_afterSaving;
    QString m_failedPath;
    bool m_closeAllowed = false;
    bool m_gathersDrops = false;
};

} // namespace pendula
