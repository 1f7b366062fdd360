#pragma once

#include "app/io/NumberTable.h"
#include "app/io/SceneFile.h"
#include "app/model/Instruments.h"
#include "app/model/Playback.h"
#include "app/model/Preferences.h"
#include "app/model/Recovery.h"
#include "app/model/Work.h"
#include "app/model/chaos/ChaosLab.h"

#include <QFileInfo>

namespace pendula {

/// Tells the user how something that they asked for has ended.
class Notices : public QObject
{
    Q_OBJECT

public:
    void saved(const QString &path) { emit done(tr("Saved %1").arg(QFileInfo(path).fileName())); }

signals:
    void done(const QString &message);
    void failed(const QString &message);
    /// The user has moved on from what the last message was about.
    void outdated();
    /// The outcome is on this page of the side panel.
    void pageWanted(const QString &page);
    // These need a word from the user before they can be readings.
    void tableOffered(const std::shared_ptr<const pendula::NumberTable> &table, const QString &name,
                      bool areTrials);
    void videoOffered(const QString &path);
    /// A row of the marks is to be opened.
    void handInOffered(const pendula::SceneFile &file);
    /// What has just been opened blank was worked on before.
    void begunWorkFound(const pendula::DatedContent &work);
    /// The user has said where the readings' video is.
    void filmFound();
};

/// The models of one window. View models do not know each other, and meet here.
struct Workspace {
    Document document;
    Playback playback{document};
    Preferences preferences;
    Instruments instruments{playback};
    Notices notices;
    Recovery recovery;
    ChaosLab chaos{*this};
    /// False if the next start would not bring the open scene back.
    bool isRemembered = true;
    /// What the user's other windows have open.
    std::function<QList<DatedContent>()> otherContents = [] { return QList<DatedContent>(); };
    /// The column and the trial of the cell that has the focus, if one has.
    std::optional<QPoint> notebookCursor;

    Workspace();

    /// Replaces the scene, and plays it; or pauses at the file's time, if it has one.
    /// The arguments are as for contentOf().
    void open(const SceneFile &file, const QString &path = {},
              const std::optional<Scene> &unedited = {});
    /// The same for what a teacher may have given to a class, such as a link. If work on it has
    /// been begun here, in any window, it then offers the latest.
    void openShared(SceneFile file, const QString &path = {},
                    const std::optional<Scene> &unedited = {});
    /// Opens a pupil's work so that nothing can change its file.
    void openHandIn(const SceneFile &file);
    /// Opens work that was open before, in a view that shows it.
    void resume(const Document::Content &content);
    /// Keeps `content` for recovery, or tells the user why it cannot.
    bool setAside(const Document::Content &content, const QDateTime &time,
                  Recovery::Telling telling = Recovery::Telling::AsNews);
    /// The same, with no news.
    bool keepCopy(const Document::Content &content)
    {
        return setAside(content, QDateTime::currentDateTime(), Recovery::Telling::Quietly);
    }
    /// Writes a small file, and tells the user how that ended.
    void save(const QString &path, const std::function<void(QIODevice &)> &write);
    /// None in a view that has no instruments, unless the scene is at the simple level.
    [[nodiscard]] std::optional<InstrumentPose> instrumentsOnShow() const
    {
        const bool areOut = preferences.showsTools() || document.scene().isSimple();
        return areOut ? std::optional(instruments.pose()) : std::nullopt;
    }

    /// Whether the start may be changed. If not, it tells the user why.
    [[nodiscard]] bool mayPose();
    /// Restarts from these angles and rates, or tells the user why it cannot.
    bool startFrom(const State &start);
    /// The same, and plays.
    void launch(const State &start);
    /// Throws InputError if a pupil has yet to give a code that is needed.
    void checkGroup() const;
    /// Sets up a step of the open lesson.
    void goToStep(int step);

private:
    [[nodiscard]] std::optional<DatedContent> latestWorkOn(const SceneFile &file);
    void show(const Document::Content &content, std::optional<double> time);
};

} // namespace pendula
