#include "tests/support/Program.h"
#include "tests/support/Reference.h"

#include <QImage>
#include <QTemporaryDir>

#include <csignal>

class ChaosCommandTest : public QObject
{
    Q_OBJECT

    static constexpr double pi = pendula::pi;
    const QString m_chaotic = " --set theta1=2 --set theta2=2.5";
    const QString m_stiff = " --set length1=0.01 --set length2=0.01 --set mass1=0.001"
                            " --set mass2=0.001 --set damping=1000";

    static QJsonObject objectOf(const Outcome &outcome)
    {
        return QJsonDocument::fromJson(outcome.output).object();
    }

private slots:
    void lyapunov()
    {
        const Outcome run = cli("measure lyapunov" + m_chaotic);
        QCOMPARE(run.errors, "");
        const QJsonObject result = objectOf(run);
        QCOMPARE(result.keys(), (QStringList{"error_per_s", "exponent_per_s"}));
        const double truth = pendula::references("lyapunov").at(0)["exponent_per_s"].toDouble();
        VERIFY_NEAR(result["exponent_per_s"].toDouble(), truth, 0.05 * truth);
        QVERIFY(result["error_per_s"].toDouble() > 0);

        const QJsonObject brief = objectOf(cli("measure lyapunov --duration 20" + m_chaotic));
        QVERIFY(brief["error_per_s"].toDouble() > 5 * result["error_per_s"].toDouble());
    }

    void chaosThatEndsIsToldSo()
    {
        const Outcome run = cli("measure lyapunov --preset bars");
        VERIFY_CONTAINS(run.errors, "chaotic for about");
        const QJsonObject result = objectOf(run);
        VERIFY_NEAR(result["chaos_end_s"].toDouble(), 100, 50);
        QVERIFY(result["exponent_per_s"].toDouble() > 3 * result["error_per_s"].toDouble());
        VERIFY_CONTAINS(cli("measure lyapunov --duration 1" + m_chaotic).errors, "run");
    }

    void horizon()
    {
        const QString rk4 = "measure horizon --set integrator=rk4 --set guard=off" + m_chaotic;
        const Outcome run = cli(rk4);
        QCOMPARE(run.errors, "");
        VERIFY_NEAR(objectOf(run).value("horizon_s").toDouble(), 15.2, 2);

        const Outcome brief = cli(rk4 + " --duration 5");
        QCOMPARE(brief.status, 0);
        QCOMPARE(brief.output, "{\"horizon_s\":null}\n");
        VERIFY_CONTAINS(brief.errors, "at least 5.0 s");

        const Outcome fine = cli(rk4 + " --set integrator=dop853 --set step=0.001");
        QCOMPARE(fine.output, brief.output);
        VERIFY_CONTAINS(fine.errors, "cannot tell");
    }

    void aSectionIsTheTableOfRunAtEachCrossing()
    {
        const QString scene = " --set integrator=dop853 --set perturbation=0.1" + m_chaotic;
        const Outcome start = cli("run --duration 0" + scene);
        const QList<QByteArrayList> rows = cli("section --duration 100" + scene).rows();
        QCOMPARE(rows.first(), start.rows().first());
        QVERIFY(rows.size() > 10);
        for (const QByteArrayList &row : rows.mid(1)) {
            const auto cell = [&](const char *name) {
                return row.value(rows.first().indexOf(name), "nan").toDouble();
            };
            VERIFY_NEAR(std::remainder(cell("theta1_rad"), 2 * pi), 0, 1e-10);
            QVERIFY(cell("omega1_rad_s") > 0);
            VERIFY_NEAR(cell("energy_J"), start.last("energy_J"), 1e-6);
        }
        QCOMPARE(cli("run --every 100 --duration " + rows.last().first() + scene).rows().last(),
                 rows.last());
    }

    void aSectionWithoutCrossingsSaysSo()
    {
        const Outcome still = cli("section --duration 5 --set theta1=0 --set theta2=0");
        QCOMPARE(still.status, 0);
        QCOMPARE(still.rows().size(), 1);
        VERIFY_CONTAINS(still.errors, "does not swing");
    }

    void aMapHasARowForEachCellCentre()
    {
        // Without gravity nothing moves.
        QCOMPARE(
            cli("map --measure angle --size 2 --theta1=-1:1 --theta2=0:16 --set gravity=0").output,
            "theta1_rad,theta2_rad,value,status\n"
            "-0.5,4,4,ok\n0.5,4,4,ok\n-0.5,12,12,ok\n0.5,12,12,ok\n");
        QCOMPARE(cli("map --size 1 --theta1=0:180deg --set gravity=0").rows().last().join(','),
                 "1.5707963267948966,0,,ok");
    }

    void aMapHasTheValuesOfTheScene()
    {
        const QString cell = "map --size 1 --theta1=1:3 --theta2=2:3 --tolerance 1e-13 ";
        const QJsonValue damped = pendula::references().at(6);
        QCOMPARE(damped["name"], "double_damped");
        VERIFY_NEAR(cli(cell + "--measure angle --duration 5 --set damping=0.5").last("value"),
                    damped["samples"][3]["theta"][1].toDouble(), 1e-9);

        const double truth = pendula::references("lyapunov").at(0)["exponent_per_s"].toDouble();
        VERIFY_NEAR(cli(cell + "--measure LYAPUNOV --duration 10000").last("value"), truth,
                    0.05 * truth);

        const QByteArray flip = cli(cell).rows().last().at(2);
        const Outcome then = cli("run --set integrator=dop853 --duration " + flip + m_chaotic);
        VERIFY_NEAR(std::max(std::abs(then.last("theta1_rad")), std::abs(then.last("theta2_rad"))),
                    pi, 1e-8);
    }

