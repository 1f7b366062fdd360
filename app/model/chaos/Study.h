#pragma once

#include "app/io/Export.h"

#include <QObject>

namespace pendula {

struct Workspace;

/// One tool of the Chaos view: its background work, and the chart that shows it.
class Study : public QObject
{
    Q_OBJECT

public:
    explicit Study(Workspace &workspace) : m_workspace(workspace) {}

    /// Works towards the result that the scene asks for: it carries on, or begins afresh if that is
    /// another than before.
    virtual void pursue() = 0;
    /// Stops the work, until it is pursued again.
    virtual void rest() = 0;
    /// How much of the work is done, from 0 to 1.
    [[nodiscard]] virtual double share() const { return 1; }

    /// As far as the work has come.
    [[nodiscard]] virtual Chart chart() const = 0;
    /// Only while the chart has no message.
    [[nodiscard]] virtual ChartSource source() const = 0;

    /// Where the scene's start lies on the chart, in SI.
    [[nodiscard]] virtual std::optional<QPointF> start() const { return std::nullopt; }
    /// Puts the start that a point of the chart stands for on the stage, if there is one. Only
    /// while the chart has no message.
    virtual void launch(QPointF /*point*/) {}
    /// Is told where the cursor is, in SI; with none, it is at the start.
    virtual void aimAt(std::optional<QPointF> /*point*/) {}
    /// Is told the part of the chart that the user has moved to. Only while it has no message.
    virtual void lookAt(const Axis & /*x*/, const Axis & /*y*/) {}
    /// That part in places on the axes, if the scene holds it.
    [[nodiscard]] virtual std::optional<QRectF> window() const { return std::nullopt; }

signals:
    void changed();

protected:
    [[nodiscard]] Workspace &workspace() const { return m_workspace; }
    [[nodiscard]] const Scene &scene() const;
    [[nodiscard]] bool degrees() const;
    /// For a tool that runs the scene from its start: empty, unless the stage has gone another way.
    [[nodiscard]] QString midSwingRemark() const;

private:
    Workspace &m_workspace;
};

} // namespace pendula
