#include "app/viewmodels/RealViewModel.h"

#include "app/figure/MeasuredPainter.h"
#include "app/jobs/FilmFile.h"
#include "app/measured/Comparison.h"
#include "app/model/Trials.h"
#include "app/platform/VideoDecoder.h"
#include "app/scene/NumberText.h"

namespace pendula {

namespace {

constexpr QStringView errorUnit = u"mm";

QString errorText(double metres)
{
    return withUnit(editableText(1000 * metres), errorUnit.toString());
}

} // namespace

RealViewModel::RealViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent), m_lengthError(errorText(Known().lengthError))
{
    connect(&document(), &Document::sceneChanged, this, &RealViewModel::refresh);
    connect(&preferences(), &Preferences::changed, this, &RealViewModel::changed);
    connect(&m_job, &BackgroundJob::changed, this, &RealViewModel::changed);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString &message) { refuse(message, {}); });
    refresh();
}

double RealViewModel::bobOpacity() const
{
    return hasFilm() && !m_isFilmMissing ? opacityOverFilm : 1;
}

QString RealViewModel::source() const
{
    return m_shown.isSimulated ? tr("%1 (simulated)").arg(m_shown.source) : m_shown.source;
}

QString RealViewModel::name() const
{
    return measuredName(m_shown);
}

QString RealViewModel::headline() const
{
    if (m_isOutdated)
        return tr("Gravity has changed. Fit again");
    return m_shown.findings ? headlineOf(*m_shown.findings) : QString();
}

QString RealViewModel::details() const
{
    return m_shown.findings && !m_isOutdated
               ? detailsOf(m_shown, preferences().degrees()).join(u' ')
               : QString();
}

QStringList RealViewModel::cures() const
{
    QStringList labels;
    for (const Cure &cure : m_cures)
        labels << cure.label;
    return labels;
}

void RealViewModel::setLength(const QString &text)
{
    m_length = text;
    emit typed();
    dropOutdated();
}

void RealViewModel::setLengthError(const QString &text)
{
    m_lengthError = text;
    emit typed();
    dropOutdated();
}

QString RealViewModel::nearPath() const
{
    return preferences().suggestedPath(m_shown.source, "csv");
}

void RealViewModel::attachFilm(const QString &path)
{
    std::optional<Film> film = scene().measured.film;
    if (!film)
        return;
    trustPlaceOf(path);
    const QString name = film->fileName();
    film->path = path;
    if (!isInReach(*film)) {
        emit workspace().notices.failed(
            tr("These readings are not from that video. Theirs was called “%1”").arg(name));
        return;
    }
    changeLook([&](Scene &edited) { edited.measured.film = film; });
    m_isFilmMissing = false;
    emit workspace().notices.outdated();
    emit workspace().notices.filmFound();
    emit changed();
}

void RealViewModel::remove()
{
    Scene edited = scene();
    edited.measured = {};
    edited.stop = 0;
    edited.look.showTrail = edited.tools.gate = true;
    for (int graph = 0; graph < graphCount; ++graph) {
        if (edited.graphs[graph].kind >= GraphKind::Comparison)
            edited.graphs[graph] = GraphSettings::usual(graph);
    }
    editWithoutFit(edited);
}

void RealViewModel::editWithoutFit(Scene edited)
{
    edited.a.chain.gravity = givenGravityOf(scene());
    edited.measured.findings.reset();
    document().edit(edited.a.chain == scene().a.chain ? EditKind::Look : EditKind::Start, edited);
}

void RealViewModel::fit()
{
    refuse(messageOf([this] { startFit(scene(), typedKnown()); }), {});
}

void RealViewModel::cure(int index)
{
    const Cure cure = m_cures.at(index);
    refuse(messageOf([&] {
               Scene cured = scene();
               Known known = typedKnown();
               cure.apply(cured.measured, known);
               m_length = known.length ? withUnit(editableText(*known.length), "m") : QString();
               emit typed();
               startFit(cured, known);
           }),
           {});
}

