#include "app/gui/Launch.h"
#include "app/gui/LogOut.h"
#include "app/gui/MainWindow.h"
#include "app/io/Files.h"
#include "app/io/Presets.h"
#include "app/io/SceneOptions.h"
#include "app/io/Translation.h"
#include "app/model/FrameClock.h"
#include "app/model/StoredState.h"
#include "app/scene/Error.h"
#include "app/scene/Text.h"

#include <QApplication>
#include <QIcon>
#include <QScreen>
#include <QTextStream>

using namespace pendula;

namespace {

constexpr QSize defaultSize(1366, 768);

bool hasDisplay()
{
    return QSysInfo::kernelType() != "linux" || qEnvironmentVariableIsSet("QT_QPA_PLATFORM")
           || !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

/// A window that would not fit with its frame, whose size is not known yet, is maximised.
void fitOnScreen(QWindow &window)
{
    constexpr QMargins usualFrame(8, 40, 8, 8);
    const QRect room = window.screen()->availableGeometry() - usualFrame;
    const QSize wanted = window.size();
    if (wanted.boundedTo(room.size()) == wanted)
        return;
    window.setGeometry({room.topLeft(), wanted.boundedTo(room.size())});
    window.setWindowState(Qt::WindowMaximized);
}

void applyLaunch(const Launch &launch, Workspace &workspace)
{
    if (launch.theme)
        workspace.preferences.setTheme(*launch.theme);
    if (launch.textPercent)
        workspace.preferences.setTextPercent(*launch.textPercent);
    if (launch.reducedMotion)
        workspace.preferences.setReducedMotion(true);
    if (launch.file)
        workspace.open(*launch.file, launch.path, launch.unedited);
    if (launch.view)
        workspace.preferences.setView(*launch.view);
}

int takeScreenshot(const Launch &launch, Workspace &workspace)
{
    applyLaunch(launch, workspace);
    if (launch.screenshotTime)
        workspace.playback.seek(*launch.screenshotTime);
    // Before there is a window, so that the picture does not depend on frames along the way.
    workspace.playback.waitUntilIdle();

    const MainWindow main(workspace);
    main.window().resize(launch.size.value_or(defaultSize));
    main.window().show();
    const QImage picture = main.settledPicture();
    writeFile(launch.screenshotPath, [&](QIODevice &file) { writePng(file, picture); });
    if (!workspace.playback.failure().isEmpty())
        throw Error(workspace.playback.failure());
    return Done;
}

int runWindow(const Launch &launch, Workspace &workspace)
{
    endQuietlyOnSignals();
    const MainWindow main(workspace);
    QQuickWindow &window = main.window();
    window.resize(defaultSize);

    StoredState stored(workspace, window);
    stored.restore(launch.file.has_value());
    applyLaunch(launch, workspace);
    stored.keepUpToDate();
    if (workspace.preferences.reducesMotion())
        workspace.playback.setPlaying(false);

    if (launch.size)
        window.resize(*launch.size);
    else
        fitOnScreen(window);
    QObject::connect(&window, &QQuickWindow::frameSwapped, &stored, &StoredState::noteFirstFrame,
                     Qt::SingleShotConnection);
    if (launch.fullScreen)
        window.showFullScreen();
    else
        window.setVisible(true);
    const FrameClock clock(workspace.playback);
    return QApplication::exec();
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setOrganizationName("pendula");
    QCoreApplication::setApplicationName("pendula");
    return reportingErrors([&] {
        // There must be no earlier application object, not even to read the arguments: its end
        // takes Qt Quick's accessibility with it, and screen readers then find no window.
        const bool onDisplay = hasDisplay() && wantsDisplay({argv, argv + argc});
        if (!onDisplay)
            qputenv("QT_QPA_PLATFORM", "offscreen");
        const QApplication application(argc, argv);
        installTranslation();

        const Launch launch = readLaunch(QApplication::arguments());
        if (!launch.answer.isEmpty()) {
            QTextStream(stdout) << launch.answer;
            return int(Done);
        }
        const bool screenshot = !launch.screenshotPath.isEmpty();
        if (!screenshot && !onDisplay)
            throw Error(Text::tr(
                "There is no display to open a window on. --screenshot and pendula-cli need none"));
        QApplication::setWindowIcon(QIcon(":/icons/pendula.svg"));
        QApplication::setDesktopFileName("pendula");
        chooseRenderer(launch.renderer);

        Workspace workspace;
        if (!launch.file)
            workspace.open(preset("double").file);
        return screenshot ? takeScreenshot(launch, workspace) : runWindow(launch, workspace);
    });
}
