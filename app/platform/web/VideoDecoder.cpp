#include "app/platform/VideoDecoder.h"

#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QThread>

#include <emscripten.h>

// The decoder is a Player of resources/web/player.js, or a Camera of camera.js. It lives on the
// page's thread, so it is asked how far it has come.

namespace pendula {
namespace {

enum class PlayerStage {
    Busy,
    Ready,
    Ended,
    Unplayable,
    BrowserTooOld,
    Withheld,
    FirstCameraFault
};

// clang-format off
/// A Player, for as long as this lasts.
struct OpenPlayer {
    int id;
    std::function<void()> whileWaiting;

    OpenPlayer(const QString &path, QSize size, double from, std::function<void()> whileWaiting)
        : id(MAIN_THREAD_EM_ASM_INT({ return pendulaHost.beginPlayer(UTF8ToString($0), $1, $2, $3); },
              path.toUtf8().constData(), size.width(), size.height(), from)),
          whileWaiting(std::move(whileWaiting))
    {
    }
    OpenPlayer(Camera camera, std::function<void()> whileWaiting)
        : id(MAIN_THREAD_EM_ASM_INT({ return pendulaHost.beginCamera($0); }, camera.number)),
          whileWaiting(std::move(whileWaiting))
    {
    }
    ~OpenPlayer() { MAIN_THREAD_EM_ASM({ pendulaHost.dropPlayer($0); }, id); }
    Q_DISABLE_COPY_MOVE(OpenPlayer)

    /// False if it has ended.
    [[nodiscard]] bool waitForFrame() const
    {
        for (;; QThread::msleep(3)) {
            whileWaiting();
            const auto stage = PlayerStage(MAIN_THREAD_EM_ASM_INT({ return pendulaHost.players.get($0).stage; }, id));
            if (stage >= PlayerStage::FirstCameraFault)
                refuseCamera(CameraFault(int(stage) - int(PlayerStage::FirstCameraFault)));
            if (stage == PlayerStage::Unplayable)
                throw InputError(Text::tr("this browser cannot play it. Save it as an MP4 with H.264, or use the desktop program"));
            if (stage == PlayerStage::BrowserTooOld)
                throw InputError(Text::tr("this browser is too old to give a video’s frames. Update it: Firefox needs version 132 or later"));
            if (stage == PlayerStage::Withheld)
                throw InputError(Text::tr("this browser will not play it for the page. Turn off any low power mode, allow this site to play video, and open it again"));
            if (stage != PlayerStage::Busy)
                return stage == PlayerStage::Ready;
        }
    }

    [[nodiscard]] double number(const char *name) const
    {
        return MAIN_THREAD_EM_ASM_DOUBLE({ return pendulaHost.players.get($0)[UTF8ToString($1)]; }, id, name);
    }
};

} // namespace

void trustPlaceOf(const QString & /*path*/) {} // A page has no files but those that were picked.

bool isVideoInReach(const QString &path)
{
    return MAIN_THREAD_EM_ASM_INT({ return pendulaHost.videos.has(UTF8ToString($0)); },
        path.toUtf8().constData());
}

VideoFacts probeVideo(const QString &path, const std::function<void()> &whileWaiting)
{
    const OpenPlayer player(path, {2, 2}, 0, whileWaiting);
    std::ignore = player.waitForFrame();
    return {{int(player.number("width")), int(player.number("height"))}, player.number("seconds"),
            slowMotionOf(player.number("filmedRate"), player.number("playedRate"))};
}

struct VideoDecoder::Parts : OpenPlayer {
    using OpenPlayer::OpenPlayer;
};

VideoDecoder::VideoDecoder(const QString &path, QSize size, double from, std::function<void()> whileWaiting, bool /*mayBeBlocky*/)
    : m_parts(std::make_unique<Parts>(path, size, from, std::move(whileWaiting))), m_frame(size, QImage::Format_RGB32)
{
}

VideoDecoder::VideoDecoder(Camera camera, std::function<void()> whileWaiting)
    : m_parts(std::make_unique<Parts>(camera, std::move(whileWaiting)))
{
}

VideoDecoder::~VideoDecoder() = default;

int VideoDecoder::cameraCount() const
{
    return int(m_parts->number("cameraCount"));
}

void VideoDecoder::hurryTo(double time)
{
    MAIN_THREAD_EM_ASM({ pendulaHost.players.get($0).aim = $1; }, m_parts->id, time);
}

bool VideoDecoder::advance()
{
    if (!m_parts->waitForFrame())
        return false;
    if (m_frame.isNull()) // A camera's first frame gives the size of all.
        m_frame = QImage(int(m_parts->number("width")), int(m_parts->number("height")), QImage::Format_RGB32);
    m_time = MAIN_THREAD_EM_ASM_DOUBLE({
        const frame = pendulaHost.players.get($0).take();
        HEAPU8.set(frame.pixels, $1);
        return frame.time;
    }, m_parts->id, m_frame.bits());
    m_frame.rgbSwap();
    return true;
}
// clang-format on

} // namespace pendula
