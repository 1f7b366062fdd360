#include "tests/support/Program.h"

#include <QTemporaryDir>

class RunTest : public QObject
{
    Q_OBJECT

    const QString m_unit = "run --set length1=1 --set length2=1 --set gravity=9.81 ";

private slots:
    void theColumnsAreThosePromised()
    {
        const Outcome run = cli("run --set perturbation=0.1 --duration 0");
        QCOMPARE(run.rows().size(), 2);
        QCOMPARE(run.rows().first().join(' '),
                 "t_s theta1_rad theta2_rad omega1_rad_s omega2_rad_s x1_m y1_m x2_m y2_m "
                 "kinetic_J potential_J heat_J energy_J "
                 "b_theta1_rad b_theta2_rad b_omega1_rad_s b_omega2_rad_s b_x1_m b_y1_m b_x2_m "
                 "b_y2_m b_kinetic_J b_potential_J b_heat_J b_energy_J");
        QCOMPARE(run.errors, "");
    }

    void endsExactlyAtTheStopTime()
    {
        const Outcome run = cli(m_unit + "--set theta1=90deg --set theta2=0 --set stop=2");
        QCOMPARE(run.rows().size(), 402);
        QCOMPARE(run.rows()[36].first(), "0.175");
        QCOMPARE(run.rows().last().first(), "2");
        VERIFY_NEAR(run.last("theta2_rad"), -1.213002, 1e-6);
        VERIFY_NEAR(run.last("omega2_rad_s"), 3.721563, 1e-6);
        VERIFY_NEAR(run.last("energy_J"), 2 * 9.81, 1e-5);
        QCOMPARE(cli("run --set stop=2 --duration 0.7 --every 0.3").rows().size(), 5);
        QCOMPARE(cli("run --every 5").last("t_s"), 10);
    }

    void samplingAndLocaleChangeNoBit()
    {
        const Outcome fine = cli("run --preset triple-twin --duration 20");
        const Outcome coarse =
            cli("run --preset triple-twin --duration 20 --every 0,0371", {"LC_ALL=de_DE.UTF-8"});
        QCOMPARE(coarse.status, 0);
        QCOMPARE(coarse.rows().last(), fine.rows().last());
    }

    void anglesAreUnwrapped()
    {
        VERIFY_NEAR(cli("run --set links=1 --set gravity=0 --set theta1=0 --set omega1=3")
                        .last("theta1_rad"),
                    30, 1e-10);
    }

    void badInputExitsWithTwoAndNamesTheCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("") << "command is needed";
        QTest::newRow("walk") << "not a command";
        QTest::newRow("run --set mass1=0")
            << R"("mass1" and "rod_mass1" must add up to 0.001 kg or more)";
        QTest::newRow("run --set length1=1,000") << "ambiguous";
        QTest::newRow("run --preset quad") << "butterfly, double";
        QTest::newRow("run --duration -1") << "--duration";
        QTest::newRow("run --every 0") << "--every";
        QTest::newRow("run --fast") << "fast";
        QTest::newRow("run missing.pendula") << "Cannot open missing.pendula";
        QTest::newRow("run a.pendula --preset single") << "not both";
    }

    void badInputExitsWithTwoAndNamesTheCause()
    {
        QFETCH(QString, cause);
        const Outcome run = cli(QTest::currentDataTag());
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "");
        VERIFY_CONTAINS(run.errors, cause);
    }

    void aRunThatBlowsUpExitsWithOneAndWritesNoNan()
    {
        const QString blowUp =
            "run --set integrator=euler --set step=0.05 --set length1=0.1 --set length2=0.1";
        const Outcome run = cli(blowUp);
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "Choose another integrator");
        QVERIFY(run.rows().size() > 10 && !run.output.contains("nan")
                && !run.output.contains("inf"));

        const QTemporaryDir folder;
        QCOMPARE(cli(blowUp + " -o " + folder.filePath("a.csv")).status, 1);
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void listsParametersHelpAndVersion()
    {
        const QString table = cli("parameters").output.simplified();
        VERIFY_CONTAINS(table, "length2 m 0.01 to 100 m 1.80 m b.length2");
        VERIFY_CONTAINS(table, "triple-twin");
        VERIFY_CONTAINS(cli("--help").output, "Examples");
        VERIFY_CONTAINS(cli("run --help").output, "--every");
        QCOMPARE(cli("--version").output, "pendula-cli " PENDULA_VERSION "\n");
    }
};

PENDULA_TEST(RunTest)
#include "RunTest.moc"