    void threadsAndLocaleChangeNoBit()
    {
        const Outcome one = cli("map --size 70 --threads 1");
        QCOMPARE(one.rows().size(), 1 + 70 * 70);
        QCOMPARE(one.errors, "");
        QVERIFY(cli("map --size 70 --threads 3", {"LC_ALL=de_DE.UTF-8"}).output == one.output);
    }

    void stiffSettingsGiveNoNumbers()
    {
        const Outcome map = cli("map --size 3 --theta1=2:3" + m_stiff);
        QCOMPARE(map.status, 0);
        QCOMPARE(map.output.count(",,failed\n"), 9);
        VERIFY_CONTAINS(map.errors, "Too stiff to follow: 9");

        for (const QString command : {"measure lyapunov", "measure horizon"}) {
            const Outcome run = cli(command + m_stiff);
            QCOMPARE(run.status, 1);
            QCOMPARE(run.output, "");
            VERIFY_CONTAINS(run.errors, "too stiff");
        }
    }

    void picturesOpenElsewhere_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("map --size 40") << "up to 10 s";
        QTest::newRow("section --duration 100") << "Poincaré section";
    }

    void picturesOpenElsewhere()
    {
        const QTemporaryDir folder;
        QFETCH(QString, words);
        const QString base = folder.filePath("picture");
        for (const char *suffix : {".png", ".svg", ".pdf"}) {
            const Outcome run =
                cli(QTest::currentDataTag() + (" --set mass2=2 -o " + base) + suffix);
            QCOMPARE(run.status, 0);
            QCOMPARE(run.output + run.errors, "");
        }
        QVERIFY(!QImage(base + ".png").allGray());
        QCOMPARE(cli("scene " + base + ".png").output, cli("scene --set mass2=2").output);
        SKIP_ON_WINDOWS();
        QCOMPARE(runProgram("rsvg-convert", {base + ".svg"}).status, 0);
        VERIFY_CONTAINS(runProgram("pdftotext", {base + ".pdf", "-"}).output, words);
    }

    void aMapStatesOnlyWhatItDependsOn()
    {
        const QTemporaryDir folder;
        QCOMPARE(cli("map --size 4 --set links=3 --set theta3=17deg -o " + folder.filePath("a.svg"))
                     .status,
                 0);
        const QString words = readAll(folder.filePath("a.svg"));
        QVERIFY(words.contains("17°") && !words.contains("120°") && !words.contains("GLRK4"));
    }

    void badInputIsRefusedWithTheReason_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("map --size 8193") << "8192";
        QTest::newRow("map --size 0") << "--size";
        QTest::newRow("map --size 2.5") << "--size";
        QTest::newRow("map --preset single") << "single pendulum";
        QTest::newRow("map --measure energy") << "flip, lyapunov";
        QTest::newRow("map --theta1=1") << "--theta1";
        QTest::newRow("map --theta2=2:1") << "lower angle first";
        QTest::newRow("map --theta2=0:nan") << "--theta2";
        QTest::newRow("map --tolerance 1e-2") << "--tolerance";
        QTest::newRow("map --tolerance 1e-14") << "--tolerance";
        QTest::newRow("map --threads 0") << "--threads";
        QTest::newRow("map --duration 0") << "duration";
        QTest::newRow("map -o map.gif") << ".png";
        QTest::newRow("section --preset single") << "set links to 2";
        QTest::newRow("section --preset triple") << "set links to 2";
        QTest::newRow("measure lyapunov --duration 0") << "--duration";
        QTest::newRow("measure horizon --duration -1") << "--duration";
    }

    void badInputIsRefusedWithTheReason()
    {
        QFETCH(QString, reason);
        const Outcome run = cli(QTest::currentDataTag());
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "");
        VERIFY_CONTAINS(run.errors, reason);
    }

    void anInterruptLeavesNoHalfFile_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("map --size 8192 --duration 1") << "map.csv";
        QTest::newRow("map --size 8192") << "map.png";
        QTest::newRow("section --duration 1e6") << "section.csv";
    }

    void anInterruptLeavesNoHalfFile()
    {
#ifdef Q_OS_UNIX
        QFETCH(QString, name);
        const QTemporaryDir folder;
        writeBytes(folder.filePath(name), "earlier");
        QProcess process;
        // A shell's background jobs inherit an ignored Ctrl+C.
        process.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        process.start(ownProgram("pendula-cli"), QString(QTest::currentDataTag()).split(u' ')
                                                     << "-o" << folder.filePath(name));
        QVERIFY(process.waitForStarted() && !process.waitForFinished(700));
        QCOMPARE(kill(pid_t(process.processId()), SIGINT), 0);
        QVERIFY(process.waitForFinished(5000));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{name});
        QCOMPARE(readAll(folder.filePath(name)), "earlier");
#else
        QSKIP("Only Unix has signals.");
#endif
    }
};

PENDULA_TEST(ChaosCommandTest)
#include "ChaosCommandTest.moc"
