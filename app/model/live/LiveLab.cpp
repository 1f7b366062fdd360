#include "app/model/live/LiveLab.h"

#include "app/features/classwork/Groups.h"
#include "app/scene/Arrangement.h"
#include "app/text/Error.h"
#include "app/text/Json.h"

#include <QElapsedTimer>

namespace pendula {

using namespace std::chrono_literals;

LiveLab::LiveLab(Document &document) : m_document(document)
{
    m_polling.setTimerType(Qt::PreciseTimer);
    connect(&m_polling, &QTimer::timeout, this, &LiveLab::poll);
    connect(&document, &Document::sceneChanged, this, &LiveLab::followScene);
    connect(&document, &Document::replaced, this, &LiveLab::turnOff);
}

bool LiveLab::hasLostTheBob() const
{
    constexpr double patience = 0.7; // s
    return m_view.sight == LiveTracker::Sight::Lost && m_view.time > m_lastSeen + patience;
}

void LiveLab::turnOn()
{
    turnOff();
    m_fault.clear();
    if (m_source == ReadingSource::Camera) {
        // Later, since failing destroys the job that is telling of it.
        m_camera.emplace(m_cameraNumber, [this](const QString &fault) {
            QMetaObject::invokeMethod(
                this, [this, fault] { fail(fault); }, Qt::QueuedConnection);
        });
        m_polling.start(16ms);
    } else if (m_source == ReadingSource::Phone) {
        beginTake();
        m_gyroscope.emplace();
        m_polling.start(100ms);
    }
    emit changed();
}

void LiveLab::turnOff()
{
    if (!isOn())
        return;
    m_polling.stop();
    m_camera.reset();
    m_gyroscope.reset();
    m_view = {};
    if (m_hasUnfitted)
        fit();
    emit moved();
    emit changed();
}

void LiveLab::useNextCamera()
{
    ++m_cameraNumber;
    turnOn();
}

void LiveLab::tap(QPointF pixel)
{
    if (!m_camera || m_view.picture.isNull())
        return;
    beginTake();
    m_camera->tap(m_view, pixel);
    m_view.sight = LiveTracker::Sight::Waiting;
    emit changed();
}

void LiveLab::setLength(std::optional<double> length)
{
    if (std::exchange(m_length, length) != length && m_source == ReadingSource::Phone
        && !m_take.readings().empty())
        fit();
}

void LiveLab::record(double length)
{
    if (!m_timing)
        throw InputError(tr("There is no period to record yet."));
    checkLength(*m_timing, length);
    Scene edited = m_document.scene();
    within(tr("Record"), [&] {
        checkGroup(edited);
        edited.notebook.checkRoomFor(1);
    });
    if (edited.notebook.trials.isEmpty() && edited.classwork.lesson.isEmpty())
        edited.presentation.plotNotebook();
    if (!showsTable(edited))
        showPane(edited, Pane::Table, true);
    edited.notebook.trials << trialOf(*m_timing, m_source, length);
    m_document.edit(EditKind::Look, edited);

    beginTake();
    if (m_camera) {
        m_camera->forgetBob();
        m_view.sight.reset();
    } else {
        turnOff();
    }
    emit changed();
}

void LiveLab::followScene()
{
    const ReadingSource source = m_document.scene().presentation.layout.source;
    if (source == m_source)
        return;
    beginTake();
    turnOff();
    m_source = source;
    m_fault.clear();
    emit changed();
}

void LiveLab::beginTake()
{
    m_fitting.cancel();
    m_take = {};
    m_timing.reset();
    m_advice.clear();
    m_hasUnfitted = false;
    emit moved();
}

void LiveLab::fail(const QString &fault)
{
    m_fault = fault;
    turnOff();
}

void LiveLab::poll()
{
    std::vector<LiveReading> readings;
    bool hasNewFrame = false;
    if (m_camera) {
        const auto outlook = [this] {
            return std::tuple(m_view.picture.size(), m_view.sight, hasLostTheBob());
        };
        const auto before = outlook();
        readings = m_camera->take();
        const double earlier = std::exchange(m_view, m_camera->view()).time;
        hasNewFrame = m_view.time != earlier;
        if (m_view.sight != LiveTracker::Sight::Lost)
            m_lastSeen = m_view.time;
        if (outlook() != before)
            emit changed();
    } else if (m_gyroscope) {
        try {
            for (const auto &[time, rates] : m_gyroscope->take())
                readings.push_back({time, rates});
        } catch (const InputError &error) {
            return fail(error.message());
        }
    }
    for (const LiveReading &reading : readings)
        m_take.add(reading);
    m_hasUnfitted = m_hasUnfitted || !readings.empty();
    if (hasNewFrame || !readings.empty())
        emit moved();
    if (m_hasUnfitted && !m_fitting.isRunning() && m_nextFit.hasExpired())
        fit();
}

void LiveLab::fit()
{
    m_hasUnfitted = false;
    m_fitting.start(
        [this, take = m_take, source = m_source, length = m_length](const Progress &report) {
            QElapsedTimer clock;
            clock.start();
            std::optional<Timing> timing;
            QString advice;
            try {
                timing = timingOf(take, source, length, [&] { report(0); });
            } catch (const InputError &error) {
                advice = error.message();
            }
            return [=, this, spent = clock.elapsed()] {
                // The fits leave most of a core to the camera.
                m_nextFit.setRemainingTime(std::max<qint64>(400, 4 * spent));
                m_advice = advice;
                if (timing)
                    adopt(*timing);
                emit changed();
            };
        });
}

void LiveLab::adopt(Timing timing)
{
    // The count goes on when the take has forgotten where the swings began.
    if (m_timing && m_take.hasForgotten() && timing.from < m_timing->to
        && timing.from >= m_timing->from)
        timing.swings = m_timing->swings + (timing.to - m_timing->to) / timing.swungPeriod;
    m_timing = timing;
}

} // namespace pendula
