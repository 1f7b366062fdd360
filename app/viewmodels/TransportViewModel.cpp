#include "app/viewmodels/TransportViewModel.h"

#include "app/scene/Hiding.h"
#include "app/scene/NumberText.h"
#include "app/scene/Unit.h"

#include <cmath>

namespace pendula {

TransportViewModel::TransportViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent)
{
    connect(&playback(), &Playback::glanced, this, &TransportViewModel::changed);
    connect(&playback(), &Playback::statusChanged, this, &TransportViewModel::changed);
    connect(&workspace.chaos.trustWatch(), &TrustWatch::changed, this,
            &TransportViewModel::changed);
    connect(&workspace.chaos.cloud(), &CloudStudy::moved, this, [this, last = QString()]() mutable {
        if (const QString now = this->workspace().chaos.cloud().remark();
            std::exchange(last, now) != now)
            emit changed();
    });
    onSettingsChanged(&TransportViewModel::changed);
}

void TransportViewModel::setPace(int pace)
{
    Scene edited = scene();
    edited.warp = pace == 0 ? 0.25 : 1;
    document().edit(EditKind::Look, edited);
}

QString TransportViewModel::clock() const
{
    return withUnit(fixedText(playback().time(), 2), unitSymbol(Unit::Time));
}

double TransportViewModel::positionOf(double time) const
{
    const History &history = recording().history;
    const double span = history.endTime() - history.startTime();
    return span > 0 ? std::clamp((time - history.startTime()) / span, 0.0, 1.0) : 0;
}

double TransportViewModel::horizon() const
{
    return positionOf(workspace().chaos.trustWatch().trust().value_or(Trust()).time);
}

QString TransportViewModel::horizonLabel() const
{
    const Trust trust = workspace().chaos.trustWatch().trust().value_or(Trust());
    // A restart keeps the verdict, which the new run has yet to come to.
    if (trust.verdict == Trust::Verdict::Holds || trust.time > recording().history.endTime())
        return {};
    return (trust.verdict == Trust::Verdict::ShadowLost ? tr("Unknown after %1 s")
                                                        : tr("True until %1 s"))
        .arg(fixedText(trust.time, 1));
}

QString TransportViewModel::remark() const
{
    const Simulation &present = recording().present;
    QStringList remarks;
    if (awaitsGroup(scene()))
        remarks << tr("Type a group code first");
    if (const auto warp = playback().slowMotion())
        remarks << tr("Slow motion: this computer manages %1×")
                       .arg(fixedText(*warp, *warp < 10 ? 2 : 0));

    // Shown for a second of real time, so that a single split step can be noticed.
    const auto isRefining = [&](int pendulum) {
        return present.time() - present.run(pendulum).lastRefinement() <= scene().warp;
    };
    if (isRefining(pendulumA) || isRefining(present.pendulums() - 1))
        remarks << tr("The accuracy guard is refining steps");

    if (!isPlaying() && scene().stop > 0 && present.time() == scene().stop)
        remarks << tr("Paused at the stop time");
    const double wanted = present.time() - scene().look.persistence;
    if (const double start = recording().history.startTime();
        start > std::max(recording().clearedAt, wanted))
        remarks << tr("The first %1 s are no longer kept").arg(fixedText(std::floor(start), 0));
    remarks << workspace().chaos.cloud().remark();
    remarks.removeAll(QString());
    return remarks.join(u'\n');
}

void TransportViewModel::restart()
{
    document().cancelGesture(); // A bob that another finger still holds is let go.
    playback().restart();
}

void TransportViewModel::scrubTo(double position)
{
    const History &history = recording().history;
    if (position < 1)
        seekWithinHistory(std::lerp(history.startTime(), history.endTime(), position));
    else
        playback().seek(history.endTime());
}

void TransportViewModel::nudge(int tenths)
{
    seekWithinHistory(playback().time() + tenths / 10.0);
}

void TransportViewModel::seekWithinHistory(double time)
{
    // To a time that the clock shows in full, so that what is read off can be typed again.
    playback().seek(std::min(std::round(time * 100) / 100, recording().history.endTime()));
}

} // namespace pendula
