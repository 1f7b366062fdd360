#include "app/text/Translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

namespace pendula {

void installTranslation()
{
    const auto install = [](const QString &name, const QString &folder) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(QLocale(), name, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    // Qt's own, for the file dialog.
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // The last to be installed is asked first.
    const QStringList folders =
        QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "pendula/translations",
                                  QStandardPaths::LocateDirectory);
    std::for_each(folders.rbegin(), folders.rend(),
                  [&](const QString &folder) { install("pendula", folder); });
    install("pendula", QCoreApplication::applicationDirPath() + "/translations");
}

} // namespace pendula
