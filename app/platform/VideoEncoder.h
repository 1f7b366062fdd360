#pragma once

#include <QImage>

#include <functional>

namespace pendula {

enum class VideoForm { Mp4, Gif };

/// What is to be encoded.
struct Clip {
    /// Draws a frame, in Format_RGB32. They must be asked for in rising order, and a copy goes on
    /// apart from its original.
    using Film = std::function<QImage(qint64 frame)>;

    VideoForm form;
    QSize size; ///< px
    int framesPerSecond;
    qint64 frames;
    /// It may take long, so it is called only once the encoder is known to be there.
    std::function<Film()> makeFilm;
    /// Is told the share that is done, often. It cancels by throwing.
    std::function<void(double share)> progress;
};

/// False if this platform can never make the form. Ask on the window's thread.
[[nodiscard]] bool offersVideo(VideoForm form);
/// Empty if the encoder is there; otherwise, how to get it.
[[nodiscard]] QString missingEncoderText();

/// No frame is kept. Call it off the window's thread. Throws Error.
void encodeVideo(QIODevice &device, const Clip &clip);

} // namespace pendula
