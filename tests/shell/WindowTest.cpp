#include "tests/support/window/Driver.h"

#include <QAccessible>
#include <QTemporaryDir>

using namespace pendula;

class WindowTest : public Driver
{
    Q_OBJECT

    QQuickItem &inPhasePlot(const QString &name) { return item(name, &item("graph1")); }

    static QRectF areaOf(const QQuickItem *item)
    {
        return item->mapRectToScene(item->boundingRect());
    }

private slots:
    void regionsKeepApart()
    {
        open(sceneOf("links=5 perturbation=0.1 damping=1"));
        for (const QSize size : {QSize(1024, 600), QSize(1366, 768), QSize(1920, 1080),
                                 QSize(800, 1280), QSize(360, 560)}) {
            resize(size);
            lookAt(Pane::Graph1);
            QVERIFY(QRectF({}, size).contains(areaOf(&item("readouts"))));
            QVERIFY(!areaOf(&item("readouts")).intersects(areaOf(&item("graph1"))));
            QVERIFY(!find("stage") || !areaOf(&item("stage")).intersects(areaOf(&item("graph1"))));
        }
    }

    void reducedMotionOpensScenesPaused()
    {
        press(Qt::CTRL | Qt::Key_Comma);
        click("Reduced motion: start paused");
        press(Qt::Key_Escape);
        openCard("Single pendulum");
        QVERIFY(!playback().isPlaying());
        openLesson(1);
        click("Next");
        QVERIFY(!playback().isPlaying());
    }

    void quittingAsksIfWorkWouldBeForgotten()
    {
        showNotebook();
        click("record");
        workspace().keeper.isRemembered = false;
        press(Qt::CTRL | Qt::Key_Q);
        QVERIFY(window()->isVisible() && find("Don’t save"));
    }

    void theStageAndPlotsSayWhatTheyShow()
    {
        open(unitScene("links=1 theta1=30deg omega1=-1"), false);
        const auto spoken = [](QQuickItem &shown) {
            return QAccessible::queryAccessibleInterface(&shown)->text(QAccessible::Description);
        };
        QCOMPARE(spoken(item("stage")),
                 "Paused at 0.0 s. Rod 1 of A is at 30.0°, turning clockwise.");
        VERIFY_CONTAINS(spoken(inPhasePlot("plotArea")), "At the cursor: θ₁ = 30.00");
    }

    void thePhaseDotSitsAtThePresent()
    {
        open(unitScene("links=1 theta1=90deg omega1=-5"), false);
        std::ignore = picture();
        // The axes reach 180° and, with 6.7 rad/s at the bottom, 10 rad/s.
        QVERIFY((pointIn(inPhasePlot("plotDotA")) - pointIn(inPhasePlot("plotPath"), 0.75, 0.75))
                    .manhattanLength()
                <= 2);
    }

    void theChartDrawsNoLineAcrossTheBreak()
    {
        // Without gravity the path is level, at the top of the plot; it has just passed 180°.
        open(unitScene("links=1 gravity=0 theta1=150deg omega1=2.5 stop=0.4"));
        play(1);
        const QImage image = picture();
        const auto isInked = [&](double across) {
            const QPoint point(pointIn(inPhasePlot("plotPath"), across).x(),
                               pointIn(inPhasePlot("plotDotA")).y());
            return image.pixelColor(point).green() > 150;
        };
        QVERIFY(isInked(0.97) && isInked(0.02));
        QVERIFY(!isInked(0.3) && !isInked(0.6));
        inPhasePlot("plotPath").setOpacity(0);
        QVERIFY2(picture()
                         .pixelColor(pointIn(inPhasePlot("plotPath"), 0.97).x(),
                                     pointIn(inPhasePlot("plotDotA")).y())
                         .green()
                     > 150,
                 "The series itself must be drawn");
    }

    void presentShowsOnlyThePanes()
    {
        press(Qt::Key_F11);
        QCOMPARE(window()->visibility(), QWindow::FullScreen);
        QVERIFY(find("graph1") && find("readouts") && !find("panel") && !find("title"));
        press(Qt::Key_Escape);
        QCOMPARE(window()->visibility(), QWindow::Windowed);
        QVERIFY(find("panel"));
    }

    void themesChangeTheWholeWindow()
    {
        for (const auto &[theme, background] :
             {std::pair{"Light", 0xfbfaf7}, {"High contrast", 0}, {"Dark", 0x0f141b}}) {
            press(Qt::CTRL | Qt::Key_Comma);
            click(theme);
            press(Qt::Key_Escape);
            QCOMPARE(picture().pixelColor(2, 200), QColor(QRgb(background)));
        }
    }

    void helpListsTheKeys()
    {
        for (const Qt::Key key : {Qt::Key_F1, Qt::Key_Question}) {
            press(key);
            VERIFY_CONTAINS(textsIn("helpText"), "Space|Play or pause");
            press(Qt::Key_Escape);
            QVERIFY(!find("helpText"));
        }
    }

    void theScreenshotButtonSavesTheWindow()
    {
        const QTemporaryDir folder;
        click("Menu");
        click("Screenshot");
        pickFile(folder.filePath("L = 1.5"));
        const QImage saved(folder.filePath("L = 1.5.png"));
        QCOMPARE(saved.size(), QSize(1366, 768));
        QCOMPARE(saved.pixelColor(2, 200), QColor(0x0f141b));
        QVERIFY(std::abs(saved.pixelColor(centreOf("bobA2")).hue() - QColor(0x2fd3f0).hue()) <= 2);
    }
};

PENDULA_TEST(WindowTest)
#include "WindowTest.moc"
