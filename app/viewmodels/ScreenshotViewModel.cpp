#include "app/viewmodels/ScreenshotViewModel.h"

#include "app/io/Files.h"
#include "app/scene/Error.h"

#include <QFileInfo>
#include <QQuickWindow>

namespace pendula {

QString ScreenshotViewModel::take(QQuickItem *item)
{
    m_picture = item->window()->grabWindow();
    return preferences().suggestedPath(tr("%1 screenshot").arg(document().content().name()), "png");
}

void ScreenshotViewModel::save(const QString &path)
{
    try {
        writeFile(path, [this](QIODevice &file) { writePng(file, std::exchange(m_picture, {})); });
        preferences().noteFolderOf(path);
        emit workspace().notices.done(tr("Saved %1").arg(QFileInfo(path).fileName()));
    } catch (const Error &error) {
        emit workspace().notices.failed(error.message());
    }
}

} // namespace pendula
