#include "app/model/Playback.h"

#include "app/model/SimulationWorker.h"
#include "app/scene/Descriptions.h"
#include "core/analysis/Crossings.h"

#include <QCoreApplication>

#include <cmath>

namespace pendula {
namespace {

// All in seconds.
constexpr double mostOwed = 0.25; ///< More is forgiven, so there is no burst after a suspend.
constexpr double glanceInterval = 1.0 / 15;
constexpr double paceInterval = 1;
constexpr double shortestStep = 0.01; ///< Of the Step button: what the clock's last digit shows.

} // namespace

Playback::Playback(Document &document) : m_document(document)
{
    auto *worker = new SimulationWorker;
    worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, worker, &QObject::deleteLater);
    connect(this, &Playback::requested, worker, &SimulationWorker::advance);
    connect(worker, &SimulationWorker::advanced, this, &Playback::receive);
    m_thread.setObjectName("simulation");
    m_thread.start();

    connect(&document, &Document::sceneChanged, this, &Playback::onSceneChanged);
    connect(&document, &Document::replaced, this, &Playback::restart);
    connect(&document, &Document::gestureEnded, this, [this] { setHeld(false); });
    restart();
}

Playback::~Playback()
{
    m_thread.quit();
    m_thread.wait();
}

bool Playback::followsLiveEdits() const
{
    return std::prev(m_edits.upper_bound(time()))->first > 0;
}

void Playback::setPlaying(bool playing)
{
    m_playing = playing;
    m_owed = m_paceElapsed = m_paceLost = 0;
    m_slowMotion.reset();
    emit statusChanged();
    emit glanced();
}

void Playback::setHeld(bool held)
{
    if (std::exchange(m_held, held) != held)
        setPlaying(m_playing);
}

void Playback::restart()
{
    m_scene = m_latest = m_document.content().scene;
    const int edition = m_recording.edition + 1;
    m_recording = Recording(Simulation(m_scene.setups()));
    m_recording.edition = edition;
    m_edits = {{0, m_scene}};

    ++m_generation;
    m_editPending = false;
    m_seekTarget.reset();
    m_failure.clear();
    // While a finger is changing the start, the pendulum shows that start.
    m_held = m_document.gestureAuthor() != nullptr;
    m_document.followPhysics(m_scene);
    emit restarted();
    emit moved();
    setPlaying(m_playing);
}

void Playback::step(int direction)
{
    setPlaying(false);
    const double stride = std::max(shortestStep, m_scene.a.method.stepSize());
    const double strides = m_seekTarget.value_or(time()) / stride + direction * 1e-6;
    seek(tickTime(std::llround(direction > 0 ? std::ceil(strides) : std::floor(strides)), stride));
}

void Playback::seek(double time)
{
    m_seekTarget = std::max(time, m_recording.history.startTime());
    request();
}

void Playback::clearTrails()
{
    m_recording.clearedAt = time();
    ++m_recording.edition;
    emit moved();
    emit glanced();
}

void Playback::tick(double elapsed)
{
    if (!isRunning())
        return;
    elapsed = std::min(elapsed, mostOwed);
    m_sinceGlance += elapsed;
    m_owed += elapsed;
    measurePace(elapsed);
    m_owed = std::min(m_owed, mostOwed);
    request();
}

void Playback::waitUntilIdle() const
{
    while (m_inFlight)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void Playback::onSceneChanged()
{
    const Scene before = std::exchange(m_scene, m_document.scene());
    const Scene latestBefore = std::exchange(m_latest, m_document.content().scene);
    if (!m_scene.startsLike(before)) {
        restart();
    } else if (m_scene.setups() != before.setups() || m_latest.setups() != latestBefore.setups()) {
        // A reply on its way is kept: dropping one at each move of a slider would freeze the
        // motion.
        m_editPending = true;
        m_seekTarget.reset();
        if (!m_inFlight) {
            applyLiveEdit();
            announceMove(false);
        }
    }
}

void Playback::applyLiveEdit()
{
    m_editPending = false;
    m_recording.present.retune(m_scene.setups());
    m_recording.history.branch(m_recording.present);
    if (m_recording.clearedAt > time())
        m_recording.clearedAt = 0;
    m_edits.erase(m_edits.lower_bound(time()), m_edits.end());
    m_edits.emplace(time(), m_scene);
    m_edits.erase(m_edits.begin(), std::prev(m_edits.upper_bound(m_recording.history.startTime())));
    if (!std::exchange(m_failure, {}).isEmpty())
        emit statusChanged();
}

/// Makes the panels show the settings that held at the present, which a rewind may have changed.
void Playback::followEdits()
{
    const Scene &inForce = std::prev(m_edits.upper_bound(time()))->second;
    m_scene.takePhysicsFrom(inForce);
    m_document.followPhysics(inForce);
}

void Playback::request()
{
    if (m_inFlight || (!m_seekTarget && m_owed == 0))
        return;
    double target = m_seekTarget.value_or(time() + m_owed * m_scene.warp);
    if (!m_seekTarget && time() < m_scene.stop)
        target = std::min(target, m_scene.stop);
    m_owed = 0;
    m_inFlight = true;
    emit requested(m_recording.resumePoint(target), target, m_generation);
}

void Playback::receive(const Batch &batch, double target, int generation)
{
    m_inFlight = false;
    if (generation == m_generation) {
        const double before = time();
        m_recording.append(batch);
        const QString failure = batch.failure ? failureText(batch.end, *batch.failure) : QString();
        if (std::exchange(m_failure, failure) != failure)
            emit statusChanged();
        if (m_editPending)
            applyLiveEdit();
        else
            followEdits();

        const bool seeking = m_seekTarget.has_value();
        if (m_seekTarget == time() || batch.failure)
            m_seekTarget.reset();
        if (const auto event = seeking ? std::nullopt : eventSince(before)) {
            setPlaying(false);
            seek(*event);
            return;
        }
        if (!m_failure.isEmpty() || (!seeking && m_scene.stop > 0 && time() == m_scene.stop))
            setPlaying(false);
        else if (!seeking && isRunning())
            m_owed += (target - time()) / m_scene.warp;
        announceMove(seeking);
    }
    if (m_seekTarget)
        request();
}

std::optional<double> Playback::eventSince(double before) const
{
    // Playing on from an event must not find that same event again.
    constexpr double margin = 1e-6; // s
    if (!m_pausesAtEvents || m_scene.tools.pauseAt == PauseAt::Never)
        return std::nullopt;
    const auto find = m_scene.tools.pauseAt == PauseAt::Bottom ? bottomCrossings : turningPoints;
    const std::vector<Crossing> events =
        find(m_recording, m_scene.leader(), before + margin, time());
    return events.empty() ? std::nullopt : std::optional(events.front().time);
}

void Playback::measurePace(double elapsed)
{
    m_paceElapsed += elapsed;
    m_paceLost += std::max(0.0, m_owed - mostOwed);
    if (m_paceElapsed < paceInterval)
        return;
    const double share =
        std::max(0.0, 1 - std::exchange(m_paceLost, 0) / std::exchange(m_paceElapsed, 0));
    const auto slowMotion = share < 0.9 ? std::optional(share * m_scene.warp) : std::nullopt;
    if (std::exchange(m_slowMotion, slowMotion) != slowMotion)
        emit statusChanged();
}

void Playback::announceMove(bool jumped)
{
    emit moved();
    if (jumped || !isRunning() || m_sinceGlance >= glanceInterval) {
        m_sinceGlance = 0;
        emit glanced();
    }
}

} // namespace pendula
