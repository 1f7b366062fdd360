#include "app/files/Files.h"
#include "app/files/Presets.h"
#include "tests/support/Program.h"
#include "tests/support/window/Driver.h"

#include <QClipboard>
#include <QDir>

using namespace pendula;

/// The notebook for real readings, and an assignment from its writing to its marks, by gestures.
class PracticalTest : public Driver
{
    Q_OBJECT

    void openFile(const QString &name)
    {
        press(QKeySequence::Open);
        pickFile(m_folder.filePath(name));
    }

    void write(const QString &field, const QString &within, const QString &text)
    {
        click(field, within);
        type(text);
    }

    void setAnAssignment()
    {
        open(unitScene("links=1 theta1=5deg"));
        click("Experiments");
        click("Make an assignment of this scene…");
        write("Title", {}, "Planet X");
        click("Lock and hide");
        click("Hidden", "gravityRule");
        click("Lock all");
        click("Free", "length1Rule");
        click("Questions");
        click("Add a number");
        type("What is g?");
        click("Add a choice");
        write("ask", "asked2", "Longer swings are");
        write("options", "asked2", "faster");
        press(Qt::Key_Return);
        type("slower");
        click("Apply");
        VERIFY_CONTAINS(textOf("assignmentError"), "Question 2: choose the right option");
        choose("The right option", "slower", "asked2");
        click("Add free text");
        write("ask", "asked3", "Why?");
        click("Class");
        QGuiApplication::clipboard()->setText("red\r\nblue\r\n");
        click("groups");
        press(QKeySequence::Paste);
        click("Apply");
    }

    /// From the period of the 1 m pendulum, as the notebook has it.
    QString measuredGravity()
    {
        play(6);
        click("record");
        showNotebook();
        const double period = plainText(item("cell3", &item("trial1"))).toDouble();
        return QString::number(4 * pi * pi / (period * period), 'g', 4);
    }

    void answer(const QString &text)
    {
        write("answer", "question1", text);
        press(Qt::Key_Return);
    }

    void handIn(const QString &name)
    {
        enter("Your name", name);
        click("Hand in");
        pickFile(m_folder.filePath("in/" + name));
    }

