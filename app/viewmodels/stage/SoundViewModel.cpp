#include "app/viewmodels/stage/SoundViewModel.h"

#include "app/features/plots/Graph.h"
#include "core/Kinematics.h"

namespace pendula {

SoundViewModel::SoundViewModel(Document &document, Preferences &preferences, Playback &playback,
                               Messages &messages, QObject *parent)
    : ViewModel(document, preferences, parent), m_playback(playback), m_messages(messages)
{
    m_clock.start();
    connect(&playback, &Playback::moved, this, &SoundViewModel::followRun);
    connect(&playback, &Playback::restarted, this, [this] {
        m_sonifier.forgetSizes();
        m_heardUntil = 0;
        emit changed();
    });
}

QStringList SoundViewModel::pitchChoices() const
{
    return QStringList(tr("Nothing")) + listOf(offeredQuantities(scene()), [](int index) {
               return quantities()[index].label;
           });
}

int SoundViewModel::pitch() const
{
    if (m_followed < 0)
        return 0;
    const Quantity &standIn = quantities()[m_followed].onChainOf(scene().physics.a.chain.links);
    return placeAmongOffered(scene(), m_followed, quantityIndex(standIn.key)) + 1;
}

void SoundViewModel::setPitch(int choice)
{
    listenTo(m_ticks, offeredQuantities(scene()).value(choice - 1, -1));
}

void SoundViewModel::toggle()
{
    const Run &run = m_playback.recording().present.run(pendulumA);
    if (m_speaker)
        listenTo(false, -1);
    else
        listenTo(true,
                 quantityIndex(onlyBounces(run.chain(), run.state()) ? "stretch" : "theta_tip"));
    emit m_messages.done(m_speaker ? tr("Sound is on. Measure has its settings")
                                   : tr("Sound is off"));
}

void SoundViewModel::listenTo(bool ticks, int followed)
{
    m_ticks = ticks;
    m_followed = followed;
    m_sonifier.listenTo(ticks, followed < 0 ? nullptr : &quantities()[followed]);
    m_heardUntil = m_playback.time();
    if (!ticks && followed < 0)
        m_speaker.reset();
    else if (!m_speaker)
        m_speaker.emplace([this](const QString &reason) {
            emit m_messages.failed(reason);
            QMetaObject::invokeMethod(
                this, [this] { listenTo(false, -1); }, Qt::QueuedConnection);
        });
    emit changed();
}

void SoundViewModel::followRun()
{
    constexpr double lead = 0.1; // s of sound in hand, which outlasts a slow frame
    if (!m_speaker)
        return;
    const double now = double(m_clock.nsecsElapsed()) * 1e-9;
    m_filledUntil = std::max(m_filledUntil, now);
    const int frames = static_cast<int>((now + lead - m_filledUntil) * Speaker::framesPerSecond);
    if (frames < Speaker::framesPerSecond / 200)
        return;
    // A step, or a jump along the timeline, gives a short note of where it has led.
    const double time = m_playback.time();
    const double before = std::exchange(m_heardUntil, time);
    const bool runsOn =
        m_playback.isRunning() && before <= time && time - before < scene().presentation.warp;
    m_speaker->play(m_sonifier.render(scene(), m_playback.recording(), runsOn ? before : time,
                                      frames, !m_playback.isRunning()));
    m_filledUntil += double(frames) / Speaker::framesPerSecond;
}

} // namespace pendula
