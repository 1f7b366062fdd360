#include "tests/support/window/Tour.h"

#include "app/files/Presets.h"
#include "app/scene/Arrangement.h"

#include <QClipboard>
#include <QGuiApplication>

namespace pendula {

void Tour::addSizes()
{
    QTest::addColumn<QSize>("size");
    for (const QSize size : sizes())
        QTest::addRow("%dx%d", size.width(), size.height()) << size;
}

void Tour::tour()
{
    QFETCH(QSize, size);
    resize(size);
    visitTheSandbox();
    visitTheChaosTools();
    visitReadings();
    visitTheInstruments();
    visitClasswork();

    press(Qt::Key_F11);
    resize(size);
    inspect("Present");
    open(preset("resonance").file.scene, false);
    workspace().chaos.waitUntilIdle();
    click("Controls");
    inspect("Present with its drawer");
    verifyNoFaults();
}

void Tour::visitTheSandbox()
{
    open(sceneOf("damping=0.1 b.mass1=2", preset("sandbox").file.scene), false);
    goTo(8);
    visitPages("Sandbox", {"all", "measure", "about"});
    click("All readouts");
    inspect("All readouts");
    click("Fewer readouts");
    for (const char *opener : {"Menu", "Experiments", "speed"})
        visitDialog(opener);
    for (const QString entry : {"Help and keys", "Preferences…", "Share…"}) {
        if (entry == "Share…" && find("Share"))
            click("Share");
        else
            choose("Menu", entry);
        inspect(entry);
        press(Qt::Key_Escape);
    }
    press(Qt::CTRL | Qt::Key_E);
    for (const char *format : {"PNG", "PDF", "Millimetres", "MP4", "CSV"}) {
        click(format);
        inspect(QString("Export ") + format);
    }
    press(Qt::Key_Escape);
}

void Tour::visitTheChaosTools()
{
    for (const char *tool : {"separation", "lyapunov", "section", "cloud", "map"}) {
        open(sceneOf(QString("perturbation=0.001 map_duration=1 cloud_size=2000 chaos_tool=")
                     + tool),
             false);
        arrange("chaos");
        goTo(25);
        visitPages(tool, {"tool"});
    }
    press(Qt::CTRL | Qt::Key_E);
    inspect("Export chaos");
    press(Qt::Key_Escape);
    open(sceneOf("links=1 chaos_tool=section"), false);
    visitPages("Unsuited", {});

    // Keep appears when a sweep has ended, which must not happen in the midst of a look.
    for (const char *name : {"resonance", "route-to-chaos"}) {
        open(sceneOf("energy_bars=on decay=on sweep_settle=6 sweep_duration=6",
                     preset(name).file.scene),
             false);
        goTo(30);
        workspace().chaos.waitUntilIdle();
        visitPages(name, {"tool"});
    }
}

void Tour::visitReadings()
{
    visitPages("No readings", {"readings"});
    QGuiApplication::clipboard()->setText(
        "L (cm ± 0.1),T1 (s),T2 (s)\n25,1.01,0.99\n100,2.01,2.02\n");
    click("Paste readings");
    click("Trials");
    inspect("Preview of trials");
    click("Cancel");
    QString readings = "t,θ\n";
    for (int row = 0; row < 300; ++row)
        readings += QString("%1,%2\n")
                        .arg(row * 0.04)
                        .arg(20 * std::cos(row * 0.15) * std::exp(-row * 0.001));
    QGuiApplication::clipboard()->setText(readings);
    click("Paste readings");
    QTRY_VERIFY_WITH_TIMEOUT(item("Use as readings").isEnabled(), 60'000);
    inspect("Preview of readings");
    click("Use as readings");
    click("fitReadings");
    QTRY_VERIFY_WITH_TIMEOUT(find("headline"), 60'000);
    visitPages("Fitted", {"readings"});
    click("Remove the readings");
}

void Tour::visitTheInstruments()
{
    open(preset("simple").file.scene, false);
    click("Add another");
    goTo(5.2);
    visitPages("Beam", {"all"});

    open(unitScene("links=1 theta1=40deg stopwatch=on energy_bars=on protractor=on ruler=on "
                   "ghost=on arrow_weight=on arrow_velocity=on show_table=on"),
         false);
    goTo(8);
    click("record");
    click("Dismiss");
    lookAt(Pane::Graph1);
    if (largePane(scene()) != Pane::Graph1)
        click("enlarge", "graph1");
    click("Keep", "graph1");
    click("Choose the graph", "graph1");
    visitDialog("Axes and theory…");
    visitPages("Instruments", {"notebook"});
    visitDialog("Columns…");
    lookAt(Pane::Table);
    visitDialog("number");
    visitDialog("heading3");
    while (!find("Show the other panes"))
        click("enlarge", "tableCard");
    inspect("The table alone");
    click("Show the other panes");
}

void Tour::visitClasswork()
{
    openCard("Make an assignment of this scene…");
    for (const char *tab : {"Task", "Lock and hide", "Class", "Questions"}) {
        click(tab, "assignmentTabs");
        inspect(QString("Assignment ") + tab);
    }
    click("Add a number");
    click("Add a choice");
    inspect("Assignment with questions");
    click("Discard draft");
    press(Qt::Key_Escape);
    for (const char *card : {"Mark hand-ins…", "lesson:planet"}) { // That asks about the trial.
        click("Experiments");
        visitDialog(card);
    }
    workspace().opener.open(builtInLesson("planet"));
    settle();
    visitDialog("Recover work…"); // The trial has been displaced.
    for (const int step : {0, 3, 4, 5, 8}) {
        workspace().lessons.goToStep(step);
        settle();
        inspectPanes(QString("Lesson step %1").arg(step + 1));
    }
    visitDialog("Teacher’s note");
    click("Experiments");
    visitDialog("Hand out…");
    workspace().lessons.goToStep(3);
}

void Tour::visitPages(const QString &stop, const QStringList &pages)
{
    turnTo("own");
    inspectPanes(stop);
    for (const QString &page : pages) {
        turnTo(page);
        inspect(stop + ", " + page);
    }
    turnTo("own");
}

void Tour::visitDialog(const QString &opener)
{
    click(opener);
    inspect(opener);
    press(Qt::Key_Escape);
}

} // namespace pendula
