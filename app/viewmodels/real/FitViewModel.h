#pragma once

#include "app/features/real/Impossible.h"
#include "app/jobs/BackgroundJob.h"
#include "app/model/DataImport.h"
#include "app/model/Messages.h"
#include "app/model/stage/Starter.h"
#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// The real pendulum that the scene is compared with, and its fit.
class FitViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(bool hasReadings READ hasReadings NOTIFY changed)
    Q_PROPERTY(bool hasFilm READ hasFilm NOTIFY changed)
    Q_PROPERTY(bool isDouble READ isDouble NOTIFY changed)
    Q_PROPERTY(bool filmMissing MEMBER m_isFilmMissing NOTIFY changed)
    Q_PROPERTY(double bobOpacity READ bobOpacity NOTIFY changed)
    Q_PROPERTY(QString source READ source NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString notes READ notes NOTIFY changed)
    Q_PROPERTY(QString length MEMBER m_length WRITE setLength NOTIFY typed)
    Q_PROPERTY(QString lengthError MEMBER m_lengthError WRITE setLengthError NOTIFY typed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QString details READ details NOTIFY changed)
    Q_PROPERTY(QString warnings READ warnings NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    Q_PROPERTY(QList<QString> cures READ cures NOTIFY changed)

public:
    FitViewModel(Document &document, Preferences &preferences, Starter &starter,
                 DataImport &dataImport, Messages &messages, QObject *parent);

    [[nodiscard]] bool hasReadings() const { return !m_shown.isEmpty(); }
    [[nodiscard]] bool hasFilm() const { return m_shown.film.has_value(); }
    [[nodiscard]] bool isDouble() const { return hasReadings() && m_shown.record->links() == 2; }
    [[nodiscard]] double bobOpacity() const;
    [[nodiscard]] QString source() const;
    /// What the stage's ring stands for.
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString notes() const { return m_shown.notes.join(u' '); }
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }
    /// These three are empty until there is a fit.
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString details() const;
    [[nodiscard]] QString warnings() const
    {
        return m_shown.findings.value_or(Findings()).warnings.join(u'\n');
    }

    /// What the user can do about a result that was impossible.
    [[nodiscard]] QStringList cures() const;

    void setLength(const QString &text);
    void setLengthError(const QString &text);

    Q_INVOKABLE QString nearPath() const;
    Q_INVOKABLE void open(const QString &path) { m_dataImport.open(path, DataUse::Readings); }
    /// Says where the video is now.
    Q_INVOKABLE void attachFilm(const QString &path);
    Q_INVOKABLE void remove();

    /// Finds gravity if a length has been typed, and else the length.
    Q_INVOKABLE void fit();
    /// Takes one of the cures, and fits again.
    Q_INVOKABLE void cure(int index);
    Q_INVOKABLE void cancel() { m_job.cancel(); }
    Q_INVOKABLE void addToNotebook();

signals:
    void changed();
    void typed();
    /// The user has said where the readings' video is.
    void filmFound();

private:
    /// Throws InputError.
    [[nodiscard]] FitInputs typedInputs() const;
    void startFit(const Scene &before, const FitInputs &inputs);
    void adopt(const Scene &fitted);
    /// A result, a refusal and its cures belong to the length that they were made with.
    void dropOutdated();
    /// The g that a fit had put in goes with its findings.
    void editWithoutFit(Scene edited);
    void refuse(const QString &message, const QList<Cure> &cures);
    void refresh();

    Starter &m_starter;
    DataImport &m_dataImport;
    Messages &m_messages;
    RealPendulumData m_shown;
    bool m_isOutdated = false;
    bool m_isFilmMissing = false;
    QString m_length;
    QString m_lengthError;
    QString m_error;
    QList<Cure> m_cures;
    BackgroundJob m_job;
};

} // namespace pendula
