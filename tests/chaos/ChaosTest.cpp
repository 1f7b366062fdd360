#include "tests/support/window/Driver.h"

#include "app/files/Files.h"
#include "core/Kinematics.h"

#include <QClipboard>
#include <QSignalSpy>

using namespace pendula;

class ChaosTest : public Driver
{
    Q_OBJECT

    void show(const QString &settings, double time = 0)
    {
        open(unitScene(settings), false);
        arrange("chaos");
        goTo(time);
        finish();
    }

    void finish() { std::ignore = picture(); }
    QQuickItem &plot() { return item("plotArea", &item("chaosCard")); }

    void tapPlot(double across, double down)
    {
        QTest::mouseClick(window(), Qt::LeftButton, {}, pointIn(plot(), across, down));
        settle();
    }

    /// The box round the cloud's dots and its densest rods, in px.
    QRect cloudBox()
    {
        finish();
        const QImage dots = workspace().chaos.cloud().picture();
        QRect box;
        for (int y = 0; y < dots.height(); ++y) {
            for (int x = 0; x < dots.width(); ++x)
                box |= qAlpha(dots.pixel(x, y)) > 250 ? QRect(x, y, 1, 1) : QRect();
        }
        return box.translated(item("cloud").mapToScene({}).toPoint());
    }

