#include "app/files/Presets.h"
#include "app/text/Translation.h"
#include "tests/support/Program.h"
#include "tests/support/window/Tour.h"

using namespace pendula;

/// Its words are the longest, and it writes a decimal comma.
class GermanTest : public Tour
{
    Q_OBJECT

private slots:
    void initTestCase() { useLanguage("de"); }

    void everythingFits_data() { addSizes(); }
    void everythingFits()
    {
        QLocale::setDefault(QLocale::German);
        tour();
    }

    void aTeachersOwnWordsStayAsTheyAre()
    {
        Scene set;
        set.classwork.assignment.questions
            << Question{.ask = "Which bob is faster?", .options = {"Light", "Heavy"}};
        open(set, false);
        VERIFY_CONTAINS(textsIn("question1"), "Light|Heavy");
    }

    void aReplyFromAnotherLanguageStaysRight()
    {
        QLocale::setDefault(QLocale::German);
        SceneFile work = builtInLesson("energy");
        work.scene.classwork.progress.answer(0, "4.900", false);
        workspace().opener.open(work);
        settle();
        VERIFY_CONTAINS(textOf("feedback"), "Richtig");
        enter("answer", "4.901");
        VERIFY_CONTAINS(textOf("feedback"), "4,901");
    }

    void workIsStoredAndMarkedAsInEnglish()
    {
        QLocale::setDefault(QLocale::German);
        workspace().opener.open(builtInLesson("energy"));
        settle();
        VERIFY_CONTAINS(textsIn("lessonCard"), "Schritt 1 von");
        VERIFY_CONTAINS(textsIn("lessonCard"), "Energie");
        enter("answer", "4,9"); // 1 kg, lifted by 1 m × (1 − cos 60°), at 9.8 m/s²
        VERIFY_CONTAINS(textOf("feedback"), "Richtig");

        const QByteArray stored =
            formatScene({scene(), workspace().document.content().storedName()});
        VERIFY_CONTAINS(stored, "Energy and forces");
        QVERIFY(!stored.contains("Energie"));
        const QTemporaryDir folder;
        writeBytes(folder.filePath("work.pendula"), stored);
        const Outcome marks = runProgram(ownProgram("pendula-cli"),
                                         {"mark", "lesson:energy", folder.filePath("work.pendula")},
                                         {"LANG=de_DE.UTF-8", "LANGUAGE=de"});
        VERIFY_CONTAINS(marks.output, "q1_answer");
        QVERIFY2(QString(marks.output).contains(QRegularExpression(R"(work\.pendula,,,1,\d+,ok,)")),
                 marks.output);
    }
};

PENDULA_TEST(GermanTest)
#include "GermanTest.moc"
