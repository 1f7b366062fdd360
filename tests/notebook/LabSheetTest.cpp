#include "app/features/classwork/AssignmentDraft.h"
#include "app/features/classwork/Hints.h"
#include "app/features/notebook/NotebookFit.h"
#include "app/features/notebook/NotebookTable.h"
#include "app/features/notebook/TableImport.h"
#include "app/features/stage/Readings.h"
#include "app/files/Presets.h"
#include "app/scene/Hiding.h"
#include "tests/support/Scenes.h"

using namespace pendula;

class LabSheetTest : public QObject
{
    Q_OBJECT

    static Scene sheetOf(const QString &text)
    {
        Scene scene = preset("lab-sheet").file.scene;
        const NumberTable table = readNumberTable(text);
        addTable(scene.notebook, table, usesOf(table), true);
        return scene;
    }

    static NotebookColumn columnOf(const Notebook &notebook, const QString &name)
    {
        return {name, trialRows(notebook), notebook.layout, true};
    }

    // The means are 10, 15 and 20 s, so T² is 1, 2.25 and 4 s², which is 4 s²/m × L. So g is π²
    // m/s².
    static constexpr const char *tidy =
        "L (m),t1 (s),t2 (s),t3 (s)\n0.25,9.9,10,10.1\n0.5625,14.7,15,15.3\n1,20,20,\n";

private slots:
    void theCardHasTheUsualSheet()
    {
        QCOMPARE(preset("lab-sheet").file.scene.notebook.layout, NotebookLayout::labSheet());
    }

    void timingsGiveTheMeanThePeriodAndG()
    {
        const Scene scene = sheetOf(tidy);
        QCOMPARE(scene.notebook.trials.size(), 3);
        const NotebookColumn mean = columnOf(scene.notebook, "mean_time");
        QCOMPARE(mean.cellAt(0), "10.0 ± 0.2"); // The reaction time is more than half the range,
        QCOMPARE(mean.cellAt(1), "15.0 ± 0.3"); // and here it is less.
        QCOMPARE(columnOf(scene.notebook, "period").cellAt(2), "2.00 ± 0.02");
        VERIFY_NEAR(columnOf(scene.notebook, "=T^2").errors[1], 2 * 1.5 * 0.03, 1e-6);

        // The worst lines join the corners of the first and the last box of errors.
        const double steepest = (4.08 - 0.96) / (0.998 - 0.252);
        const double shallowest = (3.92 - 1.04) / (1.002 - 0.248);
        const NotebookFit fit(scene, true);
        const Estimate found = fit.resultValue.value_or(Estimate{});
        VERIFY_NEAR(found.value, M_PI * M_PI, 1e-6);
        VERIFY_NEAR(found.error, 2 * M_PI * M_PI * (1 / shallowest - 1 / steepest), 1e-5);
        QCOMPARE(fit.working.first(),
                 "Best line, weighted: slope 4.000 s²/m, so g = 4π² / 4.000 = 9.870 m/s²");
        QCOMPARE(fit.working.last(), "Uncertainty: (10.34 − 9.439) / 2 = 0.45 m/s²");
        QCOMPARE(parseScene(formatScene({scene})).scene, scene);
    }

