#include "tests/ui/Driver.h"

#include "app/io/Presets.h"

#include <QApplication>
#include <QDialog>
#include <QRandomGenerator>

using namespace pendula;

/// Uses the app at random. PENDULA_MONKEY_SEED and PENDULA_MONKEY_STEPS choose another, longer run.
class MonkeyTest : public Driver
{
    Q_OBJECT

    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }
    QPoint anyPoint() { return {below(window()->width()), below(window()->height())}; }

    template <typename List>
    auto anyOf(const List &list)
    {
        return list[below(std::ssize(list))];
    }

    /// Controls are small, so aiming at random alone would seldom meet one.
    QPoint anyControl()
    {
        QList<QQuickItem *> controls = visibleItems();
        controls.removeIf([](const QQuickItem *item) {
            return !item->activeFocusOnTab() && !item->inherits("QQuickAbstractButton");
        });
        const QPoint point = pointIn(*anyOf(controls), m_random.generateDouble(), 0.5);
        return QRect({}, window()->size()).contains(point) ? point : anyPoint();
    }

    QPoint anyTarget() { return below(4) == 0 ? anyPoint() : anyControl(); }

    void pressAnyKey()
    {
        static const QStringList keys =
            QString(
                "Space . , R N C T F M S + - 1 2 3 4 5 Tab Tab Tab Shift+Tab Left Right Up Down "
                "Shift+Right Ctrl+Left Return Return Esc Esc Esc F1 F11 Backspace Ctrl+Z Ctrl+Z "
                "Ctrl+Shift+Z Ctrl+C Ctrl+V Ctrl+E Ctrl+O Ctrl+S")
                .split(u' ');
        press(QKeySequence(anyOf(keys)));
    }

    void typeAnything()
    {
        static const QStringList texts{"0",   "1",    "-1",    "0,5",  "1e-5", "0.01",
                                       "100", "1000", "1e9",   "pi/2", "1/0",  "180°",
                                       "all", "T^2",  "<b>&x", " "};
        QList<QQuickItem *> fields = visibleItems();
        fields.removeIf([](const QQuickItem *item) { return !item->inherits("QQuickTextField"); });
        if (fields.isEmpty())
            return;
        anyOf(fields)->forceActiveFocus();
        press(QKeySequence::SelectAll);
        type(anyOf(texts));
        press(Qt::Key_Return);
    }

    void useTwoFingers()
    {
        const std::array from{anyTarget(), anyTarget()};
        const std::array to{anyPoint(), anyPoint()};
        touch().press(0, from[0]).press(1, from[1]);
        for (int step = 1; step <= 3; ++step) {
            touch()
                .move(0, from[0] + (to[0] - from[0]) * step / 3)
                .move(1, from[1] + (to[1] - from[1]) * step / 3);
            settle();
        }
        touch().release(0, to[0]).release(1, to[1]);
    }

    void act()
    {
        const int roll = below(100);
        const QPoint target = anyTarget();
        if (roll < 30) {
            QTest::mouseClick(window(), Qt::LeftButton, {}, target);
        } else if (roll < 45) {
            touch().press(0, target);
            touch().release(0, target);
        } else if (roll < 51) {
            drag(target, anyPoint());
        } else if (roll < 54) {
            useTwoFingers();
        } else if (roll < 76) {
            pressAnyKey();
        } else if (roll < 85) {
            typeAnything();
        } else if (roll < 87) {
            window()->resize(560 + below(1000), 480 + below(800));
        } else if (roll < 90) {
            workspace().open(anyOf(below(2) == 0 ? presets() : lessons()).file);
        } else if (roll < 93) {
            workspace().preferences.setView(static_cast<ViewName>(below(viewKeys().size())));
        } else {
            tickFor(playback(), 2, 4);
        }
    }

    /// It must not write files or quit.
    void comeBack()
    {
        if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
            dialog->reject();
        if (!window()->isActive()) {
            window()->show();
            window()->requestActivate();
            QVERIFY(QTest::qWaitForWindowActive(window()));
        }
    }

    QRandomGenerator m_random{qEnvironmentVariable("PENDULA_MONKEY_SEED", "1").toUInt()};

private slots:
    void nothingBreaks()
    {
        static const QRegularExpression nonsense(R"(\b(nan|inf|infinity|undefined|null)\b)",
                                                 QRegularExpression::CaseInsensitiveOption);
        const int steps = qEnvironmentVariable("PENDULA_MONKEY_STEPS", "400").toInt();
        for (int step = 0; step < steps && !QTest::currentTestFailed(); ++step) {
            act();
            playback().tick(0.05);
            settle();
            comeBack();
            for (const QQuickItem *shown : visibleItems()) {
                const QString text = shown->property("text").toString();
                QVERIFY2(!text.contains(nonsense), qPrintable(text));
                QVERIFY2(std::isfinite(shown->x() + shown->y() + shown->width() + shown->height()),
                         shown->metaObject()->className());
            }
            QCOMPARE(parseScene(formatScene({scene()})).scene, scene());
        }
    }
};

PENDULA_TEST(MonkeyTest)
#include "MonkeyTest.moc"
