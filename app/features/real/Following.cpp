#include "app/features/real/Following.h"

#include "app/jobs/Footage.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QFileInfo>

namespace pendula {
namespace {

constexpr double longestVideo = 600; // s

[[noreturn]] void refuseItsLength()
{
    throw InputError(
        Text::tr("it is longer than ten minutes. Trim it to the swings that you need"));
}

} // namespace

bool isVideoFile(const QString &path)
{
    static const QStringList suffixes{"mp4", "m4v",  "mov", "avi", "mkv", "webm",
                                      "mpg", "mpeg", "mts", "wmv", "3gp", "ogv"};
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

VideoFacts checkedVideo(const QString &path, const std::function<void()> &whileWaiting)
{
    const VideoFacts facts = probeVideo(path, whileWaiting);
    if (facts.seconds > longestVideo + 0.5)
        refuseItsLength();
    return facts;
}

Track followBobs(const Film &film, double seconds, const Progress &progress)
{
    const QSize size = Footage::frameSizeFor(film.size);
    const QPointF scale(double(film.size.width()) / size.width(),
                        double(film.size.height()) / size.height());
    // A pixel's number is that of its middle, in either size.
    const auto scaled = [](double place, double factor) { return (place + 0.5) * factor - 0.5; };
    std::vector<Tap> taps = film.taps;
    for (Tap &tap : taps)
        tap = {tap.time, tap.link, scaled(tap.x, 1 / scale.x()), scaled(tap.y, 1 / scale.y())};

    Tracker tracker(size.width(), size.height(), taps);
    double share = 0;
    const bool areBlocksSmall = scale.x() >= 2.5; // Beside a bob, once the frame has been shrunk
    VideoDecoder video(
        film.path, size, 0, [&] { progress(share); }, areBlocksSmall);
    while (video.advance()) {
        if (video.time() > longestVideo + 1)
            refuseItsLength();
        share = seconds > 0 ? std::min(1.0, video.time() / seconds) : 0;
        tracker.add(video.time(),
                    {video.frame().constBits(), std::size_t(video.frame().sizeInBytes())});
    }
    Track track = tracker.finish();
    for (std::vector<DataPoint> &places : track.places) {
        for (DataPoint &place : places)
            place = {scaled(place.x, scale.x()), scaled(place.y, scale.y())};
    }
    return track;
}

} // namespace pendula
