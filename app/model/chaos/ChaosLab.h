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
    [[nodiscard]] CloudStudy &cloud() { return m_cloud; }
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
    CloudStudy m_cloud;
    std::unique_ptr<Study> m_separation;
    std::unique_ptr<Study> m_lyapunov;
    std::unique_ptr<Study> m_section;
    std::unique_ptr<Study> m_map;
    std::array<Study *, 5> m_studies; ///< In the order of ChaosTool.
    Study *m_study = nullptr;
    ChaosSettings m_settings;
    TrustWatch m_trustWatch;
};

} // namespace pendula
