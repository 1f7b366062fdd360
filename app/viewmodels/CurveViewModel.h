#pragma once

#include "app/figure/Curve.h"
#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// What an ink layer draws.
class CurveViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the stage or a plot")

public:
    CurveViewModel(Workspace &workspace, QObject *parent) : ViewModel(workspace, parent)
    {
        connect(&playback(), &Playback::moved, this, &CurveViewModel::changed);
    }

    using ViewModel::recording;
    [[nodiscard]] const Curve &curve() const { return m_curve; }

    void setCurve(const Curve &curve)
    {
        if (std::exchange(m_curve, curve) != curve)
            emit changed();
    }

signals:
    void changed();

private:
    Curve m_curve;
};

} // namespace pendula
