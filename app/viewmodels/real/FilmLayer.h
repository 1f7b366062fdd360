#pragma once

#include "app/features/real/FilmFile.h"
#include "app/features/real/MeasuredPainter.h"
#include "app/jobs/Footage.h"
#include "app/viewmodels/stage/StageViewModel.h"

#include <QPainter>
#include <QQuickPaintedItem>

namespace pendula {

/// The readings' video, under the stage's pendulums. It places itself.
class FilmLayer : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pendula::StageViewModel *stage MEMBER m_stage REQUIRED)

public:
    void paint(QPainter *painter) override
    {
        painter->translate(-position());
        if (m_footage)
            paintFilm(*painter, m_stage->scene(), m_stage->viewport(), m_footage->latest().picture);
    }

    void waitForFrame()
    {
        if (m_footage)
            std::ignore = m_footage->frameAt(timeInFilm());
        update();
    }

private:
    using Video = std::pair<QString, QString>; ///< Its path and its digest

    [[nodiscard]] double timeInFilm() const
    {
        return filmTime(m_stage->scene().real, m_stage->playback().time());
    }

    void componentComplete() override
    {
        QQuickPaintedItem::componentComplete();
        connect(m_stage, &StageViewModel::reframed, this, &FilmLayer::place);
        connect(m_stage, &StageViewModel::filmFound, this, [this] {
            m_video = {};
            place();
        });
        connect(&m_stage->playback(), &Playback::moved, this, &FilmLayer::askForFrame);
        place();
    }

    void place()
    {
        const std::optional<Film> &film = m_stage->scene().real.film;
        if (const Video video = film ? Video{film->path, film->digest} : Video();
            std::exchange(m_video, video) != video) {
            m_footage.reset();
            if (film && isInReach(*film))
                m_footage = std::make_unique<Footage>(film->path, film->size, [this] {
                    QMetaObject::invokeMethod(
                        this, [this] { update(); }, Qt::QueuedConnection);
                });
        }
        setVisible(film && m_footage);
        if (!film || !m_footage)
            return;
        const QRect area = (filmToCanvas(m_stage->scene(), *film, m_stage->viewport())
                                .mapRect(QRectF({}, film->size))
                            & parentItem()->boundingRect())
                               .toAlignedRect();
        setPosition(area.topLeft());
        setSize(area.size());
        askForFrame();
        update();
    }

    void askForFrame()
    {
        if (m_footage)
            m_footage->ask(timeInFilm());
    }

    StageViewModel *m_stage = nullptr;
    Video m_video;
    std::unique_ptr<Footage> m_footage;
};

} // namespace pendula
