#pragma once

#include "app/gui/MainWindow.h"
#include "app/gui/StoredState.h"
#include "tests/support/Scenes.h"

#include <QQuickItem>
#include <QTemporaryDir>

namespace pendula {

/// Starts the real window for each test, and uses it as a person would. Any warning fails the test.
/// A failure leaves a picture of the window in the working folder.
class Driver : public QObject
{
    Q_OBJECT

public:
    enum class Hand { Mouse, Finger, Keys };
    Q_ENUM(Hand)

protected:
    /// What click, enter, choose and type use.
    void use(Hand hand) { m_hand = hand; }

    Workspace &workspace() { return *m_workspace; }
    Playback &playback() { return m_workspace->playback; }
    const Scene &scene() { return m_workspace->document.scene(); }
    State state(int pendulum = pendulumA)
    {
        return playback().recording().present.run(pendulum).state();
    }
    QQuickWindow *window() { return &m_main->window(); }

    void open(const Scene &scene, bool playing = true);
    /// Ends the app as a reload does, and starts it again, with a link if one is given. Its work is
    /// stored from the first call on.
    void reload(const QString &link = {});
    /// Opens a card of the gallery, by its title or its object name.
    void openCard(const QString &card);
    /// Opens a lesson from the gallery, by its number.
    void openLesson(int number);
    /// Adds panes to the scene, as `--view` does.
    void arrange(const QString &view);
    /// Adds the notebook's table, under Measure.
    void showNotebook();
    /// Shows a page of the panel.
    void turnTo(const QString &page);
    /// Makes a pane the large one, if the window has no room for it otherwise.
    void lookAt(Pane pane);
    void play(double seconds);
    /// Runs, or rewinds, to a simulated time.
    void goTo(double time);
    void resize(QSize size);
    /// Lets the worker answer, and the window lay itself out and draw.
    void settle();
    QImage picture() { return m_main->settledPicture(); }

    /// All that can be seen, parents first.
    QList<QQuickItem *> visibleItems(QQuickItem *root = nullptr);
    /// The uppermost dialog or menu, which covers the rest; or null.
    QQuickItem *dialog();
    /// The visible item with this object name, or else the button with this text; or null.
    QQuickItem *find(const QString &name, QQuickItem *root = nullptr);
    /// The same, but it turns the pages of the panel to find it. A missing item ends the test.
    QQuickItem &item(const QString &name, QQuickItem *root = nullptr);
    /// An item's text, without the marks that keep it from breaking.
    static QString plainText(const QQuickItem &item)
    {
        return item.property("text").toString().replace(QChar::Nbsp, u' ').remove(QChar(0x2060));
    }
    QString textOf(const QString &name) { return plainText(item(name)); }
    /// Every visible text below an item, joined by |.
    QString textsIn(const QString &name) { return textsBelow(item(name)); }
    QString textsOnScreen() { return textsBelow(*window()->contentItem()); }
    /// The number that follows `lead` among those texts; NaN if there is none.
    double numberIn(const QString &name, const QString &lead = {});
    /// A point of an item in the window, by shares of its width and height.
    QPoint pointIn(const QQuickItem &item, double across = 0.5, double down = 0.5);
    QPoint centreOf(const QString &name) { return pointIn(item(name)); }

    /// Scrolls to the item, or opens the menu into which it has folded, and clicks it.
    void click(const QString &name, const QString &within = {});
    /// Scrolls the panes that hold it until it is in sight.
    static void reveal(QQuickItem &target);
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void press(const QKeySequence &keys);
    void type(const QString &text);
    /// Clicks a field, types over what it holds, and presses Enter.
    void enter(const QString &field, const QString &text);
    /// Takes hold of a bob, a grip or a slider, and moves it some way to the right.
    void shift(const QString &name);
    void tabTo(QQuickItem &target);
    void tabTo(const QString &name) { tabTo(item(name)); }
    /// Opens a menu, and takes the entry with this text.
    void choose(const QString &chooser, const QString &entry, const QString &within = {});
    /// In the menu that is open.
    void pickEntry(const QString &entry);
    /// Types a name into the open file dialog and accepts it.
    void pickFile(const QString &path);
    QTest::QTouchEventSequence touch() { return QTest::touchEvent(window(), m_touchScreen); }

private slots:
    void init();
    void cleanup();

private:
    QString textsBelow(QQuickItem &root);
    void show();
    /// Stops at the first page of the panel on which something is found.
    bool leafUntil(const std::function<bool()> &isFound);
    void savePictureOfFailure();
    void activate(QQuickItem &target);
    void typeOnScreen(const QString &text);

    Hand m_hand = Hand::Mouse;
    std::unique_ptr<QTemporaryDir> m_home;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_main;
    std::unique_ptr<StoredState> m_stored;
    QPointingDevice *m_touchScreen = QTest::createTouchDevice();
};

} // namespace pendula