void RealViewModel::addToNotebook()
{
    refuse(refusalOf(tr("Add to the notebook"),
                     [this] { emit workspace().notices.done(recordFit(workspace())); }),
           {});
}

Known RealViewModel::typedKnown() const
{
    Known known{givenGravityOf(scene())};
    // The slider may have been moved only to try it by hand, so Earth's g stays possible.
    known.expected.insert(known.expected.begin(), known.gravity);
    if (m_length.trimmed().isEmpty())
        return known;
    const double length = readField(
        {.label = tr("Length"), .unit = Unit::Length, .valid = parameter("length1").valid},
        m_length);
    known.length = length;
    const QString refusal = refusalOf(tr("Its uncertainty"), [&] {
        known.lengthError =
            readNumberIn(m_lengthError, errorUnit.toString(), NumberStyle::ofField().decimalComma)
            / 1000;
        if (known.lengthError < 0 || known.lengthError > length)
            throw InputError(tr("it should be between zero and the length"));
    });
    if (!refusal.isEmpty())
        throw InputError(refusal);
    return known;
}

void RealViewModel::startFit(const Scene &before, const Known &known)
{
    m_job.start([=, this](const BackgroundJob::Report &report) -> BackgroundJob::Ending {
        try {
            return [this, fitted = fittedTo(before, known, [&] { report(0); })] { adopt(fitted); };
        } catch (const ImpossibleResult &impossible) {
            return [this, impossible] {
                refuse(impossible.message() + u' '
                           + tr("If another g is expected, set Gravity to it, and fit again."),
                       impossible.cures);
            };
        }
    });
}

void RealViewModel::adopt(const Scene &fitted)
{
    // All else may have been changed meanwhile.
    Scene edited = scene();
    edited.takePhysicsFrom(fitted);
    edited.measured = fitted.measured;
    edited.stop = fitted.stop;
    document().edit(EditKind::Start, edited);
    playback().setPlaying(!preferences().reducesMotion());
}

void RealViewModel::dropOutdated()
{
    m_job.cancel();
    refuse({}, {});
    const std::optional<Findings> &findings = scene().measured.findings;
    bool isCurrent = !findings;
    messageOf([&] {
        const Known known = typedKnown();
        isCurrent =
            isCurrent
            || (known.length
                    ? findings->foundGravity && qFuzzyCompare(*known.length, findings->length)
                          && std::abs(known.lengthError - findings->lengthError) < 1e-9
                    : !findings->foundGravity);
    });
    if (!isCurrent)
        editWithoutFit(scene());
}

void RealViewModel::refuse(const QString &message, const QList<Cure> &cures)
{
    m_error = message;
    m_cures = cures;
    emit changed();
}

void RealViewModel::refresh()
{
    const Measured before = std::exchange(m_shown, scene().measured);
    const bool wasOutdated = std::exchange(m_isOutdated, isFitOutdated(scene()));
    if (before == m_shown && wasOutdated == m_isOutdated)
        return;
    // The fields show what a result was made with. Tracking a clip again leaves them as they are.
    const bool isSameClip = before.film && m_shown.film && before.film->path == m_shown.film->path
                            && before.film->digest == m_shown.film->digest;
    const bool isOther = !before.hasRecordOf(m_shown);
    const Findings findings = m_shown.findings.value_or(Findings());
    if ((isOther && !isSameClip) || (m_shown.findings && before.findings != m_shown.findings)) {
        m_length = findings.foundGravity ? withUnit(editableText(findings.length), "m") : QString();
        if (findings.foundGravity)
            m_lengthError = errorText(findings.lengthError);
        emit typed();
    }
    if (isOther) {
        m_job.cancel();
        refuse({}, {});
    }
    m_isFilmMissing = m_shown.film && !isInReach(*m_shown.film);
    emit changed();
}

} // namespace pendula
