#pragma once

#include "app/platform/Host.h"
#include "app/viewmodels/AssignmentViewModel.h"
#include "app/viewmodels/ChaosViewModel.h"
#include "app/viewmodels/ControlsViewModel.h"
#include "app/viewmodels/DocumentViewModel.h"
#include "app/viewmodels/ExportViewModel.h"
#include "app/viewmodels/FilmViewModel.h"
#include "app/viewmodels/LessonViewModel.h"
#include "app/viewmodels/MarkingViewModel.h"
#include "app/viewmodels/MetersViewModel.h"
#include "app/viewmodels/NotebookViewModel.h"
#include "app/viewmodels/PlotViewModel.h"
#include "app/viewmodels/PreviewViewModel.h"
#include "app/viewmodels/PupilViewModel.h"
#include "app/viewmodels/ReadoutsViewModel.h"
#include "app/viewmodels/RealViewModel.h"
#include "app/viewmodels/RecoveryViewModel.h"
#include "app/viewmodels/ScreenshotViewModel.h"
#include "app/viewmodels/ShareViewModel.h"
#include "app/viewmodels/StageViewModel.h"
#include "app/viewmodels/SweepViewModel.h"
#include "app/viewmodels/TransportViewModel.h"

#include <QQuickWindow>

namespace pendula {

/// Hands each region of the window its view model, and holds the user's preferences.
class AppViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Is given to Main.qml")
    Q_PROPERTY(pendula::ChaosViewModel *chaos MEMBER m_chaos CONSTANT)
    Q_PROPERTY(pendula::ControlsViewModel *controls MEMBER m_controls CONSTANT)
    Q_PROPERTY(pendula::DocumentViewModel *document MEMBER m_document CONSTANT)
    Q_PROPERTY(pendula::ExportViewModel *exporter MEMBER m_exporter CONSTANT)
    Q_PROPERTY(pendula::AssignmentViewModel *assignment MEMBER m_assignment CONSTANT)
    Q_PROPERTY(pendula::LessonViewModel *lesson MEMBER m_lesson CONSTANT)
    Q_PROPERTY(pendula::MarkingViewModel *marking MEMBER m_marking CONSTANT)
    Q_PROPERTY(pendula::PupilViewModel *pupil MEMBER m_pupil CONSTANT)
    Q_PROPERTY(pendula::FilmViewModel *film MEMBER m_film CONSTANT)
    Q_PROPERTY(pendula::PreviewViewModel *preview MEMBER m_preview CONSTANT)
    Q_PROPERTY(pendula::RealViewModel *comparison MEMBER m_real CONSTANT)
    Q_PROPERTY(pendula::MetersViewModel *meters MEMBER m_meters CONSTANT)
    Q_PROPERTY(pendula::NotebookViewModel *notebook MEMBER m_notebook CONSTANT)
    Q_PROPERTY(pendula::PlotViewModel *firstPlot MEMBER m_firstPlot CONSTANT)
    Q_PROPERTY(pendula::PlotViewModel *secondPlot MEMBER m_secondPlot CONSTANT)
    Q_PROPERTY(pendula::ReadoutsViewModel *readouts MEMBER m_readouts CONSTANT)
    Q_PROPERTY(pendula::RecoveryViewModel *recovery MEMBER m_recovery CONSTANT)
    Q_PROPERTY(pendula::ScreenshotViewModel *screenshot MEMBER m_screenshot CONSTANT)
    Q_PROPERTY(pendula::ShareViewModel *share MEMBER m_share CONSTANT)
    Q_PROPERTY(pendula::StageViewModel *stage MEMBER m_stage CONSTANT)
    Q_PROPERTY(pendula::SweepViewModel *sweep MEMBER m_sweep CONSTANT)
    Q_PROPERTY(pendula::TransportViewModel *transport MEMBER m_transport CONSTANT)
    Q_PROPERTY(bool canQuit READ canQuit CONSTANT)
    Q_PROPERTY(int view READ view WRITE setView NOTIFY preferencesChanged)
    Q_PROPERTY(QList<QString> viewTitles READ viewTitles CONSTANT)
    Q_PROPERTY(QList<QString> pages READ pages NOTIFY preferencesChanged)
    Q_PROPERTY(bool hasProse READ hasProse NOTIFY preferencesChanged)
    Q_PROPERTY(QString viewKey READ viewKey NOTIFY preferencesChanged)
    Q_PROPERTY(bool showsTools READ showsTools NOTIFY preferencesChanged)
    Q_PROPERTY(bool simple READ isSimple NOTIFY sceneChanged)
    Q_PROPERTY(int theme READ theme WRITE setTheme NOTIFY preferencesChanged)
    Q_PROPERTY(bool degrees READ degrees WRITE setDegrees NOTIFY preferencesChanged)
    Q_PROPERTY(int textPercent READ textPercent WRITE setTextPercent NOTIFY preferencesChanged)
    Q_PROPERTY(
        bool reducedMotion READ reducesMotion WRITE setReducedMotion NOTIFY preferencesChanged)
    Q_PROPERTY(bool presenting READ isPresenting WRITE setPresenting NOTIFY preferencesChanged)

public:
    explicit AppViewModel(Workspace &workspace) : ViewModel(workspace)
    {
        connect(&preferences(), &Preferences::changed, this, &AppViewModel::preferencesChanged);
        connect(&document(), &Document::sceneChanged, this, &AppViewModel::sceneChanged);
        connect(&workspace.notices, &Notices::done, this, &AppViewModel::done);
        connect(&workspace.notices, &Notices::failed, this, &AppViewModel::failed);
        connect(&workspace.notices, &Notices::outdated, this, &AppViewModel::newsOutdated);
        connect(&workspace.notices, &Notices::pageWanted, this, &AppViewModel::pageWanted);
        connect(&Host::instance(), &Host::failed, this, &AppViewModel::failed);
        connect(&Host::instance(), &Host::leaving, this, &AppViewModel::leaving);
        connect(&Host::instance(), &Host::leftFullScreen, this, [this] { setPresenting(false); });
    }

