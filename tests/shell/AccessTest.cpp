#include "tests/support/window/Tour.h"

#include "app/files/Presets.h"

#include <QAccessible>

using namespace pendula;

class AccessTest : public Tour
{
    Q_OBJECT

private slots:
    void aScreenReaderHearsStatesAndCannotPressWhatIsDisabled()
    {
        workspace().opener.open(lessons().at(2).file);
        settle();
        QAccessible::setActive(true);
        const auto spoken = [&](const char *name) {
            return QAccessible::queryAccessibleInterface(&item(name));
        };
        QVERIFY(spoken("Single")->role() != QAccessible::Button);
        click("Single");
        QVERIFY(spoken("Single")->state().checked);
        spoken("Double")->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(spoken("Double")->state().checked && !spoken("Single")->state().checked);
        spoken("Back")->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(scene().classwork.progress.step, 0);
        QAccessible::setActive(false);
    }

    void usualText_data() { addSizes(); }
    void usualText() { tour(); }

    void largerText_data() { addSizes(); }
    void largerText()
    {
        workspace().preferences.setTextPercent(125);
        workspace().preferences.setTheme(ThemeName::Light);
        tour();
    }

    void largeText_data() { addSizes(); }
    void largeText()
    {
        workspace().preferences.setTextPercent(150);
        workspace().preferences.setTheme(ThemeName::Contrast);
        tour();
    }
};

PENDULA_TEST(AccessTest)
#include "AccessTest.moc"
