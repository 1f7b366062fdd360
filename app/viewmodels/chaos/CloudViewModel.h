#pragma once

#include "app/model/chaos/CloudStudy.h"
#include "core/Kinematics.h"

#include <QQmlEngine>

namespace pendula {

/// The cloud on the stage. Its picture covers only what the tips can reach, since every pixel of
/// it is made anew for each frame.
class CloudViewModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the stage")
    Q_PROPERTY(QRect area MEMBER m_area NOTIFY placed)

public:
    CloudViewModel(CloudStudy &study, QObject *parent) : QObject(parent), m_study(study)
    {
        connect(&m_study, &CloudStudy::moved, this, &CloudViewModel::moved);
    }

    [[nodiscard]] const QImage &picture() const { return m_study.picture(); }

    void setStage(const Viewport &viewport, QSizeF size, const Chain &chain)
    {
        const double radius = sweptReach(chain) * viewport.scale + 4;
        const QRectF square(viewport.pivot - QPointF(radius, radius), QSizeF(2, 2) * radius);
        m_viewport = viewport;
        m_area = (square & QRectF({}, size)).toAlignedRect();
        place();
    }

    void setPixelRatio(double ratio)
    {
        if (std::exchange(m_pixelRatio, ratio) != ratio)
            place();
    }

signals:
    void placed();
    void moved();

private:
    void place()
    {
        m_study.setCanvas(
            {(m_viewport.pivot - m_area.topLeft()) * m_pixelRatio, m_viewport.scale * m_pixelRatio},
            m_area.size() * m_pixelRatio);
        emit placed();
    }

    CloudStudy &m_study;
    Viewport m_viewport;
    QRect m_area; ///< px of the stage
    double m_pixelRatio = 1;
};

} // namespace pendula
