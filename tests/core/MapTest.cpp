#include "core/chaos/Map.h"
#include "core/chaos/Twins.h"
#include "tests/support/Setups.h"
#include "tests/support/Test.h"

using namespace pendula;

class MapTest : public QObject
{
    Q_OBJECT

    static std::vector<Cell> cellsOf(const MapRequest &request)
    {
        std::vector<Cell> cells;
        cells.reserve(std::size_t(request.size) * request.size);
        for (int index = 0; index < request.size * request.size; ++index)
            cells.push_back({index % request.size, index / request.size});
        return cells;
    }

    /// NaN for a cell that was not done.
    static std::vector<double> valuesOf(const MapRequest &request, const std::vector<Cell> &cells,
                                        const Stop &stop = neverStop)
    {
        std::vector<double> values(cells.size(), NAN);
        std::size_t taken = 0;
        computeCells(
            request, cells, [&] { return taken++; },
            [&](std::size_t place, double value) { values[place] = value; }, stop);
        return values;
    }

    /// Of a cell that starts at these angles.
    static double valueAt(MapRequest request, double theta1, double theta2)
    {
        request.size = 1;
        request.theta1 = {theta1 - 0.5, theta1 + 0.5};
        request.theta2 = {theta2 - 0.5, theta2 + 0.5};
        return valuesOf(request, {{0, 0}}).front();
    }

    /// The end of the first millisecond in which the scalar path passes the top.
    static double scalarFlip(const Setup &setup, double duration)
    {
        Run run = fineRun(setup, 0.001);
        for (int tick = 1; tick <= duration * 1000; ++tick) {
            if (run.advanceTo(tickTime(tick, 0.001)) != StepStatus::Ok)
                return NAN;
            if (std::ranges::any_of(run.state().angle, [](double a) { return std::abs(a) > pi; }))
                return run.time();
        }
        return neverFlips;
    }

private slots:
    void noCellFlipsWithoutTheEnergyForIt()
    {
        for (const double tolerance : {1e-3, 1e-6, 1e-9}) {
            const MapRequest request{
                .setup = unitChain({0, 0}), .size = 64, .duration = 30, .tolerance = tolerance};
            const std::vector<Cell> cells = cellsOf(request);
            const std::vector<double> values = valuesOf(request, cells);
            for (std::size_t place = 0; place < cells.size(); ++place) {
                const PerLink angle = request.setupOf(cells[place]).angle;
                if (2 * std::cos(angle[0]) + std::cos(angle[1]) > 1)
                    QCOMPARE(values[place], neverFlips);
            }
            QVERIFY(std::ranges::count(values, neverFlips) < std::ssize(values) / 2);
            QCOMPARE(std::ranges::count(values, failedCell), 0);
        }
    }

    void aStartWithBarelyTheEnergyFlips()
    {
        // The lower rod is 8.5 mJ short of the top, and has 45 mJ of motion.
        MapRequest request{
            .setup = unitChain({0, 0}), .size = 1, .theta1 = {-1, 1}, .theta2 = {3, 3.2}};
        request.setup.rate[1] = 0.3;
        const double scalar = scalarFlip(request.setupOf({0, 0}), 1);
        QVERIFY(scalar < 1);
        VERIFY_NEAR(valuesOf(request, {{0, 0}}).front(), scalar - 0.0005, 0.0005);
    }

    void mapsAreSymmetricThroughTheOrigin()
    {
        for (const auto measure : {MapMeasure::Flip, MapMeasure::Lyapunov, MapMeasure::Angle}) {
            const MapRequest request{.setup = unitChain({0, 0}), .measure = measure, .size = 24};
            const std::vector<double> values = valuesOf(request, cellsOf(request));
            const double sign = measure == MapMeasure::Angle ? -1 : 1;
            for (std::size_t place = 0; place < values.size(); ++place)
                QCOMPARE(values[place], sign * values[values.size() - 1 - place]);
        }
    }

    void flipTimesAreThoseOfTheScalarPath()
    {
        for (const int links : {2, 3}) {
            const MapRequest request{.setup = {.chain = {.links = links}},
                                     .size = links == 2 ? 12 : 6,
                                     .theta1 = {0, pi},
                                     .duration = 4};
            int flips = 0;
            for (const Cell cell : cellsOf(request)) {
                const double value = valuesOf(request, {cell}).front();
                const double scalar = scalarFlip(request.setupOf(cell), request.duration);
                if (scalar == neverFlips) {
                    QCOMPARE(value, neverFlips);
                    continue;
                }
                VERIFY_NEAR(value, scalar - 0.0005, 0.0005);
                ++flips;
            }
            QVERIFY(flips > 10);
        }
    }

    void aStraightSpinFlipsAfterHalfATurn()
    {
        const MapRequest spin{.setup = {.chain = {.gravity = 0}, .rate = {-2, -2}}};
        VERIFY_NEAR(valueAt(spin, 1, 1), (pi + 1) / 2, 1e-8);
        VERIFY_NEAR(valueAt(spin, 1 + 2 * pi, 1 - 4 * pi), (pi + 1) / 2, 1e-8);
    }

