#include "app/features/classwork/AssignmentDraft.h"
#include "app/features/classwork/Groups.h"
#include "app/features/marking/Marking.h"
#include "app/files/Files.h"
#include "app/files/Presets.h"
#include "app/files/SceneLink.h"
#include "tests/support/Scenes.h"
#include "tests/support/TeachersFile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace pendula;

/// Hand-ins mark however they are named or packed, and in whatever words they were asked.
class HandInTest : public QObject
{
    Q_OBJECT

    MarkedWork marked(const QByteArray &bytes, const SceneFile &teacher)
    {
        writeBytes(m_folder.filePath("one"), bytes);
        Marker marker(parseScene(formatScene(teacher)));
        marker.mark(m_folder.filePath("one"));
        return marker.rows().first();
    }

    MarkedWork marked(const Scene &scene, const SceneFile &teacher)
    {
        return marked(formatScene({scene}), teacher);
    }

    /// With every text in other words.
    static QJsonValue reworded(const QJsonValue &json, const QString &key = {})
    {
        if (json.isString() && QStringList{"title", "text", "ask", "options"}.contains(key))
            return "Anders: " + json.toString();
        QJsonArray items;
        for (const QJsonValue item : json.toArray())
            items << reworded(item, key);
        QJsonObject fields = json.toObject();
        for (auto field = fields.begin(); field != fields.end(); ++field)
            *field = reworded(*field, field.key());
        return json.isArray() ? items : (json.isObject() ? fields : json);
    }

    static QByteArray rewordedFile(const QByteArray &json)
    {
        return QJsonDocument(reworded(QJsonDocument::fromJson(json).object()).toObject()).toJson();
    }

    /// The teacher's file after an edit in the dialog.
    static SceneFile edited(const std::function<void(QList<QuestionDraft> &)> &edit)
    {
        SceneFile file = teachersFile();
        AssignmentDraft draft = draftOf(file.scene.classwork.assignment);
        edit(draft.questions);
        file.scene.classwork.assignment = assignmentOf(draft, file.scene);
        return file;
    }

    // These are 2 + 23 × the first four bytes of the SHA-256 of "gravity:red", and of
    // "gravity:red ABC123", as a share of 2³².
    static constexpr const char *redsGravity = "5.12";
    static constexpr const char *redsGravityInAHandOut = "12.0";

    QTemporaryDir m_folder;

private slots:
    /// Python's zipfile made the zip, of what the second release saves.
    void everyFileInAFolderIsMarkedOrListed()
    {
        const QTemporaryDir folder;
        for (const char *name : {"A.pendula.txt", "B.pendula (1)", "C", ".D"})
            saveScene(folder.filePath(name), {workOf(name, "red", {"", "2"})});
        const QByteArray zip = readAll(dataPath("class.zip"));
        writeBytes(folder.filePath("class (1)"), zip);
        writeBytes(folder.filePath("cut.zip"), zip.left(500));
        writeBytes(folder.filePath("empty.pendula"), "");
        writeBytes(folder.filePath("report.pdf"), "%PDF-1.4");
        writeBytes(folder.filePath("torn"), readAll(folder.filePath("C")).left(500));
        writeBytes(folder.filePath(".DS_Store"), "x");

        Marker marker(teachersFile());
        for (const QString &path : handInsAt({folder.path(), folder.filePath("C")}))
            marker.mark(path);
        QStringList rows;
        for (const MarkedWork &work : marker.rows())
            rows << work.path.section(u'/', -1).section(u'\\', -1) + u' '
                        + (work.score ? QString::number(*work.score)
                                      : work.status.section(u':', 0, 0));
        rows.sort();
        QCOMPARE(rows,
                 QStringList({".D 1", "A.pendula.txt 1", "B.pendula (1) 1", "C 1", "Pupil F 1",
                              "Pupil É.pendula 1", "cut.zip damaged", "empty.pendula damaged",
                              "g.pendula.txt 1", "h.docx not a hand-in", "huge.pendula damaged",
                              "report.pdf not a hand-in", "torn damaged"}));
    }

    void aRepliesUnitIsWrittenOnce()
    {
        const Question question{.ask = "g?", .unit = "m/s²"};
        for (const char *own : {"5.12 m/s^2", "5.12 m/s2", "5.12 m/s²", "512 cm/s^2", "5.12 ms-2"})
            QCOMPARE(question.replyText(own), own);
        for (const QString bare : {"5.12", "5,12", "5.12e0", "2pi", "sqrt(26)"})
            QCOMPARE(question.replyText(bare), bare + " m/s²");
    }

    /// The second release made the fixture, and gave it 5 marks of 6.
    void aLessonOfTheSecondReleaseMarksInAnyWords()
    {
        const QByteArray old = readAll(dataPath("version2-lesson-hand-in.pendula"));
        for (const QByteArray &bytes : {old, rewordedFile(old)}) {
            const MarkedWork work = marked(bytes, builtInLesson("planet"));
            QCOMPARE(work.status, "ok");
            QCOMPARE(work.score, 5);
            QCOMPARE(work.answers[3].reply, "5.12 m/s^2");
        }
    }

