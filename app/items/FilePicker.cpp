#include "app/items/FilePicker.h"

#include <QFileDialog>
#include <QQuickWindow>

namespace pendula {

void FilePicker::askToOpen(const QString &filter, const QString &nearPath)
{
    auto *dialog = new QFileDialog(nullptr, tr("Open"), QFileInfo(nearPath).path(), filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &FilePicker::picked);
    show(dialog);
}

void FilePicker::askToSave(const QString &suggestedPath)
{
    const QString suffix = QFileInfo(suggestedPath).suffix();
    auto *dialog = new QFileDialog(nullptr, tr("Save"), suggestedPath, "*." + suffix);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    connect(dialog, &QFileDialog::fileSelected, this, [this, suffix](const QString &path) {
        // In a name such as "L = 1.5" the dialog takes ".5" for a suffix, and adds none.
        const QString whole = path + u'.' + suffix;
        if (path.endsWith(u'.' + suffix, Qt::CaseInsensitive))
            emit picked(path);
        else if (QFileInfo::exists(whole))
            askToSave(whole); // So that overwriting is asked about under the name that is meant.
        else
            emit picked(whole);
    });
    show(dialog);
}

void FilePicker::show(QFileDialog *dialog)
{
    connect(dialog, &QFileDialog::rejected, this, &FilePicker::cancelled);
    connect(this, &QObject::destroyed, dialog, &QObject::deleteLater);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->winId(); // Makes the window, so that it can be tied to ours.
    dialog->windowHandle()->setTransientParent(window());
    dialog->show();
}

} // namespace pendula
