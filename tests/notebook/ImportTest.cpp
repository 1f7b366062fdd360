#include "tests/support/Logged.h"
#include "tests/support/window/Driver.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace pendula;

/// What the window does about tables and readings that are in doubt.
class ImportTest : public Driver
{
    Q_OBJECT

    void paste(const QString &text)
    {
        QGuiApplication::clipboard()->setText(text);
        press(QKeySequence::Paste);
    }

    void useReadings()
    {
        QTRY_VERIFY_WITH_TIMEOUT(item("Use as readings").isEnabled(), 60'000);
        click("Use as readings");
    }

    void waitForFit()
    {
        QTRY_VERIFY_WITH_TIMEOUT(!textOf("fitReadings").contains("Cancel"), 60'000);
        settle();
    }

    void fitWith(const QString &length)
    {
        enter("Length, to find g", length);
        click("fitReadings");
        waitForFit();
    }

    static QString anglesOf(double length, double slowMotion = 1)
    {
        return logOf("t (s),angle (deg)",
                     [=](const Logged &at) {
                         return fixed(slowMotion * at.time) + u',' + fixed(at.degrees(), 2);
                     },
                     {.length = length, .amplitude = 0.3});
    }

private slots:
    void aTableOfTrialsIsSeenBeforeItCounts()
    {
        paste("L (mm);T (s);Δt (s)\n500;1,42;0,02\n1.000;2,01;0,02\n");
        VERIFY_CONTAINS(textsOnScreen(), "500   1000");
        VERIFY_CONTAINS(textOf("previewSummary"), "2 trials");
        QVERIFY(scene().notebook == Notebook());
        choose("role3", "An uncertainty");
        click("Add as trials");
        VERIFY_CONTAINS(textsOnScreen(), "T (s) ± 0.02");
        QCOMPARE(scene().notebook.trials.last().values["own1"], 1000);
    }

    void aDoubtIsAQuestionWithAChoice()
    {
        const QStringList shorter = anglesOf(0.5).split(u'\n');
        QString text = "Run 1: Time (s),Run 1: Angle (deg),Run 2: Time (s),Run 2: Angle (deg)\n";
        int row = 0;
        for (const QString &line : anglesOf(1).trimmed().split(u'\n').mid(1))
            text += line + u',' + shorter[++row] + u'\n';
        paste(text);
        QTRY_VERIFY_WITH_TIMEOUT(find("previewQuestion"), 60'000);
        QVERIFY(!item("Use as readings").isEnabled());
        settle();
        click("Column D (Run 2)");
        useReadings();
        fitWith("0.5");
        VERIFY_NEAR(numberIn("headline", "g = "), 9.81, 0.02);
    }

    void anImpossibleResultIsCuredByOneTap_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("length");
        QTest::addColumn<QString>("cure");
        QTest::newRow("centimetres") << anglesOf(0.8) << "80"
                                     << "The length is 0.8 m";
        QTest::newRow("slow motion") << anglesOf(0.8, 4) << "0.8"
                                     << "It is slowed 4 times";
        QTest::newRow("a tension") << logOf(
            "t,raw",
            [](const Logged &at) { return fixed(at.time) + u',' + fixed(20 * at.tension(), 0); },
            {.length = 0.8, .amplitude = 0.3, .viscous = 0})
                                   << "0.8"
                                   << "They are a height or a tension";
    }

    void anImpossibleResultIsCuredByOneTap()
    {
        QFETCH(QString, text);
        QFETCH(QString, length);
        QFETCH(QString, cure);
        paste(text);
        useReadings();
        fitWith(length);
        VERIFY_CONTAINS(textOf("fitError"), "no result");
        QVERIFY(!find("headline"));
        click(cure);
        waitForFit();
        QVERIFY(!find("fitError"));
        VERIFY_NEAR(numberIn("headline", "g = "), 9.81, numberIn("headline", "± "));
    }

    void aFittedGravityIsNoInputOfAnotherFit()
    {
        open(sceneOf("links=1 gravity=9.81"), false);
        for (const bool opensAnother : {false, true}) {
            paste(anglesOf(1));
            useReadings();
            fitWith("0.92");
            VERIFY_NEAR(numberIn("headline", "g = "), 0.92 * 9.81, 0.011);
            if (opensAnother) {
                paste(anglesOf(0.5));
                useReadings();
            }
            click("Length, to find g");
            press(Qt::Key_Delete);
            click("fitReadings");
            waitForFit();
            VERIFY_NEAR(numberIn("headline", "L = "), opensAnother ? 0.5 : 1, 1e-3);
        }
        fitWith("0.47");
        click("Remove the readings");
        QCOMPARE(scene().physics.a.chain.gravity, 9.81);
    }

    void aFitBelongsToItsLengthAndIsOneTrial()
    {
        paste(anglesOf(1.25));
        useReadings();
        fitWith("1.2");
        enter("Length, to find g", "1.25");
        QVERIFY(!find("headline") && !scene().real.findings);
        enter("±", "5");
        click("fitReadings");
        waitForFit();
        // 5 mm in 1.25 m is 0.4 %.
        VERIFY_CONTAINS(textOf("headline"), "g = 9.81 ± 0.04");

        press(Qt::Key_M);
        click("Add to the notebook");
        VERIFY_CONTAINS(textOf("toast"), "trial 1 already");
        QCOMPARE(scene().notebook.trials.size(), 1);
        VERIFY_NEAR(scene().notebook.trials[0].values["period"], 2 * pi * std::sqrt(1.25 / 9.81),
                    1e-3);

        const Scene fitted = scene();
        paste(anglesOf(1));
        useReadings();
        fitWith("1");
        enter("±", "1");
        workspace().opener.open({fitted});
        settle();
        QCOMPARE(textOf("±"), "5 mm");
        QVERIFY(scene().real.findings);
    }

    void aRowOrAColumnThatWouldBeBlankIsASentence()
    {
        open(sceneOf("links=1 theta1=10deg"), false);
        arrange("measure");
        press(Qt::Key_M);
        VERIFY_CONTAINS(textOf("toast"), "Nothing is recorded");
        QVERIFY(scene().notebook.trials.isEmpty());

        paste("length,time\n0.5,14.2\n1,20.1\n");
        click("Add as trials");
        click("Columns…");
        enter("formula", "T^2");
        VERIFY_CONTAINS(textOf("formulaError"), "no trial has a reading of T");
    }

    void noFieldHidesADigit()
    {
        open(sceneOf("links=2 inertia1=0.000314469 damping=0.0000123456 length1=0.123456"), false);
        for (const char *name : {"inertia1Field", "dampingField", "length1Field"}) {
            const QQuickItem &field = item(name);
            QVERIFY2(field.property("contentWidth").toDouble() <= field.width() - 16, name);
        }
    }
};

PENDULA_TEST(ImportTest)
#include "ImportTest.moc"
