#include "app/files/SceneLink.h"

#include "tests/support/TeachersFile.h"
#include "tests/support/window/Driver.h"

#include <qpa/qwindowsysteminterface.h>

using namespace pendula;

/// Where keys go, and what a finger can type.
class TypingTest : public Driver
{
    Q_OBJECT

private slots:
    void aHeldKeyRecordsOnce()
    {
        open(unitScene("links=1"), false);
        arrange("measure");
        goTo(10);
        const auto send = [this](QEvent::Type type, ulong milliseconds) {
            QWindowSystemInterface::handleExtendedKeyEvent(window(), milliseconds, type, Qt::Key_M,
                                                           {}, 58, 0, 0, "m");
            QWindowSystemInterface::flushWindowSystemEvents();
        };
        // As X11 repeats it, where Qt has not noticed.
        send(QEvent::KeyPress, 1000);
        for (ulong time = 1600; time < 3000; time += 40) {
            send(QEvent::KeyRelease, time);
            send(QEvent::KeyPress, time);
        }
        send(QEvent::KeyRelease, 3010);
        QCOMPARE(scene().notebook.trials.size(), 1);
        send(QEvent::KeyPress, 3070);
        QCOMPARE(scene().notebook.trials.size(), 2);
    }

    void aHiddenFieldHasNoFocus()
    {
        open(unitScene("links=1"));

        click("gravityField");
        emit workspace().messages.pageWanted("about");
        settle();
        press(Qt::Key_2);
        press(Qt::Key_Return);
        QCOMPARE(scene().physics.a.chain.gravity, 9.81);
        QCOMPARE(scene().physics.a.chain.links, 2);
    }

    void aFingerTypesNamesAndFormulas()
    {
        open(workOf({}, "red", {}));
        use(Hand::Finger);
        for (const QString text : {"O'Brien", "Zoë Núñez-Çelik", "g = 4pi^2/slope ± 2%"}) {
            workspace().document.note({});
            enter("Your name", text);
            QCOMPARE(scene().classwork.progress.name, text);
        }
    }

    void enterPutsTheKeypadAway()
    {
        resize({390, 800});
        press(Qt::CTRL | Qt::Key_E);
        use(Hand::Finger);
        enter("Width (px)", "800");
        QCOMPARE(textOf("Width (px)"), "800");
        QVERIFY(!find("keypad"));
    }
};

PENDULA_TEST(TypingTest)
#include "TypingTest.moc"
