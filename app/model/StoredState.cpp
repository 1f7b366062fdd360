#include "app/model/StoredState.h"

#include "app/model/Work.h"
#include "app/scene/Error.h"
#include "app/scene/Text.h"

namespace pendula {
namespace {

// A start adds 2 to its place's suspicion, and its first frame takes 1 off. An edit, a proper end,
// or running for a while clears it. So a scene is set aside after one start that showed nothing,
// or after two in a row that ended soon.
constexpr int suspicionOfAStart = 2;
constexpr std::chrono::seconds provingTime(10);

} // namespace

// The keys in this file are stored on users' machines; never rename one.

StoredState::StoredState(Workspace &workspace, QWindow &window, const QString &file)
    : m_workspace(workspace), m_window(window), m_settings(file)
{
    claimAPlace();
    m_writer = std::make_shared<SettingsWriter>(file, m_place->number());

    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(500));
    connect(&m_delay, &QTimer::timeout, this, &StoredState::store);
}

void StoredState::storeForGood()
{
    m_suspicion = 0;
    if (m_isKeepingUp) {
        handOver();
        m_writer->write();
    }
}

void StoredState::restore(bool sceneWillBeReplaced)
{
    const bool lastStartDied = m_place->suspicion() >= suspicionOfAStart;
    m_suspicion = (lastStartDied ? 0 : m_place->suspicion()) + suspicionOfAStart;
    m_place->setSuspicion(m_suspicion);
    if (lastStartDied) {
        for (const char *key : {"view", "window/size", "window/maximised"})
            m_settings.remove(key);
    }
    m_settings.sync();

    m_workspace.recovery.setFolder(m_settings.shelfLocation("recovered"));
    connect(&m_workspace.recovery, &Recovery::aboutToList, this,
            &StoredState::collectAbandonedWork);
    restorePreferences();
    restoreScene(sceneWillBeReplaced, lastStartDied);
    collectAbandonedWork();
}

void StoredState::keepUpToDate()
{
    m_isKeepingUp = true;
    m_content = m_workspace.document.content();
    connect(&m_workspace.document, &Document::statusChanged, this, &StoredState::noteChange);
    connect(&m_workspace.preferences, &Preferences::changed, this, &StoredState::storeSoon);
    connect(&m_workspace.preferences, &Preferences::filesChanged, this, &StoredState::storeSoon);
    connect(&m_window, &QWindow::widthChanged, this, &StoredState::storeSoon);
    connect(&m_window, &QWindow::heightChanged, this, &StoredState::storeSoon);
    QTimer::singleShot(provingTime, this, [this] {
        m_suspicion = 0;
        store();
    });
    storeSoon();
}

void StoredState::noteFirstFrame()
{
    m_suspicion = std::max(0, m_suspicion - 1);
    store();
}

void StoredState::claimAPlace()
{
    using Claim = PlaceLock::Claim;
    const bool isWritable = m_settings.prepareToWrite();
    Claim claim = Claim::AnotherWindow;
    for (int number = PlaceLock::firstChoice(); claim != Claim::Ours && claim != Claim::Impossible;
         ++number)
        claim = m_place.emplace(m_settings, number).claim();
    m_workspace.isRemembered = m_place->number() == 1 && claim == Claim::Ours && isWritable;
}

void StoredState::restorePreferences()
{
    Preferences &preferences = m_workspace.preferences;
    const auto theme = themeKeys().indexOf(m_settings.value("theme").toString());
    preferences.setTheme(static_cast<ThemeName>(std::max<qsizetype>(theme, 0)));
    const auto view = viewKeys().indexOf(m_settings.value("view").toString());
    preferences.setView(static_cast<ViewName>(std::max<qsizetype>(view, 0)));
    preferences.setDegrees(m_settings.value("degrees", true).toBool());
    preferences.setTextPercent(m_settings.value("textPercent").toInt());
    preferences.setReducedMotion(m_settings.value("reducedMotion").toBool());
    preferences.setHasDraggedABob(m_settings.value("hasDraggedABob").toBool());
    preferences.setSiteAddress(m_settings.value("siteAddress").toString());
    const QStringList recent = m_settings.value("recentFiles").toStringList();
    std::for_each(recent.rbegin(), recent.rend(),
                  [&](const QString &path) { preferences.noteOpened(path); });

    if (const QSize size = m_settings.value("window/size").toSize(); size.isValid())
        m_window.resize(size);
    if (m_settings.value("window/maximised").toBool())
        m_window.setWindowState(Qt::WindowMaximized);
    m_stored = preferenceValues();
}