    /// A digit is a choice of so many, n a number, and a dot a step with no question.
    void theLessonsKeepTheOutlinesByWhichTheirHandInsAreKnown()
    {
        const QMap<QString, QString> released{
            {"period", "33nn3nnn"},    {"planet", ".22.3n333"},   {"large-swings", "33nn3n"},
            {"energy", "nn3nn3"},      {"phase-space", "33n3nn"}, {"modes", "3nnn33n"},
            {"chaos", "32n3n323"},     {"trust", "3n333n2"},      {"harmonic", "333nn33"},
            {"resonance", "n3nn3n3n"}, {"metre-rule", "3nn3nnn"}, {"doubling", "3nnnnn3n"},
            {"filmed", "2n333n."}};
        for (const auto &[name, wanted] : released.asKeyValueRange()) {
            QString outline;
            for (const LessonStep &step : builtInLesson(name).scene.classwork.lesson.steps)
                outline += !step.question ? "."
                           : step.question->wantsNumber()
                               ? "n"
                               : QString::number(step.question->options.size());
            QCOMPARE(outline, wanted);
        }
    }

    void aTranslatedLessonMarksAsItselfAndAsNoOther()
    {
        for (const Preset &done : lessons()) {
            Scene work = done.file.scene;
            work.classwork.progress.name = "A";
            const QByteArray bytes = rewordedFile(formatScene({work}));
            for (const Preset &set : lessons())
                QCOMPARE(marked(bytes, set.file).status.section(u':', 0, 0),
                         set.name == done.name ? "ok" : "another assignment");
        }
    }

    void anAssignmentMarksAfterItsEdits()
    {
        const Scene work = workOf("A", "red", {redsGravity, "2", "1.234", "Because"});

        const SceneFile inOtherWords = edited([](auto &questions) {
            for (QuestionDraft &asked : questions)
                asked.ask += " Think first.";
            questions[1].options = "the same\nless fast\nquicker";
            questions[1].optionIds = {{}, questions[1].optionIds[1], questions[1].optionIds[0]};
            questions[2].unit = "cm";
            questions[2].answer = "123.4";
            questions.swapItemsAt(0, 2);
        });
        const MarkedWork row = marked(work, inOtherWords);
        QCOMPARE(row.status, "ok");
        QCOMPARE(row.score, 3);
        QCOMPARE(row.answers[1].reply, "less fast");
        QCOMPARE(marked(workOf("A", "red", {"", "1"}), inOtherWords).answers[1].reply, "quicker");

        const MarkedWork fewer = marked(work, edited([](auto &asked) { asked.removeFirst(); }));
        QVERIFY(fewer.status == "ok" && fewer.score == 2);
        const MarkedWork more =
            marked(work, edited([](auto &asked) {
                       asked.prepend({.ask = "How heavy?", .answer = "1", .tolerance = "1%"});
                   }));
        QCOMPARE(more.status, "other version: question 1 was not asked");
        QCOMPARE(more.score, 3);
    }

    void aFileThatIsRewordedByHandMarksAndSaysWhatIsInDoubt()
    {
        const Scene work = workOf("A", "red", {redsGravity, "2", "1.234"});
        SceneFile teacher = teachersFile();
        QList<Question> &questions = teacher.scene.classwork.assignment.questions;
        questions[1].options[0] = "quicker";
        QVERIFY(marked(work, teacher).status == "ok" && marked(work, teacher).score == 3);
        questions[2].ask = "How long is it?";
        QCOMPARE(marked(work, teacher).status, "other version: question 3 was asked differently");
        QCOMPARE(marked(work, teacher).score, 3);
        questions[1].options = QStringList{"quicker", "no different", "lazier"};
        QCOMPARE(marked(work, teacher).score, 2);
        QCOMPARE(marked(work, teacher).answers[1].reply, "slower");
    }

    void eachHandInIsMarkedByTheValuesOfItsOwnHandOut()
    {
        SceneFile teacher = teachersFile();
        teacher.scene.classwork.assignment.terms = {.draw = "ABC123", .nextDraw = "DEF456"};
        Scene work = parseLink(formatLink("https://a.invalid/", teacher)).scene;
        QVERIFY(formatScene({work}).contains("\"version\": 3"));
        QVERIFY(!formatScene({work}).contains("DEF456"));
        changeGroup(work, "Red");
        QCOMPARE(work.physics.a.chain.gravity, QString(redsGravityInAHandOut).toDouble());
        work.classwork.progress.answer(0, redsGravityInAHandOut, false);

        for (const SceneFile &file : {teacher, teachersFile()}) {
            QCOMPARE(marked(work, file).score, 1);
            QVERIFY(!marked(work, file).answers[0].isPractice);
            const MarkedWork earlier = marked(workOf("B", "red", {redsGravity}), file);
            QVERIFY(earlier.status == "ok" && earlier.score == 1 && earlier.answers[0].isPractice);
        }
    }

    void workInTheBuiltInLessonIsToldFromAHandOutOfIt()
    {
        SceneFile teacher = builtInLesson("planet");
        teacher.scene.classwork.assignment.terms = {.draw = "ABC123"};
        VERIFY_CONTAINS(
            marked(readAll(dataPath("version2-lesson-hand-in.pendula")), teacher).status,
            "other version: it was not done in a copy");
    }
};

PENDULA_TEST(HandInTest)
#include "HandInTest.moc"
