#include "core/chaos/Swarm.h"
#include "tests/support/Reference.h"
#include "tests/support/Setups.h"

using namespace pendula;

class SwarmTest : public QObject
{
    Q_OBJECT

    static Swarm swarmOf(const SwarmSettings &settings, const State &start)
    {
        Swarm swarm{};
        for (int lane = 0; lane < Swarm::lanes; ++lane)
            swarm.launch(lane, settings, start);
        return swarm;
    }

    /// Gives the number of attempts.
    static int moveTo(Swarm &swarm, SwarmSettings settings, double time)
    {
        settings.end = time;
        int attempts = 1;
        while (attemptStep(settings, swarm, swarm).stopped != LaneReport::all)
            ++attempts;
        return attempts;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("target");
        for (const std::string &target : vectorTargets())
            QTest::newRow(target.c_str()) << QString::fromStdString(target);
    }

    void init()
    {
        QFETCH_GLOBAL(QString, target);
        useVectorTarget(target.toStdString());
        QCOMPARE(vectorTargets().front(), target.toStdString());
    }

    void followsTheTrueMotion()
    {
        for (const QJsonValue reference : references()) {
            const Setup setup = referenceSetup(reference);
            const SwarmSettings settings(setup.chain, 1e-13);
            Swarm swarm = swarmOf(settings, setup.start());
            for (int sample = 0; sample < 3; ++sample) { // Up to 2 s.
                const QJsonValue truth = reference["samples"][sample];
                moveTo(swarm, settings, truth["t"].toDouble());
                for (int j = 0; j < setup.chain.links; ++j) {
                    VERIFY_NEAR(swarm.link[j].angle.back(), truth["theta"][j].toDouble(), 1e-9);
                    VERIFY_NEAR(swarm.link[j].rate.back(), truth["omega"][j].toDouble(), 1e-8);
                }
            }
        }
    }

    void everyLaneAgreesWithTheScalarPath()
    {
        std::mt19937_64 random(1);
        for (int links = 1; links <= maxLinks; ++links) {
            const Chain chain{.links = links, .damping = links % 2 * 0.3};
            const SwarmSettings settings(chain, 1e-13);
            Swarm swarm{};
            std::vector<Setup> setups;
            for (int lane = 0; lane < Swarm::lanes; ++lane) {
                setups.push_back(randomSliderSetup(random, links));
                setups.back().chain = chain;
                swarm.launch(lane, settings, setups.back().start());
            }
            moveTo(swarm, settings, 0.25);
            for (int lane = 0; lane < Swarm::lanes; ++lane) {
                const State scalar = fineStateAt(setups[lane], 0.25, 0.0005);
                for (int j = 0; j < links; ++j) {
                    VERIFY_NEAR(swarm.link[j].angle[lane], scalar.angle[j], 1e-9);
                    VERIFY_NEAR(swarm.link[j].sin[lane], std::sin(scalar.angle[j]), 1e-9);
                    VERIFY_NEAR(swarm.link[j].cos[lane], std::cos(scalar.angle[j]), 1e-9);
                    VERIFY_NEAR(swarm.link[j].rate[lane], scalar.rate[j], 1e-7);
                }
            }
        }
    }

    void singleRodsOnTheirSeriesAgreeWithTheScalarPath()
    {
        std::mt19937_64 random(2);
        std::uniform_real_distribution<double> share(0, 1);
        SwarmSettings settings({.links = 1}, 1e-12);
        Swarm swarm{};
        std::vector<Setup> setups;
        for (int lane = 0; lane < Swarm::lanes; ++lane) {
            Setup &setup = setups.emplace_back(randomSliderSetup(random, 1));
            setup.rate[0] = lane % 4 == 0 ? 60 * share(random) : 0;
            setup.chain.jointDamping[0] = lane % 2 * share(random);
            setup.chain.drive = {.kind = DriveKind::Torque,
                                 .frequency = 3 * share(random),
                                 .torque = 5 * share(random)};
            settings.giveOwnChain(lane, setup.chain);
            swarm.launch(lane, settings, setup.start());
        }
        moveTo(swarm, settings, 1);
        for (int lane = 0; lane < Swarm::lanes; ++lane) {
            const State scalar = fineStateAt(setups[lane], 1, 0.0005);
            VERIFY_NEAR(swarm.link[0].angle[lane], scalar.angle[0], 1e-9);
            VERIFY_NEAR(swarm.link[0].sin[lane], std::sin(scalar.angle[0]), 1e-9);
            VERIFY_NEAR(swarm.link[0].rate[lane], scalar.rate[0], 1e-8);
            VERIFY_NEAR(swarm.drive.cos[lane], std::cos(scalar.phase), 1e-10);
        }
    }

    void aSeriesThatOverflowsFailsItsLaneAlone()
    {
        SwarmSettings settings({.links = 1}, 1e-9);
        settings.giveOwnChain(0, {.links = 1});
        Swarm swarm = swarmOf(settings, {.angle = {1}});
        swarm.launch(1, settings, {.rate = {1e200}});
        swarm.launch(2, settings, {.rate = {1e6}});
        QVERIFY(moveTo(swarm, settings, 10) < 2 * Swarm::mostCredit);
        QVERIFY(swarm.hasFailed(1) && swarm.hasFailed(2) && swarm.failures() == 2);
    }

    void noLaneAffectsAnother()
    {
        const Setup setup;
        const SwarmSettings settings(setup.chain, 1e-9);
        Swarm alike = swarmOf(settings, setup.start());
        moveTo(alike, settings, 30);
        for (const int lane : {0, 5, Swarm::lanes - 1}) {
            Swarm mixed = swarmOf(settings, {.angle = {1, -2}, .rate = {9, 0}});
            mixed.launch(1, settings, {.rate = {1e200, 0}});
            mixed.launch(lane, settings, setup.start());
            moveTo(mixed, settings, 30);
            QVERIFY(mixed.state(lane, 2) == alike.state(0, 2));
            QVERIFY(mixed.hasFailed(1) && mixed.failures() == 1);
        }
    }

    void aSwingBelowTheToleranceDoesNotGrow()
    {
        const SwarmSettings settings({.links = 5}, 1e-3);
        Swarm swarm = swarmOf(settings, {.angle = {1e-8, -1e-8, 1e-8, -1e-8, 1e-8}});
        const double energy = settings.dynamics.energy(swarm.state(0, 5));
        moveTo(swarm, settings, 100);
        QVERIFY(settings.dynamics.energy(swarm.state(0, 5)) < 1.01 * energy);
    }

    void aHopelessLaneFailsSoon()
    {
        const Setup setup = hopelesslyStiff();
        const SwarmSettings settings(setup.chain, 1e-9);
        Swarm swarm = swarmOf(settings, setup.start());
        QVERIFY(moveTo(swarm, settings, 1e6) < 2 * Swarm::mostCredit);
        QCOMPARE(swarm.failures(), Swarm::lanes);
    }

    void cleanup() { useVectorTarget({}); }
};

PENDULA_TEST(SwarmTest)
#include "SwarmTest.moc"