    QByteArray exported(const QString &format)
    {
        const QString path =
            m_folder.filePath(QString::number(++m_files) + u'.' + format.toLower());
        QSignalSpy saved(&workspace().messages, &Messages::done);
        press(Qt::CTRL | Qt::Key_E);
        click(format);
        click("Save…");
        pickFile(path);
        QFile file(path);
        return (!saved.isEmpty() || saved.wait(100'000)) && file.open(QIODevice::ReadOnly)
                   ? file.readAll()
                   : "";
    }

    QTemporaryDir m_folder;
    int m_files = 0;

private slots:
    void separationAsksForATwinAndThenMarksTheSplit()
    {
        show("theta1=120deg theta2=120deg");
        VERIFY_CONTAINS(textsIn("chaosCard"), "needs a twin");
        enter("perturbationField", "1e-3");
        goTo(12);
        VERIFY_NEAR(numberIn("chaosCard", "Split at"), 6.82, 0.02);
        goTo(5);
        QCOMPARE(textOf("chaosAnswer"), "Not split yet");
    }

    void theExponentTellsChaosFromOrder()
    {
        show("theta1=120deg theta2=120deg");
        click("Lyapunov exponent");
        finish();
        const double exponent = numberIn("chaosCard", "λ = ");
        VERIFY_CONTAINS(textOf("chaosSummary"), "chaotic");
        VERIFY_NEAR(numberIn("chaosCard", "doubles every") * exponent, std::log(2), 0.02);

        enter("theta1Field", "10");
        enter("theta2Field", "10");
        finish();
        VERIFY_CONTAINS(textOf("chaosSummary"), "no sign of chaos");
    }

    void theHorizonIsOnTheTimelineAndFollowsTheMethod()
    {
        open(sceneOf("theta1=2 theta2=2.5 guard=off"), false);
        goTo(30);
        QVERIFY(!find("horizon"));
        arrange("chaos");
        finish();
        VERIFY_NEAR(numberIn("horizon"), 18.8, 2);
        const QQuickItem &untrusted = *item("horizon").childItems().first();
        VERIFY_NEAR(untrusted.x() / item("horizon").width(), numberIn("horizon") / 30, 0.01);

        click("RK4");
        press(Qt::Key_R);
        goTo(10);
        finish();
        QVERIFY(!find("horizon"));
        goTo(30);
        finish();
        VERIFY_NEAR(numberIn("horizon"), 15.2, 2);
    }

    void aLiveChangeStartsTheHorizonAgain()
    {
        show("theta1=120deg theta2=120deg", 30);
        QVERIFY(find("horizon"));
        enter("mass2Field", "1.1");
        goTo(31);
        finish();
        QVERIFY(!find("horizon"));
        VERIFY_CONTAINS(textOf("trust"), "change at 30.0 s");
    }

    void aTapOnTheSectionLaunchesThatOrbit()
    {
        show("chaos_tool=section section_energy=0.1");
        tapPlot(0.55, 0.45);
        // With level rods, the bobs are 1 m and 2 m above their lowest.
        VERIFY_NEAR(Dynamics(scene().physics.a.chain).energy(scene().physics.a.start()),
                    0.1 * 3 * 9.81, 1e-9);
        QCOMPARE(scene().physics.a.angle[0], 0);
        QVERIFY(scene().physics.a.rate[0] > 0 && scene().physics.a.angle[1] > 0);
        QVERIFY(playback().isPlaying());
        finish();
        QVERIFY((centreOf("plotDotA") - pointIn(plot(), 0.55, 0.45)).manhattanLength() <= 2);

        const Scene before = scene();
        tapPlot(0.02, 0.02);
        QCOMPARE(scene(), before);
        VERIFY_CONTAINS(textOf("toast"), "too little energy");
    }

    void theSectionTakesThePendulumsEnergyAndGainsPointsWhenZoomed()
    {
        show("chaos_tool=section theta1=30deg theta2=0");
        click("Take the pendulum’s own energy");
        finish();
        // Both bobs are lifted by 1 − cos 30°.
        VERIFY_NEAR(numberIn("chaosAnswer"), 2 * 9.81 * (1 - std::sqrt(3) / 2), 0.005);

        const auto pointsNearTheMiddle = [&] {
            const Chart chart = workspace().chaos.study()->chart();
            qsizetype count = 0;
            for (const ChartMark &mark : chart.marks)
                count += std::ranges::count_if(mark.points, [&](QPointF point) {
                    return std::abs(point.x()) < chart.x.max / 8
                           && std::abs(point.y()) < chart.y.max / 8;
                });
            return count;
        };
        const qsizetype before = pointsNearTheMiddle();
        tabTo(plot());
        for (int zoom = 0; zoom < 3; ++zoom)
            press(Qt::Key_Plus);
        finish();
        QVERIFY(pointsNearTheMiddle() > 10 * before);
    }

    void theMapGivesTheValueAtItsCursor()
    {
        show("chaos_tool=map map_duration=3 theta1=10deg theta2=10deg");
        QCOMPARE(textsIn("chaosAnswer"), "No flip within 3 s");
        tapPlot(0.85, 0.1);
        finish();
        const double flip = numberIn("chaosAnswer", "Flips after");
        const auto widest = [&](double time) {
            goTo(time);
            return std::max(std::abs(state().angle[0]), std::abs(state().angle[1]));
        };
        QVERIFY(widest(flip - 0.01) < pi && widest(flip + 0.01) > pi);
    }

    void toolsSayWhatTheyNeed()
    {
        show("links=1 chaos_tool=section");
        VERIFY_CONTAINS(textOf("plotMessage"), "double");
        click("Chaos map");
        VERIFY_CONTAINS(textOf("plotMessage"), "two");
        press(Qt::Key_2);
        QVERIFY(!find("plotMessage"));
    }

    void oneButtonMakesAnySceneSuitATool()
    {
        for (const char *tool : {"separation", "section", "map",
                                 "sweep sweep_measure=strobe sweep_settle=2 sweep_duration=2"}) {
            show(QString("links=1 map_duration=0.5 chaos_tool=") + tool);
            QVERIFY2(find("plotMessage"), tool);
            click("Make the scene suit it");
            finish();
            QVERIFY2(!find("plotMessage") && !find("Make the scene suit it"), tool);
        }
    }

    void theCloudsAnswerIsOfTheMomentOnShow()
    {
        open(unitScene("chaos_tool=cloud cloud_size=500 cloud_spread=0.01 theta1=120deg"));
        finish();
        VERIFY_CONTAINS(textOf("chaosAnswer"), " mm");
        goTo(20);
        finish();
        VERIFY_NEAR(numberIn("chaosAnswer"), 4, 0.2); // Twice the reach
    }

    void aToolThatLosesItsChartTakesNoKeys()
    {
        for (const char *tool : {"section", "map"}) {
            show(QString("map_duration=0.5 chaos_tool=") + tool);
            tabTo(plot());
            press(Qt::Key_1);
            const Scene before = scene();
            for (const auto key : {Qt::Key_Return, Qt::Key_Left, Qt::Key_Plus, Qt::Key_Return})
                press(key);
            QCOMPARE(scene(), before);
        }
    }

    void theCloudMovesAsOneAndThenBursts()
    {
        show("theta1=120deg theta2=120deg", 20);
        click("Cloud");
        QCOMPARE(playback().time(), 20);
        enter("cloud_sizeField", "500");
        goTo(1);
        // Its rods are one line, from the pivot over both bobs.
        const QRect early = cloudBox();
        const QRect pendulum =
            QPolygon({centreOf("pivot"), centreOf("bobA1"), centreOf("bobA2")}).boundingRect();
        QVERIFY((early.topLeft() - pendulum.topLeft()).manhattanLength() < 8);
        QVERIFY((early.bottomRight() - pendulum.bottomRight()).manhattanLength() < 8);
        VERIFY_CONTAINS(textsIn("chaosAnswer"), " mm");
        goTo(20);
        QVERIFY(cloudBox().width() > 0.8 * item("cloud").width());
        goTo(1);
        QCOMPARE(cloudBox(), early);

        enter("cloud_sizeField", "1000001");
        VERIFY_CONTAINS(textOf("cloud_sizeError"), "1000000");
    }

    void theMapZoomsAndATapPutsItsStartOnTheStage()
    {
        show("chaos_tool=map map_duration=1");
        const QImage map = workspace().chaos.study()->chart().raster.image;
        tapPlot(0.75, 0.625);
        VERIFY_NEAR(scene().physics.a.angle[0], pi / 2, 0.03);
        VERIFY_NEAR(scene().physics.a.angle[1], -pi / 4, 0.03);
        finish();
        // The map itself has not been made again.
        QCOMPARE(workspace().chaos.study()->chart().raster.image.cacheKey(), map.cacheKey());

        tabTo(plot());
        press(Qt::Key_Plus);
        finish();
        VERIFY_NEAR(workspace().chaos.study()->chart().raster.extent.width(), pi, 1e-9);
        press(Qt::SHIFT | Qt::Key_Up);
        press(Qt::Key_Return);
        VERIFY_NEAR(scene().physics.a.angle[1], -pi / 4 + 30 / plot().height() * pi, 0.03);
    }

    void theMapsZoomIsPartOfTheScene()
    {
        show("chaos_tool=map map_duration=0.5");
        tabTo(plot());
        for (const auto key : {Qt::Key_Plus, Qt::Key_Plus})
            press(key);
        finish();
        const QRectF zoomed = workspace().chaos.study()->chart().raster.extent;
        VERIFY_NEAR(zoomed.width(), pi / 2, 1e-9);
        const QString description =
            plot().property("plot").value<QObject *>()->property("description").toString();

        const QByteArray saved = formatScene({scene()});
        press(QKeySequence::Undo);
        QVERIFY(!find("Fit the graph"));
        open(parseScene(saved).scene, false);
        finish();
        QCOMPARE(workspace().chaos.study()->chart().raster.extent, zoomed);
        QCOMPARE(plot().property("plot").value<QObject *>()->property("description"), description);
        click("Fit the graph");
        QVERIFY(scene().presentation.chaos.mapWindow == MapWindow());
    }

    void removingTheToolStopsItsWork()
    {
        open(unitScene("chaos_tool=map map_duration=1000"), false);
        arrange("chaos");
        const Study *map = workspace().chaos.study();
        QVERIFY(map->share() < 1);
        click("The tool’s settings");
        click("Remove the tool");
        QCOMPARE(map->share(), 1);
        QVERIFY(!find("chaosCard"));
    }

    void everyToolExports_data()
    {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("title");
        const auto add = [](const char *tool, const QByteArray &header, const QByteArray &title) {
            QTest::newRow(tool) << header << title;
        };
        add("separation", "t_s,separation_rad", "Separation of A and B");
        add("lyapunov", "t_s,exponent_per_s,error_per_s", "Lyapunov exponent");
        add("section", "orbit,theta2_rad,p2_kg_m2_s", "Poincaré section");
        add("cloud", "t_s,offset_rad,x_m,y_m", "200 pendulums after 2.00 s");
        add("map", "theta1_rad,theta2_rad,value,status", "Time to the first flip");
    }

    void everyToolExports()
    {
        QFETCH(QByteArray, header);
        QFETCH(QByteArray, title);
        show(QString("perturbation=0.001 map_duration=0.5 cloud_size=200 chaos_tool=")
                 + QTest::currentDataTag(),
             2);
        const QByteArrayList lines = exported("CSV").split('\n');
        QCOMPARE(lines.first(), header);
        QVERIFY(lines.size() > 20);
        QVERIFY(exported("SVG").contains(title));
        const QImage png = QImage::fromData(exported("PNG"));
        QCOMPARE(parseScene(png.text(sceneTextKey).toUtf8()).scene, scene());
    }

    void onlyTheCloudMakesAVideo()
    {
        show("chaos_tool=cloud cloud_size=200", 0.4);
        QVERIFY(exported("GIF").startsWith("GIF89a"));
        click("Lyapunov exponent");
        finish();
        press(Qt::CTRL | Qt::Key_E);
        VERIFY_CONTAINS(textOf("exportNote"), "does not move");
        click("The run");
        VERIFY_CONTAINS(textOf("exportNote"), "The run from");
    }
};

PENDULA_TEST(ChaosTest)
#include "ChaosTest.moc"
