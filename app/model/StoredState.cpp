#include "app/model/StoredState.h"

#include "app/scene/Error.h"
#include "app/scene/Text.h"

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
    const auto theme = themeKeys().indexOf(m_settings->value("theme").toString());
    preferences.setTheme(static_cast<ThemeName>(std::max<qsizetype>(theme, 0)));
    const auto view = viewKeys().indexOf(m_settings->value("view").toString());
    preferences.setView(static_cast<ViewName>(std::max<qsizetype>(view, 0)));
    preferences.setDegrees(m_settings->value("degrees", true).toBool());
    const QStringList recent = m_settings->value("recentFiles").toStringList();
    std::for_each(recent.rbegin(), recent.rend(),
                  [&](const QString &path) { preferences.noteOpened(path); });

    if (const QSize size = m_settings->value("window/size").toSize(); size.isValid())
        m_window.resize(size);
    if (m_settings->value("window/maximised").toBool())
        m_window.setWindowState(Qt::WindowMaximized);
    if (m_settings->contains("scene/current"))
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

void StoredState::restoreScene(bool sceneWillBeReplaced)
{
    const QByteArray current = m_settings->value("scene/current").toString().toUtf8();
    try {
        const SceneFile file = parseScene(current);
        const Scene saved = parseScene(m_settings->value("scene/saved").toString().toUtf8()).scene;
        const Document::Content content{file.scene, saved, file.title,
                                        m_settings->value("scene/path").toString()};
        if (sceneWillBeReplaced && !content.isModified())
            return;
        m_workspace.document.replace(content);
        m_workspace.document.forgetUndoSteps();
        if (sceneWillBeReplaced)
            emit m_workspace.notices.done(
                Text::tr("Undo brings back the unsaved scene from last time"));
    } catch (const InputError &error) {
        m_settings->setValue("scene/unreadable", QString::fromUtf8(current));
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

void StoredState::store()
{
    const Preferences &preferences = m_workspace.preferences;
    const Document::Content &content = m_workspace.document.content();
    QVariantMap values{{"theme", themeKeys().at(static_cast<int>(preferences.theme()))},
                       {"view", viewKeys().at(static_cast<int>(preferences.view()))},
                       {"degrees", preferences.degrees()},
                       {"recentFiles", preferences.recentFiles()},
                       {"window/maximised", m_window.windowState() == Qt::WindowMaximized},
                       {"scene/path", content.path}};
    if (m_window.windowState() == Qt::WindowNoState)
        values["window/size"] = m_window.size();

    m_writer.clear();
    m_writer.start([values, content, file = m_settings->fileName(), format = m_settings->format()] {
        QSettings settings(file, format);
        for (const auto &[key, value] : values.asKeyValueRange())
            settings.setValue(key, value);
        settings.setValue("scene/current",
                          QString::fromUtf8(formatScene({content.scene, content.title})));
        settings.setValue("scene/saved", QString::fromUtf8(formatScene({content.saved})));
    });
}

} // namespace pendula
