#pragma once

#include "app/features/export/Export.h"
#include "app/jobs/BackgroundJob.h"
#include "app/model/Messages.h"
#include "app/model/Playback.h"
#include "app/model/chaos/ChaosLab.h"
#include "app/model/stage/Instruments.h"
#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// The export dialog, and the export that is under way. A choice is the place of an enum's value.
class ExportViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(int format READ formatIndex WRITE setFormat NOTIFY optionsChanged)
    Q_PROPERTY(QList<QString> formats READ formats CONSTANT)
    Q_PROPERTY(int view MEMBER m_view NOTIFY optionsChanged)
    Q_PROPERTY(QList<int> views READ views NOTIFY optionsChanged)
    Q_PROPERTY(bool offersChaos READ offersChaos NOTIFY optionsChanged)
    Q_PROPERTY(bool chaosMoves READ chaosMoves NOTIFY optionsChanged)
    Q_PROPERTY(bool chaos MEMBER m_chaos WRITE setChaos NOTIFY optionsChanged)
    Q_PROPERTY(int background MEMBER m_background NOTIFY optionsChanged)
    Q_PROPERTY(bool wholeRun MEMBER m_wholeRun WRITE setWholeRun NOTIFY optionsChanged)
    Q_PROPERTY(QString width MEMBER m_width NOTIFY optionsChanged)
    Q_PROPERTY(QString height MEMBER m_height NOTIFY optionsChanged)
    Q_PROPERTY(bool inMillimetres MEMBER m_inMillimetres NOTIFY optionsChanged)
    Q_PROPERTY(QString widthInMillimetres MEMBER m_widthInMillimetres NOTIFY optionsChanged)
    Q_PROPERTY(QString heightInMillimetres MEMBER m_heightInMillimetres NOTIFY optionsChanged)
    Q_PROPERTY(QString fontSize MEMBER m_fontSize NOTIFY optionsChanged)
    Q_PROPERTY(QString clipStart MEMBER m_clipStart NOTIFY optionsChanged)
    Q_PROPERTY(QString clipEnd MEMBER m_clipEnd NOTIFY optionsChanged)
    Q_PROPERTY(int paper MEMBER m_paper NOTIFY optionsChanged)
    Q_PROPERTY(bool portrait MEMBER m_portrait NOTIFY optionsChanged)
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY optionsChanged)
    Q_PROPERTY(bool legend MEMBER m_legend NOTIFY optionsChanged)
    Q_PROPERTY(bool scaleBar MEMBER m_scaleBar NOTIFY optionsChanged)
    Q_PROPERTY(bool parameterLine MEMBER m_parameterLine NOTIFY optionsChanged)
    Q_PROPERTY(bool title MEMBER m_title NOTIFY optionsChanged)
    Q_PROPERTY(bool chartNote MEMBER m_chartNote NOTIFY optionsChanged)
    Q_PROPERTY(bool explanation MEMBER m_explanation NOTIFY optionsChanged)
    Q_PROPERTY(bool offersExplanation READ offersExplanation NOTIFY optionsChanged)
    Q_PROPERTY(bool offersInstruments READ offersInstruments NOTIFY optionsChanged)
    Q_PROPERTY(bool instruments MEMBER m_instruments NOTIFY optionsChanged)
    Q_PROPERTY(QString interval MEMBER m_interval NOTIFY optionsChanged)
    Q_PROPERTY(bool degrees MEMBER m_csvDegrees NOTIFY optionsChanged)
    Q_PROPERTY(bool spreadsheet MEMBER m_spreadsheet NOTIFY optionsChanged)
    Q_PROPERTY(bool isTable READ isTable NOTIFY optionsChanged)
    Q_PROPERTY(bool isVector READ isVector NOTIFY optionsChanged)
    Q_PROPERTY(bool isVideo READ isVideo NOTIFY optionsChanged)

    Q_PROPERTY(QVariant preview READ preview NOTIFY previewChanged)
    Q_PROPERTY(QString previewText MEMBER m_previewText NOTIFY previewChanged)
    Q_PROPERTY(QString note MEMBER m_note NOTIFY previewChanged)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY previewChanged)
    Q_PROPERTY(bool running READ isRunning NOTIFY progressed)
    Q_PROPERTY(double progress READ progress NOTIFY progressed)

