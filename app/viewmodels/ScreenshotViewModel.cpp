#include "app/viewmodels/ScreenshotViewModel.h"

#include "app/io/Files.h"

#include <QQuickWindow>

namespace pendula {

QString ScreenshotViewModel::take(QQuickItem *item)
{
    m_picture = item->window()->grabWindow();
    return preferences().suggestedPath(tr("%1 screenshot").arg(document().content().name()), "png");
}

void ScreenshotViewModel::save(const QString &path)
{
    workspace().save(path,
                     [this](QIODevice &file) { writePng(file, std::exchange(m_picture, {})); });
}

} // namespace pendula
