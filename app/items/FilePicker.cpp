#include "app/items/FilePicker.h"

#include <QFileDialog>
#include <QMessageBox>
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
    connect(dialog, &QFileDialog::fileSelected, this, [this, suffix](const QString &path) {
        // The suffix is added here, since a system's dialog asks about the name without it.
        const QString whole = path + u'.' + suffix;
        if (path.endsWith(u'.' + suffix, Qt::CaseInsensitive))
            emit picked(path);
        else if (QFileInfo::exists(whole))
            askToReplace(whole);
        else
            emit picked(whole);
    });
    show(dialog);
}

void FilePicker::askToReplace(const QString &path)
{
    auto *question = new QMessageBox(
        QMessageBox::Warning, tr("Save"),
        tr("%1 already exists. Do you want to replace it?").arg(QFileInfo(path).fileName()),
        QMessageBox::Yes | QMessageBox::No);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::No);
    connect(question, &QDialog::finished, this, [this, path](int answer) {
        if (answer == QMessageBox::Yes)
            emit picked(path);
        else
            askToSave(path);
    });
    show(question);
}

void FilePicker::show(QDialog *dialog)
{
    if (qobject_cast<QFileDialog *>(dialog))
        connect(dialog, &QDialog::rejected, this, &FilePicker::cancelled);
    connect(this, &QObject::destroyed, dialog, &QObject::deleteLater);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->winId(); // Makes the window, so that it can be tied to ours.
    dialog->windowHandle()->setTransientParent(window());
    dialog->show();
}

} // namespace pendula
