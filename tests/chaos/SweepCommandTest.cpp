#include "tests/support/Program.h"

#include <QImage>
#include <QJsonDocument>
#include <QTemporaryDir>

/// The expected values are from closed forms, or from SciPy and a separate RK4.
class SweepCommandTest : public QObject
{
    Q_OBJECT

    static constexpr double pi = 3.14159265358979323846;
    static constexpr const char *taylor =
        "gravity=9*pi^2 damping=1.5*pi theta1=-90deg drive=torque drive_frequency=1";

    /// Of one link of 1 m and 1 kg.
    static Outcome single(const QString &command, const QString &settings)
    {
        return cli(command + QString(" links=1 length1=1 " + settings).replace(" ", " --set "));
    }

    /// The elliptic integral, by the midpoint rule, which is exact to round-off for it.
    static double exactPeriod(double amplitude)
    {
        constexpr int parts = 400;
        double sum = 0;
        for (int part = 0; part < parts; ++part)
            sum += 1
                   / std::sqrt(
                       1
                       - std::pow(std::sin(amplitude / 2) * std::sin((part + 0.5) * pi / 2 / parts),
                                  2));
        return 2 * pi / std::sqrt(9.8) * sum / parts;
    }

    static Outcome cascade(double gamma, const QString &options)
    {
        return single(QString("sweep --points 1 --vary drive_torque=%1*9*pi^2:0 ").arg(gamma)
                          + options,
                      taylor);
    }

private slots:
    void theResonanceCurve()
    {
        for (const char *times : {"", " --settle 100.3 --duration 21.7"}) {
            const auto rows =
                single(
                    QString("sweep --vary drive_frequency=0.3:0.7 --points 3 --measure amplitude")
                        + times,
                    "theta1=0 damping=0.5 drive=torque drive_torque=0.1")
                    .rows();
            QCOMPARE(rows[0].join(','), "drive_frequency,value,lag_rad,status");
            const QList<std::array<double, 3>> known{
                {0.3, 0.015829, 0.1497}, {0.5, 0.063589, 1.6182}, {0.7, 0.010210, 2.9151}};
            for (int point = 0; point < 3; ++point) {
                QCOMPARE(rows[point + 1][0].toDouble(), known[point][0]);
                VERIFY_NEAR(rows[point + 1][1].toDouble(), known[point][1], 1e-6);
                VERIFY_NEAR(rows[point + 1][2].toDouble(), known[point][2], 1e-4);
                QCOMPARE(rows[point + 1][3], "ok");
            }
        }
    }

    void thePeriodDoubles()
    {
        for (const auto &[gamma, period] :
             {std::pair{1.06, 1}, {1.078, 2}, {1.081, 4}, {1.0826, 8}, {1.13, 3}}) {
            const auto rows = cascade(gamma, "--measure strobe").rows();
            QCOMPARE(rows[0].join(','), "drive_torque,theta_rad,omega_rad_s,status");
            QSet<qint64> rates;
            for (const QByteArrayList &row : rows.mid(1))
                rates << qRound64(1e4 * row[2].toDouble());
            QCOMPARE(rates.size(), period);
            QCOMPARE(rows.last()[3], "ok");
        }
        QCOMPARE(cascade(1.105, "--measure strobe").rows().last()[3], "unsettled");
        VERIFY_NEAR(cascade(1.105, "--measure lyapunov --duration 5000").last("value"), 0.72, 0.02);
    }

    void repeatsThatArePassedOverStayInStepWithTheRun()
    {
        for (const int settle : {0, 297, 298}) {
            const auto rows =
                cascade(1.078, QString("--measure strobe --duration 3 --settle %1").arg(settle))
                    .rows();
            QCOMPARE(rows.size(), 4);
            const Outcome run =
                single(QString("section --duration %1").arg(settle + 3),
                       QString(taylor) + " integrator=dop853 drive_torque=1.078*9*pi^2");
            QCOMPARE(run.rows().size(), settle + 5);
            VERIFY_NEAR(rows[3][2].toDouble(), run.last("omega1_rad_s"), 1e-7);
            QCOMPARE(rows[3][3], settle == 0 ? "unsettled" : "ok");
        }
        auto rows = cascade(1.078, "--measure strobe --duration 2").rows().mid(1);
        std::ranges::sort(rows, {}, [](const QByteArrayList &row) { return row[1].toDouble(); });
        VERIFY_NEAR(rows[0][1].toDouble(), -0.41509, 1e-5);
        VERIFY_NEAR(rows[0][2].toDouble(), 18.95824, 1e-5);
        VERIFY_NEAR(rows[1][1].toDouble(), -0.10333, 1e-5);
        VERIFY_NEAR(rows[1][2].toDouble(), 17.86679, 1e-5);
    }

