#pragma once

#include "app/model/Messages.h"
#include "app/viewmodels/ViewModel.h"

#include <QImage>
#include <QQuickItem>

namespace pendula {

/// A picture of the whole window: taken at once, and saved when it has been given a name.
class ScreenshotViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")

public:
    ScreenshotViewModel(Document &document, Preferences &preferences, Messages &messages,
                        QObject *parent)
        : ViewModel(document, preferences, parent), m_messages(messages)
    {
    }

    /// Takes the window that holds `item`, and returns a path to suggest for it.
    Q_INVOKABLE QString take(QQuickItem *item);
    Q_INVOKABLE void save(const QString &path);

private:
    Messages &m_messages;
    QImage m_picture;
};

} // namespace pendula
