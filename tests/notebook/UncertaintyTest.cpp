#include "app/features/notebook/NotebookCharts.h"
#include "app/features/notebook/NotebookFit.h"
#include "app/features/stage/RealInstruments.h"
#include "core/analysis/PeriodGate.h"
#include "tests/support/Scenes.h"

using namespace pendula;

/// Error bars, means, weighted fits and results. Expected values are worked by hand, or published.
class UncertaintyTest : public QObject
{
    Q_OBJECT

    static Notebook notebookOf(const std::vector<DataPoint> &points)
    {
        Notebook notebook{{.columns = {"length1", "period"}}};
        for (const auto &[length, period] : points)
            notebook.trials << Trial{{{"length1", length}, {"period", period}}};
        return notebook;
    }

    static NotebookColumn columnOf(const Notebook &notebook, const QString &name)
    {
        return {name, plottedRows(notebook), notebook.layout, true};
    }

private slots:
    /// With weights 4, 4 and 1: Σw = 9, Σwx = 15, Σwx² = 29, Σwy = 22, Σwxy = 38, so Δ = 36.
    void aWeightedLineMatchesTheNormalEquations()
    {
        const Fit fit =
            std::get<Fit>(fitWeightedLine({{1, 2, 0, 0.5}, {2, 3, 0, 0.5}, {3, 2, 0, 1}}));
        VERIFY_NEAR(fit.factor.value, 12.0 / 36, 1e-12);
        VERIFY_NEAR(fit.other.value, 68.0 / 36, 1e-12);
        VERIFY_NEAR(fit.factor.error, std::sqrt(9.0 / 36), 1e-12);
        VERIFY_NEAR(fit.other.error, std::sqrt(29.0 / 36), 1e-12);
        VERIFY_NEAR(fit.covariance, -15.0 / 36, 1e-12);
        QCOMPARE(fit.widening, 1);
    }

    /// Pearson's points (1901) with York's weights (1966), the usual test for errors in both.
    void errorsAcrossCountToo()
    {
        const std::array x{0.0, 0.9, 1.8, 2.6, 3.3, 4.4, 5.2, 6.1, 6.5, 7.4};
        const std::array y{5.9, 5.4, 4.4, 4.6, 3.5, 3.7, 2.8, 2.8, 2.4, 1.5};
        const std::array<double, 10> xWeight{1000, 1000, 500, 800, 200, 80, 60, 20, 1.8, 1};
        const std::array<double, 10> yWeight{1, 1.8, 4, 8, 20, 20, 70, 70, 100, 500};
        std::vector<UncertainPoint> points(x.size());
        for (std::size_t i = 0; i < x.size(); ++i)
            points[i] = {x[i], y[i], 1 / std::sqrt(xWeight[i]), 1 / std::sqrt(yWeight[i])};
        const Fit fit = std::get<Fit>(fitWeightedLine(points));
        VERIFY_NEAR(fit.factor.value, -0.4805, 5e-5);
        VERIFY_NEAR(fit.other.value, 5.4799, 5e-5);
        VERIFY_NEAR(fit.factor.error, 0.0580, 5e-5);
        VERIFY_NEAR(fit.other.error, 0.2950, 5e-5);
    }

    void barsThatAreTooShortGiveWayToTheScatter()
    {
        // The residuals are −1/3, 2/3 and −1/3, so the scatter gives a slope's error of 1/√3.
        const Fit fit =
            std::get<Fit>(fitWeightedLine({{0, 0, 0, 0.01}, {1, 1, 0, 0.01}, {2, 0, 0, 0.01}}));
        VERIFY_NEAR(fit.factor.error, 1 / std::sqrt(3), 1e-12);
        QVERIFY(fit.widening > 1);
    }

