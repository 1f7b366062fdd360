#include "app/features/classwork/Groups.h"
#include "app/files/Files.h"
#include "app/files/Presets.h"
#include "app/model/DataImport.h"
#include "tests/support/Program.h"
#include "tests/support/TeachersFile.h"
#include "tests/support/window/Driver.h"

using namespace pendula;

/// Ways in which a class might lose work or marks, by gestures.
class LostWorkTest : public Driver
{
    Q_OBJECT

    void show(const SceneFile &file, const QString &path = {})
    {
        workspace().opener.open(file, path);
        settle();
    }

    void rename(const QString &name)
    {
        click("Your name");
        press(QKeySequence::SelectAll);
        type(name);
    }

    void editTheAssignment()
    {
        click("Edit…");
        for (const char *tab : {"Lock and hide", "Class", "Questions"})
            click(tab);
    }

    /// Gravity for the group red in a copy that is saved from the open dialog.
    double gravityInACopy(const QString &name)
    {
        click("Save the pupils’ copy…");
        pickFile(m_folder.filePath(name));
        Scene copy = openScene(m_folder.filePath(name + ".pendula")).scene;
        changeGroup(copy, "red");
        m_draws << copy.classwork.assignment.draw();
        return copy.physics.a.chain.gravity;
    }

    static RealPendulumData swingOf(double period)
    {
        MeasuredSeries record;
        record.values.resize(1);
        for (int row = 0; row < 200; ++row) {
            record.times.push_back(row / 20.0);
            record.values[0].push_back(0.1 * std::cos(2 * pi * row / 20 / period));
        }
        return {.record = std::make_shared<const MeasuredSeries>(record)};
    }

    QTemporaryDir m_folder;
    QStringList m_draws;

private slots:
    void theNextPupilCannotSaveOverAHandIn()
    {
        show({workOf({}, "red", {"5"})});
        enter("Your name", "Pupil A");
        click("Hand in");
        pickFile(m_folder.filePath("Pupil A"));
        VERIFY_CONTAINS(textOf("toast"), "Send that file to your teacher");
        QVERIFY(!find("recoveryNews"));
        const QByteArray handedIn = readAll(m_folder.filePath("Pupil A.pendula"));

        rename("Pupil B");
        press(QKeySequence::Save);
        pickFile(m_folder.filePath("b"));
        rename("Pupil C");
        press(QKeySequence::Save);
        pickFile(m_folder.filePath("c"));
        QCOMPARE(readAll(m_folder.filePath("Pupil A.pendula")), handedIn);
        QCOMPARE(openScene(m_folder.filePath("b.pendula")).scene.classwork.progress.name,
                 "Pupil B");
        click("Menu");
        click("Recover work…");
        VERIFY_CONTAINS(textsIn("recovered1"), "Pupil A · Group red");
    }

    void aHandInOpensReadOnlyAndLateOnesJoinTheMarks()
    {
        const QString first = m_folder.filePath("first.pendula");
        saveScene(first, {workOf("Pupil A", "red", {"5.12 m/s^2"})});
        const QByteArray handedIn = readAll(first);
        show(teachersFile());
        click("Experiments");
        click("Mark hand-ins…");
        for (const QString &path : {first, dataPath("class.zip")}) {
            click("Hand-ins…");
            pickFile(path);
        }
        QTRY_VERIFY(textOf("markSummary").startsWith("Marked 4 of 6"));
        VERIFY_CONTAINS(textOf("markSummary"), "Question 1 is practice");
        settle();
        click("marked1");
        QCOMPARE(plainText(item("unit", &item("question1"))), "");
        QCOMPARE(plainText(item("unit", &item("question3"))), "m");

        for (const char *copy : {"from a row", "from a file"}) {
            click("Reveal what is hidden");
            QVERIFY(!textsOnScreen().contains("teacher will see"));
            click("Reveal");
            press(QKeySequence::Save);
            pickFile(m_folder.filePath(copy));
            QCOMPARE(readAll(first), handedIn);
            show(openScene(first), first);
        }
        click("backToMarks");
        click("marked2");
        QCOMPARE(textOf("Your name"), "Pupil G");
        QVERIFY(workspace().recovery.entries().isEmpty());
    }

    void aSaveThatFailsOffersAnotherPlace()
    {
        const QTemporaryDir stick;
        show({}, stick.filePath("gone/lab.pendula"));
        click("Moon");
        press(QKeySequence::Save);
        VERIFY_CONTAINS(textsOnScreen(), "Cannot write");
        click("Try again");
        click("Save elsewhere…");
        pickFile(m_folder.filePath("rescued"));
        QVERIFY(openScene(m_folder.filePath("rescued.pendula")).scene == sceneOf("gravity=moon"));
    }

