#include "app/model/chaos/TrustWatch.h"

namespace pendula {

TrustWatch::TrustWatch(const Document &document, const Playback &playback)
    : m_document(document), m_playback(playback)
{
    connect(&playback, &Playback::readoutsDue, this, &TrustWatch::follow);
}

void TrustWatch::setActive(bool active)
{
    m_isActive = active;
    if (active)
        return follow();
    m_lookout.replace({});
    emit changed();
}

std::optional<Trust> TrustWatch::trust() const
{
    if (!m_lookout.value())
        return std::nullopt;
    Trust trust = m_lookout.value()->horizon.trust();
    trust.time += m_since;
    return trust;
}

void TrustWatch::follow()
{
    if (!m_isActive)
        return;
    const Recording &recording = m_playback.recording();
    const int pendulum = std::min(m_document.scene().leader(), recording.present.pendulums() - 1);
    const Run &run = recording.present.run(pendulum);
    const EnergyBaseline &start = run.baseline();
    const Setup setup{run.chain(), run.method(), start.state.angle, start.state.rate};
    if (!m_lookout.value() || setup != m_setup || start.time != m_since) {
        m_setup = setup;
        m_since = start.time;
        m_lookout.replace(Lookout{TrustHorizon(Run(setup))});
    }
    if (m_lookout.isFinished())
        m_lookout.replace(
            Lookout{m_lookout.value()->horizon, recording.history.endTime() - m_since});
    m_lookout.resume();
    emit changed();
}

} // namespace pendula
