#pragma once

#include "app/model/Workspace.h"
#include "app/scene/parameters/KeyValue.h"
#include "app/text/Error.h"
#include "tests/support/Test.h"

namespace pendula {

/// The defaults, changed by assignments such as "links=1 theta1=30deg".
inline Scene sceneOf(const QString &assignments, Scene scene = {})
{
    for (const QString &assignment : assignments.split(u' ', Qt::SkipEmptyParts))
        assign(scene, assignment);
    return scene;
}

/// Links of 1 m and 1 kg under 9.81 m/s².
inline Scene unitScene(const QString &assignments)
{
    return sceneOf("length1=1 length2=1 length3=1 mass3=1 gravity=9.81 " + assignments);
}

/// The message of the Error that `work` throws; empty if it throws none.
inline QString errorOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        return error.message();
    }
    return {};
}

/// Lets real seconds pass in frames, each of which the worker answers.
inline void tickFor(Playback &playback, double seconds, double framesPerSecond = 50)
{
    for (int frame = 0; frame < qRound(seconds * framesPerSecond); ++frame) {
        playback.tick(1 / framesPerSecond);
        playback.waitUntilIdle();
    }
}

inline void seekTo(Playback &playback, double time)
{
    playback.seek(time);
    playback.waitUntilIdle();
}

inline Recording recordingOf(const Scene &scene, double seconds)
{
    Recording recording{Simulation(scene.physics.setups())};
    recording.append(record(recording.present, seconds));
    return recording;
}

} // namespace pendula