    void aFlipThatTurnsBackWithinAStepCounts()
    {
        // The lower rod is thrown just over the top, and the falling upper rod pulls it back.
        const MapRequest request{.setup = {.angle = {-2, pi - 1e-5}, .rate = {0, 0.01}},
                                 .duration = 0.03};
        const double scalar = scalarFlip(request.setup, request.duration);
        QVERIFY(scalar < request.duration);
        QVERIFY(std::abs(fineStateAt(request.setup, request.duration).angle[1]) < pi);
        VERIFY_NEAR(valueAt(request, -2, pi - 1e-5), scalar - 0.0005, 0.0005);
    }

    void finalAnglesAreThoseOfTheScalarPath()
    {
        for (int links = 2; links <= maxLinks; ++links) {
            const MapRequest request{
                .setup = {.chain = {.links = links, .damping = 0.1}, .rate = {1, -2}},
                .measure = MapMeasure::Angle,
                .size = 4,
                .theta1 = {0, 9},
                .theta2 = {-2, 1},
                .duration = 1.5,
                .tolerance = 1e-12};
            for (const Cell cell : cellsOf(request))
                VERIFY_NEAR(valuesOf(request, {cell}).front(),
                            fineStateAt(request.setupOf(cell), 1.5, 0.001).angle[links - 1], 1e-8);
        }
    }

    void anExponentIsTheGrowthOfANudge()
    {
        const MapRequest request{.measure = MapMeasure::Lyapunov, .size = 5, .duration = 6};
        const double rateUnit = std::sqrt(9.8 / 3.8);
        for (const Cell cell : cellsOf(request)) {
            constexpr double nudge = 1e-9;
            Setup setup = request.setupOf(cell);
            const State plain = fineStateAt(setup, request.duration);
            setup.angle[0] += nudge;
            const State nudged = fineStateAt(setup, request.duration);
            double distance = 0;
            for (int j = 0; j < 2; ++j)
                distance = std::hypot(distance, nudged.angle[j] - plain.angle[j],
                                      (nudged.rate[j] - plain.rate[j]) / rateUnit);
            VERIFY_NEAR(valuesOf(request, {cell}).front(),
                        std::log(distance / nudge) / request.duration, 1e-3);
        }
    }

    void aCellDoesNotDependOnItsCompany()
    {
        for (const auto measure : {MapMeasure::Flip, MapMeasure::Lyapunov, MapMeasure::Angle}) {
            const MapRequest request{.measure = measure, .size = 7, .duration = 30};
            const std::vector<Cell> cells = cellsOf(request);
            const std::vector<double> together = valuesOf(request, cells);
            for (std::size_t place = 0; place < cells.size(); ++place)
                QVERIFY(valuesOf(request, {cells[place]}).front() == together[place]);
        }
    }

    void aStiffCellIsRightOrFailed_data()
    {
        QTest::addColumn<Chain>("chain");
        QTest::addColumn<double>("duration");
        QTest::newRow("heavy under light") << Chain{.mass = {0.01, 100}} << 0.6;
        QTest::newRow("short under long") << Chain{.length = {100, 0.01}} << 0.2;
        QTest::newRow("tiny on a giant planet")
            << Chain{.length = {0.01, 0.01}, .gravity = 300} << 0.03;
        QTest::newRow("in treacle") << Chain{.length = {0.3, 0.3}, .damping = 1000} << 0.3;
    }

    void aStiffCellIsRightOrFailed()
    {
        QFETCH(Chain, chain);
        QFETCH(double, duration);
        const MapRequest request{.setup = {chain, {integratorIndex("dop853"), 1e-5}},
                                 .measure = MapMeasure::Angle,
                                 .size = 3,
                                 .theta1 = {0.1, 3},
                                 .duration = duration};
        int followed = 0;
        for (const Cell cell : cellsOf(request)) {
            const double value = valuesOf(request, {cell}).front();
            if (value == failedCell)
                continue;
            Run guarded(request.setupOf(cell));
            QCOMPARE(guarded.advanceTo(duration), StepStatus::Ok);
            VERIFY_NEAR(value, guarded.state().angle[1], 1e-4);
            ++followed;
        }
        QVERIFY(followed > 0);
    }

    void aHopelessMapFailsSoon()
    {
        // A cell that gets nowhere earns no attempts, and so has only its reserve. A swarm works on
        // eight cells or more at once, and asks whether to stop after each 64 attempts.
        constexpr double reserves = 64.0 / Twins::pairs * Swarm::mostCredit;
        for (const auto measure : {MapMeasure::Flip, MapMeasure::Lyapunov, MapMeasure::Angle}) {
            const MapRequest request{hopelesslyStiff(), measure, 8, {2, 3}, {}, 1e6};
            int attempts = 0;
            const auto hasWorkedTooLong = [&] { return (attempts += 64) > 1.1 * reserves; };
            const std::vector<double> values =
                valuesOf(request, cellsOf(request), hasWorkedTooLong);
            QCOMPARE(std::ranges::count(values, failedCell), 64);
            QVERIFY(attempts >= Swarm::mostCredit);
        }
    }

    void stopsInTheMiddleOfACell()
    {
        int asked = 0;
        const MapRequest endless{.measure = MapMeasure::Angle, .size = 2, .duration = 1e6};
        QVERIFY(std::isnan(valuesOf(endless, {{0, 0}}, [&] { return ++asked == 3; }).front()));
        QCOMPARE(asked, 3);
    }
};

PENDULA_TEST(MapTest)
#include "MapTest.moc"
