#pragma once

#include "app/viewmodels/live/LiveViewModel.h"

#include <QQuickPaintedItem>

namespace pendula {

/// Draws the take's readings against time, with the swings that were timed in colour.
class TraceLayer : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pendula::LiveViewModel *live MEMBER m_live NOTIFY liveChanged REQUIRED)

public:
    void paint(QPainter *painter) override;

signals:
    void liveChanged();

private:
    void componentComplete() override;

    LiveViewModel *m_live = nullptr;
};

} // namespace pendula
