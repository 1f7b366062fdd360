#include "tests/ui/Tour.h"

using namespace pendula;

class AccessTest : public Tour
{
    Q_OBJECT

private slots:
    void usualText_data() { addSizes(); }
    void usualText() { tour(); }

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