    void thePeriodIsTheExactOne()
    {
        const auto rows =
            single("sweep --vary theta1=0:170deg --points 18 --measure period", "gravity=9.8")
                .rows();
        QCOMPARE(rows[1].join(','), "0,,no_period");
        for (const QByteArrayList &row : rows.mid(2))
            VERIFY_NEAR(row[1].toDouble(), exactPeriod(row[0].toDouble()), 1e-7);
    }

    void oneLinkIsNotChaoticWithoutADrive()
    {
        for (const QByteArrayList &row :
             single("sweep --vary theta1=10deg:179deg --points 5 --measure lyapunov", "damping=0")
                 .rows()
                 .mid(1))
            VERIFY_NEAR(row[1].toDouble(), 0, 1e-3);
    }

    void aTinySwingThatIsGrowingIsNotTakenForRest()
    {
        // By Mathieu's equation it grows as exp(A Ω² t / 4 L ω₀).
        const auto amplitude = [](int settle) {
            return single(QString("sweep --vary theta1=1e-14:0 --points 1 --measure amplitude "
                                  "--duration 4 --settle %1")
                              .arg(settle),
                          "drive=vertical drive_stroke=0.03 drive_frequency=0.9965");
        };
        const double rate = 0.03 * std::pow(2 * pi * 0.9965, 2) / 4 / std::sqrt(9.8);
        VERIFY_NEAR(std::log(amplitude(130).last("value") / amplitude(100).last("value")),
                    30 * rate, 0.1);
        QCOMPARE(amplitude(100).rows().last().last(), "unsettled");
    }

    void whatFailsOrHasNotSettledIsMarked()
    {
        const Outcome stiff =
            single("sweep --vary damping=0.001:1000 --points 2 --measure amplitude",
                   "length1=0.01 mass1=0.001 theta1=0 drive=sideways drive_stroke=0.001");
        QCOMPARE(stiff.rows().last().join(','), "1000,,,failed");
        VERIFY_CONTAINS(stiff.errors, "Too stiff");
        const Outcome early =
            single("sweep --vary drive_frequency=0.5:1 --points 1 --measure amplitude --settle 20",
                   "theta1=0 damping=0.05 drive=torque drive_torque=0.01");
        QCOMPARE(early.rows().last().last(), "unsettled");
        QCOMPARE(early.status, 0);
    }

    void withoutFlagsItIsTheSweepThatTheWindowDraws()
    {
        const auto rows = cli("sweep --preset resonance").rows();
        QCOMPARE(rows[0].join(','), "drive_frequency,value,lag_rad,status");
        QCOMPARE(rows.size(), 402);
        QCOMPARE(rows[1][0] + ' ' + rows.last()[0], "0.1 1");
        const Outcome inChaos =
            cli("sweep --preset resonance --set sweep=off --set chaos_tool=sweep --points 2");
        QCOMPARE(inChaos.rows()[0].join(','), "drive_torque,theta_rad,omega_rad_s,status");
    }

    void threadsAndNeighboursChangeNothing()
    {
        for (const char *measure : {"strobe", "amplitude", "lyapunov", "period"}) {
            const QString command =
                QString("sweep --vary drive_frequency=0.9:1.1 --settle 20 --duration 5 --measure ")
                + measure;
            const QString settings = QString(taylor) + " drive_torque=98 drag=0.1";
            const Outcome all = single(command + " --points 41 --threads 1", settings);
            QCOMPARE(single(command + " --points 41 --threads 3", settings).output, all.output);
            QCOMPARE(single(command + " --points 2", settings).rows().last(), all.rows().last());
        }
    }

    void threadsChangeNothingWhereOnlySomePointsHaveDrag()
    {
        const QString command = "sweep --vary drag=0:0.1 --settle 20 --duration 5 --measure strobe "
                                "--points 41 --threads ";
        const QString settings = QString(taylor) + " drive_torque=98";
        QCOMPARE(single(command + "3", settings).output, single(command + "1", settings).output);
    }

