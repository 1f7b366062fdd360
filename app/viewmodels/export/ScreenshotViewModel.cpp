#include "app/viewmodels/export/ScreenshotViewModel.h"

#include "app/files/Files.h"
#include "app/model/SaveFile.h"

#include <QQuickWindow>

namespace pendula {

QString ScreenshotViewModel::take(QQuickItem *item)
{
    m_picture = item->window()->grabWindow();
    return preferences().suggestedPath(tr("%1 screenshot").arg(document().content().name()), "png");
}

void ScreenshotViewModel::save(const QString &path)
{
    saveFile(path, preferences(), m_messages,
             [this](QIODevice &file) { writePng(file, std::exchange(m_picture, {})); });
}

} // namespace pendula
