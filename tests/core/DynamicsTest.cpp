#include "core/Kinematics.h"
#include "core/SinCos.h"
#include "tests/support/Setups.h"
#include "tests/support/Test.h"

using namespace pendula;

class DynamicsTest : public QObject
{
    Q_OBJECT

    using Matrix3 = std::array<std::array<double, 3>, 3>;

    static double determinant(const Matrix3 &m)
    {
        return m[0][0] * (m[1][1] * m[2][2] - m[1][2] * m[2][1])
               - m[0][1] * (m[1][0] * m[2][2] - m[1][2] * m[2][0])
               + m[0][2] * (m[1][0] * m[2][1] - m[1][1] * m[2][0]);
    }

private slots:
    void sinCosAgreesWithTheCLibrary()
    {
        for (int i = -100'000; i <= 100'000; ++i) {
            const double angle = i * 0.01003;
            VERIFY_NEAR(sinCos(angle).sin, std::sin(angle), 3e-16);
            VERIFY_NEAR(sinCos(angle).cos, std::cos(angle), 3e-16);
        }
    }

    void doubleMatchesTheClosedForm()
    {
        std::mt19937_64 random(2);
        for (int trial = 0; trial < 500; ++trial) {
            Setup setup = randomSliderSetup(random, 2);
            setup.chain.damping = 0;
            const auto [m1, m2, m3, m4, m5] = setup.chain.mass;
            const auto [l1, l2, l3, l4, l5] = setup.chain.length;
            const auto [t1, t2, t3, t4, t5] = setup.angle;
            const auto [w1, w2, w3, w4, w5] = setup.rate;
            const double g = setup.chain.gravity;

            const double shared = 2 * m1 + m2 - m2 * std::cos(2 * t1 - 2 * t2);
            const double first =
                (-g * (2 * m1 + m2) * std::sin(t1) - m2 * g * std::sin(t1 - 2 * t2)
                 - 2 * std::sin(t1 - t2) * m2 * (w2 * w2 * l2 + w1 * w1 * l1 * std::cos(t1 - t2)))
                / (l1 * shared);
            const double second = 2 * std::sin(t1 - t2)
                                  * (w1 * w1 * l1 * (m1 + m2) + g * (m1 + m2) * std::cos(t1)
                                     + w2 * w2 * l2 * m2 * std::cos(t1 - t2))
                                  / (l2 * shared);

            const PerLink actual = Dynamics(setup.chain).accelerations(setup.angle, setup.rate, 0);
            VERIFY_NEAR(actual[0], first, 1e-10 * (1 + std::abs(first)));
            VERIFY_NEAR(actual[1], second, 1e-10 * (1 + std::abs(second)));
        }
    }

    void tripleMatchesCramersRule()
    {
        std::mt19937_64 random(3);
        for (int trial = 0; trial < 500; ++trial) {
            const Setup setup = randomSliderSetup(random, 3);
            const auto [m1, m2, m3, m4, m5] = setup.chain.mass;
            const auto [l1, l2, l3, l4, l5] = setup.chain.length;
            const auto [t1, t2, t3, t4, t5] = setup.angle;
            const auto [w1, w2, w3, w4, w5] = setup.rate;
            const double g = setup.chain.gravity;
            const double b = setup.chain.damping;

            // Each of Lagrange's equations, divided by its rod's length.
            const Matrix3 left{
                {{(m1 + m2 + m3) * l1, (m2 + m3) * l2 * std::cos(t1 - t2),
                  m3 * l3 * std::cos(t1 - t3)},
                 {(m2 + m3) * l1 * std::cos(t1 - t2), (m2 + m3) * l2, m3 * l3 * std::cos(t2 - t3)},
                 {m3 * l1 * std::cos(t1 - t3), m3 * l2 * std::cos(t2 - t3), m3 * l3}}};
            const std::array right{
                -(m2 + m3) * l2 * w2 * w2 * std::sin(t1 - t2)
                    - m3 * l3 * w3 * w3 * std::sin(t1 - t3) - (m1 + m2 + m3) * g * std::sin(t1)
                    - b * w1 / l1,
                (m2 + m3) * l1 * w1 * w1 * std::sin(t1 - t2) - m3 * l3 * w3 * w3 * std::sin(t2 - t3)
                    - (m2 + m3) * g * std::sin(t2) - b * w2 / l2,
                m3 * l1 * w1 * w1 * std::sin(t1 - t3) + m3 * l2 * w2 * w2 * std::sin(t2 - t3)
                    - m3 * g * std::sin(t3) - b * w3 / l3};

            const PerLink actual = Dynamics(setup.chain).accelerations(setup.angle, setup.rate, 0);
            for (int column = 0; column < 3; ++column) {
                Matrix3 replaced = left;
                for (int row = 0; row < 3; ++row)
                    replaced[row][column] = right[row];
                const double expected = determinant(replaced) / determinant(left);
                VERIFY_NEAR(actual[column], expected, 1e-9 * (1 + std::abs(expected)));
            }
        }
    }

    void kineticEnergyIsThatOfTheBobs()
    {
        std::mt19937_64 random(5);
        for (int trial = 0; trial < 100; ++trial) {
            const Setup setup = randomSliderSetup(random, 1 + trial % maxLinks);
            double expected = 0;
            for (int j = 0; j < setup.chain.links; ++j)
                expected += setup.chain.mass[j]
                            * std::pow(bobMotion(setup.chain, setup.start(), j).speed(), 2) / 2;
            VERIFY_NEAR(Dynamics(setup.chain).kineticEnergy(setup.start()), expected,
                        1e-11 * expected);
        }
    }

    void aTinySwingKeepsItsPotentialEnergy()
    {
        const Dynamics dynamics(unitChain({0}).chain);
        VERIFY_NEAR(dynamics.potentialEnergy({.angle = {1e-10}}), 9.81 * 1e-20 / 2, 1e-33);
    }

    void positiveAnglesLieTowardsPositiveX()
    {
        const Setup setup = unitChain({30});
        VERIFY_NEAR(tipMotion(setup.chain, setup.start()).x, 0.5, 1e-15);
        VERIFY_NEAR(tipMotion(setup.chain, setup.start()).y, -std::sqrt(0.75), 1e-15);
    }
};

PENDULA_TEST(DynamicsTest)
#include "DynamicsTest.moc"
