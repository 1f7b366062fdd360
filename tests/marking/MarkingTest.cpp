#include "app/features/marking/Marking.h"
#include "app/features/classwork/Groups.h"
#include "app/features/classwork/HandOut.h"
#include "app/files/Files.h"
#include "app/files/Presets.h"
#include "app/files/SceneLink.h"
#include "tests/support/Scenes.h"
#include "tests/support/TeachersFile.h"

#include <QBuffer>
#include <QTemporaryDir>

using namespace pendula;

class MarkingTest : public QObject
{
    Q_OBJECT

    static QString gravityOf(const QString &group)
    {
        return QString::number(HiddenValue{"gravity", 2, 25}.drawnFor(group));
    }

    QString saved(const QString &name, const Scene &scene)
    {
        saveScene(m_folder.filePath(name), {scene});
        return m_folder.filePath(name);
    }

    MarkedWork marked(const Scene &scene, const SceneFile &teacher = teachersFile())
    {
        Marker marker(teacher);
        marker.mark(saved("one.pendula", scene));
        return marker.rows().first();
    }

    QTemporaryDir m_folder;

private slots:
    void theTeachersFileIsSavedWhole()
    {
        const SceneFile file = teachersFile();
        QVERIFY(parseScene(formatScene(file)) == file);
        QVERIFY(formatScene(file).contains("\"version\": 3"));
    }

    void everyWayOutLeavesTheAnswersBehind()
    {
        const Scene teacher = teachersFile().scene;
        for (const Scene &copy : {forHandingOut(teacher), forPassingOn(teacher),
                                  parseLink(formatLink("https://a.invalid/", {teacher})).scene,
                                  parsePastedScene(formatShortScene(teacher)).scene}) {
            const QByteArray json = formatScene({copy});
            for (const char *secret : {"\"answer\"", "1.234", "tolerance", "Clue", "Blue Team"})
                QVERIFY2(!json.contains(secret), secret);
            QVERIFY(copy.classwork.assignment.isPupilsCopy()
                    && copy.classwork.assignment.questions.size() == 4);
            QVERIFY(copy.classwork.assignment.admits("BLUE  team")
                    && !copy.classwork.assignment.admits("green"));
        }
    }

    void aLessonIsHandedOutWithoutItsNote()
    {
        Scene lesson = builtInLesson("planet").scene;
        lesson.classwork.assignment.terms = AssignmentTerms{.checksAnswers = false};
        const QByteArray json = formatScene({forHandingOut(lesson)});
        for (const char *secret : {"\"teacher\"", "\"answer\"", "\"hint\""})
            QVERIFY2(!json.contains(secret), secret);

        Scene work = parseScene(json).scene;
        changeGroup(work, "red");
        work.classwork.progress.name = "A";
        work.classwork.progress.replies = {{1, "1"}, {2, "1"}, {4, "3"}, {5, gravityOf("red")}};
        QCOMPARE(marked(work, builtInLesson("planet")).score, 2);
    }

    void aChoiceOrANumberIsOneMark()
    {
        const MarkedWork all =
            marked(workOf("A", "red", {gravityOf("red"), "2", "123,7 cm", "Because"}));
        QCOMPARE(all.status, "ok");
        QCOMPARE(all.score, 3);
        QCOMPARE(all.answers[0].truth, gravityOf("red") + " m/s²");
        QCOMPARE(all.answers[1].reply, "slower");
        QCOMPARE(all.answers[3].reply, "Because");
        QCOMPARE(Marker(teachersFile()).outOf(), 3);
        QCOMPARE(marked(workOf("B", "blue team", {gravityOf("red"), "1", "1.24"})).score, 0);
        // Only a locale with a decimal comma takes this.
        QCOMPARE(marked(workOf("C", "red", {"", "", "1,234"})).score, 1);
    }

    void nothingButTheRepliesIsTakenFromThePupil()
    {
        Scene work = workOf("A", "red", {"1", "1", "5"});
        work.classwork.assignment.revealed = true;
        work.physics.a.chain.gravity = 1;
        work.classwork.assignment.questions[1].answer = 1;
        work.classwork.assignment.questions[2].answer = 5;
        QCOMPARE(marked(work).score, 0);
        QCOMPARE(marked(work).reveals, 1);
        work.classwork.assignment.hidden = {{"gravity", 0.99, 1.01}};
        QVERIFY(marked(work).status.startsWith("another assignment") && !marked(work).score);
    }

