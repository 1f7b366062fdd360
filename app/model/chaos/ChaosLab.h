#pragma once

#include "app/model/chaos/CloudStudy.h"
#include "app/model/chaos/SweepStudy.h"
#include "app/model/chaos/TrustWatch.h"

namespace pendula {

/// The chaos tools. Only the one on show does any work.
class ChaosLab : public QObject
{
    Q_OBJECT

public:
    explicit ChaosLab(const StudyContext &context);

    /// It is null unless the scene shows a tool.
    [[nodiscard]] Study *study() const { return m_study; }
    [[nodiscard]] CloudStudy &cloud()
    {
        return static_cast<CloudStudy &>(*m_studies.at(ChaosTool::Cloud));
    }
    [[nodiscard]] SweepStudy &sweep()
    {
        return static_cast<SweepStudy &>(*m_studies.at(ChaosTool::Sweep));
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

    StudyContext m_context;
    std::map<ChaosTool, std::unique_ptr<Study>> m_studies;
    std::unique_ptr<Study> m_attractor; ///< In the section's place, under a drive.
    Study *m_study = nullptr;
    TrustWatch m_trustWatch;
};

} // namespace pendula
