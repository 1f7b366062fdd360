#include "app/platform/Host.h"

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>
#include <QScreen>
#include <QSocketNotifier>
#include <QWindow>

#include <array>
#include <csignal>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace pendula {
namespace {

/// Makes the signals of a log-out, a shutdown or Ctrl+C end the event loop with no question, so
/// that what is open is stored and no half-written export is left. A second one ends all at once.
void endQuietlyOnSignals()
{
#ifdef Q_OS_UNIX
    // Writing to a pipe is one of the few things that a signal's handler may do.
    static std::array<int, 2> ends;
    if (pipe(ends.data()) != 0)
        return;
    auto *notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, qGuiApp);
    QObject::connect(notifier, &QSocketNotifier::activated, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit();
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        std::signal(number, [](int caught) {
            std::signal(caught, SIG_DFL);
            std::ignore = write(ends[1], "", 1);
        });
    }
#endif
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

} // namespace

Host &Host::instance()
{
    static Host host;
    return host;
}

void Host::restart()
{
    QCoreApplication::exit(restartCode);
}

void Host::announce(QObject &herald, [[maybe_unused]] const QString &text)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&herald, text);
#else
    QAccessibleEvent event(&herald, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

bool Host::canQuit()
{
    return true;
}

QString Host::siteAddress()
{
    return {};
}

void Host::show(QWindow &window, std::optional<QSize> size)
{
    endQuietlyOnSignals();
    connect(qGuiApp, &QGuiApplication::commitDataRequest, &instance(), &Host::leaving);
    connect(&window, &QWindow::windowStateChanged, &instance(),
            [](Qt::WindowState state) { emit instance().seen(state != Qt::WindowMinimized); });
    if (size) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(*size);
    } else {
        fitOnScreen(window);
    }
    window.setVisible(true);
}

void Host::setFullScreen(QWindow &window, bool fullScreen)
{
    window.setWindowStates(window.windowStates().setFlag(Qt::WindowFullScreen, fullScreen));
}

void Host::keepInHistory(const QByteArray & /*text*/) {} // A desktop has no history.

bool Host::hasKeyboardOnRequest()
{
    return false;
}

void Host::requestKeyboard(std::optional<int> /*fieldTop*/) {}

void Host::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
}

void Host::copy(const QImage &picture)
{
    QGuiApplication::clipboard()->setImage(picture);
}

void Host::paste()
{
    emit instance().textPasted(QGuiApplication::clipboard()->text());
}

} // namespace pendula
