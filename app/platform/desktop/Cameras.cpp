#include "app/platform/desktop/Cameras.h"

#include "app/platform/VideoDecoder.h"
#include "app/platform/desktop/Ffmpeg.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QDir>

namespace pendula {
namespace {

#ifdef Q_OS_WIN
QList<QStringList> systemsCameras(const std::function<void()> &whileWaiting)
{
    Ffmpeg ffmpeg(QProcess::splitCommand(
                      u"-loglevel info -hide_banner -nostdin -list_devices true -f dshow -i none"),
                  whileWaiting);
    // Two cameras may have one name, but never the same alternative one.
    static const QRegularExpression camera(R"re(\(video\)\s+.*Alternative name "(.+)")re");
    QList<QStringList> inputs;
    for (const QRegularExpressionMatch &match :
         camera.globalMatch(QString::fromUtf8(ffmpeg.wholeLog())))
        inputs << QStringList{"-f", "dshow", "-i", "video=" + match.captured(1)};
    return inputs;
}
#else
QList<QStringList> systemsCameras(const std::function<void()> & /*whileWaiting*/)
{
    const QDir devices("/sys/class/video4linux");
    QList<QStringList> inputs;
    for (const QString &name : devices.entryList({"video*"}, QDir::Dirs)) {
        // A camera's further devices give no pictures.
        if (QFile index(devices.filePath(name + "/index"));
            index.open(QIODevice::ReadOnly) && index.readAll().trimmed() == "0")
            inputs << QStringList{"-f", "v4l2", "-video_size", "640x480", "-i", "/dev/" + name};
    }
    return inputs;
}
#endif

} // namespace

QList<QStringList> cameraInputs(const std::function<void()> &whileWaiting)
{
    if (ffmpegPath().isEmpty())
        throw InputError(
            Text::tr("The camera needs ffmpeg. Install it, or put it beside Pendula."));
    const QString standIn = qEnvironmentVariable("PENDULA_CAMERA");
    QList<QStringList> inputs;
    if (standIn.isEmpty())
        inputs = systemsCameras(whileWaiting);
    else if (QFileInfo::exists(standIn))
        inputs << QStringList{"-re", "-stream_loop", "-1", "-i", "file:" + standIn};
    if (inputs.isEmpty())
        refuseCamera(CameraFault::Missing);
    return inputs;
}

} // namespace pendula