    void anAnswerThatWasRevealedEarnsNothing()
    {
        Scene work = workOf("A", "red", {"3", "1"});
        work.classwork.progress.reveals = 1;
        work.classwork.progress.answer(0, gravityOf("red"), false);
        work.classwork.progress.answer(1, "2", false);
        const MarkedWork row = marked(work);
        QCOMPARE(row.score, 1);
        QVERIFY(row.answers[0].isAfterReveal && row.answers[0].tries == 2);
    }

    void trialsStayWithTheirCode()
    {
        Scene work = workOf("A", "red", {});
        work.notebook.trials << Trial{{{"period", 2}}};
        VERIFY_CONTAINS(errorOf([&] { changeGroup(work, "green"); }), "not on your teacher’s list");
        changeGroup(work, "Blue Team");
        QVERIFY(work.notebook.trials.isEmpty());
        work = parseScene(formatScene({work})).scene;
        changeGroup(work, " RED");
        QCOMPARE(work.notebook.trials.size(), 1);
        work.classwork.assignment.revealed = true;
        VERIFY_CONTAINS(errorOf([&] { changeGroup(work, "Blue Team"); }), "after a reveal");
    }

    void anAssignmentOfTheFirstReleaseHasNoTerms()
    {
        Scene old = openScene(dataPath("version1-classwork.pendula")).scene;
        const QList<Trial> trials = old.notebook.trials;
        old.classwork.assignment.revealed = true;
        changeGroup(old, "any other");
        QVERIFY(!trials.isEmpty() && old.notebook.trials == trials
                && !old.classwork.assignment.revealed);
        QVERIFY(!forPassingOn(old).classwork.assignment.isPupilsCopy());
    }

    void aBadFileGetsARowAndTheRestAreMarked()
    {
        const Scene good = workOf("=cmd|\"x\", <b>", "red", {gravityOf("red")});
        Scene other = good;
        other.classwork.assignment.questions = {{.ask = "What is L?"}};
        Scene later = good;
        later.classwork.progress.answer(1, "2", false);
        Scene stranger = workOf("S", "red", {});
        stranger.classwork.assignment.group = "green";
        const QString damaged = m_folder.filePath("cut.pendula");
        writeBytes(damaged, formatScene({good}).left(500));

        Marker marker(teachersFile());
        for (const QString &path :
             {damaged, saved("a", good), saved("b", good), saved("c", other), saved("d", later),
              saved("e", forHandingOut(teachersFile().scene)), saved("f", Scene()),
              saved("g", stranger), m_folder.filePath("gone")})
            marker.mark(path);
        QStringList outcomes;
        for (const MarkedWork &work : marker.rows())
            outcomes << work.status.section(u':', 0, 0) + u' '
                            + QString::number(work.score.value_or(-1));
        QCOMPARE(outcomes, QStringList({"damaged -1", "ok 1", "duplicate -1",
                                        "another assignment -1", "duplicate 2", "not a hand-in -1",
                                        "another assignment -1", "unknown group 0", "damaged -1"}));

        QBuffer csv;
        csv.open(QIODevice::WriteOnly);
        csv.write(marker.table().csv());
        QVERIFY(csv.data().startsWith("file,name,group,score,out_of,status,"));
        VERIFY_CONTAINS(csv.data(), QString(",~'=cmd|~~x~~, <b>~,red,1,3,ok,").replace("~", "\""));
    }

    void aPupilsCopyIsNoTeachersFile()
    {
        VERIFY_CONTAINS(errorOf([] { Marker({forHandingOut(teachersFile().scene)}).mark({}); }),
                        "pupils’ copy");
        VERIFY_CONTAINS(errorOf([] { Marker(SceneFile()).mark({}); }), "no assignment");
    }
};

PENDULA_TEST(MarkingTest)
#include "MarkingTest.moc"
