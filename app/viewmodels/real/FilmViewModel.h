#pragma once

#include "app/jobs/BackgroundJob.h"
#include "app/jobs/Footage.h"
#include "app/model/DataImport.h"
#include "app/model/Messages.h"
#include "app/model/Playback.h"
#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// A video in which the user taps the bobs, and sees them followed.
class FilmViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QVariant picture READ picture NOTIFY pictured)
    Q_PROPERTY(double aspect READ aspect NOTIFY changed)
    Q_PROPERTY(double place READ place NOTIFY pictured)
    Q_PROPERTY(int links READ links WRITE setLinks NOTIFY changed)
    Q_PROPERTY(int nextLink MEMBER m_nextLink NOTIFY changed)
    Q_PROPERTY(bool followed READ isFollowed NOTIFY changed)
    Q_PROPERTY(QList<double> lostPlaces READ lostPlaces NOTIFY changed)
    Q_PROPERTY(QString slowMotion READ slowMotion NOTIFY changed)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)

public:
    FilmViewModel(Document &document, Preferences &preferences, Playback &playback,
                  DataImport &dataImport, Messages &messages, QObject *parent);

    [[nodiscard]] QString name() const { return QFileInfo(m_film.path).fileName(); }
    /// A QImage of the frame, with its taps and its bobs marked.
    [[nodiscard]] QVariant picture() const { return m_picture; }
    /// Its width over its height.
    [[nodiscard]] double aspect() const
    {
        return m_film.size.isEmpty() ? 1 : double(m_film.size.width()) / m_film.size.height();
    }
    /// As a share of the video's length, as are the places of the lost frames.
    [[nodiscard]] double place() const { return m_time / m_seconds; }
    [[nodiscard]] QList<double> lostPlaces() const;
    [[nodiscard]] int links() const { return m_links; }
    [[nodiscard]] bool isFollowed() const { return !m_followed.isEmpty(); }
    [[nodiscard]] QString slowMotion() const;
    [[nodiscard]] QString prompt() const;
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }
    [[nodiscard]] double progress() const { return m_job.progress(); }

    /// Begins again.
    void setLinks(int links);
    Q_INVOKABLE void enterSlowMotion(const QString &typed);
    /// Opens the video of the scene's readings, to be corrected.
    Q_INVOKABLE void reopen();
    Q_INVOKABLE void seek(double place);
    Q_INVOKABLE void step(int frames);
    Q_INVOKABLE void showNextLost();
    /// On the bob `nextLink`, at shares of the frame's width and height. Once each bob has had a
    /// tap, they are followed.
    Q_INVOKABLE void tap(QPointF shares);
    Q_INVOKABLE void cancel() { m_job.cancel(); }
    Q_INVOKABLE void close();

signals:
    void opened();
    /// The bobs were followed through every frame.
    void finished();
    void changed();
    void pictured();

private:
    void open(const Film &film, const RealPendulumData &followed);
    [[nodiscard]] bool hasAllTaps() const;
    void follow();
    void adopt(const RealPendulumData &measured);
    void showTime(double time, Footage::Side side = Footage::Side::Nearer);
    void draw();

    Playback &m_playback;
    DataImport &m_dataImport;
    Messages &m_messages;
    Film m_film;
    RealPendulumData m_followed; ///< Empty until the bobs have been followed
    double m_seconds = 1;
    double m_taggedSlowMotion = 1;
    double m_time = 0; ///< s, in the video
    int m_links = 1;
    int m_nextLink = 0;
    QImage m_picture;
    QString m_error;
    std::unique_ptr<Footage> m_footage;
    BackgroundJob m_job;
};

} // namespace pendula
