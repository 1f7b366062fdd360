#include "tests/support/Reference.h"
#include "tests/support/Setups.h"

using namespace pendula;

/// Against trajectories that were computed in 45-digit arithmetic, from two other derivations.
class ReferenceTest : public QObject
{
    Q_OBJECT

private slots:
    void startsAgree()
    {
        QCOMPARE(references().size(), 12);
        for (const QJsonValue reference : references()) {
            const Setup setup = referenceSetup(reference);
            const Dynamics dynamics(setup.chain);
            // The reference has its zero of potential energy at the pivot.
            VERIFY_NEAR(dynamics.energy(setup.start()) - dynamics.liftEnergy(),
                        reference["energy0"].toDouble(), 1e-12);
            for (int j = 0; j < setup.chain.links; ++j) {
                VERIFY_NEAR(dynamics.accelerations(setup.angle, setup.rate, 0)[j],
                            reference["alpha0"][j].toDouble(), 1e-12);
                VERIFY_NEAR(dynamics.momenta(setup.angle, setup.rate)[j],
                            reference["momenta0"][j].toDouble(), 1e-12);
            }
        }
    }

    void followsTheTrueMotion_data()
    {
        QTest::addColumn<QJsonValue>("reference");
        QTest::addColumn<int>("integrator");
        QTest::addColumn<QString>("stored");
        for (const QJsonValue reference : references()) {
            for (const QString &stored : reference["methods"].toObject().keys()) {
                QTest::addRow("%s %s", qPrintable(reference["name"].toString()), qPrintable(stored))
                    << reference << integratorIndex(stored.section(u'_', 0, 0).toStdString())
                    << stored;
            }
        }
    }

    void followsTheTrueMotion()
    {
        QFETCH(QJsonValue, reference);
        QFETCH(int, integrator);
        QFETCH(QString, stored);
        Setup setup = referenceSetup(reference);
        setup.method = {.integratorIndex = integrator, .guard = false};
        Run run(setup);

        const int samples =
            std::as_const(reference)["name"] == "five_chaotic" ? 3 : 4; // Up to 2 s, or 5 s.
        for (int i = 0; i < samples; ++i) {
            const QJsonValue truth = std::as_const(reference)["samples"][i];
            const QJsonValue own = std::as_const(reference)["methods"][stored][i];
            QCOMPARE(run.advanceTo(truth["t"].toDouble()), StepStatus::Ok);
            for (int j = 0; j < setup.chain.links; ++j) {
                VERIFY_NEAR(run.state().angle[j], truth["theta"][j].toDouble(),
                            std::max(3 * own["theta_error"].toDouble(), 1e-10));
                VERIFY_NEAR(run.state().rate[j], truth["omega"][j].toDouble(),
                            std::max(3 * own["omega_error"].toDouble(), 1e-10));
                VERIFY_NEAR(run.state().angle[j], own["theta"][j].toDouble(), 1e-8);
            }
        }
    }

    void heatIsTheEnergyThatTheTrueMotionLoses()
    {
        for (const QJsonValue reference : references()) {
            Run run(referenceSetup(reference));
            QCOMPARE(run.advanceTo(2), StepStatus::Ok);
            VERIFY_NEAR(run.state().heat,
                        reference["energy0"].toDouble()
                            - reference["samples"][2]["energy"].toDouble(),
                        1e-6);
        }
    }
};

PENDULA_TEST(ReferenceTest)
#include "ReferenceTest.moc"