    QTemporaryDir m_folder;

private slots:
    void fromWritingToMarks()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("in"));
        setAnAssignment();
        click("Hand out…");
        click("Check answers as pupils go");
        click("Let pupils reveal what is hidden");
        click("Save the pupils’ copy…");
        pickFile(m_folder.filePath("copy"));
        click("Save your own file");
        pickFile(m_folder.filePath("teacher"));
        press(Qt::Key_Escape);
        QVERIFY(!readAll(m_folder.filePath("copy.pendula")).contains("\"answer\""));

        openFile("copy.pendula");
        QVERIFY(!find("Edit…") && !find("Hand out…") && !item("mass1Field").isEnabled());
        click("record");
        VERIFY_CONTAINS(textOf("toast"), "code first");
        enter("group", "green");
        VERIFY_CONTAINS(textOf("groupError"), "not on your teacher’s list");
        type("Red");
        press(Qt::Key_Return);
        answer("1");
        answer(measuredGravity());
        QCOMPARE(plainText(item("feedback", &item("question1"))), "Noted.");
        click("option2", "question2");
        write("words", "question3", "Further to go");
        write("conclusion", {}, "It <b>worked</b>");
        click("Hand in");
        VERIFY_CONTAINS(textOf("handInError"), "name");
        handIn("=Pupil A");
        click("Save report");
        pickFile(m_folder.filePath("report.pdf"));
        QTRY_VERIFY(QFile::exists(m_folder.filePath("report.pdf")));
        const QString report =
            runProgram("pdftotext", {"-layout", m_folder.filePath("report.pdf"), "-"}).output;
        for (const char *part : {"Planet X", "=Pupil A", "(2 tries)", "Further to go",
                                 "It <b>worked</b>", "An ideal gate"})
            VERIFY_CONTAINS(report, part);

        openFile("copy.pendula");
        click("Start afresh");
        QVERIFY(scene().classwork.progress == LessonProgress());
        enter("group", "blue");
        click("option1", "question2");
        click("Reveal what is hidden");
        click("Reveal");
        press(QKeySequence::Undo);
        answer(QString::number(numberIn("revealed")));
        VERIFY_CONTAINS(textsIn("question1"), "after the reveal");
        press(QKeySequence::Undo);
        QVERIFY(scene().classwork.assignment.revealed
                && scene().classwork.progress.replies.size() == 2);
        handIn("Pupil B");
        writeBytes(m_folder.filePath("in/torn.pendula"), "{\"format\": \"pend");

        click("Experiments");
        QVERIFY(!find("Edit the assignment…"));
        click("Mark hand-ins…");
        click("Teacher’s file…");
        pickFile(m_folder.filePath("teacher.pendula"));
        click("A folder of them…");
        pickFile(m_folder.filePath("in"));
        QTRY_VERIFY(textOf("markSummary").startsWith("Marked 2 of 3"));
        settle();
        for (const char *part : {"=Pupil A", "2 / 2", "2 tries", "Further to go"})
            VERIFY_CONTAINS(textsIn("marked1"), part);
        for (const char *part : {"Pupil B", "0 / 2", "revealed", "after the reveal"})
            VERIFY_CONTAINS(textsIn("marked2"), part);
        VERIFY_CONTAINS(textsIn("marked3"), "damaged");
        click("Save CSV");
        pickFile(m_folder.filePath("marks.csv"));
        const Outcome printed =
            runProgram(ownProgram("pendula-cli"),
                       {"mark", m_folder.filePath("teacher.pendula"), m_folder.filePath("in")});
        QCOMPARE(printed.status, 0);
        QCOMPARE(printed.output, readAll(m_folder.filePath("marks.csv")).mid(3));
        QCOMPARE(printed.rows()[1].mid(1, 5), QByteArrayList({"'=Pupil A", "Red", "2", "2", "ok"}));

        click("marked1");
        QCOMPARE(textOf("Your name"), "=Pupil A");
        click("backToMarks");
        QVERIFY(find("marked2"));
    }

    void readingsAreTypedIntoCells()
    {
        open(unitScene("links=1"));
        showNotebook();
        click("Columns…");
        click("Add a column of your own…");
        type("ten");
        write("Unit", {}, "s");
        enter("Uncertainty", "0.2");
        enter("formula", "(ten/10)^2");
        press(Qt::Key_Escape);
        const QQuickItem &table = item("trials");
        QVERIFY(pointIn(item("heading5"), 1).x() <= pointIn(table, 1).x());

        click("enlarge", "tableCard");
        click("Fill the window");
        click("cell1", "trials");
        for (const char *length : {"25 cm", "1", "2,25"}) {
            type(length);
            press(Qt::Key_Return);
        }
        type("x");
        press(Qt::Key_Return);
        VERIFY_CONTAINS(textsOnScreen(), "Row 4, column L₁: \"x\" is not a number");
        press(Qt::Key_Escape);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right}) {
            for (int presses = 0; presses < 3; ++presses)
                press(key);
        }
        press(Qt::Key_Return);
        QGuiApplication::clipboard()->setText("10.0\r\n20.0\r\n30.0\r\n");
        press(QKeySequence::Paste);
        VERIFY_CONTAINS(textsIn("trials"), "2.25|—|—|30.0|9.00 ± 0.12");
        QCOMPARE(scene().notebook.trials.size(), 3);
        click("Show the other panes");

        choose("Plot", "(ten/10)² (s²)");
        click("Line");
        enter("Result", "g = 4pi^2/slope");
        // Σw = 850.7, Σwx = 468.75 and Σwx² = 546.9, so the slope is 4 ± 0.0589.
        QCOMPARE(textOf("fitResult"), "g = 9.87 ± 0.15 m/s²");
        click("Residuals");
        VERIFY_CONTAINS(textsIn("graph1"), "Residuals");
    }

    void aPastedTableIsOneUndoStep()
    {
        QGuiApplication::clipboard()->setText("L (cm)\tT (s)\n25\t1,0\n100\t2,0\n");
        press(QKeySequence::Paste);
        click("Add as trials");
        VERIFY_CONTAINS(textsIn("trial2"), "100|2");
        QGuiApplication::clipboard()->setText("L (cm)\tT (s)\n50\t1,4\n75\t1,/\n80\t1,8\n");
        press(QKeySequence::Paste);
        VERIFY_CONTAINS(textOf("previewError"), "row 3, column B (T)");
        QVERIFY(!item("Add as trials").isEnabled());
        click("Cancel");
        press(QKeySequence::Undo);
        QVERIFY(scene().notebook == Notebook());
    }

    void aFormulaInTheWrongLetterCaseIsRefused()
    {
        showNotebook();
        QGuiApplication::clipboard()->setText("l (cm)\tT (s)\n25\t1.0\n100\t2.0\n");
        click("Paste table");
        click("Add as trials");
        click("Columns…");
        enter("formula", "4pi^2*L/T^2");
        VERIFY_CONTAINS(textOf("formulaError"), "is called l");
    }

    void timingByHandGivesAPeriod()
    {
        open(unitScene("links=1 theta1=5deg"), false);
        showNotebook();
        click("By hand");
        for (const auto &[from, to] : {std::pair{1.0, 21.2}, {23.0, 32.9}}) {
            goTo(from);
            press(Qt::Key_S);
            goTo(to);
            press(Qt::Key_S);
            press(Qt::Key_M);
        }
        VERIFY_CONTAINS(textsIn("stopwatch"), "5 swings");
        VERIFY_CONTAINS(textsIn("trial1"), "2.02");
        VERIFY_CONTAINS(textsIn("trial2"), "1.98");
    }
};

PENDULA_TEST(PracticalTest)
#include "PracticalTest.moc"