    [[nodiscard]] static bool canQuit() { return Host::canQuit(); }
    /// Of the window that holds `item`.
    Q_INVOKABLE static void setFullScreen(QQuickItem *item, bool fullScreen)
    {
        Host::setFullScreen(*item->window(), fullScreen);
    }

    [[nodiscard]] int view() const { return static_cast<int>(preferences().view()); }
    [[nodiscard]] static QStringList viewTitles()
    {
        QStringList titles;
        for (const ViewInfo &row : views())
            titles << row.title;
        return titles;
    }
    [[nodiscard]] QStringList pages() const { return infoOf(preferences().view()).pages; }
    [[nodiscard]] bool hasProse() const { return infoOf(preferences().view()).hasProse; }
    [[nodiscard]] QString viewKey() const { return infoOf(preferences().view()).key; }
    [[nodiscard]] bool showsTools() const { return preferences().showsTools(); }
    [[nodiscard]] bool isSimple() const { return scene().isSimple(); }
    [[nodiscard]] int theme() const { return static_cast<int>(preferences().theme()); }
    [[nodiscard]] bool degrees() const { return preferences().degrees(); }
    [[nodiscard]] int textPercent() const { return preferences().textPercent(); }
    [[nodiscard]] bool reducesMotion() const { return preferences().reducesMotion(); }
    [[nodiscard]] bool isPresenting() const { return preferences().isPresenting(); }
    void setView(int view) { preferences().setView(static_cast<ViewName>(view)); }
    void setTheme(int theme) { preferences().setTheme(static_cast<ThemeName>(theme)); }
    void setDegrees(bool degrees) { preferences().setDegrees(degrees); }
    void setTextPercent(int percent) { preferences().setTextPercent(percent); }
    void setReducedMotion(bool reduced) { preferences().setReducedMotion(reduced); }
    void setPresenting(bool presenting) { preferences().setPresenting(presenting); }

signals:
    void preferencesChanged();
    void sceneChanged();
    void done(const QString &message);
    void failed(const QString &message);
    void newsOutdated();
    /// As the Host's. It comes before the work is stored.
    void leaving();
    void pageWanted(const QString &page);

private:
    ChaosViewModel *m_chaos = new ChaosViewModel(workspace(), this);
    ControlsViewModel *m_controls = new ControlsViewModel(workspace(), this);
    DocumentViewModel *m_document = new DocumentViewModel(workspace(), this);
    ExportViewModel *m_exporter = new ExportViewModel(workspace(), this);
    AssignmentViewModel *m_assignment = new AssignmentViewModel(workspace(), this);
    LessonViewModel *m_lesson = new LessonViewModel(workspace(), this);
    MarkingViewModel *m_marking = new MarkingViewModel(workspace(), this);
    PupilViewModel *m_pupil = new PupilViewModel(workspace(), this);
    FilmViewModel *m_film = new FilmViewModel(workspace(), this);
    PreviewViewModel *m_preview = new PreviewViewModel(workspace(), this);
    RealViewModel *m_real = new RealViewModel(workspace(), this);
    MetersViewModel *m_meters = new MetersViewModel(workspace(), this);
    NotebookViewModel *m_notebook = new NotebookViewModel(workspace(), this);
    PlotViewModel *m_firstPlot = new PlotViewModel(workspace(), 0, this);
    PlotViewModel *m_secondPlot = new PlotViewModel(workspace(), 1, this);
    ReadoutsViewModel *m_readouts = new ReadoutsViewModel(workspace(), this);
    RecoveryViewModel *m_recovery = new RecoveryViewModel(workspace(), this);
    ScreenshotViewModel *m_screenshot = new ScreenshotViewModel(workspace(), this);
    ShareViewModel *m_share = new ShareViewModel(workspace(), this);
    StageViewModel *m_stage = new StageViewModel(workspace(), this);
    SweepViewModel *m_sweep = new SweepViewModel(workspace(), this);
    TransportViewModel *m_transport = new TransportViewModel(workspace(), this);
};

} // namespace pendula
