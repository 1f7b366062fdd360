#include "tests/support/Program.h"

#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>

class InstallTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] QString installed(const QString &path) const { return m_prefix.filePath(path); }

    QTemporaryDir m_prefix;

private slots:
    void initTestCase()
    {
        // Naming the component spares install_manifest.txt, which lists a real installation.
        const Outcome outcome =
            runProgram(PENDULA_CMAKE, {"--install", PENDULA_BUILD_DIR, "--prefix", m_prefix.path(),
                                       "--component", "Unspecified"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
    }

    void bothProgramsStart()
    {
        for (const QString name : {"pendula", "pendula-cli"})
            VERIFY_CONTAINS(runProgram(installed("bin/" + name), {"--version"}).output,
                            name + " " PENDULA_VERSION);
    }

    void theManualPagesNameEveryOptionAndCommand()
    {
        const QRegularExpression optionOrCommand(R"(--[a-z-]+|(?<=\n  )[a-z]+( [a-z]+)?(?=  ))");
        for (const QString name : {"pendula", "pendula-cli"}) {
            // As plain text, with every warning, and on lines too long to need hyphens.
            const Outcome page =
                runProgram("groff", {"-man", "-ww", "-Tutf8", "-P-cbou", "-rLL=200n",
                                     installed("share/man/man1/" + name + ".1")});
            QCOMPARE(page.errors, "");
            const QString help = runProgram(installed("bin/" + name), {"--help"}).output;
            const QString usage = help.section("Examples:", 0, 0);
            QVERIFY(usage.count(optionOrCommand) > 10);
            for (const auto &match : optionOrCommand.globalMatch(usage))
                VERIFY_CONTAINS(page.output, match.captured());
        }
    }

    void theDesktopEntryIsValid()
    {
        const QString path = installed("share/applications/pendula.desktop");
        const Outcome outcome = runProgram("desktop-file-validate", {path});
        QCOMPARE(outcome.output, "");
        QCOMPARE(outcome.status, 0);

        const QString icon =
            QSettings(path, QSettings::IniFormat).value("Desktop Entry/Icon").toString();
        const QString iconPath = installed("share/icons/hicolor/scalable/apps/" + icon + ".svg");
        QCOMPARE(runProgram("rsvg-convert", {iconPath}).status, 0);
    }

    void theAppStreamDataIsValid()
    {
        const QString path = installed("share/metainfo/invalid.pendula.pendula.metainfo.xml");
        const Outcome outcome = runProgram("appstreamcli", {"validate", "--no-net", path});
        QVERIFY2(outcome.status == 0, outcome.output.constData());
    }

    void scenesOpenInPendula()
    {
        const Outcome types = runProgram("update-mime-database", {installed("share/mime")},
                                         {"XDG_DATA_HOME=" + installed("share")});
        QCOMPARE(types.errors, "");
        VERIFY_CONTAINS(readAll(installed("share/mime/globs")), "application/x-pendula:*.pendula");

        runProgram("update-desktop-database", {installed("share/applications")});
        VERIFY_CONTAINS(readAll(installed("share/applications/mimeinfo.cache")),
                        "application/x-pendula=pendula.desktop;");
    }
};

PENDULA_TEST(InstallTest)
#include "InstallTest.moc"
