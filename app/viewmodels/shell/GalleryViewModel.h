#pragma once

#include "app/jobs/BackgroundJob.h"
#include "app/viewmodels/ViewModel.h"
#include "app/viewmodels/shell/CardViewModel.h"

#include <QQmlListProperty>

namespace pendula {

/// The cards of the built-in experiments and lessons. Their pictures are drawn in the background,
/// and only while the gallery is open.
class GalleryViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY openChanged)
    Q_PROPERTY(QQmlListProperty<pendula::CardViewModel> cards READ cards CONSTANT)
    Q_PROPERTY(QList<QString> groups READ groups CONSTANT)

public:
    GalleryViewModel(Document &document, Preferences &preferences, QObject *parent);

    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    void setOpen(bool isOpen);
    [[nodiscard]] bool isDrawing() const { return m_job.isRunning(); }
    [[nodiscard]] QQmlListProperty<CardViewModel> cards();
    /// The lessons' group is the last.
    [[nodiscard]] QStringList groups();
    Q_INVOKABLE static bool matches(pendula::CardViewModel *card, const QString &search);

signals:
    void openChanged();

private:
    void makeCards();
    void drawNext();

    QList<CardViewModel *> m_cards;
    QList<Scene> m_pictured; ///< This has the scene of each card's picture.
    qsizetype m_drawnCount = 0;
    bool m_areDark = true;
    bool m_isOpen = false;
    BackgroundJob m_job;
};

} // namespace pendula