    void aTableIsReadAsPupilsHeadIt_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("cm")
            << "Length / cm;Trial 1 / s;Trial 2 / s\n25;10;10\n56,25;15;15\n100;20;20";
        QTest::newRow("twenty") << "length (m),Time for 20 swings (s)\n0.25,20\n0.5625,30\n1,40";
        QTest::newRow("five runs")
            << "L,1st run,2nd run,3rd run,4th run,5th "
               "run\n0.25,10,10,10,10,10\n0.5625,15,15,15,15,15\n1,20,20,20,20,20";
        QTest::newRow("its periods give the count")
            << "L,t1,t2,T\n0.25,20,20,1\n0.5625,30,30,1.5\n1,40,40,2";
        QTest::newRow("working below")
            << "Length / cm,t1 for 20 swings / s,t2 for 20 swings / "
               "s\n25,20,20\n56.25,30,30\n100,40,40\n,,\nGradient,0.04,\ng,9.87,";
        QTest::newRow("twelve") << "L,Time for 12 complete oscillations\n0.25,12\n0.5625,18\n1,24";
        QTest::newRow("eight periods") << "L,Time for 8 periods\n0.25,8\n0.5625,12\n1,16";
        QTest::newRow("unused rows")
            << "L,t1,Mean\n0.25,10,10\n0.5625,15,15\n1,20,20\n1.2,,#DIV/0!";
        QTest::newRow("periods") << "L (m),Period (s)\n0.25,1\n0.5625,1.5\n1,2";
        QTest::newRow("worked")
            << "L (m),t₁ (s),t₂ (s),Mean (s),T (s),T² "
               "(s²)\n0.25,10,10,10,1,1\n0.5625,15,15,15,1.5,2.25\n1,20,20,20,2,4";
    }

    void aTableIsReadAsPupilsHeadIt()
    {
        QFETCH(QString, text);
        const Scene scene = sheetOf(text);
        VERIFY_NEAR(NotebookFit(scene, true).resultValue.value_or(Estimate{}).value, M_PI * M_PI,
                    1e-6);
        QCOMPARE(scene.notebook.layout.columns, NotebookLayout::labSheet().columns);
    }

    void eachSlipGetsItsOwnHintInPlaceOfAResult_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("hint");
        QTest::newRow("undivided") << "0.8,,17.9"
                                   << "Divide it by ten";
        QTest::newRow("half swings") << "0.8,9.0,"
                                     << "half swings";
        QTest::newRow("cm") << "80,17.9,"
                            << "centimetres";
        QTest::newRow("one swing") << "0.8,1.79,"
                                   << "time of one swing";
        QTest::newRow("twenty") << "0.8,35.9,"
                                << "20 swings";
        QTest::newRow("nonsense") << "0.8,3,"
                                  << "do not go together";
    }

    void eachSlipGetsItsOwnHintInPlaceOfAResult()
    {
        QFETCH(QString, row);
        QFETCH(QString, hint);
        const QString good = "L,t1,T\n0.25,10,\n0.5625,15,\n1,20,\n";
        QVERIFY(NotebookFit(sheetOf(good + "0.8,17.9,"), true).slips.isEmpty());
        const NotebookFit fit(sheetOf(good + row), true);
        VERIFY_CONTAINS(fit.slips.join(u' '), "Row 4: ");
        VERIFY_CONTAINS(fit.slips.join(u' '), hint);
        QVERIFY(fit.result.isEmpty() && fit.working.isEmpty());
    }

    void theNumbersOfRunsAreNoTimings()
    {
        const NotebookFit fit(sheetOf("Run,L,T\n1,0.25,1\n2,0.25,1\n1,0.5625,1.5\n1,1,2"), true);
        VERIFY_NEAR(fit.resultValue.value_or(Estimate{}).value, M_PI * M_PI, 1e-6);
    }

    void oneStrayTimingIsASlip()
    {
        VERIFY_CONTAINS(NotebookFit(sheetOf(QString(tidy) + "1,20.1,10,20"), true).slips.join(u' '),
                        "Row 4: One timing is far");
    }

    void fiveTimingsOfALengthCountAlike()
    {
        // The means are 10, 15 and 20 s, but not those of the first three.
        const NotebookFit fit(
            sheetOf("L,run 1,run 2,run 3,run 4,run "
                    "5\n0.25,10.4,10.4,10.4,9.4,9.4\n0.5625,15,15,15,15,15\n1,19,19,19,21.5,21.5"),
            true);
        QCOMPARE(fit.points.size(), 3);
        VERIFY_NEAR(fit.resultValue.value_or(Estimate{}).value, M_PI * M_PI, 1e-6);
    }

    void theWorstLinesNeverLieToOneSideOfTheBest()
    {
        const NotebookFit fit(sheetOf("L,t1\n0.2,9\n0.3,9.5\n0.4,11\n0.8,20\n0.9,21\n1,20"), true);
        QVERIFY(!fit.extremes && fit.resultValue);
        VERIFY_CONTAINS(fit.working.last(), "standard error");
    }

    void aSavedSheetIsReadBackAsItWas()
    {
        const Scene scene = sheetOf(
            "L,time for 20 swings 1,time for 20 swings 2\n0.25,20.1,19.9\n0.5625,30,30\n1,40,40.2");
        const Scene again = sheetOf(notebookTable(scene.notebook, true, false).csv({}));
        QCOMPARE(again.notebook.layout.timedSwings, 20);
        QCOMPARE(again.notebook.layout.columns, scene.notebook.layout.columns);
        QCOMPARE(NotebookFit(again, true).result, NotebookFit(scene, true).result);
    }

    void aFormulaTakesANameAndAUnit()
    {
        Notebook notebook = sheetOf(tidy).notebook;
        NotebookLayout &layout = notebook.layout;
        const auto add = [&](const QString &typed, const QString &name, const QString &unit) {
            const QString column = formulaColumn(typed, layout);
            layout.addColumn(column);
            return nameFormula(layout, column, name, unit);
        };
        const QString gravity = add("4pi^2*L/T^2", "own g", "cm/s²");
        QCOMPARE(columnOf(notebook, gravity).title(), "own g (cm/s²)");
        VERIFY_CONTAINS(columnOf(notebook, gravity).textAt(2), "987");

        // The period comes in twice, and cancels, so only the length's uncertainty is left.
        const NotebookColumn again = columnOf(notebook, add("own g*T^2", "back", ""));
        QCOMPARE(again.title(), "back (m)");
        VERIFY_NEAR(again.errors[2], 4 * M_PI * M_PI * 0.002, 1e-6);
        QCOMPARE(columnOf(notebook, add("L*9.81", "work", "J")).title(), "work (J)");
        VERIFY_CONTAINS(errorOf([&] { add("L*100", "L2", "cm"); }), "without the 100");
        VERIFY_CONTAINS(errorOf([&] { add("L/T", "v", "kg"); }), "m/s");
        QCOMPARE(parseScene(formatScene({{.notebook = notebook}})).scene.notebook, notebook);

        removeColumn(notebook, int(layout.columns.indexOf(gravity)));
        QCOMPARE(layout.own.size(), 1);
        layout.own.first().formula = layout.own.first().key;
        VERIFY_CONTAINS(
            errorOf([&] { std::ignore = parseScene(formatScene({{.notebook = notebook}})); }),
            "rests on itself");
    }

    void aQuestionCanAskForAnUncertainty()
    {
        Scene scene = unitScene("links=1 theta1=5deg");
        const AssignmentDraft draft{.questions = {{.ask = "g?",
                                                   .answer = "9.81",
                                                   .unit = "m/s²",
                                                   .tolerance = "0.2",
                                                   .hint = "Own hint",
                                                   .wantsUncertainty = true}}};
        scene.classwork.assignment = assignmentOf(draft, scene);
        const Question question =
            parseScene(formatScene({scene})).scene.classwork.assignment.questions.first();
        for (const char *reply :
             {"9.7 ± 0.1", "9,7 +- 0,1 m/s2", "(9.9 +/- 0.5) m/s²", "9.7 ± 1 %", "970 ± 10 cm/s²",
              "970 cm/s² ± 10", "9700e-3 ± 0.1", "g = 0.97×10^1 ± 1e-1", "39.48/4.07 ± 0.2",
              "4pi^2/4.07 ± 0.2", "(0.97 ± 0.01)×10^1"})
            QVERIFY2(question.judgeStored(reply, scene) == Question::Verdict::Right, reply);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = question.judge("9.81", scene); }),
                        "uncertainty too");
        for (const auto &[reply, hint] : {std::pair("9.7 ± 0.01", "too small"),
                                          {"9.8 ± 3", "wider"},
                                          {"9.81 ± 0", "too small"},
                                          {"8 ± 0.5", "Own hint"},
                                          {"0.098 ± 0.002", "by ten"},
                                          {"39.3 ± 1", "half swings"},
                                          {"980 ± 20", "centimetres"}}) {
            QVERIFY2(question.judgeStored(reply, scene) == Question::Verdict::Wrong, reply);
            VERIFY_CONTAINS(hintOn(question, reply, scene), hint);
        }
        const Question period{.answer = 2.006, .unit = "s", .tolerance = 0.05};
        VERIFY_CONTAINS(hintOn(period, "20.1", scene), "Divide it by ten");
        VERIFY_CONTAINS(hintOn(period, "1.0", scene), "half swings");
        QCOMPARE(hintOn({.answer = 7, .unit = "s", .tolerance = 0.05}, "3.5", scene), "");
    }

    void aHiddenPeriodIsOnNoInstrument()
    {
        Scene scene = unitScene("links=1 theta1=5deg");
        const Recording recording = recordingOf(scene, 10);
        VERIFY_CONTAINS(readGate(scene, recording).periods[0], "2.00");
        scene.classwork.assignment = assignmentOf({.hidesPeriod = true}, scene);
        scene = parseScene(formatScene({scene})).scene;
        QCOMPARE(readGate(scene, recording).periods[0], "");
        QVERIFY(!mayShowTheory(scene) && !mayShow(scene, Unit::Frequency)
                && mayShow(scene, Unit::Length));
    }
};

PENDULA_TEST(LabSheetTest)
#include "LabSheetTest.moc"
