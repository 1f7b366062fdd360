#include "app/features/export/Export.h"
#include "tests/support/Program.h"
#include "tests/support/window/Driver.h"

#include <QAccessible>
#include <QBuffer>
#include <QTemporaryDir>

using namespace pendula;

class InstrumentTest : public Driver
{
    Q_OBJECT

    void measure(const QString &settings)
    {
        open(unitScene(settings), false);
        arrange("measure");
    }

    /// All that is shown, and all that a screen reader would say.
    QString everyWord()
    {
        QString words = window()->title();
        for (QQuickItem *shown : visibleItems()) {
            words += u'|' + shown->property("text").toString();
            if (const QAccessibleInterface *spoken = QAccessible::queryAccessibleInterface(shown))
                words += spoken->text(QAccessible::Name) + spoken->text(QAccessible::Description);
        }
        return words;
    }

private slots:
    void oneInstrumentBringsOutNoOther()
    {
        open(unitScene("links=1"));
        QVERIFY(!find("gate") && !find("record"));
        click("rulerToggle");
        QVERIFY(find("rulerEnd1") && !find("gate") && !find("record"));
        for (const auto &[toggle, shown] : {std::pair{"gate", "gate"},
                                            {"stopwatch", "stopwatch"},
                                            {"protractor", "protractorArm"},
                                            {"energy_bars", "energyBars"},
                                            {"ghost", "ghostBob"},
                                            {"arrow_weight", "arrow3"},
                                            {"table", "record"}}) {
            QVERIFY2(!find(shown), shown);
            click(toggle + QString("Toggle"));
            QVERIFY2(find(shown), shown);
        }
    }

    void aModesButtonHasItsPeriod()
    {
        measure("links=2");
        // ω² = (2 ∓ √2) g / L
        VERIFY_NEAR(numberIn("mode1", ":"), 2 * pi / std::sqrt((2 - std::sqrt(2)) * 9.81), 1e-5);
        VERIFY_NEAR(numberIn("mode2", ":"), 2 * pi / std::sqrt((2 + std::sqrt(2)) * 9.81), 1e-5);
    }

    void barsFollowAnEditAtOnce()
    {
        measure("links=1 theta1=40deg energy_bars=on");
        enter("mass1Field", "5");
        enter("length1Field", "0.5");
        VERIFY_NEAR(numberIn("energyBars", "Kinetic"),
                    5 * 9.81 * 0.5 * (1 - std::cos(fromDegrees(40))), 5e-4);
    }

    void rulerAndProtractorWorkByFingerAndKeys()
    {
        measure("links=1 length1=1.25 theta1=30deg ruler=on protractor=on");
        for (const auto &[grip, target] :
             {std::pair{"rulerEnd1", "pivot"}, {"rulerEnd2", "bobA1"}}) {
            touch().press(0, centreOf(grip));
            touch().move(0, centreOf(target) + QPoint(3, 3));
            touch().release(0, centreOf(target) + QPoint(3, 3));
            settle();
        }
        QCOMPARE(numberIn("rulerReading"), 1.25);

        tabTo("protractorArm");
        press(Qt::Key_Return);
        QCOMPARE(numberIn("protractorReading"), 30);
        press(Qt::SHIFT | Qt::Key_Left);
        QCOMPARE(numberIn("protractorReading"), 25);
    }

    void itPausesAtEachTurningPoint()
    {
        measure("links=1 theta1=90deg pause_at=turn");
        for (const int halfSwings : {1, 2}) {
            click("play");
            play(3);
            VERIFY_NEAR(playback().time(), halfSwings * 2.36784 / 2, 1e-5);
        }
    }

    void bDiffersAsThePanelSays()
    {
        measure("links=1 theta1=10deg");
        click("Add a twin");
        enter("perturbationField", "0");
        choose("Change something else", "Length 1 of B");
        enter("b.length1Field", "0.25");
        press(Qt::Key_R);
        goTo(8);
        QCOMPARE(numberIn("gate", "A:"), 2.00989);
        QCOMPARE(numberIn("gate", "B:"), 1.00495);
        click("Remove Length 1 of B");
        QVERIFY(!scene().physics.hasB());
    }

