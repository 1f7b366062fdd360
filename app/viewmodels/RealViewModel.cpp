#include "app/viewmodels/RealViewModel.h"

#include "app/figure/MeasuredPainter.h"
#include "app/measured/Comparison.h"
#include "app/platform/VideoDecoder.h"
#include "app/scene/NumberText.h"

namespace pendula {

RealViewModel::RealViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent),
      m_lengthError(withUnit(settingText(1000 * Known().lengthError), "mm"))
{
    connect(&document(), &Document::sceneChanged, this, &RealViewModel::refresh);
    connect(&preferences(), &Preferences::changed, this, &RealViewModel::changed);
    connect(&m_job, &BackgroundJob::changed, this, &RealViewModel::changed);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString &message) {
        m_error = message;
        emit changed();
    });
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
    return m_shown.findings ? headlineOf(*m_shown.findings) : QString();
}

QString RealViewModel::details() const
{
    return m_shown.findings ? detailsOf(m_shown, preferences().degrees()).join(u' ') : QString();
}

QString RealViewModel::nearPath() const
{
    return preferences().suggestedPath(m_shown.source, "csv");
}

void RealViewModel::attachFilm(const QString &path)
{
    changeLook([&](Scene &edited) {
        if (edited.measured.film)
            edited.measured.film->path = path;
    });
    m_isFilmMissing = !isVideoInReach(path);
    emit workspace().notices.filmFound();
    emit changed();
}

void RealViewModel::remove()
{
    changeLook([](Scene &edited) {
        edited.measured = {};
        edited.stop = 0;
        edited.look.showTrail = edited.tools.gate = true;
        for (int graph = 0; graph < graphCount; ++graph) {
            if (edited.graphs[graph].kind >= GraphKind::Comparison)
                edited.graphs[graph] = GraphSettings::usual(graph);
        }
    });
}

void RealViewModel::fit()
{
    Known known{scene().a.chain.gravity};
    m_error = messageOf([&] {
        if (m_length.trimmed().isEmpty())
            return;
        const double length = readField(
            {.label = tr("Length"), .unit = Unit::Length, .valid = parameter("length1").valid},
            m_length);
        known.length = length;
        known.lengthError =
            readField({.label = tr("Its uncertainty"), .unit = Unit::Length, .valid = {0, length}},
                      m_lengthError);
    });
    emit changed();
    if (!m_error.isEmpty())
        return;
    m_job.start([this, before = scene(), known](const BackgroundJob::Report &report) {
        return [this, fitted = fittedTo(before, known, [&] { report(0); })] {
            // All else may have been changed meanwhile.
            Scene edited = scene();
            edited.takePhysicsFrom(fitted);
            edited.measured = fitted.measured;
            edited.stop = fitted.stop;
            document().edit(EditKind::Start, edited);
            playback().setPlaying(!preferences().reducesMotion());
        };
    });
}

void RealViewModel::addToNotebook()
{
    m_error = refusalOf(tr("Add to the notebook"), [&] {
        workspace().checkGroup();
        changeLook([](Scene &edited) {
            noteFindings(edited.notebook, edited.measured);
            if (edited.notebook.trials.size() > 1)
                edited.plotNotebook();
        });
        const qsizetype trial = scene().notebook.trials.size();
        const bool isMeasured = m_shown.findings.value_or(Findings()).foundGravity;
        emit workspace().notices.done(
            isMeasured
                ? tr("Recorded trial %1.").arg(trial)
                : tr("Recorded trial %1. Its length was worked out from g, so it cannot test g.")
                      .arg(trial));
    });
    emit changed();
}

void RealViewModel::refresh()
{
    const Measured before = std::exchange(m_shown, scene().measured);
    if (before == m_shown)
        return;
    if (!before.hasRecordOf(m_shown)) {
        m_job.cancel();
        m_error.clear();
        const Findings findings = m_shown.findings.value_or(Findings());
        m_length = findings.foundGravity ? withUnit(settingText(findings.length), "m") : QString();
        emit typed();
    }
    m_isFilmMissing = m_shown.film && !isVideoInReach(m_shown.film->path);
    emit changed();
}

} // namespace pendula
