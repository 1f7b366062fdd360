#pragma once

#include "app/model/Messages.h"
#include "app/model/stage/Instruments.h"

namespace pendula {

/// Takes a pupil from step to step of the open lesson.
class LessonRunner
{
public:
    LessonRunner(Document &document, Playback &playback, const Preferences &preferences,
                 Instruments &instruments, Messages &messages)
        : m_document(document), m_playback(playback), m_preferences(preferences),
          m_instruments(instruments), m_messages(messages)
    {
    }

    /// Sets that step up, as one undo step.
    void goToStep(int step);

private:
    Document &m_document;
    Playback &m_playback;
    const Preferences &m_preferences;
    Instruments &m_instruments;
    Messages &m_messages;
};

} // namespace pendula
