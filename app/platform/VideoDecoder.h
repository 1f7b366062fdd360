#pragma once

#include <QImage>

#include <cmath>
#include <functional>
#include <memory>

namespace pendula {

// Use these off the window's thread, each object on one. They throw Error. `whileWaiting` is called
// often, and cancels by throwing.

struct VideoFacts {
    QSize size;            ///< px, as a player shows it
    double seconds;        ///< Zero if the file does not say.
    double slowMotion = 1; ///< Its seconds in a real one, by the camera's own tag
};

/// From the frames a second at which it was filmed, if a tag says, and at which it plays.
[[nodiscard]] inline double slowMotionOf(double filmed, double played)
{
    // An ordinary clip has the tag too, and drops frames in poor light.
    const double ratio = filmed / played;
    const bool isPlain = !(ratio > 0.01 && ratio < 1000) || (ratio > 0.6 && ratio < 1.9);
    return isPlain ? 1 : std::round(ratio * 1000) / 1000;
}

/// Says that the user has picked this file, so that others on its server may be looked at too.
void trustPlaceOf(const QString &path);

/// Whether it is there to be read. A browser has only those that it has been given since it
/// started.
[[nodiscard]] bool isVideoInReach(const QString &path);

[[nodiscard]] VideoFacts probeVideo(const QString &path, const std::function<void()> &whileWaiting);

/// One of the computer's cameras. The numbers start at 0, and go round.
struct Camera {
    int number = 0;
};

enum class CameraFault { Missing, Refused, Busy, PageHidden };

/// Throws the InputError that says what is wrong, and what to do, in whole sentences.
[[noreturn]] void refuseCamera(CameraFault fault);

/// Gives the frames of a video or a camera in turn, and keeps none.
class VideoDecoder
{
public:
    /// From `from` s on, upright and scaled to `size`. If it `mayBeBlocky`, it can save a third of
    /// the time by not smoothing the edges of the codec's blocks.
    VideoDecoder(const QString &path, QSize size, double from, std::function<void()> whileWaiting,
                 bool mayBeBlocky = false);
    /// The camera is on for as long as this lasts. A frame's longer side has at most 640 px.
    VideoDecoder(Camera camera, std::function<void()> whileWaiting);
    ~VideoDecoder();
    Q_DISABLE_COPY_MOVE(VideoDecoder)

    /// Says that the frames before `time` in s may be left out, if that is quicker.
    void hurryTo(double time);
    /// Moves on to the next frame. False if there is none.
    bool advance();
    /// How many cameras there are to choose from, once one has given a frame.
    [[nodiscard]] int cameraCount() const;
    /// The frame's own, in s.
    [[nodiscard]] double time() const { return m_time; }
    /// In Format_RGB32.
    [[nodiscard]] const QImage &frame() const { return m_frame; }

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
    double m_time = 0;
    QImage m_frame;
};

} // namespace pendula
