#include "tests/support/window/Tour.h"

#include "app/files/Presets.h"

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>
#include <QStyle>

namespace pendula {
namespace {

QRectF areaOf(const QQuickItem &item)
{
    return item.mapRectToScene({0, 0, item.width(), item.height()});
}

/// The nearest of the item and its parents that is of a class or has a name; or null.
const QQuickItem *enclosing(const QQuickItem *item, const char *classOrName)
{
    while (item && !item->inherits(classOrName) && item->objectName() != classOrName)
        item = item->parentItem();
    return item;
}

/// A table runs off sideways, and its rows slide under its header.
bool isInTable(const QQuickItem *item)
{
    return enclosing(item, "trials") || enclosing(item, "wholeTable");
}

/// What scrolling leaves of an item.
QRectF shownAreaOf(const QQuickItem &item)
{
    QRectF area = areaOf(item);
    for (const QQuickItem *pane = &item; (pane = enclosing(pane->parentItem(), "QQuickFlickable"));)
        area &= areaOf(*pane);
    return area;
}

/// What the letters of a text cover, less the space between lines.
QRectF inkOf(const QQuickItem &text)
{
    const auto number = [&](const char *name) { return text.property(name).toDouble(); };
    const QRectF room = QRectF(0, 0, text.width(), text.height())
                        - QMarginsF(number("leftPadding"), number("topPadding"),
                                    number("rightPadding"), number("bottomPadding"));
    const auto alignment = static_cast<Qt::Alignment>(text.property("horizontalAlignment").toInt()
                                                      | text.property("verticalAlignment").toInt());
    const QSize size(qCeil(number("contentWidth")), qCeil(number("contentHeight")));
    const double leading = 0.18 * text.property("font").value<QFont>().pixelSize();
    const QRectF ink = QStyle::alignedRect(Qt::LeftToRight, alignment, size, room.toRect());
    return text.mapRectToScene(ink.adjusted(1, leading, -1, -leading));
}

bool isControl(const QQuickItem *item)
{
    return item->activeFocusOnTab() || item->inherits("QQuickAbstractButton")
           || item->inherits("QQuickSlider") || item->inherits("QQuickTextField");
}

} // namespace

void Tour::addSizes()
{
    QTest::addColumn<QSize>("size");
    for (const QSize size :
         {QSize(390, 800), QSize(800, 1280), QSize(1024, 600), QSize(1366, 768), QSize(1920, 1080)})
        QTest::addRow("%dx%d", size.width(), size.height()) << size;
}

void Tour::complain(const QString &fault, const QQuickItem *item)
{
    const QString what = item ? QString("%1 %2 %3 %4")
                                    .arg(item->metaObject()->className(), item->objectName(),
                                         item->property("text").toString().left(40), fault)
                              : fault;
    if (m_faults.filter(what).isEmpty())
        m_faults << m_stop + ": " + what;
}

void Tour::tour()
{
    QFETCH(QSize, size);
    m_faults.clear();
    resize(size);

    open(sceneOf("links=3 perturbation=0.001 damping=0.1 b.mass1=2"), false);
    goTo(8);
    visitTabs("Explore", {"Plots", "Set-up", "Start", "Look", "Method"});
    visitDialog("Menu");
    visitDialog("presets");
    for (const char *entry : {"Help and keys", "Preferences…", "Share…"}) {
        click("Menu");
        visitDialog(entry);
    }
    press(Qt::CTRL | Qt::Key_E);
    for (const char *format : {"PNG", "PDF", "Millimetres", "MP4", "CSV"}) {
        click(format);
        inspect(QString("Export ") + format);
    }
    press(Qt::Key_Escape);
    visitTabs("Read", {});

    for (const char *tool : {"separation", "lyapunov", "section", "cloud", "map"}) {
        open(sceneOf(QString("perturbation=0.001 map_duration=1 cloud_size=2000 chaos_tool=")
                     + tool),
             false);
        goTo(25);
        visitTabs("Chaos", {"Plots", "Chaos"}, tool);
    }
    press(Qt::CTRL | Qt::Key_E);
    inspect("Export chaos");
    press(Qt::Key_Escape);

    open(sceneOf("energy_bars=on", preset("resonance").file.scene), false);
    goTo(30);
    visitTabs("Measure", {"Plots", "Set-up", "Tools"}, " driven");
    // Keep appears when the sweep has ended, which must not happen in the midst of a look.
    open(sceneOf("sweep_settle=6 sweep_duration=6", preset("route-to-chaos").file.scene), false);
    workspace().preferences.setView(ViewName::Chaos);
    workspace().chaos.waitUntilIdle();
    visitTabs("Chaos", {"Plots", "Chaos"}, " driven");

    visitTabs("Measure", {"Real"});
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
    visitTabs("Measure", {"Plots", "Real"}, " fitted");
    click("Remove the readings");

    open(preset("simple").file.scene, false);
    goTo(5.2);
    visitTabs("Explore", {"Plots", "Set-up"}, " simple");
    click("Add another");
    goTo(5.2);
    visitTabs("Measure", {"Plots", "Set-up", "Tools"}, " simple");

    open(unitScene("links=1 theta1=40deg stopwatch=on energy_bars=on protractor=on ruler=on "
                   "ghost=on arrow_weight=on arrow_velocity=on"),
         false);
    goTo(8);
    click("Measure");
    click("record");
    click("Dismiss");
    visitTabs("Measure", {"Plots"});
    click("Keep", "graph1");
    visitTabs("Measure", {"Plots", "Tools", "Notes"}, " kept");
    visitDialog("Columns…");
    visitDialog("number");
    visitDialog("heading3");
    visitDialog("Fill the window with the table");
    if (!find("graph1"))
        click("Plots");
    click("Choose the graph", "graph1");
    visitDialog("Axes and theory…");

    visitTabs("Lessons", {});
    click("Make an assignment of this scene…");
    for (const char *tab : {"Task", "Lock and hide", "Class", "Questions"}) {
        click(tab, "assignmentTabs");
        inspect(QString("Assignment ") + tab);
    }
    click("Add a number");
    click("Add a choice");
    inspect("Assignment with questions");
    click("Discard draft");
    press(Qt::Key_Escape);
    visitDialog("Mark hand-ins…");
    visitDialog("lesson2"); // It asks about the trial.
    workspace().opener.open(lessons()[1].file);
    settle();
    visitDialog("Recover work…"); // The trial has been displaced.
    for (const int step : {0, 3, 4, 5, 8}) {
        workspace().lessons.goToStep(step);
        inspect(QString("Lesson step %1").arg(step + 1));
    }
    click("Notes", "panelTabs");
    inspect("Lesson with its notes");
    visitDialog("Teacher’s note");
    click("All lessons");
    visitDialog("Hand out…");
    workspace().lessons.goToStep(3);
    press(Qt::Key_F11);
    resize(size);
    inspect("Present");
    click("Controls");
    inspect("Present with its drawer");
    for (const QString &fault : std::as_const(m_faults))
        qInfo().noquote() << fault;
    QCOMPARE(m_faults.size(), 0);
}

void Tour::visitTabs(const QString &view, const QStringList &tabs, const QString &variant)
{
    click(view, "views");
    if (tabs.isEmpty())
        inspect(view);
    for (const QString &tab : tabs) {
        const QStringList pages = item("controlPanel").property("pages").toStringList();
        if (pages.size() > 1 && pages.contains(tab.toLower()))
            click(tab, "panelTabs");
        if (pages.contains(tab.toLower()))
            inspect(view + u' ' + tab + variant);
    }
}

void Tour::visitDialog(const QString &opener)
{
    click(opener);
    inspect(opener);
    press(Qt::Key_Escape);
}

void Tour::inspect(const QString &stop)
{
    m_stop = stop;
    settle();
    if (const QString folder = qEnvironmentVariable("PENDULA_PICTURES"); !folder.isEmpty())
        picture().save(
            QString("%1/%2 %3 %4.png")
                .arg(folder, QTest::currentTestFunction(), QTest::currentDataTag(), stop));

    // A dialog covers the rest.
    QList<QQuickItem *> items = visibleItems();
    const auto popup = std::find_if(items.rbegin(), items.rend(), [](QQuickItem *item) {
        return item->inherits("QQuickPopupItem") && item->parent()->property("modal").toBool();
    });
    if (popup != items.rend())
        items = visibleItems(*popup);

    QList<QQuickItem *> controls;
    QList<QQuickItem *> texts;
    for (QQuickItem *item : std::as_const(items)) {
        if (isControl(item))
            controls << item;
        else if (item->inherits("QQuickText") && !item->property("text").toString().isEmpty())
            texts << item;
    }
    for (const QQuickItem *text : std::as_const(texts))
        inspectText(*text);
    inspectOverlaps(texts, controls);
    inspectControls(controls);
}

void Tour::inspectControls(const QList<QQuickItem *> &controls)
{
    if (controls.isEmpty())
        complain("there is nothing to use");
    // It is a menu's arrow keys, and a table's, that reach their rows.
    const auto needsTab = [](const QQuickItem *item) {
        return item->isEnabled() && !enclosing(item->parentItem(), "QQuickListView");
    };
    QSet<QQuickItem *> reached;
    for (qsizetype presses = 0;
         presses <= controls.size() && std::ranges::any_of(controls, needsTab); ++presses) {
        QTest::keyClick(window(), Qt::Key_Tab);
        for (QQuickItem *item = window()->activeFocusItem(); item; item = item->parentItem())
            reached << item;
    }

    for (QQuickItem *control : controls) {
        const QAccessibleInterface *spoken = QAccessible::queryAccessibleInterface(control);
        if (!spoken || spoken->text(QAccessible::Name).isEmpty()
            || spoken->role() == QAccessible::NoRole || spoken->role() == QAccessible::Client)
            complain("has no name or role", control);
        else
            inspectWords(spoken->text(QAccessible::Name));
        if (needsTab(control) && !reached.contains(control))
            complain("is not reached by Tab", control);
        if (std::min(control->width(), control->height()) < 43.99)
            complain("is too small", control);

        // Bobs and grips go where the physics takes them, and panes hold other controls.
        const auto isFixed = [](const QQuickItem *item) {
            return item->inherits("QQuickControl") || item->inherits("QQuickTextField");
        };
        const QRectF area = shownAreaOf(*control);
        if (!isFixed(control) || area.isEmpty())
            continue;
        if (!QRectF({}, window()->size()).contains(area)
            || (area.width() < control->width() - 0.01 && !isInTable(control)))
            complain("is cut off", control);
        for (const QQuickItem *other : controls) {
            if (other != control && isFixed(other) && !(isInTable(control) && isInTable(other))
                && area.adjusted(1, 1, -1, -1).intersects(shownAreaOf(*other)))
                complain("overlaps another control", control);
        }
    }
}

void Tour::inspectOverlaps(QList<QQuickItem *> texts, const QList<QQuickItem *> &controls)
{
    // A bob's letter goes where the physics takes it, and a table's rows slide under its header.
    texts.removeIf([](const QQuickItem *text) {
        return text->parentItem()->objectName().startsWith("bob") || isInTable(text)
               || enclosing(text, "exportRows");
    });
    for (const QQuickItem *text : std::as_const(texts)) {
        const QRectF ink = inkOf(*text) & shownAreaOf(*text);
        if (ink.isEmpty())
            continue;
        const QQuickItem *stage = enclosing(text, "stage");
        if (!(stage ? areaOf(*stage) : QRectF({}, window()->size())).contains(ink))
            complain("is cut off", text);
        for (const QQuickItem *other : std::as_const(texts)) {
            if (other != text && ink.intersects(inkOf(*other) & shownAreaOf(*other)))
                complain("overlaps " + plainText(*other).left(30), text);
        }
        for (const QQuickItem *control : controls) {
            const bool isDrawn = control->inherits("QQuickTextField")
                                 || !control->property("iconName").toString().isEmpty();
            if (isDrawn && !control->isAncestorOf(text)
                && ink.intersects(shownAreaOf(*control).adjusted(6, 6, -6, -6)))
                complain("lies on " + control->property("text").toString(), text);
        }
    }
}

void Tour::inspectText(const QQuickItem &text)
{
    // A scene's name may be of any length, and the table and the CSV preview run off sideways.
    if (enclosing(&text, "presets") || enclosing(&text, "exportRows"))
        return;
    inspectWords(text.property("text").toString());
    const QQuickItem *clipper = text.parentItem();
    while (clipper->parentItem() && !clipper->clip())
        clipper = clipper->parentItem();
    const QRectF area = areaOf(text);
    const bool spills =
        area.left() < areaOf(*clipper).left() - 1 || area.right() > areaOf(*clipper).right() + 1;
    if (text.property("truncated").toBool() || (spills && !isInTable(&text))
        || text.property("contentWidth").toDouble() > text.width() + 1
        || text.property("contentHeight").toDouble() > text.height() + 2)
        complain("does not fit", &text);
}

} // namespace pendula
