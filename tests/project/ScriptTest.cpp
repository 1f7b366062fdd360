#include "tests/support/MockPrograms.h"
#include "tests/support/Program.h"

#include <QStandardPaths>

/// scripts/install-packages, on make-believe systems. Nothing is really installed.
class ScriptTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<MockPrograms> m_system;

    /// A system with no package installed. Until it `hasLists`, its apt knows of none.
    void offerQt(const QString &version, bool hasLists)
    {
        m_system->add("apt-cache", QString("if %1 || [ -f \"$here/apt\" ]; then\n"
                                           "printf 'qt6-base-dev:\\n  Candidate: %2\\n'; fi")
                                       .arg(hasLists ? "true" : "false", version));
    }

    [[nodiscard]] Outcome install(const QString &set = "build") const
    {
        return runProgram(PENDULA_SOURCE_DIR "/scripts/install-packages", {set},
                          {"PATH=" + m_system->path()});
    }

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("dpkg").isEmpty())
            QSKIP("The script compares versions with dpkg.");
    }

    void init()
    {
        m_system = std::make_unique<MockPrograms>();
        m_system->add("sudo", R"(exec "$@")");
        m_system->add("apt-get", R"(echo "$@" >>"$here/apt")");
        m_system->add("dpkg-query", "exit 1");
    }

    void theSvgPluginsAreInstalledWhereTheyExist_data()
    {
        QTest::addColumn<QString>("version");
        QTest::addColumn<bool>("hasLists");
        QTest::addColumn<bool>("exist");
        QTest::newRow("Debian 12") << "6.4.2+dfsg-10" << true << false;
        QTest::newRow("Ubuntu 24.04") << "6.4.2+dfsg-21.1build5" << false << false;
        QTest::newRow("Debian 13") << "6.8.2+dfsg-9" << true << true;
        QTest::newRow("a new Debian 13") << "6.8.2+dfsg-9" << false << true;
        QTest::newRow("two digits") << "6.10.0+dfsg-1" << true << true;
    }

    void theSvgPluginsAreInstalledWhereTheyExist()
    {
        QFETCH(QString, version);
        QFETCH(bool, hasLists);
        QFETCH(bool, exist);
        offerQt(version, hasLists);
        QCOMPARE(install().status, 0);
        VERIFY_CONTAINS(m_system->note("apt"), "qt6-svg-dev");
        QCOMPARE(m_system->note("apt").contains("qt6-svg-plugins"), exist);
    }

    void itSaysWhenQtIsTooOld_data()
    {
        QTest::addColumn<QString>("version");
        QTest::addColumn<bool>("hasLists");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("aptCalls");
        const QString jammy = "6.2.4+dfsg-2ubuntu1.1";
        QTest::newRow("Ubuntu 22.04") << jammy << true << "Qt 6.2 is too old" << QString();
        QTest::newRow("a new one") << jammy << false << "Qt 6.2 is too old"
                                   << "update -qq";
        QTest::newRow("Qt 6.3") << "6.3.1+dfsg-10" << true << "Qt 6.3 is too old" << QString();
        QTest::newRow("only Qt 5") << "(none)" << true << "no Qt 6"
                                   << "update -qq";
    }

    void itSaysWhenQtIsTooOld()
    {
        QFETCH(QString, version);
        QFETCH(bool, hasLists);
        QFETCH(QString, message);
        offerQt(version, hasLists);
        const Outcome outcome = install();
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, message);
        VERIFY_CONTAINS(outcome.errors, "6.4 or later");
        QVERIFY(!outcome.errors.contains("apt-get"));
        QTEST(m_system->note("apt"), "aptCalls");
    }

    void anOldQtDoesNotStopOtherSets()
    {
        offerQt("6.2.4", true);
        QCOMPARE(install("bench").status, 0);
        VERIFY_CONTAINS(m_system->note("apt"), "libboost-dev");
    }

    void itDoesNotSuggestTheCommandThatFailed()
    {
        offerQt("6.4.2", true);
        for (const QString step : {"update", "install"}) {
            m_system->add("apt-get-" + step, "echo 'E: No luck'; exit 100");
            m_system->add("apt-get", "[ $1 != " + step + " ] || exec apt-get-$1");
            const Outcome outcome = install();
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.errors, "E: No luck");
            QVERIFY(!outcome.errors.contains("apt-get"));
        }
    }

    void withNothingMissingItNeedsNoRoot()
    {
        offerQt("6.8.2", true);
        m_system->add("dpkg-query", "printf installed");
        m_system->add("sudo", "exit 1");
        const Outcome outcome = install();
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.errors + m_system->note("apt"), "");
    }
};

PENDULA_TEST(ScriptTest)
#include "ScriptTest.moc"
