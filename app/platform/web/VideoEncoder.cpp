#include "app/platform/VideoEncoder.h"

#include "app/platform/web/Script.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QIODevice>
#include <QScopeGuard>
#include <QThread>

#include <emscripten.h>

// The encoder is a Recorder of resources/web/video.js. It lives on the page's thread, and answers
// by promises that this thread cannot wait on, so it is asked how far it has come.

namespace pendula {
namespace {

enum class Stage { Ready, Busy, Done, Failed };

// clang-format off
void waitWhileBusy(int recorder, const std::function<void()> &whileWaiting)
{
    for (;; QThread::msleep(2)) {
        whileWaiting();
        const auto stage = Stage(MAIN_THREAD_EM_ASM_INT({ return pendulaHost.recorders.get($0).stage; }, recorder));
        if (stage == Stage::Failed)
            throw Error(Text::tr("This browser could not make the video. Try a smaller size"));
        if (stage != Stage::Busy)
            return;
    }
}

} // namespace

bool offersVideo(VideoForm form)
{
    return form == VideoForm::Mp4 && web::host()["makesMp4"].as<bool>();
}

QString missingEncoderText()
{
    return {};
}

void encodeVideo(QIODevice &device, const Clip &clip)
{
    const int recorder = MAIN_THREAD_EM_ASM_INT({ return pendulaHost.beginVideo($0, $1, $2); },
        clip.size.width(), clip.size.height(), clip.framesPerSecond);
    const auto drop = qScopeGuard([&] { MAIN_THREAD_EM_ASM({ pendulaHost.dropVideo($0); }, recorder); });
    waitWhileBusy(recorder, [&] { clip.progress(0); });

    const Clip::Film film = clip.makeFilm();
    for (qint64 index = 0; index < clip.frames; ++index) {
        const QImage frame = film(index);
        MAIN_THREAD_EM_ASM({ pendulaHost.recorders.get($0).add(HEAPU8.slice($1, $1 + $2)); },
            recorder, frame.constBits(), int(frame.sizeInBytes()));
        waitWhileBusy(recorder, [&] { clip.progress(double(index) / double(clip.frames)); });
    }
    MAIN_THREAD_EM_ASM({ pendulaHost.recorders.get($0).finish(); }, recorder);
    waitWhileBusy(recorder, [&] { clip.progress(1); });

    QByteArray file(MAIN_THREAD_EM_ASM_INT({ return pendulaHost.recorders.get($0).file.length; }, recorder), 0);
    MAIN_THREAD_EM_ASM({ HEAPU8.set(pendulaHost.recorders.get($0).file, $1); }, recorder, file.data());
    if (device.write(file) != file.size())
        throw Error(Text::tr("Cannot write: %1").arg(device.errorString()));
}
// clang-format on

} // namespace pendula
