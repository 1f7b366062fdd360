#include "app/model/StoredState.h"

#include "app/scene/Error.h"
#include "app/scene/Text.h"

#include <QDir>

namespace pendula {

// The keys in this file are stored on users' machines; never rename one.

StoredState::StoredState(Workspace &workspace, QWindow &window, const QString &file)
    : m_workspace(workspace), m_window(window),
      m_settings(file.isEmpty() ? std::make_unique<QSettings>()
                                : std::make_unique<QSettings>(file, QSettings::IniFormat))
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(500));
    connect(&m_delay, &QTimer::timeout, this, &StoredState::store);
}

StoredState::~StoredState()
{
    if (m_delay.isActive())
        store();
}

void StoredState::restore(bool sceneWillBeReplaced)
{
    Preferences &preferences = m_workspace.preferences;
    // What cannot be read is about to be replaced. QSettings only finds it by reading every key.
    std::ignore = m_settings->allKeys();
    if (m_settings->status() == QSettings::FormatError)
        QFile::copy(m_settings->fileName(),
                    m_settings->fileName()
                        + QDateTime::currentDateTime().toString(".'damaged'-yyyyMMdd-hhmmss"));
    claimAPlace();

    const auto theme = themeKeys().indexOf(m_settings->value("theme").toString());
    preferences.setTheme(static_cast<ThemeName>(std::max<qsizetype>(theme, 0)));
    const auto view = viewKeys().indexOf(m_settings->value("view").toString());
    preferences.setView(static_cast<ViewName>(std::max<qsizetype>(view, 0)));
    preferences.setDegrees(m_settings->value("degrees", true).toBool());
    preferences.setTextPercent(m_settings->value("textPercent").toInt());
    preferences.setReducedMotion(m_settings->value("reducedMotion").toBool());
    const QStringList recent = m_settings->value("recentFiles").toStringList();
    std::for_each(recent.rbegin(), recent.rend(),
                  [&](const QString &path) { preferences.noteOpened(path); });

    if (const QSize size = m_settings->value("window/size").toSize(); size.isValid())
        m_window.resize(size);
    if (m_settings->value("window/maximised").toBool())
        m_window.setWindowState(Qt::WindowMaximized);
    m_stored = preferenceValues();
    if (m_settings->contains(m_place + "/current"))
        restoreScene(sceneWillBeReplaced);
}

void StoredState::keepUpToDate()
{
    connect(&m_workspace.document, &Document::statusChanged, this, &StoredState::storeSoon);
    connect(&m_workspace.preferences, &Preferences::changed, this, &StoredState::storeSoon);
    connect(&m_workspace.preferences, &Preferences::filesChanged, this, &StoredState::storeSoon);
    connect(&m_window, &QWindow::widthChanged, this, &StoredState::storeSoon);
    connect(&m_window, &QWindow::heightChanged, this, &StoredState::storeSoon);
    storeSoon();
}

void StoredState::claimAPlace()
{
    const QString file = m_settings->fileName();
    QDir().mkpath(QFileInfo(file).path());
    for (int copy = 1;; ++copy) {
        m_place = copy == 1 ? "scene" : "scene" + QString::number(copy);
        m_claim.emplace(file + u'.' + m_place);
        m_claim->setStaleLockTime(0); // It is stale only once its process has gone.
        if (m_claim->tryLock() || m_claim->error() != QLockFile::LockFailedError)
            break;
    }
    m_workspace.isRemembered =
        m_place == "scene" && m_claim->isLocked() && m_settings->isWritable();
}

void StoredState::restoreScene(bool sceneWillBeReplaced)
{
    const QByteArray current = m_settings->value(m_place + "/current").toString().toUtf8();
    try {
        const SceneFile file = parseScene(current);
        const Scene saved =
            parseScene(m_settings->value(m_place + "/saved").toString().toUtf8()).scene;
        const Document::Content content{file.scene, saved, file.title,
                                        m_settings->value(m_place + "/path").toString()};
        if (sceneWillBeReplaced && !content.isModified())
            return;
        m_workspace.document.replace(content);
        m_workspace.document.forgetUndoSteps();
        if (sceneWillBeReplaced)
            emit m_workspace.notices.done(
                Text::tr("Undo brings back the unsaved scene from last time"));
    } catch (const InputError &error) {
        m_settings->setValue(m_place + "/unreadable", QString::fromUtf8(current));
        emit m_workspace.notices.failed(
            Text::tr("Cannot bring back the scene from last time: %1. It is kept in %2")
                .arg(error.message(), m_settings->fileName()));
    }
}

void StoredState::storeSoon()
{
    if (!m_delay.isActive())
        m_delay.start();
}

QVariantMap StoredState::preferenceValues() const
{
    const Preferences &preferences = m_workspace.preferences;
    QVariantMap values{{"theme", themeKeys().at(static_cast<int>(preferences.theme()))},
                       {"view", viewKeys().at(static_cast<int>(preferences.view()))},
                       {"degrees", preferences.degrees()},
                       {"textPercent", preferences.textPercent()},
                       {"reducedMotion", preferences.reducesMotion()},
                       {"recentFiles", preferences.recentFiles()},
                       {"window/maximised", m_window.windowState() == Qt::WindowMaximized}};
    if (m_window.windowState() == Qt::WindowNoState)
        values["window/size"] = m_window.size();
    return values;
}

void StoredState::store()
{
    // So that one copy does not put back what another has changed.
    QVariantMap changes = preferenceValues();
    const QVariantMap before = std::exchange(m_stored, changes);
    changes.removeIf([&](const auto &entry) { return before.value(entry.key()) == entry.value(); });

    m_writer.start([this, changes, content = m_workspace.document.content(),
                    file = m_settings->fileName(), format = m_settings->format()] {
        QSettings settings(file, format);
        for (auto [key, value] : changes.asKeyValueRange()) {
            if (key == "recentFiles")
                settings.setValue(key, mergedRecentFiles(value.toStringList(),
                                                         settings.value(key).toStringList()));
            else
                settings.setValue(key, value);
        }
        settings.beginGroup(m_place);
        settings.setValue("path", content.path);
        settings.setValue("current",
                          QString::fromUtf8(formatScene({content.scene, content.title})));
        settings.setValue("saved", QString::fromUtf8(formatScene({content.saved})));
        settings.sync();
        if (settings.status() == QSettings::AccessError)
            QMetaObject::invokeMethod(this, [this] { m_workspace.isRemembered = false; });
    });
}

} // namespace pendula
