#include "app/viewmodels/real/FilmViewModel.h"

#include "app/features/real/FilmFile.h"
#include "app/features/real/Following.h"
#include "app/features/real/Intake.h"
#include "app/features/real/MeasuredPainter.h"
#include "app/files/Files.h"
#include "app/text/NumberText.h"

namespace pendula {
namespace {

constexpr double sameFrame = 2e-3; ///< s

/// In the film's pixels; none if they were lost in that frame.
QList<QPointF> bobsAt(const RealPendulumData &measured, const Film &film, double time)
{
    const MeasuredSeries &record = *measured.record;
    const int row = record.rowAt((time - sameFrame) / film.slowMotion);
    QList<QPointF> bobs;
    if (row == record.size() || record.times[row] * film.slowMotion > time + sameFrame)
        return bobs;
    for (int link = 0; link < record.links(); ++link) {
        const double angle = record.values[link][row];
        bobs << bobs.value(0, film.pivot)
                    + film.radius * (link == 0 ? 1 : measured.lowerShare)
                          * QPointF(std::sin(angle), std::cos(angle));
    }
    return bobs;
}

} // namespace

FilmViewModel::FilmViewModel(Document &document, Preferences &preferences, Playback &playback,
                             DataImport &dataImport, Messages &messages, QObject *parent)
    : ViewModel(document, preferences, parent), m_playback(playback), m_dataImport(dataImport),
      m_messages(messages)
{
    connect(&m_dataImport, &DataImport::videoOffered, this, [this](const QString &path) {
        open({path, digestOfVideo(path)}, {});
    });
    connect(&m_job, &BackgroundJob::changed, this, &FilmViewModel::changed);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString &message) {
        m_error = message;
        if (!m_footage)
            emit m_messages.failed(cannotOpenText(name(), message));
        emit changed();
    });
}

QList<double> FilmViewModel::lostPlaces() const
{
    constexpr double finest = 1.0 / 300;
    QList<double> places;
    for (const double time : m_film.lost) {
        if (places.isEmpty() || time / m_seconds > places.last() + finest)
            places << time / m_seconds;
    }
    return places;
}

QString FilmViewModel::slowMotion() const
{
    return withUnit(settingText(m_film.slowMotion), "×");
}

QString FilmViewModel::prompt() const
{
    if (isBusy())
        return tr("Following… %1 %").arg(qRound(100 * progress()));
    if (isFollowed() && m_film.lost.isEmpty())
        return tr("Followed in all %1 frames that were read. If the ring is off a bob, tap that "
                  "bob.")
            .arg(m_followed.record->size());
    if (isFollowed())
        return tr("Frames in which it was lost: %1, marked below. They are left out. Tap the bob "
                  "in one to put it right.")
            .arg(m_film.lost.size());
    if (m_links == 1 && m_taggedSlowMotion != 1)
        return tr("Tap the bob. The camera says that this plays %1 times slower than life.")
            .arg(settingText(m_taggedSlowMotion));
    if (m_links == 1)
        return tr("Tap the bob.");
    return m_nextLink == 0 ? tr("Tap the upper bob, or the joint.") : tr("Now tap the lower bob.");
}

void FilmViewModel::setLinks(int links)
{
    if (links == m_links)
        return;
    m_job.cancel();
    m_links = links;
    m_nextLink = 0;
    m_film.taps.clear();
    m_film.lost.clear();
    m_followed = {};
    m_error.clear();
    draw();
    emit changed();
}

void FilmViewModel::enterSlowMotion(const QString &typed)
{
    if (typed == slowMotion())
        return;
    m_error = messageOf([&] {
        m_film.slowMotion = readSlowMotion(typed);
        if (hasAllTaps())
            follow();
    });
    emit changed();
}

void FilmViewModel::reopen()
{
    if (const std::optional<Film> &film = scene().real.film)
        open(*film, scene().real);
}

void FilmViewModel::seek(double place)
{
    showTime(place * m_seconds);
}

void FilmViewModel::step(int frames)
{
    if (!m_footage)
        return;
    // A long step need not be exact.
    const double reach = sameFrame + (std::abs(frames) - 1) / 30.0;
    const double from = m_footage->latest().time;
    showTime(frames > 0 ? from + reach : from - reach,
             frames > 0 ? Footage::Side::Later : Footage::Side::Earlier);
}