void StoredState::restoreScene(bool sceneWillBeReplaced, bool lastStartDied)
{
    Notices &notices = m_workspace.notices;
    std::optional<Document::Content> content;
    try {
        content = m_place->read();
    } catch (const InputError &error) {
        m_place->setAsideUnreadable();
        emit notices.failed(Text::tr("Cannot bring back the scene from last time: %1. It is kept "
                                     "in %2")
                                .arg(error.message(), m_settings.location()));
    }
    if (!content)
        return;

    if (lastStartDied) {
        if (m_workspace.setAside(*content, m_place->time()))
            emit notices.failed(Text::tr("Pendula did not start properly last time, so “%1” has "
                                         "been set aside under Recover work")
                                    .arg(content->name()));
        return;
    }
    const bool isStale = !content->isModified() && hasChangedOnDisk(*content);
    const std::optional<SceneFile> newer = isStale ? sceneOnDisk(content->path) : std::nullopt;
    if (newer || (sceneWillBeReplaced && !content->isModified())) {
        if (hasWorkInNoFile(*content))
            m_workspace.setAside(*content, m_place->time());
        if (sceneWillBeReplaced)
            return;
        content = {newer->scene, newer->scene, newer->title, content->path};
        emit notices.done(Text::tr("“%1” has changed on the disk, and is opened as it now is")
                              .arg(content->name()));
    }
    m_workspace.document.replace(*content);
    m_workspace.document.forgetUndoSteps();
    if (sceneWillBeReplaced && !hasWorkInNoFile(*content))
        emit notices.done(Text::tr("Undo brings back the unsaved scene from last time"));
}

void StoredState::collectAbandonedWork()
{
    m_settings.sync();
    for (const int number : StoredScene::numbersIn(m_settings)) {
        // There is no telling whether another computer is still at work. If it is, it writes its
        // place again.
        StoredScene place(m_settings, number);
        if (number == m_place->number() || place.claim() == PlaceLock::Claim::AnotherWindow)
            continue;
        try {
            const std::optional<Document::Content> content = place.read();
            if (content && hasWorkInNoFile(*content)
                && m_workspace.setAside(*content, place.time())) {
                place.clear();
                m_settings.sync();
            }
        } catch (const InputError &) {
            continue; // The window that next takes this place says so.
        }
    }
}

void StoredState::noteChange()
{
    const Document::Content &now = m_workspace.document.content();
    if (now == m_content)
        return;
    const bool isWork = now.scene.notebook.trials != m_content.scene.notebook.trials
                        || now.scene.progress != m_content.scene.progress
                        || now.scene.assignment != m_content.scene.assignment
                        || now.scene.measured != m_content.scene.measured
                        || now.draft != m_content.draft || now.saved != m_content.saved;
    m_content = now;
    m_suspicion = 0;
    if (!isWork)
        return storeSoon();
    m_hasWritten = true; // So that a failure is told again: other news may have covered it.
    store();
}

void StoredState::storeSoon()
{
    if (!m_delay.isActive())
        m_delay.start();
}

void StoredState::store()
{
    handOver();
    // A failure is told later, so that it comes after the news of what was to be stored.
    if (!Settings::workInBackground())
        return QTimer::singleShot(
            0, this, [this, hasWritten = m_writer->write()] { noteWritten(hasWritten); });
    m_writing.start([this, writer = m_writer](const BackgroundJob::Report &) {
        return [this, hasWritten = writer->write()] { noteWritten(hasWritten); };
    });
}

void StoredState::noteWritten(bool hasWritten)
{
    if (!std::exchange(m_hasWritten, hasWritten) || hasWritten)
        return;
    m_workspace.isRemembered = false;
    emit m_workspace.notices.failed(
        Text::tr("%1, so your work will not come back by itself. Save it to a file")
            .arg(m_settings.troubleText()));
}

void StoredState::handOver()
{
    // So that one copy does not put back what another has changed.
    QVariantMap changes = preferenceValues();
    const QVariantMap before = std::exchange(m_stored, changes);
    changes.removeIf([&](const auto &entry) { return before.value(entry.key()) == entry.value(); });
    m_writer->hand({changes, m_workspace.document.content(), m_suspicion});
}

QVariantMap StoredState::preferenceValues() const
{
    const Preferences &preferences = m_workspace.preferences;
    QVariantMap values{{"theme", themeKeys().at(static_cast<int>(preferences.theme()))},
                       {"view", viewKeys().at(static_cast<int>(preferences.view()))},
                       {"degrees", preferences.degrees()},
                       {"textPercent", preferences.textPercent()},
                       {"reducedMotion", preferences.reducesMotion()},
                       {"hasDraggedABob", preferences.hasDraggedABob()},
                       {"siteAddress", preferences.siteAddress()},
                       {"recentFiles", preferences.recentFiles()},
                       {"window/maximised", m_window.windowStates().testFlag(Qt::WindowMaximized)}};
    if (m_window.windowState() == Qt::WindowNoState)
        values["window/size"] = m_window.size();
    return values;
}

} // namespace pendula
