#include "app/files/Presets.h"
#include "app/text/NumberReader.h"
#include "app/text/Translation.h"
#include "tests/support/window/Tour.h"

#include <QTextLayout>

using namespace pendula;

class ArabicTest : public Tour
{
    Q_OBJECT

private slots:
    void initTestCase() { useLanguage("ar"); }

    void everythingFits_data() { addSizes(); }
    void everythingFits() { tour(); }

    void theLayoutIsMirroredButNotThePhysics()
    {
        open(unitScene("links=1 theta1=40deg"), false);
        QVERIFY(centreOf("panel").x() < centreOf("stage").x());
        QVERIFY(centreOf("Menu").x() < centreOf("Experiments").x());
        QVERIFY(centreOf("play").x() < centreOf("timeline").x());
        const int right = centreOf("bobA1").x();
        goTo(1); // Half a period
        QVERIFY(centreOf("bobA1").x() < right - 100);
    }

    void aValueKeepsItsUnitAndCanStillBeRead()
    {
        open(unitScene("links=1"), false);
        const QString shown = textOf("length1Field");
        QCOMPARE(shown, QChar(0x2068) + QString("1.00 m") + QChar(0x2069));
        QCOMPARE(readNumber(shown, Unit::Length), 1);
    }

    void anUncertaintyFollowsItsValueBeforeAUnitInWords()
    {
        QTextLayout layout(withUnit("2.05 ± 0.27", "لكل s"));
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        const auto placeOf = [&](const char *part) {
            return line.cursorToX(int(layout.text().indexOf(part)) + 1);
        };
        QVERIFY(placeOf("2.05") < placeOf("0.27"));
    }

    void aFormulaAmongWordsIsKeptWhole()
    {
        const QString step =
            inUsersLanguage(builtInLesson("energy").scene.classwork.lesson.steps[0].text);
        QVERIFY(step.isRightToLeft());
        VERIFY_CONTAINS(step, QChar(0x2068) + QString("L(1 − cos 60°)") + QChar(0x2069));
        VERIFY_CONTAINS(step, QChar(0x2068) + QString("g = 9.80 m/s²") + QChar(0x2069));
    }
};

PENDULA_TEST(ArabicTest)
#include "ArabicTest.moc"
