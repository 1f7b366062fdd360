#pragma once

#include "app/jobs/SlicedWork.h"
#include "app/model/Playback.h"
#include "core/chaos/TrustHorizon.h"

namespace pendula {

/// Follows the run with a shadow, as far as it has been recorded. After a live change it takes the
/// state of that moment as true, and begins again.
class TrustWatch : public QObject
{
    Q_OBJECT

public:
    TrustWatch(const Document &document, const Playback &playback);

    void setActive(bool active);
    [[nodiscard]] bool isBusy() const { return !m_lookout.isFinished(); }
    /// In the times of the run. None while it is not active.
    [[nodiscard]] std::optional<Trust> trust() const;
    /// s at which the shadow set out.
    [[nodiscard]] double since() const { return m_since; }

signals:
    void changed();

private:
    struct Lookout {
        TrustHorizon horizon;
        double until = 0; ///< s

        void advance(const Stop &stop) { horizon.advanceTo(until, stop); }
        [[nodiscard]] bool isFinished() const
        {
            return horizon.isFinal() || horizon.trust().time >= until;
        }
    };

    void follow();

    const Document &m_document;
    const Playback &m_playback;
    bool m_isActive = false;
    Setup m_setup;
    double m_since = 0;
    SlicedWork<Lookout> m_lookout{[this] { follow(); }};
};

} // namespace pendula
