#pragma once

#include <QObject>
#include <QSize>

#include <functional>
#include <optional>

class QImage;
class QWindow;

namespace pendula {

/// What lies around the window: a desktop, or a page in a browser.
class Host : public QObject
{
    Q_OBJECT

public:
    using TakeText = std::function<void(const QString &)>;

    /// What the user has asked of all programs.
    struct Wishes {
        bool reducedMotion = false;
        bool highContrast = false;
    };

    /// A desktop's event loop ends with this, if the program is to be started again.
    static constexpr int restartCode = 100;

    [[nodiscard]] static Host &instance();

    [[nodiscard]] static Wishes systemWishes();
    /// Starts the program afresh, with no flags and no language from its link.
    static void restart();
    /// Has a screen reader say `text`, which is also the name of `herald`, a notification.
    static void announce(QObject &herald, const QString &text);

    /// Whether the app has a window of its own to close.
    [[nodiscard]] static bool canQuit();
    /// The address of the site that the app was loaded from; else empty.
    [[nodiscard]] static QString siteAddress();
    /// What OpenGL or Direct3D calls the graphics card. Empty if there is none.
    [[nodiscard]] static QString graphicsName();
    /// False where it is known, with no costly probe, that there is no graphics card.
    [[nodiscard]] static bool mayHaveGraphics();

    /// Shows the window as it suits this host, and sends the signals below from now on. `size` is
    /// one that the user has asked for.
    static void show(QWindow &window, std::optional<QSize> size);
    /// Leaving it goes back to how the window was before.
    static void setFullScreen(QWindow &window, bool fullScreen);

    /// Keeps a text with this entry of a browser's history, for returned().
    static void keepInHistory(const QByteArray &text);

    /// Whether a keyboard on the screen has to be asked for. A desktop raises its own by itself.
    [[nodiscard]] static bool hasKeyboardOnRequest();
    /// Asks for that, for a field so many px from the top; with none, it puts it away.
    static void requestKeyboard(std::optional<int> fieldTop);

    // Each answers later with a path, or an empty one for Cancel; not at all if `asker` has gone.
    /// `filter` is as in "Pictures (*.png)". It starts in the folder of `nearPath`.
    static void askToOpen(QObject &asker, QWindow &window, const QString &filter,
                          const QString &nearPath, const TakeText &answer);
    /// For several scenes, or for a folder of them. It answers only if there is a choice.
    static void askForScenes(QObject &asker, QWindow &window, bool asFolder,
                             const QString &nearPath,
                             const std::function<void(const QStringList &)> &answer);
    /// For a folder that has the built site. A browser fetches its own, and asks nobody. It answers
    /// only if there is one.
    static void askForSite(QObject &asker, QWindow &window, const TakeText &answer);
    /// The answer always ends in the suffix of `suggestedPath`, and may be overwritten.
    static void askToSave(QObject &asker, QWindow &window, const QString &suggestedPath,
                          const TakeText &answer);

    // The clipboard. A browser may refuse, and failed() then says so.
    static void copy(const QString &text);
    static void copy(const QImage &picture);
    /// Asks for textPasted.
    static void paste();

signals:
    void textPasted(const QString &text);
    /// A file was dropped where the window cannot see it.
    void fileDropped(const QString &path);
    void filesDropped(const QStringList &paths);
    /// The user has followed a link to the app; this is all from its #.
    void linkFollowed(const QString &link);
    /// The user has gone back or forward to the entry that has this text; it is empty if it is
    /// lost.
    void returned(const QByteArray &kept);
    /// Other than by setFullScreen.
    void leftFullScreen();
    /// The program may be ended at any moment from now on, with no further word; or a link or
    /// the history is about to bring another scene.
    void leaving();
    /// The window, tab or frame has gone out of sight, or has come back.
    void seen(bool isSeen);
    /// A learning platform has stored the latest report of an activity, or has not.
    void platformAnswered(bool isStored);
    void failed(const QString &message);
};

} // namespace pendula