    void extremeLinesMeetEveryBar()
    {
        // The short bar in the middle holds the steepest line to (2.1 − 0.5) / 1, and the ends hold
        // it to (3.5 − 0.5) / 2.
        auto lines = extremeLines({{1, 1, 0, 0.5}, {2, 2, 0, 0.1}, {3, 3, 0, 0.5}});
        QVERIFY(lines && lines->passThroughAll);
        VERIFY_NEAR(lines.value_or(ExtremeLines()).greatest.slope, 1.5, 1e-12);
        VERIFY_NEAR(lines.value_or(ExtremeLines()).greatest.intercept, -1, 1e-12);
        VERIFY_NEAR(lines.value_or(ExtremeLines()).least.slope, 0.5, 1e-12);

        // From corner to corner: (4.1 − 0.9) / (3.9 − 1.1), and (3.9 − 1.1) / (4.1 − 0.9).
        lines = extremeLines({{1, 1, 0.1, 0.1}, {2, 9, 0.1, 0.1}, {4, 4, 0.1, 0.1}});
        QVERIFY(lines && !lines->passThroughAll);
        VERIFY_NEAR(lines.value_or(ExtremeLines()).greatest.slope, 3.2 / 2.8, 1e-12);
        VERIFY_NEAR(lines.value_or(ExtremeLines()).least.slope, 2.8 / 3.2, 1e-12);
        QVERIFY(!extremeLines({{1, 1, 1, 0.1}, {2, 2, 1, 0.1}}));
    }

    /// J. R. Taylor, An Introduction to Error Analysis, section 3.9: g = 979 ± 4 cm/s².
    void uncertaintiesCarryThroughFormulas()
    {
        Notebook notebook = notebookOf({{0.9295, 1.936}});
        notebook.layout.uncertainties = {{"length1", {0.001}}, {"period", {0.004}}};
        const NotebookColumn g = columnOf(notebook, "=4pi^2*L/T^2");
        const double value = 4 * pi * pi * 0.9295 / (1.936 * 1.936);
        VERIFY_NEAR(g.errors[0], value * std::hypot(0.001 / 0.9295, 2 * 0.004 / 1.936), 1e-8);
        QCOMPARE(g.textAt(0), "9.79");
        VERIFY_CONTAINS(g.heading(), "(m/s²) ± 0.04");
        // A reading that comes twice is one reading.
        VERIFY_NEAR(columnOf(notebook, "=T*T").errors[0], 2 * 1.936 * 0.004, 1e-9);
        VERIFY_NEAR(columnOf(notebook, "=T-T").errors[0], 0, 1e-9);
        notebook.layout.uncertainties["period"] = {2, true};
        VERIFY_NEAR(columnOf(notebook, "=ln(T)").errors[0], 0.02, 1e-9);
    }

    void repeatsGiveAMeanAndItsSpread()
    {
        Notebook notebook = notebookOf({{1, 2.0}, {0.5, 1.4}, {1, 2.1}, {1, 2.5}});
        notebook.layout.repeats = Repeats::Alike;
        QCOMPARE(plottedRows(notebook).size(), 2);
        QCOMPARE(plottedRows(notebook).first().count, 3);
        VERIFY_NEAR(columnOf(notebook, "period").values[0].value_or(0), 2.2, 1e-12);
        VERIFY_NEAR(columnOf(notebook, "period").errors[0], 0.25, 1e-12);
        VERIFY_NEAR(columnOf(notebook, "=T^2").errors[0], 2 * 2.2 * 0.25, 1e-8);
        notebook.layout.spread = Spread::StandardError;
        VERIFY_NEAR(columnOf(notebook, "period").errors[0], std::sqrt(0.14 / 2 / 3), 1e-12);

        // Noting one length three times makes it no surer.
        notebook.layout.uncertainties["length1"] = {0.002};
        VERIFY_NEAR(columnOf(notebook, "length1").errors[0], 0.002, 1e-15);
        notebook.layout.repeats = Repeats::All;
        VERIFY_NEAR(columnOf(notebook, "period").values.at(0).value_or(0), 2, 1e-12);
    }

