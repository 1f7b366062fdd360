#include "tests/support/window/Driver.h"

#include <QTemporaryDir>

using namespace pendula;

/// Every job, once by keyboard alone and once by touch alone on an upright tablet.
class JobsTest : public Driver
{
    Q_OBJECT

    void begin(const QString &settings)
    {
        QFETCH_GLOBAL(Hand, hand);
        use(hand);
        m_folder.emplace();
        if (hand == Hand::Finger)
            resize({800, 1280});
        open(unitScene(settings), false);
    }

    void saveBy(const QString &button, const QString &name)
    {
        click(button);
        pickFile(m_folder->filePath(name));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_folder->filePath(name)), 60'000);
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Hand>("hand");
        QTest::newRow("keys") << Hand::Keys;
        QTest::newRow("finger") << Hand::Finger;
    }

    void setUpAndRun()
    {
        begin("theta1=0 theta2=0");
        shift("bobA1");
        QVERIFY(scene().physics.a.angle[0] > 0.1);
        click("Triple");
        enter("length1Field", "1.25");
        QCOMPARE(scene().physics.a.chain.length[0], 1.25);
        shift("length2Slider");
        QVERIFY(scene().physics.a.chain.length[1] > 1);
        click("Add a twin");
        enter("perturbationField", "π/1000");
        QCOMPARE(scene().physics.perturbation, pi / 1000);
        click("Moon");
        choose("Change something else", "Mass 1 of B");
        QVERIFY(scene().physics.overrides.contains("mass1"));
        click("Undo");
        QVERIFY(scene().physics.overrides.empty());
        click("RK4");
        QCOMPARE(scene().physics.a.method.integrator().key, "rk4");

        play(2); // Letting go of the bob has started it.
        click("play");
        click("speed");
        click("Step back");
        press(Qt::Key_Escape);
        VERIFY_NEAR(playback().time(), 1.99, 1e-9);
        goTo(0);
        shift("timeline");
        QVERIFY(playback().time() >= 1 && playback().time() < 2);

        click("Present");
        QVERIFY(!find("title"));
        click("Leave full screen");
        QVERIFY(find("title"));
    }

    void keepAndExport()
    {
        begin("links=3");
        const Scene kept = scene();
        click("Menu");
        saveBy("Save as…", "scene.pendula");
        openCard("Single pendulum");
        QCOMPARE(scene().physics.a.chain.links, 1);
        click("Menu");
        click("Open…");
        pickFile(m_folder->filePath("scene.pendula"));
        QCOMPARE(scene(), kept);

        click("Export");
        click("SVG");
        click("Caption");
        type("Go 3");
        saveBy("Save…", "picture.svg");
        QFile picture(m_folder->filePath("picture.svg"));
        QVERIFY(picture.open(QIODevice::ReadOnly) && picture.readAll().contains("Go 3"));
    }

    void measureAndReport()
    {
        begin("links=1 theta1=10deg");
        showNotebook();
        click("stopwatchToggle");
        click("stopwatchButton");
        goTo(3);
        VERIFY_NEAR(numberIn("stopwatch"), 3, 0.005);
        for (const char *length : {"0.25", "0.5", "1"}) {
            enter("length1Field", length);
            click("Restart");
            goTo(5);
            click("record");
        }
        click("Power law");
        saveBy("Save PDF report", "report.pdf");
        lookAt(Pane::Graph2);
        choose("Choose the graph", "Notebook", "graph2");
        VERIFY_NEAR(numberIn("graph2", "power"), 0.5, 1e-6);
    }

    void studyChaos()
    {
        begin("map_duration=0.5");

        click("Poincaré section");
        enter("section_energyField", "0.1");
        click("plotArea");
        QCOMPARE(scene().physics.a.angle[0], 0);
        click("Chaos map");
        click("Angle");
        QCOMPARE(scene().presentation.chaos.mapMeasure, MapMeasure::Angle);
    }

    void takeALessonAndSetAnAssignment()
    {
        begin("links=1");
        click("Experiments");
        click("Make an assignment of this scene…");
        click("Lock and hide");
        click("Locked", "length1Rule");
        click("Apply");
        QCOMPARE(scene().classwork.assignment.locked, QStringList{"length1"});

        openLesson(1);
        click("Don’t save");
        click("option2");
        click("Next");
        click("Next");
        enter("answer", "2.01");
        VERIFY_CONTAINS(textOf("feedback"), "Right");
    }
};

PENDULA_TEST(JobsTest)
#include "JobsTest.moc"
