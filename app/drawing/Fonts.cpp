#include "app/drawing/Fonts.h"

#include <QDir>
#include <QFontDatabase>

namespace pendula {

void loadFonts()
{
    static bool areLoaded = false;
    if (std::exchange(areLoaded, true))
        return;
    for (const QFileInfo &font : QDir(":/fonts").entryInfoList({"*.ttf"}))
        QFontDatabase::addApplicationFont(font.filePath());
}

} // namespace pendula
