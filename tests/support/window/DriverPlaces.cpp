// How a Driver finds its way to a card, a pane or a page of the panel.

#include "app/files/Presets.h"
#include "app/gui/StartingView.h"
#include "app/scene/Arrangement.h"
#include "tests/support/window/Driver.h"

namespace pendula {

void Driver::openCard(const QString &card)
{
    click("Experiments");
    click(card, "gallery");
}

void Driver::openLesson(int number)
{
    openCard("lesson:" + lessons().at(number - 1).name);
}

void Driver::arrange(const QString &view)
{
    arrangeFor(view, workspace());
    settle();
}

void Driver::showNotebook()
{
    if (!showsTable(scene())) {
        click("tableToggle");
        click("closePage");
    }
}

void Driver::turnTo(const QString &page)
{
    if (item("panel").property("page") == page)
        return;
    if (page == "own")
        return click("closePage");
    if (find(page + "Page"))
        return click(page + "Page");
    emit workspace().messages.pageWanted(page);
    settle();
}

void Driver::lookAt(Pane pane)
{
    if (const QQuickItem *tabs = find("paneTabs"))
        click(tabs->property("options").toStringList().at(shownPanes(scene()).indexOf(pane)),
              "paneTabs");
}

bool Driver::leafUntil(const std::function<bool()> &isFound)
{
    if (isFound())
        return true;
    if (dialog() || !find("panel"))
        return false;
    for (const char *page : {"own", "all", "measure", "notebook", "readings", "tool"}) {
        turnTo(page);
        if (isFound())
            return true;
    }
    return false;
}

QQuickItem *Driver::dialog()
{
    const QList<QQuickItem *> items = visibleItems();
    const auto found = std::find_if(items.rbegin(), items.rend(), [](const QQuickItem *item) {
        return item->inherits("QQuickPopupItem") && item->parent()->property("modal").toBool();
    });
    return found == items.rend() ? nullptr : *found;
}

} // namespace pendula
