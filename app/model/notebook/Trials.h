#pragma once

#include "app/model/stage/Instruments.h"

namespace pendula {

/// The settings and the measurements of the present, less all that an assignment hides. An
/// instrument gives what it shows, if it is out, and a stopped watch gives that only once. With no
/// gate, the period is the watch's time over the swings in it.
/// After a change in mid-swing the starting angles and rates no longer describe the motion, and are
/// left out too.
[[nodiscard]] Trial takeTrial(const Scene &scene, const Playback &playback,
                              const Instruments &instruments, bool degrees);

/// Adds a trial to the notebook, as one undo step. The first goes on a graph as well.
void recordTrial(Document &document, Instruments &instruments, const Trial &trial);

/// Stops the stopwatch, and puts its reading into the next free timing of the lab sheet's row for
/// this pendulum. Gives a sentence that says where. Throws InputError with a sentence.
QString keepTiming(Document &document, const Playback &playback, Instruments &instruments);

/// Adds the scene's fit as a trial, unless it is one already, and gives a sentence that says which.
/// Throws InputError.
QString recordFit(Document &document);

} // namespace pendula
