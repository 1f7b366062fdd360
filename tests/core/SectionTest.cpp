#include "core/Kinematics.h"
#include "core/chaos/SectionOrbits.h"
#include "tests/support/Reference.h"
#include "tests/support/Setups.h"

using namespace pendula;

class SectionTest : public QObject
{
    Q_OBJECT

    static std::vector<Run> crossingsOf(const Setup &setup, double seconds, double stride)
    {
        std::vector<Run> crossings;
        Simulation simulation({setup});
        while (simulation.time() < seconds
               && !visitSectionCrossings(simulation, std::min(seconds, simulation.time() + stride),
                                         [&](const Simulation &crossing) {
                                             crossings.push_back(crossing.run(pendulumA));
                                         })) {
        }
        return crossings;
    }

    static Setup fineSetupFrom(const State &start)
    {
        return {.method = fineRun({}).method(), .angle = start.angle, .rate = start.rate};
    }

private slots:
    void startsLieOnTheSectionWithItsEnergy()
    {
        for (const double energy : {1e-6, 5.0, 60.0, 2000.0}) {
            const PoincareSection section(Chain(), energy);
            const std::vector<State> starts = section.spreadStarts(48);
            QCOMPARE(starts.size(), 48);
            for (const State &start : starts) {
                QVERIFY(start.angle[0] == 0 && start.rate[0] > 0);
                VERIFY_NEAR(section.dynamics().energy(start), energy, 1e-12 * energy);
            }
        }
        QVERIFY(PoincareSection(Chain(), 0).spreadStarts(48).empty());
    }

    void aPointGivesItsStartUnlessTheEnergyForbidsIt()
    {
        const PoincareSection section(Chain(), 20);
        const SectionPoint back = sectionPointOf(section.dynamics(), *section.startAt({0.5, -3}));
        VERIFY_NEAR(back.angle, 0.5, 1e-15);
        VERIFY_NEAR(back.momentum, -3, 1e-13);

        // All the energy lifts the lower bob, or all of it moves that bob.
        VERIFY_NEAR(section.widestAngle(), std::acos(1 - 20 / (9.8 * 1.8)), 1e-14);
        VERIFY_NEAR(section.largestMomentum(0), 1.8 * std::sqrt(2 * 20), 1e-13);
        QVERIFY(!section.startAt({0, 11.4}) && !section.startAt({1.8, 0}));
    }

    void crossingsKeepTheirEnergyAndNoneIsMissed()
    {
        const Setup setup = fineSetupFrom(Setup().start());
        const std::vector<Run> crossings = crossingsOf(setup, 100, 0.73);
        for (const Run &crossing : crossings) {
            VERIFY_NEAR(wrapAngle(crossing.state().angle[0]), 0, 1e-11);
            QVERIFY(crossing.state().rate[0] > 0);
            VERIFY_NEAR(crossing.energyError(crossing.state()), 0, 1e-11);
        }

        Run run(setup);
        const auto turns = [&] { return std::floor(run.state().angle[0] / (2 * pi)); };
        std::size_t rises = 0;
        for (int tick = 1; tick <= 50'000; ++tick) {
            const double before = turns();
            QCOMPARE(run.advanceTo(tickTime(tick, 0.002)), StepStatus::Ok);
            rises += turns() > before;
        }
        QVERIFY(rises > 10);
        QCOMPARE(crossings.size(), rises);
    }

    void aNormalModeCrossesOnceAPeriod()
    {
        const QJsonValue mode = references("normal_modes").at(0)["modes"][0];
        const double period = 1 / mode["hertz"].toDouble();
        const std::vector<Run> crossings =
            crossingsOf({.angle = {1e-5, 1e-5 * mode["shape"][1].toDouble()}}, 10 * period, 1);
        QCOMPARE(crossings.size(), 10);
        for (int index = 0; index < 10; ++index)
            VERIFY_NEAR(crossings[index].time(), (index + 0.75) * period, 1e-6);
    }

    void orbitsHaveThePointsOfTheScalarPath()
    {
        for (const double energy : {5.0, 150.0}) {
            const PoincareSection section(Chain(), energy);
            constexpr int count = Swarm::lanes + 2;
            SectionOrbits orbits(section, count);
            orbits.advance([&] { return orbits.orbits().back().size() > 30; });
            const std::vector<State> starts = section.spreadStarts(count);
            for (int orbit = 0; orbit < count; ++orbit) {
                const std::vector<Run> scalar = crossingsOf(fineSetupFrom(starts[orbit]), 6, 6);
                QVERIFY(!scalar.empty() && orbits.orbits()[orbit].size() >= scalar.size());
                for (std::size_t index = 0; index < scalar.size(); ++index) {
                    const SectionPoint point = orbits.orbits()[orbit][index];
                    const SectionPoint truth =
                        sectionPointOf(section.dynamics(), scalar[index].state());
                    VERIFY_NEAR(wrapAngle(point.angle - truth.angle), 0, 1e-6);
                    VERIFY_NEAR(point.momentum, truth.momentum, 1e-5);
                }
            }
        }
    }

    void aRegularOrbitKeepsItsEnergyToTheEnd()
    {
        // A point holds no ω₁, so the section's energy is assumed in carrying on from it. That
        // leads to the next point only if the orbit still has that energy.
        const PoincareSection section({.damping = 3}, 5);
        SectionOrbits orbits(section, 4);
        orbits.advance();
        QVERIFY(orbits.isFinished() && orbits.failures() == 0);
        for (const SectionOrbit &orbit : orbits.orbits()) {
            QVERIFY(orbit.size() > 200);
            const State start = *section.startAt(orbit[orbit.size() - 2]);
            const State next = crossingsOf(fineSetupFrom(start), 10, 10).at(1).state();
            VERIFY_NEAR(orbit.back().angle, next.angle[1], 1e-6);
            VERIFY_NEAR(orbit.back().momentum, sectionPointOf(section.dynamics(), next).momentum,
                        1e-6);
        }
    }

    void anAddedOrbitIsTheSameWheneverItJoins()
    {
        const PoincareSection section(Chain(), 80);
        SectionOrbits alone(section, 0);
        SectionOrbits joined(section, 3);
        joined.advance([&] { return joined.orbits().front().size() > 10; });
        for (SectionOrbits *orbits : {&alone, &joined}) {
            orbits->add(*section.startAt({1, 2}));
            orbits->advance();
        }
        QVERIFY(alone.orbits().back().size() > 100);
        QVERIFY(alone.orbits().back() == joined.orbits().back());
    }
};

PENDULA_TEST(SectionTest)
#include "SectionTest.moc"