    void aFreeSwingsAmplitudeIsItsStartAsCloselyAsAsked()
    {
        for (const auto &[tolerance, bound] : {std::pair{"1e-10", 1e-9}, {"1e-13", 1e-11}}) {
            const auto rows =
                single(
                    QString(
                        "sweep --vary theta1=0.05:3 --points 30 --measure amplitude --tolerance ")
                        + tolerance,
                    "damping=0")
                    .rows();
            QCOMPARE(rows.size(), 31);
            for (const QByteArrayList &row : rows.mid(1))
                VERIFY_NEAR(row[1].toDouble(), row[0].toDouble(), bound);
        }
    }

    void aFastDriveIsFollowedAtAnyTolerance()
    {
        const double rate = 2 * pi * 200;
        for (const char *tolerance : {"1e-10", "1e-13"}) {
            const auto rows = single(QString("sweep --vary drive_frequency=200:200 --points 1 "
                                             "--measure amplitude --tolerance ")
                                         + tolerance,
                                     "theta1=0 damping=1 drive=torque drive_torque=1")
                                  .rows();
            QCOMPARE(rows[1][3], "ok");
            VERIFY_NEAR(rows[1][1].toDouble() * std::hypot(rate * rate - 9.8, rate), 1, 1e-3);
        }
    }

    void badInputNamesItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("sweep --vary length1=1") << "should be like";
        QTest::newRow("sweep --vary lenght1=1:2") << "length1";
        QTest::newRow("sweep --vary warp=1:2") << "not a physical";
        QTest::newRow("sweep --vary length1=0:2") << "0.01 to 100 m";
        QTest::newRow("sweep --vary length3=1:2") << "does not have";
        QTest::newRow("sweep --vary mass1=0:2") << "no mass";
        QTest::newRow("sweep --vary drive_torque=0:2") << "no effect";
        QTest::newRow("sweep --vary length1=1:2 --points 20001") << "20000";
        QTest::newRow("sweep --vary length1=1:2 --measure strobe") << "needs a drive";
        QTest::newRow("sweep --preset route-to-chaos --duration 1") << "one cycle";
        QTest::newRow("sweep --preset route-to-chaos --duration 9000") << "million";
        QTest::newRow("run --set mass2=0") << "rod_mass2";
        QTest::newRow("run --preset bars --set b.rod_mass1=0") << "b.rod_mass1";
        QTest::newRow("run --preset kapitza --set step=0.01") << "too long for the drive";
    }

    void badInputNamesItsCause()
    {
        QFETCH(QString, cause);
        const Outcome outcome = cli(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, "");
        VERIFY_CONTAINS(outcome.errors, cause);
    }

    void workIsTheLastColumnAndOnlyUnderADrive()
    {
        QVERIFY(cli("run --preset bars --duration 0").output.contains("heat_J,energy_J\n"));
        QVERIFY(cli("run --duration 0 --set b.drive=torque")
                    .output.contains("b_energy_J,work_J,b_work_J\n"));
        QCOMPARE(cli("run --preset resonance --set \"drive_frequency=pi rad/s\"").output,
                 cli("run --preset resonance").output);
    }

    void theDecay()
    {
        const auto decay =
            QJsonDocument::fromJson(single("measure decay", "theta1=5deg damping=0.5").output);
        VERIFY_NEAR(decay["decay_per_s"].toDouble(), 0.25, 1e-6);
        VERIFY_NEAR(decay["q"].toDouble(), std::sqrt(9.8) / 0.5, 1e-4);
        const Outcome heavy = single("measure decay", "damping=20");
        QCOMPARE(heavy.output, "{\"decay_per_s\":null,\"q\":null}\n");
        QVERIFY(!heavy.errors.isEmpty());
    }

    void picturesAreWritten()
    {
        const QTemporaryDir folder;
        for (const char *command : {"sweep --points 99", "section --duration 99"}) {
            QCOMPARE(
                cli(QString(command) + " --preset route-to-chaos -o " + folder.filePath("a.png"))
                    .status,
                0);
            VERIFY_CONTAINS(QImage(folder.filePath("a.png")).text("pendula-scene"), "drive_torque");
            QVERIFY(QFile::remove(folder.filePath("a.png")));
        }
    }

    void theManualsPythonPrintsWhatItSays()
    {
        SKIP_ON_WINDOWS();
        const QStringList parts =
            QString(readAll(PENDULA_SOURCE_DIR "/docs/python.md")).split("```");
        const auto block = [&](int index) { return parts.at(index).section(u'\n', 1); };
        const Outcome outcome =
            runProgram("python3", {"-c", block(1)},
                       {"PATH=" + ownProgram({}) + u':' + qEnvironmentVariable("PATH")});
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.output, block(3));
    }
};

PENDULA_TEST(SweepCommandTest)
#include "SweepCommandTest.moc"
