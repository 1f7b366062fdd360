#include "tests/support/Program.h"
#include "tests/support/window/Driver.h"

#include <QClipboard>

using namespace pendula;

class ShareTest : public Driver
{
    Q_OBJECT

private slots:
    void theCodeOnTheScreenHoldsTheLink()
    {
        open(sceneOf("links=3"), false);
        click("Share");
        QVERIFY(!find("qrCode"));
        enter("Address of the site", "not an address");
        VERIFY_CONTAINS(textsIn("shareError"), "is not the address of a web site");
        enter("Address of the site", "school.example/physics");

        const QString link = "https://school.example/physics/#pendula:3;links=3;end";
        const QTemporaryDir folder;
        QVERIFY(picture().save(folder.filePath("window.png")));
        QCOMPARE(runProgram("zbarimg", {"--quiet", "--raw", folder.filePath("window.png")})
                     .output.trimmed(),
                 link);
        click("Copy link");
        QCOMPARE(QGuiApplication::clipboard()->text(), link);
    }

    void whatOpeningHadToChooseIsSaid()
    {
        QGuiApplication::clipboard()->setText("pendula:1;links=1;links=3;end");
        press(QKeySequence::Paste);
        QCOMPARE(scene().physics.a.chain.links, 3);
        VERIFY_CONTAINS(textOf("toast"), "twice");
    }

    void aPastedLinkOpens()
    {
        QGuiApplication::clipboard()->setText("https://school.example/#lesson:energy");
        press(QKeySequence::Paste);
        QVERIFY(find("lessonCard"));
        VERIFY_CONTAINS(workspace().document.content().title.toLower(), "energy");
    }
};

PENDULA_TEST(ShareTest)
#include "ShareTest.moc"
