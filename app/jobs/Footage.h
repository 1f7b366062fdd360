#pragma once

#include <QImage>

#include <functional>
#include <memory>

namespace pendula {

/// Finds the frame of a video at any time, on a thread of its own. It is quick if times rise in
/// small steps. A video that cannot be read has only null frames.
class Footage
{
public:
    struct Frame {
        double time = 0; ///< The frame's own, in s
        QImage picture;
    };

    /// Which frame a time between two stands for.
    enum class Side { Nearer, Earlier, Later };

    /// Frames are followed, and shown, at no more than this size.
    [[nodiscard]] static QSize frameSizeFor(QSize video);

    /// `found` is called on that thread whenever latest() has changed.
    Footage(
        const QString &path, QSize videoSize, std::function<void()> found = [] {});
    /// It does not wait for the thread, which in a browser may itself be waiting for the page's.
    /// `found` is not called afterwards.
    ~Footage();
    Q_DISABLE_COPY_MOVE(Footage)

    /// For the frame at `time` in s, in place of any that is still being looked for.
    void ask(double time, Side side = Side::Nearer);
    [[nodiscard]] Frame latest() const;
    /// Asks, and waits. It is not for the window's thread.
    [[nodiscard]] Frame frameAt(double time);

private:
    struct Server;
    std::shared_ptr<Server> m_server;
};

} // namespace pendula
