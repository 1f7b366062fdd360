#include "app/files/Presets.h"
#include "app/gui/CalmSpeech.h"
#include "tests/support/MockPrograms.h"
#include "tests/support/Program.h"
#include "tests/support/window/Driver.h"

using namespace pendula;

/// What reaches a screen reader.
class SpeechTest : public Driver
{
    Q_OBJECT

    static inline QList<QAccessible::Event> heard;

    QAccessibleInterface &spoken(const QString &name)
    {
        return *QAccessible::queryAccessibleInterface(&item(name));
    }
    QString news() { return spoken("herald").text(QAccessible::Name); }
    QString tables()
    {
        press(Qt::Key_V);
        QStringList lines;
        for (int line = 0; line < item("tables").property("count").toInt(); ++line) {
            lines << QAccessible::queryAccessibleInterface(window()->activeFocusItem())
                         ->text(QAccessible::Name);
            press(Qt::Key_Down);
        }
        press(Qt::Key_Escape);
        return lines.join(u'\n');
    }

private slots:
    void aHandleHasItsTrueValueAndNoOther()
    {
        open(unitScene("links=1 theta1=17deg"), false);
        QVERIFY(!spoken("length1Slider").valueInterface());
        QCOMPARE(spoken("length1Slider").role(), QAccessible::Slider);
        QCOMPARE(spoken("length1Slider").text(QAccessible::Description), "1.00 m");
        QVERIFY(spoken("length1Slider").parent()->indexOfChild(&spoken("length1Slider")) >= 0);
        item("bobA1").forceActiveFocus();
        QVERIFY(!spoken("bobA1").valueInterface());
        QVERIFY(spoken("bobA1").text(QAccessible::Description).startsWith("17°"));
    }

    void oneKeyDescribesTheScene()
    {
        open(unitScene("links=1 theta1=17deg gate=on"), false);
        arrange("measure");
        goTo(6);
        press(Qt::Key_D);
        QTRY_VERIFY(
            news().startsWith("Single pendulum, with length 1.00 m and gravity 9.81 m/s²."));
        VERIFY_CONTAINS(news(), "between −17.0° and 17.0°");
        VERIFY_CONTAINS(news(), "The gate reads 2.017"); // 2π√(L/g) (1 + θ²/16)
        open(sceneOf("gate=off", scene()), false);
        press(Qt::Key_D);
        QTRY_VERIFY(!news().contains("gate"));
    }

    void stepsResultsAndErrorsAreAnnounced()
    {
        workspace().opener.open(builtInLesson("energy"));
        QTRY_VERIFY(news().startsWith("Step 1 of"));
        VERIFY_CONTAINS(news(), "How much potential energy has it?");
        enter("answer", "4.9");
        QTRY_VERIFY(news().startsWith("Right."));
        open(unitScene("links=1"), false);
        enter("length1Field", "long");
        QTRY_VERIFY(news().contains("long"));
    }

    void eachGraphAndToolHasATable()
    {
        open(unitScene("links=1 theta1=1deg graphs=first graph1_x=t graph1_y=theta1"), false);
        goTo(2);
        VERIFY_CONTAINS(tables(), "t = 0.600 s, θ₁ = −0.303"); // cos(√(g/L) t) is −0.3037.
        open(sceneOf("links=2 chaos_tool=map map_duration=2"), false);
        arrange("chaos");
        workspace().chaos.waitUntilIdle();
        VERIFY_CONTAINS(tables(), "No flip within 2 s");
        open(unitScene("links=1 theta1=30deg chaos_tool=cloud"), false);
        arrange("chaos");
        workspace().chaos.waitUntilIdle();
        VERIFY_CONTAINS(tables(), "x = 0.5000 m, y = −0.8660 m");
    }

    void aTextThatKeepsChangingIsPassedOnOnlyAtItsStartAndItsEnd()
    {
        QAccessibleInterface &readout = spoken("Menu");
        const auto outer = QAccessible::installUpdateHandler(
            [](QAccessibleEvent *event) { heard << event->type(); });
        {
            const CalmSpeech calm;
            const auto handler = QAccessible::installUpdateHandler(nullptr);
            for (int change = 0; change < 1000; ++change) {
                QAccessibleEvent event(readout.object(), QAccessible::NameChanged);
                handler(&event);
            }
            QCOMPARE(heard.size(), 1);
            QTRY_COMPARE(heard.size(), 2);
        }
        QAccessible::installUpdateHandler(outer);
    }

    void theSystemsWishesHoldUntilTheUserSaysOtherwise()
    {
        SKIP_ON_WINDOWS();
        const MockPrograms programs;
        programs.add("gsettings",
                     R"(if [ "$3" = high-contrast ]; then echo true; else echo false; fi)");
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", programs.path().toLocal8Bit());
        reload();
        const Preferences *preferences = &workspace().preferences;
        const bool followed =
            preferences->reducesMotion() && preferences->theme() == ThemeName::Contrast;
        workspace().preferences.setTheme(ThemeName::Light);
        reload();
        qputenv("PATH", path);
        QVERIFY(followed);
        QCOMPARE(workspace().preferences.theme(), ThemeName::Light);
        reload();
        QVERIFY(!workspace().preferences.reducesMotion());
    }
};

PENDULA_TEST(SpeechTest)
#include "SpeechTest.moc"