public:
    ExportViewModel(Document &document, Preferences &preferences, Playback &playback,
                    Instruments &instruments, ChaosLab &chaos, Messages &messages, QObject *parent);

    /// Those that can be made here, in the order of Format.
    [[nodiscard]] static QStringList formats();
    [[nodiscard]] int formatIndex() const { return static_cast<int>(m_format); }
    void setFormat(int index);
    /// Those of FigureOptions that the scene has on show.
    [[nodiscard]] QList<int> views() const;
    void setChaos(bool chaos);
    void setWholeRun(bool wholeRun);
    [[nodiscard]] bool isTable() const { return m_format == Format::Csv; }
    [[nodiscard]] bool isVector() const { return pendula::isVector(m_format); }
    [[nodiscard]] bool isVideo() const { return pendula::isVideo(m_format); }
    /// Whether a chaos tool was on show when the dialog opened, and had something to show.
    [[nodiscard]] bool offersChaos() const { return m_moment && m_moment->source; }
    [[nodiscard]] bool offersExplanation() const
    {
        const Study *study = m_chaosLab.study();
        return study && !study->chart().explanation.isEmpty();
    }
    [[nodiscard]] bool chaosMoves() const { return offersChaos() && m_moment->source->moves; }
    [[nodiscard]] bool offersInstruments() const
    {
        return m_moment && m_moment->figure.instruments;
    }
    /// A QImage, which QML has no type for.
    [[nodiscard]] QVariant preview() const { return m_preview; }
    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }
    [[nodiscard]] double progress() const { return m_job.progress(); }

    /// Fixes the moment to export, while the pendulum swings on.
    Q_INVOKABLE void open();
    Q_INVOKABLE void close();
    Q_INVOKABLE QString suggestedPath() const;
    Q_INVOKABLE void save(const QString &path);
    /// Copies the dialog's picture; or, if that is closed, the present with the same options.
    Q_INVOKABLE void copyPicture();
    /// False, with a word to the user, while quitting would lose an export.
    Q_INVOKABLE bool mayClose();
    Q_INVOKABLE void cancel() { m_job.cancel(); }

signals:
    void optionsChanged();
    void previewChanged();
    void progressed();

private:
    [[nodiscard]] std::shared_ptr<const Export> snapshot() const;
    /// Reads the options, and returns what makes the job from `moment`, which is a large copy and
    /// so is left to the background. Throws InputError.
    [[nodiscard]] std::function<Export()> plan(const std::shared_ptr<const Export> &moment,
                                               bool chaos, Format format) const;
    [[nodiscard]] FigureOptions::View viewFor(bool chaos) const
    {
        return chaos ? FigureOptions::View::Plot : static_cast<FigureOptions::View>(m_view);
    }
    /// These two throw InputError.
    void readSize(FigureOptions &figure, Format format) const;
    /// In s.
    [[nodiscard]] std::pair<double, double> readClip() const;
    /// Gives the clip the times that the other options stand for.
    void resetClip();
    [[nodiscard]] QString describe() const;
    void refreshPreview();

    Playback &m_playback;
    Instruments &m_stageInstruments;
    ChaosLab &m_chaosLab;
    Messages &m_messages;
    Format m_format = Format::Png;
    int m_view = static_cast<int>(FigureOptions::View::Stage);
    bool m_chaos = false; ///< The chaos tool is exported, and not the run.
    int m_background = 0;
    bool m_wholeRun = false;
    QString m_width;
    QString m_height;
    bool m_inMillimetres = false;
    QString m_widthInMillimetres = "160";
    QString m_heightInMillimetres = "100";
    QString m_fontSize; ///< Empty for the one that suits the size.
    QString m_clipStart;
    QString m_clipEnd;
    int m_paper;
    bool m_portrait = false;
    QString m_caption;
    bool m_legend = true;
    bool m_scaleBar = true;
    bool m_parameterLine = true;
    bool m_title = true;
    bool m_chartNote = true;
    bool m_explanation = false;
    bool m_instruments = true;
    QString m_interval;
    bool m_csvDegrees = false;
    bool m_spreadsheet = false;

    std::shared_ptr<const Export> m_moment; ///< Null while the dialog is closed.
    QImage m_preview;
    QString m_previewText;
    QString m_note;
    QString m_problem;
    BackgroundJob m_previewJob;
    BackgroundJob m_job;
    BackgroundJob m_copyJob;
};

} // namespace pendula
