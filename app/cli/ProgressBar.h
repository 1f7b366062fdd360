#pragma once

#include "app/platform/System.h"

#include <QElapsedTimer>

namespace pendula {

/// A bar on standard error, if that is a terminal and the work lasts long enough to want one.
class ProgressBar
{
public:
    explicit ProgressBar(bool wanted = true);
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    /// `share` goes from 0 to 1.
    void show(double share);

private:
    bool m_enabled;
    bool m_drawn = false;
    QElapsedTimer m_sinceDrawn;
};

} // namespace pendula
