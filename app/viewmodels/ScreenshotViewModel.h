#pragma once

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
    using ViewModel::ViewModel;

    /// Takes the window that holds `item`, and returns a path to suggest for it.
    Q_INVOKABLE QString take(QQuickItem *item);
    Q_INVOKABLE void save(const QString &path);

private:
    QImage m_picture;
};

} // namespace pendula