    void figuresAreTheSameDownAColumn()
    {
        Notebook notebook = notebookOf({{0.25, 1.00354}, {1, 2.00709}, {1.5, 12.45817}});
        const auto cells = [&](const QString &name) {
            const NotebookColumn column = columnOf(notebook, name);
            return QStringList{column.cellAt(0), column.cellAt(1), column.cellAt(2)}.join(u'|');
        };
        QCOMPARE(cells("length1"), "0.25|1.00|1.50");
        QCOMPARE(cells("period"), "1.0035|2.0071|12.4582");
        notebook.layout.uncertainties["period"] = {0.02};
        QCOMPARE(cells("period"), "1.00|2.01|12.46");
        QCOMPARE(cells("=T^2"), "1.01 ± 0.04|4.03 ± 0.08|155.21 ± 0.50");
    }

    void aResultHasItsUnitAndItsUncertainty()
    {
        Notebook notebook;
        const QString length = notebook.layout.addOwnColumn("l", "cm");
        const QString square = notebook.layout.addOwnColumn("y", "s²");
        for (const auto &[x, y] : {DataPoint{100, 2}, {200, 3}, {300, 2}})
            notebook.trials << Trial{{{length, x}, {square, y}}};
        notebook.layout.x = length;
        notebook.layout.y = square;
        notebook.layout.fit = FitKind::Line;
        const QString bars = notebook.layout.addOwnColumn("± y", "");
        for (int trial = 0; trial < 3; ++trial)
            notebook.trials[trial].type(bars, trial < 2 ? 0.5 : 1);
        notebook.layout.uncertainties[square] = {.column = bars};

        // The first test's points, whose slope is 1/3 ± 1/2 in s²/m.
        notebook.layout.result = storedResult("g = 4π²/slope", false);
        QCOMPARE(NotebookFit(notebook, true).result, "g = 118 ± 178 m/s²");
        VERIFY_CONTAINS(NotebookFit(notebook, true).summary, "slope 0.0033 ± 0.0050 s²/cm");
        // With the covariance: (29 + 2·2·(−15) + 4·9) / 36.
        notebook.layout.result = "intercept + 2*slope";
        VERIFY_NEAR(NotebookFit(notebook, true).resultValue.value_or(Estimate()).error,
                    std::sqrt(5.0 / 36), 1e-8);
        VERIFY_CONTAINS(errorOf([] { std::ignore = storedResult("g = 1/slop", false); }), "slope");
    }

    void anExponentialFindsItsRate()
    {
        Scene scene;
        scene.notebook.layout = {{"t", "amplitude"}, "t", "amplitude", FitKind::Exponential};
        scene.notebook.layout.result = "τ = -1/rate";
        for (const double time : {0, 4, 8, 12})
            scene.notebook.trials << Trial{
                {{"t", time}, {"amplitude", fromDegrees(20) * std::exp(-time / 8)}}};
        const QString summary = notebookChart(scene, {}, true).summary;
        for (const char *part :
             {"rate −0.12500", "20.0000 ± 0.0000° at t = 0", "τ = 8.00000 ± 0.00000 s"})
            VERIFY_CONTAINS(summary, part);
    }

    void residualsAreWhatTheLineLeaves()
    {
        Scene scene{.notebook = notebookOf({{0, 0}, {1, 1}, {2, 0}})};
        VERIFY_CONTAINS(residualsChart(scene, {}, true).message, "Choose a fit");
        scene.notebook.layout.fit = FitKind::Line;
        const QPolygonF points = residualsChart(scene, {}, true).marks.back().points;
        QCOMPARE(points, QPolygonF({{0, -1.0 / 3}, {1, 2.0 / 3}, {2, -1.0 / 3}}));
    }

    void theStandardErrorCoversTheTruthAsOftenAsItShould_data()
    {
        QTest::addColumn<bool>("isWeighted");
        QTest::addColumn<double>("withinOne");
        QTest::addColumn<double>("withinTwo");
        QTest::newRow("error bars: the normal law") << true << 0.6827 << 0.9545;
        QTest::newRow("scatter: Student's t, 4 degrees of freedom") << false << 0.6261 << 0.8839;
    }