    void undoLeavesAllThatAPupilHasWritten()
    {
        show(parseScene(R"({"format": "pendula-scene", "version": 2, "lesson": {"steps": [
            {"text": "a", "question": {"ask": "Why?", "free_text": true}}]},
            "assignment": {"questions": [{"ask": "Which?", "options": ["x", "y"]}]}})"));
        click("Moon");
        click("words");
        type("It is slower");
        click("option2", "question1");
        click("Undo");
        QCOMPARE(scene().physics.a.chain.gravity, Scene().physics.a.chain.gravity);
        QCOMPARE(scene().classwork.progress.replies.values(), QStringList({"It is slower", "2"}));
    }

    void aReplyThatCannotBeReadIsKeptAsItIsShown()
    {
        show(parseScene(R"({"format": "pendula-scene", "version": 2, "assignment": {"questions": [
            {"ask": "T?", "unit": "s", "answer": 2.78, "tolerance": 0.05}]}})"));
        enter("answer", "2.78");
        enter("answer", "3.1 from my graph");
        VERIFY_CONTAINS(textOf("feedback"), "is not a number in s");
        QCOMPARE(scene().classwork.progress.replies.values(), QStringList("3.1 from my graph"));
    }

    void anEditKeepsAllThatWasNotRetyped()
    {
        const SceneFile file = parseScene(R"({"format": "pendula-scene", "version": 2,
            "assignment": {"instructions": "Use 1\u00a0m", "locked": ["length1"], "terms": {},
                "hidden": {"length1": [0.123456789, 2]}, "questions": [
                {"ask": "Is it 1\u00a0m?", "options": ["no", "yes"], "answer": 2, "explanation": "So"},
                {"ask": "L?", "answer": "length1", "unit": "cm", "tolerance": 2, "explanation": "Thus"},
                {"ask": "Guess", "options": ["a", "b"], "explanation": "Wait"},
                {"ask": "g?", "answer": "gravity", "unit": "m/s²", "tolerance": "1%"}]}})");
        show(file);
        editTheAssignment();
        QVERIFY(!workspace().document.content().draft);
        click("Apply");
        QVERIFY(scene().classwork.assignment == file.scene.classwork.assignment);

        editTheAssignment();
        click("options", "asked1");
        press(QKeySequence::MoveToStartOfDocument);
        press(Qt::Key_Return);
        press(Qt::Key_Up);
        type("yes and no");
        press(QKeySequence::MoveToEndOfDocument);
        type(" it is");
        click("ask", "asked2");
        type(" Now");
        press(Qt::Key_Escape);
        QVERIFY(parseScene(formatScene({.draft = workspace().document.content().draft})).draft
                == workspace().document.content().draft);
        click("Hand out…");
        click("Apply them");
        const QList<Question> questions =
            parseScene(formatScene({scene()})).scene.classwork.assignment.questions;
        QCOMPARE(questions[0].options, QStringList({"yes and no", "no", "yes it is"}));
        QCOMPARE(questions[0].answer, 3);
        QCOMPARE(questions[0].optionIds.mid(1),
                 file.scene.classwork.assignment.questions[0].optionIdentities());
        QVERIFY(questions[0].explanation == "So" && questions[1].explanation == "Thus");
        QVERIFY(questions[1].ask.contains("Now") && questions[1].unit == "cm");
        QCOMPARE(identitiesOf(questions), identitiesOf(file.scene.classwork.assignment.questions));
    }

    void eachHandOutDrawsItsOwnValuesAndAKeyHoldsForTheNext()
    {
        show(builtInLesson("planet"));
        m_draws = {scene().classwork.assignment.draw()};
        click("Experiments");
        click("Edit the assignment…");
        click("Class");
        click("groups");
        type("red");
        click("Save key…");
        pickFile(m_folder.filePath("key.pdf"));
        press(Qt::Key_Escape);

        openCard("Hand out…");
        VERIFY_CONTAINS(textOf("practice"), "only practice");
        const double gravity = gravityInACopy("a class");
        const QString key =
            runProgram("pdftotext", {"-layout", m_folder.filePath("key.pdf"), "-"}).output;
        const QRegularExpression row(m_draws.last() + "[^0-9]+red +" + QString::number(gravity));
        QVERIFY2(key.contains(row), qPrintable(key));
        QCOMPARE(gravityInACopy("the same"), gravity);
        click("Let pupils reveal what is hidden");
        QVERIFY(!find("practice"));
        gravityInACopy("without Reveal");
        press(Qt::Key_Escape);
        openCard("Hand out…");
        gravityInACopy("another class");
        m_draws.removeDuplicates();
        QCOMPARE(m_draws.size(), 4);
    }

    void aRecordThatGivesWayCanBeRecovered()
    {
        for (const double period : {2.0, 1.5})
            workspace().dataImport.compareWith(swingOf(period));
        Scene without = scene();
        without.real = {};
        workspace().document.edit(EditKind::Live, without);
        QList<double> seconds;
        for (const Recovery::Entry &entry : workspace().recovery.entries())
            seconds << entry.file.scene.real.record->values[0][10];
        std::ranges::sort(seconds);
        QCOMPARE(seconds.size(), 2);
        VERIFY_NEAR(seconds[0], -0.05, 1e-6); // A third of a swing
        VERIFY_NEAR(seconds[1], 0, 1e-6);     // A quarter
    }

    void readingsChangeNothingThatIsLocked()
    {
        Scene locked = sceneOf("gate=on stop=7 show_trail=on");
        locked.classwork.assignment.locked = QStringList{"gate", "stop", "show_trail"};
        show({locked});
        workspace().dataImport.compareWith(swingOf(2));
        QVERIFY(!scene().real.isEmpty());
        QVERIFY(scene().presentation.tools.gate && scene().presentation.stop == 7
                && scene().presentation.look.showTrail);
        Scene without = sceneOf("gate=off stop=0");
        without.classwork.assignment = locked.classwork.assignment;
        workspace().document.edit(EditKind::Live, without);
        QVERIFY(scene().real.isEmpty() && scene().presentation.tools.gate
                && scene().presentation.stop == 7);
    }

    void aPastedTitleIsTheUsers()
    {
        show({sceneOf("links=1 length1=0.7"), "Single pendulum"});
        click("Moon");
        QCOMPARE(workspace().document.content().name(), "Single pendulum");
    }
};

PENDULA_TEST(LostWorkTest)
#include "LostWorkTest.moc"
