#include "app/viewmodels/stage/TransportViewModel.h"

#include "app/scene/Hiding.h"
#include "app/text/NumberText.h"
#include "app/text/Unit.h"

#include <cmath>

namespace pendula {

TransportViewModel::TransportViewModel(Document &document, Preferences &preferences,
                                       Playback &playback, ChaosLab &chaos, QObject *parent)
    : ViewModel(document, preferences, parent), m_playback(playback), m_chaos(chaos)
{
    connect(&m_playback, &Playback::readoutsDue, this, &TransportViewModel::changed);
    connect(&m_playback, &Playback::statusChanged, this, &TransportViewModel::changed);
    connect(&m_chaos.trustWatch(), &TrustWatch::changed, this, &TransportViewModel::changed);
    connect(&m_chaos.cloud(), &CloudStudy::moved, this, [this, last = QString()]() mutable {
        if (const QString now = m_chaos.cloud().remark(); std::exchange(last, now) != now)
            emit changed();
    });
    onSettingsChanged(&TransportViewModel::changed);
}

void TransportViewModel::setPace(int pace)
{
    Scene edited = scene();
    edited.presentation.warp = pace == 0 ? 0.25 : 1;
    document().edit(EditKind::Look, edited);
}

QString TransportViewModel::clock() const
{
    return withUnit(fixedText(m_playback.time(), 2), unitSymbol(Unit::Time));
}

double TransportViewModel::positionOf(double time) const
{
    const History &history = m_playback.recording().history;
    const double span = history.endTime() - history.startTime();
    return span > 0 ? std::clamp((time - history.startTime()) / span, 0.0, 1.0) : 0;
}

double TransportViewModel::horizon() const
{
    return positionOf(m_chaos.trustWatch().trust().value_or(Trust()).time);
}

QString TransportViewModel::horizonLabel() const
{
    const Trust trust = m_chaos.trustWatch().trust().value_or(Trust());
    // A restart keeps the verdict, which the new run has yet to come to.
    if (trust.verdict == Trust::Verdict::Holds
        || trust.time > m_playback.recording().history.endTime())
        return {};
    return (trust.verdict == Trust::Verdict::ShadowLost ? tr("Unknown after %1 s")
                                                        : tr("True until %1 s"))
        .arg(fixedText(trust.time, 1));
}

QString TransportViewModel::remark() const
{
    const Simulation &present = m_playback.recording().present;
    QStringList remarks;
    if (awaitsGroup(scene()))
        remarks << tr("Type a group code first");
    if (const auto warp = m_playback.slowMotion())
        remarks << tr("Slow motion: this computer manages %1×")
                       .arg(fixedText(*warp, *warp < 10 ? 2 : 0));

    // Shown for a second of real time, so that a single split step can be noticed.
    const auto isRefining = [&](int pendulum) {
        return present.time() - present.run(pendulum).lastRefinement() <= scene().presentation.warp;
    };
    if (isRefining(pendulumA) || isRefining(present.pendulums() - 1))
        remarks << tr("The accuracy guard is refining steps");

    if (!isPlaying() && scene().presentation.stop > 0
        && present.time() == scene().presentation.stop)
        remarks << tr("Paused at the stop time");
    const double wanted = present.time() - scene().presentation.look.persistence;
    if (const double start = m_playback.recording().history.startTime();
        start > std::max(m_playback.recording().clearedAt, wanted))
        remarks << tr("The first %1 s are no longer kept").arg(fixedText(std::floor(start), 0));
    remarks << m_chaos.cloud().remark();
    remarks.removeAll(QString());
    return remarks.join(u'\n');
}

void TransportViewModel::restart()
{
    document().cancelGesture(); // A bob that another finger still holds is let go.
    m_playback.restart();
}

void TransportViewModel::scrubTo(double position)
{
    const History &history = m_playback.recording().history;
    if (position < 1)
        seekWithinHistory(std::lerp(history.startTime(), history.endTime(), position));
    else
        m_playback.seek(history.endTime());
}

void TransportViewModel::nudge(int tenths)
{
    seekWithinHistory(m_playback.time() + tenths / 10.0);
}

void TransportViewModel::seekWithinHistory(double time)
{
    // To a time that the clock shows in full, so that what is read off can be typed again.
    m_playback.seek(
        std::min(std::round(time * 100) / 100, m_playback.recording().history.endTime()));
}

} // namespace pendula
