#pragma once

#include "app/model/chaos/CloudStudy.h"
#include "app/model/chaos/TrustWatch.h"

namespace pendula {

/// The tools of the Chaos view. Only the one on show does any work.
class ChaosLab : public QObject
{
    Q_OBJECT

public:
    explicit ChaosLab(Workspace &workspace);

    /// Null unless the Chaos view is open, or a lesson's step asks for it.
    [[nodiscard]] Study *study() const { return m_study; }
    [[nodiscard]] CloudStudy &cloud()
    {
        return static_cast<CloudStudy &>(*m_studies.at(ChaosTool::Cloud));
    }
    [[nodiscard]] const TrustWatch &trustWatch() const { return m_trustWatch; }
    /// Handles events until the work on show is done.
    void waitUntilIdle() const;

signals:
    /// Another study is on show, or none.
    void switched();
    /// That, or its chart has changed.
    void changed();

private:
    [[nodiscard]] Study *wantedStudy() const;
    void refresh();

    Workspace &m_workspace;
    std::map<ChaosTool, std::unique_ptr<Study>> m_studies;
    Study *m_study = nullptr;
    TrustWatch m_trustWatch;
};

} // namespace pendula
