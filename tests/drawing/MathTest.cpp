#include "app/drawing/Math.h"
#include "app/drawing/Fonts.h"
#include "tests/support/Test.h"

using namespace pendula;

class MathTest : public QObject
{
    Q_OBJECT

    static MathBox boxOf(const QString &source, double width = 1000)
    {
        loadFonts();
        return typeset(parseMath(source), 20, width);
    }

private slots:
    void aFormulaIsSpokenInWords()
    {
        QCOMPARE(spokenMath(parseMath("\\ddot{θ}_1 = −\\frac{g}{L}\\sin θ")),
                 "theta double dot 1 equals minus g over L, sine theta");
        QCOMPARE(spokenMath(parseMath("T^2 = ∑_j \\sqrt{x_j}")),
                 "T squared equals the sum over j of the square root of x j end of root,");
    }

    void aFractionIsStackedAndARootCoversIt()
    {
        const MathBox line = boxOf("Lg");
        const MathBox fraction = boxOf("\\frac{L}{g}");
        const MathBox root = boxOf("\\sqrt{\\frac{L}{g}}");
        QVERIFY(fraction.width < line.width && fraction.ascent > line.ascent
                && fraction.descent > line.descent);
        QVERIFY(root.ascent > fraction.ascent && root.width > fraction.width);
        QVERIFY(boxOf("\\ddot{θ}").ascent > boxOf("θ").ascent);
    }

    void aLongFormulaGoesOnInANewLine()
    {
        const QString sum = "V = a b c + d e f + g h i";
        const MathBox whole = boxOf(sum);
        const MathBox broken = boxOf(sum, 0.8 * whole.width);
        QVERIFY(broken.width <= 0.8 * whole.width && broken.descent > whole.descent + 15);
    }
};

PENDULA_TEST(MathTest)
#include "MathTest.moc"
