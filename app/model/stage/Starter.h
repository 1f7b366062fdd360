#pragma once

#include "app/model/Messages.h"
#include "app/model/Playback.h"
#include "app/model/Preferences.h"

namespace pendula {

/// Puts a new start on the stage.
class Starter
{
public:
    Starter(Document &document, Playback &playback, const Preferences &preferences,
            Messages &messages)
        : m_document(document), m_playback(playback), m_preferences(preferences),
          m_messages(messages)
    {
    }

    /// Whether the start may be changed. If not, it tells the user why.
    [[nodiscard]] bool mayPose();
    /// Restarts from these angles and rates, or tells the user why it cannot.
    bool startFrom(const State &start);
    /// Starts from there too, and plays unless the user has asked for reduced motion.
    void launch(const State &start);
    /// Restarts with `scene`, as one undo step, and plays likewise.
    void launch(const Scene &scene);

private:
    Document &m_document;
    Playback &m_playback;
    const Preferences &m_preferences;
    Messages &m_messages;
};

} // namespace pendula
