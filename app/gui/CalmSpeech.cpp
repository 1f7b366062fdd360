#include "app/gui/CalmSpeech.h"

#include <QtGui/private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

namespace pendula {
namespace {

// All in ms.
constexpr int restingTime = 500;
constexpr int answerTime = 100;   ///< A change so soon after a key is taken for its effect.
constexpr int stalestTime = 4000; ///< Of what a reader finds when it looks around the window.

CalmSpeech *calmSpeech = nullptr;

} // namespace

CalmSpeech::CalmSpeech()
    : m_earlier(std::exchange(calmSpeech, this)),
      m_earlierHandler(QAccessible::installUpdateHandler(
          [](QAccessibleEvent *event) { calmSpeech->take(event); }))
{
    m_clock.start();
    m_timer.setInterval(restingTime / 2);
    connect(&m_timer, &QTimer::timeout, this, &CalmSpeech::releaseWhatIsDue);
}

CalmSpeech::~CalmSpeech()
{
    QAccessible::installUpdateHandler(m_earlierHandler);
    calmSpeech = m_earlier;
}

bool CalmSpeech::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::KeyPress)
        m_keyedAt = m_clock.elapsed();
    return false;
}

void CalmSpeech::take(QAccessibleEvent *event)
{
    const QAccessibleInterface *item = event->accessibleInterface();
    const QAccessible::Event type = event->type();
    if (type == QAccessible::LocationChanged)
        return;
    if (!item || !item->object())
        return pass(event);
    if (type == QAccessible::Focus || type == QAccessible::ObjectShow) {
        for (const auto kind : {QAccessible::NameChanged, QAccessible::DescriptionChanged}) {
            if (const auto found = m_paces.find({event->uniqueId(), kind}); found != m_paces.end())
                release(found.key(), *found);
        }
    }
    // A handle has its value in its description. This one would be its place on its track.
    if (type == QAccessible::ValueChanged && item->role() == QAccessible::Slider)
        return;
    if (type != QAccessible::NameChanged && type != QAccessible::DescriptionChanged)
        return pass(event);

    const Change change(event->uniqueId(), type);
    const bool wasAtRest = !m_paces.contains(change);
    Pace &pace = m_paces[change];
    pace.changedAt = m_clock.elapsed();
    pace.isHeldBack = true;
    const bool isAnswer = pace.changedAt < m_keyedAt + answerTime && pace.passedAt < m_keyedAt
                          && item->state().focused;
    if (wasAtRest || isAnswer)
        release(change, pace);
    if (!m_timer.isActive())
        m_timer.start();
}

void CalmSpeech::pass(QAccessibleEvent *event) const
{
    if (m_earlierHandler)
        m_earlierHandler(event);
    else if (QPlatformAccessibility *platform =
                 QGuiApplicationPrivate::platformIntegration()->accessibility())
        platform->notifyAccessibilityUpdate(event);
}

void CalmSpeech::release(const Change &change, Pace &pace)
{
    QAccessibleInterface *item = QAccessible::accessibleInterface(change.first);
    if (!std::exchange(pace.isHeldBack, false) || !item || !item->isValid())
        return;
    pace.passedAt = m_clock.elapsed();
    QAccessibleEvent event(item->object(), change.second);
    pass(&event);
}

void CalmSpeech::releaseWhatIsDue()
{
    const qint64 now = m_clock.elapsed();
    // Passing one on may bring new changes.
    for (const Change &change : m_paces.keys()) {
        const QAccessibleInterface *item = QAccessible::accessibleInterface(change.first);
        if (!item || !item->isValid() || now > m_paces[change].changedAt + restingTime) {
            Pace last = m_paces.take(change);
            release(change, last);
        } else if (now > m_paces[change].passedAt + stalestTime && !item->state().focused) {
            release(change, m_paces[change]);
        }
    }
    if (m_paces.isEmpty())
        m_timer.stop();
}

} // namespace pendula
