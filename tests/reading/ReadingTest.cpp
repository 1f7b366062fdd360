#include "app/drawing/MathTree.h"
#include "app/files/Presets.h"
#include "app/text/AboutText.h"
#include "tests/support/window/Driver.h"

#include <QAccessible>
#include <QRandomGenerator>
#include <QTextDocument>

using namespace pendula;

class ReadingTest : public Driver
{
    Q_OBJECT

    using Values = QMap<QString, double>;

    /// Works a formula out as a reader would: sums of products, with each symbol's value by its
    /// spoken name.
    static double valueOf(const MathNode &node, const Values &values)
    {
        using enum MathNode::Kind;
        const auto part = [&](int index) { return valueOf(node.parts.at(index), values); };
        if (node.kind == Fraction)
            return part(0) / part(1);
        if (node.kind == Brackets)
            return part(0);
        if (node.kind == Upright && node.text[0].isDigit())
            return node.text.toDouble();
        if (node.kind == Scripts && !node.parts[2].text.isEmpty())
            return std::pow(valueOf({Scripts, {}, {node.parts[0], node.parts[1], {}}}, values),
                            part(2));
        if (node.kind != Row)
            return values.value(spokenMath(node).trimmed(), NAN);

        double sum = 0;
        double term = node.parts.front().kind == Operator ? 0 : 1;
        for (auto factor = node.parts.begin(); factor != node.parts.end(); ++factor) {
            const bool isSquared = factor->kind == Scripts && factor->parts[0].kind == Word;
            const MathNode &word = isSquared ? factor->parts[0] : *factor;
            if (factor->kind == Operator) {
                sum += std::exchange(term, factor->text == u'+' ? 1 : -1);
            } else if (word.kind == Word) {
                const double angle = valueOf(*++factor, values);
                term *= std::pow(word.text == "sin" ? std::sin(angle) : std::cos(angle),
                                 isSquared ? 2 : 1);
            } else {
                term *= valueOf(*factor, values);
            }
        }
        return sum + term;
    }

    /// The right side of an equation on the page, among those that begin so.
    double shown(const QString &left, const Values &values)
    {
        QStringList sources;
        for (const QQuickItem *equation : visibleItems(&item("about"))) {
            if (equation->property("source").toString().startsWith(left + " = "))
                sources << equation->property("source").toString();
        }
        return valueOf(parseMath(sources.first().section(u'=', 1)), values);
    }

private slots:
    void theEquationsOnThePageAreThoseThatAreSolved()
    {
        openCard("card:lagrangian");
        turnTo("about");
        const Chain chain{
            .links = 2, .length = {1.3, 0.7, 0.4}, .mass = {2, 0.6, 0.9}, .gravity = 9.8};
        const State state{{0.9, -2.1, 0.5}, {1.7, -0.8}};
        Values values{{"g", chain.gravity}, {"delta", state.angle[0] - state.angle[1]}};
        for (int link = 0; link < 3; ++link) {
            const QString number = QString::number(link + 1);
            values.insert({{"L " + number, chain.length[link]},
                           {"m " + number, chain.mass[link]},
                           {"theta " + number, state.angle[link]},
                           {"theta dot " + number, state.rate[link]}});
        }
        values.insert({{"P", shown("P", values)}, {"Q", shown("Q", values)}});

        const PerLink expected = Dynamics(chain).accelerations(state.angle, state.rate, 0);
        VERIFY_NEAR(shown("\\ddot{θ}_1", values), expected[0], 1e-12);
        VERIFY_NEAR(shown("\\ddot{θ}_2", values), expected[1], 1e-12);
        openCard("card:triple");
        turnTo("about");
        Chain triple = chain;
        triple.links = 3;
        VERIFY_NEAR(shown("V", values), Dynamics(triple).potentialEnergy(state), 1e-12);
    }

    void everyEquationIsSpoken()
    {
        QStringList spoken;
        turnTo("about");
        for (const Preset &experiment : presets()) {
            open(sceneOf("show_tool=off", experiment.file.scene), false);
            turnTo("about");
            for (QQuickItem *equation : visibleItems(&item("about"))) {
                if (equation->inherits("pendula::MathView"))
                    spoken << QAccessible::queryAccessibleInterface(equation)->text(
                        QAccessible::Name);
            }
            QVERIFY2(!textsIn("about").contains(QRegularExpression(R"([$\\]|\*\*)")),
                     qPrintable(experiment.name));
        }
        QVERIFY(spoken.contains("T equals 2 pi the square root of L over g, end of root,"));
        QCOMPARE(spoken.filter(QRegularExpression("^$|[^ -~]|[\\\\{}_^]")), QStringList());
    }

    void aTeachersTextStaysText()
    {
        turnTo("about");
        click("Edit the text");
        type("<img src=x> & $L_1$ costs $5");
        click("Done");
        QCOMPARE(scene().presentation.experiment.about,
                 QStringList("<img src=x> & $L_1$ costs $5"));
        QTextDocument shown;
        shown.setHtml(textsIn("about").section(u'|', 0, 0));
        QCOMPARE(shown.toPlainText(), "<img src=x> & L1 costs $5");
    }

    void aSymbolMayHaveAnIndexAndAPower()
    {
        QCOMPARE(htmlOf("$T^2$, $L_1^{-1}$, $B_j$, $g$"),
                 "<i>T</i><sup>2</sup>, <i>L</i><sub>1</sub><sup>-1</sup>, <i>B<sub>j</sub></i>, "
                 "<i>g</i>");
    }

    void noSignCutsAnEquationShort()
    {
        for (const char *source :
             {"a; z", "f(a; b) z", "a) z", "a} z", "a & z", "(a z", "\\table{a & b; z}"})
            VERIFY_CONTAINS(spokenMath(parseMath(source)), "z");
    }

    void noEquationThatIsTypedBreaksThePage()
    {
        const QStringList pieces{"\\frac", "\\sqrt", "\\sum", "\\dot", "\\table", "\\table{",
                                 ";",      "\\sin",  "\\\\",  "\\",    "{",       "}",
                                 "(",      ")",      "[",     "]",     "^",       "_",
                                 "&",      "x",      "θ",     "2",     "=",       " "};
        QRandomGenerator random(1);
        turnTo("about");
        for (int page = 0; page < 30; ++page) {
            Scene typed;
            for (int line = 0; line < 40; ++line) {
                QString equation;
                for (int count = random.bounded(1, 14); count > 0; --count)
                    equation += pieces[random.bounded(pieces.size())];
                typed.presentation.experiment.about << "$$" + equation + "$$";
            }
            workspace().document.edit(EditKind::Look, typed);
            settle();
            QVERIFY(std::isfinite(item("about").implicitHeight()));
        }
    }
};

PENDULA_TEST(ReadingTest)
#include "ReadingTest.moc"
