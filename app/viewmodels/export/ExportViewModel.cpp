#include "app/viewmodels/export/ExportViewModel.h"

#include "app/features/export/Video.h"
#include "app/files/Files.h"
#include "app/platform/Host.h"
#include "app/platform/VideoEncoder.h"
#include "app/scene/parameters/Parameter.h"
#include "app/text/Error.h"
#include "app/text/NumberText.h"

#include <QBuffer>

namespace pendula {
namespace {

/// Where a video or a table of this moment begins, in s.
double startOf(const Export &moment, bool wholeRun)
{
    return wholeRun ? moment.recording.history.startTime()
                    : moment.recording.trailStart(moment.scene.presentation.look.persistence);
}

QString firstRows(Export job, const Progress &progress)
{
    constexpr int lines = 32;
    struct Enough {
    };

    QBuffer rows;
    rows.open(QIODevice::WriteOnly);
    if (!job.source)
        job.end = std::min(job.end, job.start + lines * job.csvInterval);
    try {
        writeExport(rows, Format::Csv, std::move(job), [&](double share) {
            progress(share);
            if (rows.data().count('\n') >= lines)
                throw Enough();
        });
    } catch (const Enough &) { // NOLINT(bugprone-empty-catch): it only ends the writing early.
    }
    return QString::fromUtf8(rows.data().split('\n').mid(0, lines).join('\n'));
}

} // namespace

ExportViewModel::ExportViewModel(Document &document, Preferences &preferences, Playback &playback,
                                 Instruments &instruments, ChaosLab &chaos, Messages &messages,
                                 QObject *parent)
    : ViewModel(document, preferences, parent), m_playback(playback),
      m_stageInstruments(instruments), m_chaosLab(chaos), m_messages(messages),
      m_width(QString::number(defaultPictureSize(m_format).width())),
      m_height(QString::number(defaultPictureSize(m_format).height())),
      m_paper(static_cast<int>(localPaper())),
      m_interval(withUnit(settingText(Export().csvInterval), "s"))
{
    connect(this, &ExportViewModel::optionsChanged, this, &ExportViewModel::refreshPreview);
    connect(&m_job, &BackgroundJob::changed, this, &ExportViewModel::progressed);
    for (const BackgroundJob *job : {&m_job, &m_copyJob, &m_previewJob})
        connect(job, &BackgroundJob::failed, &m_messages, &Messages::failed);
}

QStringList ExportViewModel::formats()
{
    // The videos come last, and whatever makes a GIF makes an MP4.
    const int lacking =
        (offersVideo(VideoForm::Mp4) ? 0 : 1) + (offersVideo(VideoForm::Gif) ? 0 : 1);
    return listOf(formatSuffixes().first(formatSuffixes().size() - lacking),
                  [](const QString &suffix) { return suffix.toUpper(); });
}

QList<int> ExportViewModel::views() const
{
    using View = FigureOptions::View;
    const GraphsShown graphs =
        m_moment ? m_moment->scene.presentation.look.graphs : GraphsShown::Both;
    QList<int> offered;
    for (const View view : {View::Trails, View::Stage, View::Plot, View::SecondPlot, View::All}) {
        if (!(view == View::Plot && graphs == GraphsShown::Second)
            && !(view == View::SecondPlot && graphs == GraphsShown::First))
            offered << static_cast<int>(view);
    }
    return offered;
}

void ExportViewModel::setFormat(int index)
{
    // A size that was typed stays; the usual size of one format gives way to that of the next.
    const QSize usual = defaultPictureSize(isVideo() ? m_format : Format::Png);
    m_format = static_cast<Format>(index);
    if (QSize(m_width.toInt(), m_height.toInt()) == usual) {
        const QSize next = defaultPictureSize(isVideo() ? m_format : Format::Png);
        m_width = QString::number(next.width());
        m_height = QString::number(next.height());
    }
    if (isVideo() && m_background == static_cast<int>(FigureOptions::Background::Transparent))
        m_background = 0;
    emit optionsChanged();
}

void ExportViewModel::setChaos(bool chaos)
{
    m_chaos = chaos;
    resetClip();
}

void ExportViewModel::setWholeRun(bool wholeRun)
{
    m_wholeRun = wholeRun;
    resetClip();
}

void ExportViewModel::resetClip()
{
    if (m_moment) {
        m_clipStart = withUnit(fixedText(m_chaos ? 0 : startOf(*m_moment, m_wholeRun), 2), "s");
        m_clipEnd = withUnit(fixedText(m_moment->end, 2), "s");
    }
    emit optionsChanged();
}

void ExportViewModel::open()
{
    m_moment = snapshot();
    m_chaos = offersChaos();
    if (!views().contains(m_view))
        m_view = static_cast<int>(FigureOptions::View::Stage);
    m_preview = {};
    resetClip();
}

void ExportViewModel::close()
{
    m_previewJob.cancel();
    m_moment.reset();
}

QString ExportViewModel::suggestedPath() const
{
    return preferences().suggestedPath(document().content().name(),
                                       formatSuffixes().at(formatIndex()));
}

void ExportViewModel::save(const QString &path)
{
    preferences().noteFolderOf(path);
    m_job.start([this, path, format = m_format,
                 makeJob = plan(m_moment, m_chaos, m_format)](const Progress &progress) {
        writeFile(path, [&](QIODevice &file) { writeExport(file, format, makeJob(), progress); });
        return [this, path] { m_messages.saved(path); };
    });
}

bool ExportViewModel::mayClose()
{
    if (isRunning())
        emit m_messages.done(tr("An export is under way. Wait for it, or cancel it"));
    return !isRunning();
}

void ExportViewModel::copyPicture()
{
    try {
        m_copyJob.start(
            [this, makeJob = plan(m_moment ? m_moment : snapshot(), m_chaos || !m_moment,
                                  isTable() ? Format::Png : m_format)](const Progress &progress) {
                return [this, picture = renderPicture(makeJob(), progress)] {
                    Host::copy(picture);
                    emit m_messages.done(tr("Copied the picture"));
                };
            });
    } catch (const InputError &error) {
        emit m_messages.failed(
            tr("Cannot copy with the options in Export. %1").arg(error.message()));
    }
}

std::shared_ptr<const Export> ExportViewModel::snapshot() const
{
    const Study *study = m_chaosLab.study();
    const bool hasChart = study && study->chart().message.isEmpty();
    return std::make_shared<Export>(
        Export{.scene = scene(),
               .recording = m_playback.recording(),
               .end = m_playback.time(),
               .afterLiveEdits = m_playback.followsLiveEdits(),
               .source = hasChart ? std::optional(study->source()) : std::nullopt,
               .figure = {.instruments = m_stageInstruments.onShow()}});
}

std::function<Export()> ExportViewModel::plan(const std::shared_ptr<const Export> &moment,
                                              bool chaos, Format format) const
{
    const bool table = format == Format::Csv;
    chaos = chaos && moment->source;
    FigureOptions figure{.view = viewFor(chaos),
                         .background = static_cast<FigureOptions::Background>(m_background),
                         .caption = m_caption,
                         .legend = m_legend,
                         .scaleBar = m_scaleBar,
                         .parameterLine = m_parameterLine,
                         .degrees = preferences().degrees(),
                         .title = m_title,
                         .note = m_chartNote,
                         .explanation = m_explanation,
                         .instruments = m_instruments ? moment->figure.instruments : std::nullopt};
    CsvStyle style = m_spreadsheet ? CsvStyle::forSpreadsheet(QLocale()) : CsvStyle();
    style.degrees = m_csvDegrees;
    double interval = 0;

    if (table) {
        if (!chaos)
            interval = readField({.label = tr("Interval"), .unit = Unit::Time, .valid = {1e-4, 60}},
                                 m_interval);
    } else {
        readSize(figure, format);
    }
    const auto clip =
        pendula::isVideo(format) && m_moment ? std::optional(readClip()) : std::nullopt;
    if (!table && m_caption.size() > FigureOptions::maxCaptionLength)
        throw InputError(
            tr("Caption: it is longer than %1 characters.").arg(FigureOptions::maxCaptionLength));

    return [moment, figure, style, interval, chaos, table, clip, wholeRun = m_wholeRun] {
        Export job = *moment;
        if (!chaos) {
            job.source.reset();
            job.start = startOf(job, table || wholeRun);
        }
        if (table && !chaos) // On a whole interval, so that all rows are evenly spaced.
            job.end =
                std::max(job.start,
                         std::min(job.recording.history.endTime(),
                                  tickTime(std::llround(std::floor(
                                               job.recording.history.endTime() / interval + 1e-6)),
                                           interval)));
        if (clip)
            std::tie(job.start, job.end) = *clip;
        job.wholeRun = wholeRun;
        job.figure = figure;
        job.csvStyle = style;
        job.csvInterval = interval;
        return job;
    };
}

void ExportViewModel::readSize(FigureOptions &figure, Format format) const
{
    const auto millimetres = [](const QString &label, QString text) {
        return readField({.label = label, .valid = millimetreRange},
                         text.remove("mm", Qt::CaseInsensitive));
    };
    const auto pixels = [format](const QString &label, const QString &text) {
        return static_cast<int>(
            readField({.label = label,
                       .kind = Parameter::Kind::WholeNumber,
                       .unit = Unit::Pixels,
                       .valid = {smallestPictureSide, double(largestPictureSide(format))}},
                      text));
    };
    if (m_inMillimetres && !pendula::isVideo(format))
        setSizeInMillimetres(figure, {millimetres(tr("Width"), m_widthInMillimetres),
                                      millimetres(tr("Height"), m_heightInMillimetres)});
    else if (pendula::isVector(format))
        figure.size = paperSize(static_cast<Paper>(m_paper), m_portrait);
    else
        figure.size = {pixels(tr("Width"), m_width), pixels(tr("Height"), m_height)};
    if (!m_fontSize.trimmed().isEmpty())
        setFontSize(figure, readField({.label = tr("Font size"), .valid = fontSizeRange},
                                      QString(m_fontSize).remove("pt", Qt::CaseInsensitive)));
}

std::pair<double, double> ExportViewModel::readClip() const
{
    constexpr double rounding = 0.005; // s, of the times that the fields begin with
    const auto seconds = [](const QString &label, const QString &text) {
        return readField({.label = label, .unit = Unit::Time, .valid = parameter("stop").valid},
                         text);
    };
    const double earliest = m_chaos ? 0 : m_moment->recording.history.startTime();
    const double start = seconds(tr("Clip starts at"), m_clipStart);
    const double end = seconds(tr("Clip ends at"), m_clipEnd);
    if (start < earliest - rounding)
        throw InputError(
            tr("What came before %1 s is no longer kept.").arg(fixedText(earliest, 2)));
    if (end <= start)
        throw InputError(tr("The clip must end after it starts."));
    return {std::max(start, earliest), std::max(end, earliest)};
}

QString ExportViewModel::describe() const
{
    if (isVideo()) {
        const auto [start, end] = readClip();
        return (m_chaos ? tr("The cloud from %1 s to %2 s.") : tr("The run from %1 s to %2 s."))
                   .arg(fixedText(start, 2), fixedText(end, 2))
               + u' '
               + tr("At a speed of %1× it plays for %2 s.")
                     .arg(settingText(m_moment->scene.presentation.warp),
                          fixedText((end - start) / m_moment->scene.presentation.warp, 1));
    }
    if (m_chaos)
        return m_format == Format::Png
                   ? tr("Opening this picture in Pendula brings back its scene.")
                   : QString();

    const History &history = m_moment->recording.history;
    const double start = startOf(*m_moment, isTable() || m_wholeRun);
    const QString from = fixedText(start, 2);
    const QString to = fixedText(isTable() ? history.endTime() : m_moment->end, 2);

    QStringList sentences{tr("The run from %1 s to %2 s.").arg(from, to)};
    if (start > 0 && start == history.startTime())
        sentences << tr("What came before is no longer kept.");
    if (m_format == Format::Png && m_moment->restoresMoment())
        sentences << tr(
            "Opening this picture in Pendula brings back the experiment, paused at this moment.");
    else if (m_format == Format::Png && m_moment->afterLiveEdits)
        sentences << tr("Settings were changed during this run, so opening this picture brings "
                        "back the present settings but not this moment.");
    return sentences.join(u' ');
}

void ExportViewModel::refreshPreview()
{
    if (!m_moment)
        return;
    m_problem = isVideo() ? missingEncoderText() : QString();
    if (m_chaos && isVideo() && !chaosMoves())
        m_problem = tr("This chart does not move. Choose another format.");
    try {
        m_note = describe();
        FigureOptions figure{.view = viewFor(m_chaos)};
        if (!isTable())
            readSize(figure, m_format);
        for (const QString &warning :
             {videoWarning(m_format, figure.size), smallTextWarning(figure)}) {
            if (!warning.isEmpty())
                m_note += u' ' + warning + u'.';
        }
        m_previewJob.start([this, table = isTable(), video = isVideo(),
                            makeJob = plan(m_moment, m_chaos, m_format)](const Progress &progress) {
            Export job = makeJob();
            QString text;
            QImage picture;
            if (table) {
                text = firstRows(std::move(job), progress);
            } else {
                job.wholeRun = job.wholeRun && !video; // A video's trail keeps its persistence.
                const double shrink =
                    1100.0 / std::max(job.figure.size.width(), job.figure.size.height());
                job.figure.size *= shrink;
                job.figure.fontSize *= shrink;
                job.rasterDetail = 0.6;
                picture = renderPicture(std::move(job), progress);
            }
            return [this, picture, text] {
                m_preview = picture;
                m_previewText = text;
                emit previewChanged();
            };
        });
    } catch (const InputError &error) {
        if (m_problem.isEmpty())
            m_problem = error.message();
    }
    emit previewChanged();
}

} // namespace pendula