void FilmViewModel::showNextLost()
{
    const auto next = std::ranges::upper_bound(m_film.lost, m_time + sameFrame);
    showTime(next == m_film.lost.end() ? m_film.lost.value(0) : *next);
}

void FilmViewModel::tap(QPointF shares)
{
    if (!m_footage || m_picture.isNull())
        return;
    const double time = m_footage->latest().time;
    std::erase_if(m_film.taps, [&](const Tap &old) {
        return old.link == m_nextLink && std::abs(old.time - time) < sameFrame;
    });
    if (m_film.taps.size() == maxTaps)
        m_film.taps.erase(m_film.taps.begin() + m_links);
    m_film.taps.push_back({time, m_nextLink, std::round(shares.x() * m_film.size.width()),
                           std::round(shares.y() * m_film.size.height())});
    m_error.clear();
    if (hasAllTaps())
        follow();
    else
        m_nextLink = 1 - m_nextLink;
    draw();
    emit changed();
}

void FilmViewModel::close()
{
    m_job.cancel();
    m_footage.reset();
}

void FilmViewModel::open(const Film &film, const RealPendulumData &followed)
{
    close();
    m_film = film;
    m_error.clear();
    m_job.start([this, path = film.path, followed](const Progress &report) {
        return [this, followed, facts = checkedVideo(path, [&] { report(0); })] {
            m_film.size = facts.size;
            m_taggedSlowMotion = facts.slowMotion;
            if (followed.isEmpty())
                m_film.slowMotion = facts.slowMotion;
            m_seconds = facts.seconds > 0 ? facts.seconds : 600;
            m_followed = followed;
            m_links = followed.isEmpty() ? 1 : followed.record->links();
            m_nextLink = 0;
            m_picture = {};
            m_footage = std::make_unique<Footage>(m_film.path, m_film.size, [this] {
                QMetaObject::invokeMethod(this, &FilmViewModel::draw, Qt::QueuedConnection);
            });
            m_playback.setPlaying(false);
            showTime(0);
            emit changed();
            emit opened();
        };
    });
}

bool FilmViewModel::hasAllTaps() const
{
    const auto has = [&](int link) {
        return std::ranges::find(m_film.taps, link, &Tap::link) != m_film.taps.end();
    };
    return has(0) && has(m_links - 1);
}

void FilmViewModel::follow()
{
    m_job.start([this, film = m_film, seconds = m_seconds](const Progress &report) {
        return [this, measured = measuredOf(followBobs(film, seconds, report), film)] {
            adopt(measured);
        };
    });
}

void FilmViewModel::adopt(const RealPendulumData &measured)
{
    const bool isFirst = !isFollowed();
    m_followed = measured;
    m_film = measured.film.value_or(m_film);
    m_error = messageOf([&] { m_dataImport.compareWith(measured); });
    if (m_error.isEmpty() && m_film.lost.isEmpty() && isFirst) {
        emit finished();
    } else {
        m_playback.setPlaying(false);
        draw();
    }
    emit changed();
}

void FilmViewModel::showTime(double time, Footage::Side side)
{
    m_time = std::clamp(time, 0.0, m_seconds);
    if (m_footage)
        m_footage->ask(m_time, side);
    emit pictured();
}

void FilmViewModel::draw()
{
    const Footage::Frame frame = m_footage ? m_footage->latest() : Footage::Frame();
    if (frame.picture.isNull())
        return;
    m_picture = frame.picture;
    QPainter painter(&m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    Sketch sketch(painter, paletteOf(ThemeName::Dark));
    const double scale = double(m_picture.width()) / m_film.size.width();
    const auto ring = [&](QPointF pixel, double radius, const QColor &color) {
        sketch.hoop(pixel * scale, radius, Qt::black, 5);
        sketch.hoop(pixel * scale, radius, color, 2.5);
    };
    for (const Tap &tap : m_film.taps) {
        if (std::abs(tap.time - frame.time) < sameFrame)
            ring({tap.x, tap.y}, 4, Qt::white);
    }
    const QList<QPointF> bobs =
        m_followed.film ? bobsAt(m_followed, *m_followed.film, frame.time) : QList<QPointF>();
    for (int link = 0; link < bobs.size(); ++link)
        ring(bobs[link], 18, sketch.palette.shade(measuredShade(link)));
    painter.end();
    emit pictured();
}

} // namespace pendula