    void theStandardErrorCoversTheTruthAsOftenAsItShould()
    {
        QFETCH(bool, isWeighted);
        QFETCH(double, withinOne);
        QFETCH(double, withinTwo);
        std::vector<DataPoint> truths;
        for (const double length : {0.25, 0.5, 0.75, 1.0, 1.25, 1.5}) {
            const Scene set = unitScene(QString("links=1 theta1=2deg length1=%1").arg(length));
            truths.push_back({length, measurePeriod(recordingOf(set, 10), pendulumA).seconds});
        }

        constexpr int practicals = 1000;
        Scene scene = sceneOf("real_instruments=on");
        NotebookLayout &layout = scene.notebook.layout;
        // With no weights the points must scatter alike, as T does and T² does not.
        layout = {
            {}, isWeighted ? "length1" : "=sqrt(L)", isWeighted ? "=T^2" : "period", FitKind::Line};
        layout.result = isWeighted ? "4pi^2/slope" : "4pi^2/slope^2";
        if (isWeighted)
            layout.uncertainties["period"] = {scene.presentation.tools.realGate.scatter};
        std::array<double, 2> covered{};
        for (scene.presentation.tools.seed = 1; scene.presentation.tools.seed <= practicals;
             ++scene.presentation.tools.seed) {
            scene.notebook.trials.clear();
            for (const auto &[length, period] : truths) {
                const double reading = gateReading(scene, pendulumA, period).value;
                scene.notebook.trials << Trial{{{"length1", length}, {"period", reading}}};
            }
            const Estimate g = NotebookFit(scene.notebook, true).resultValue.value_or(Estimate());
            covered[0] += std::abs(g.value - 9.81) < g.error ? 1.0 / practicals : 0;
            covered[1] += std::abs(g.value - 9.81) < 2 * g.error ? 1.0 / practicals : 0;
        }
        qInfo() << "Within one and two standard errors:" << covered[0] << covered[1];
        const auto threeSigma = [](double share) {
            return 3 * std::sqrt(share * (1 - share) / practicals);
        };
        VERIFY_NEAR(covered[0], withinOne, threeSigma(withinOne));
        VERIFY_NEAR(covered[1], withinTwo, threeSigma(withinTwo));
    }

    void realInstrumentsReplayFromAFile()
    {
        Scene scene = sceneOf("real_instruments=on ruler_resolution=5mm ruler_scatter=2cm seed=7");
        QSet<double> readings;
        for (int trial = 0; trial < 20; ++trial) {
            const double reading = rulerReading(scene, 1).value;
            VERIFY_NEAR(std::remainder(reading, 0.005), 0, 1e-12);
            QCOMPARE(rulerReading(parseScene(formatScene({scene})).scene, 1).value, reading);
            readings << reading;
            scene.notebook.trials << Trial();
        }
        QVERIFY(readings.size() > 5);
        QCOMPARE(rulerReading(sceneOf("seed=7"), 1.23456).value, 1.235);
    }

    void allOfItIsSaved()
    {
        Scene scene{.notebook = notebookOf({{1, 2}})};
        NotebookLayout &layout = scene.notebook.layout;
        const QString own = layout.addOwnColumn("Time for ten", "s");
        layout.addColumn(formulaColumn("time for TEN/10", layout));
        layout.uncertainties = {
            {own, {2.5, true}}, {"period", {.column = own}}, {"length1", {0.001}}};
        layout.repeats = Repeats::Alike;
        layout.spread = Spread::StandardError;
        layout.weighted = false;
        layout.extremeLines = true;
        layout.result = "g = 4pi^2/slope";
        scene.notebook.trials[0].type(own, 20.1);
        scene.notebook.trials[0].type("period", 2.01);
        scene.notebook.shelved["red"] = scene.notebook.trials;
        QVERIFY(parseScene(formatScene({scene})).scene == scene);
        QCOMPARE(columnOf(scene.notebook, layout.columns.last()).title(), "(Time for ten)/10 (s)");

        removeColumn(scene.notebook, 2);
        QCOMPARE(layout.columns, QStringList({"length1", "period"}));
        QVERIFY(parseScene(formatScene({scene})).scene == scene);
    }
};

PENDULA_TEST(UncertaintyTest)
#include "UncertaintyTest.moc"