    void anyQuantityIsPlottedAndRead()
    {
        measure("links=1 theta1=60deg");
        choose("Choose the graph", "Axes and theory…", "graph1");
        choose("Across", "Time");
        choose("Up", "Tension in rod 1");
        press(Qt::Key_Escape);
        QCOMPARE(numberIn("graph1", " s   F₁"), 4.905);

        goTo(2);
        item("plotArea", &item("graph1")).forceActiveFocus();
        press(Qt::SHIFT | Qt::Key_Left);
        QCOMPARE(playback().time(), 1.9);
        press(Qt::Key_Plus);
        click("Fit the graph");
        QVERIFY(!find("Fit the graph"));
    }

    void trialsAreUndoneLikeAnyEdit()
    {
        measure("links=1 theta1=30deg");
        goTo(5);
        showNotebook();
        click("record");
        VERIFY_CONTAINS(textsIn("trial1"), "1|30|2.04099");
        press(QKeySequence::Undo);
        QVERIFY(!find("trial2")); // The blank row is the only one.
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QVERIFY(find("trial2"));
    }

    void aTeacherLocksAndHides()
    {
        open(unitScene("links=1"));
        click("Experiments");
        click("Make an assignment of this scene…");
        click("instructions");
        type("Find <b>g</b>");
        click("Lock and hide");
        click("Locked", "mass1Rule");
        click("Hidden", "gravityRule");
        press(Qt::Key_Tab);
        QVERIFY(item("gravityFrom").hasActiveFocus());

        const QTemporaryDir folder;
        click("Class");
        click("groups");
        type("red, blue");
        click("Save key…");
        pickFile(folder.filePath("key.pdf"));
        click("Apply");
        VERIFY_CONTAINS(textsIn("lessonCard"), "Find <b>g</b>");
        QVERIFY(!item("mass1Field").isEnabled() && item("length1Field").isEnabled());

        enter("group", "BLUE");
        const QString key =
            runProgram("pdftotext", {"-layout", folder.filePath("key.pdf"), "-"}).output;
        QVERIFY2(key.contains(QRegularExpression(
                     "blue +" + QString::number(scene().physics.a.chain.gravity))),
                 qPrintable(key));
    }

    void aHiddenValueShowsNowhereUntilRevealed()
    {
        // From 90°, the energy, the weight and the acceleration all have the number of g.
        Scene hiding = unitScene(
            "links=1 theta1=90deg gravity=7.3 energy_bars=on arrow_weight=on arrow_tension=on "
            "arrow_acceleration=on graph1_y=acceleration1 graph2_y=energy");
        hiding.classwork.assignment.hidden = {{"gravity", 7.2999, 7.3001}};
        open(hiding, false);
        const QRegularExpression leak(R"(7\.(3|29))");
        goTo(6);
        press(Qt::Key_M);
        goTo(0);
        for (const char *page : {"all", "measure", "notebook", "own"}) {
            turnTo(page);
            QVERIFY2(!everyWord().contains(leak), qPrintable(everyWord()));
        }

        Export job{.scene = scene(),
                   .recording = playback().recording(),
                   .figure = {.view = FigureOptions::View::All}};
        QBuffer table;
        QVERIFY(table.open(QIODevice::WriteOnly));
        writeExport(table, Format::Csv, job, [](double) {});
        QVERIFY(!QString(table.data()).contains(leak));
        QBuffer drawing;
        QVERIFY(drawing.open(QIODevice::WriteOnly));
        writeExport(drawing, Format::Svg, job, [](double) {});
        QVERIFY(!QString(drawing.data()).remove(QRegularExpression("<[^>]*>")).contains(leak));
        QVERIFY(!scene().notebook.trials.first().values.contains("gravity"));
        QVERIFY(!scene().notebook.trials.first().values.contains("energy"));

        click("Reveal what is hidden");
        QVERIFY(textsIn("readouts").contains(leak));
    }
};

PENDULA_TEST(InstrumentTest)
#include "InstrumentTest.moc"
