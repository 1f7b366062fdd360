#include "app/viewmodels/classwork/PupilViewModel.h"
#include "tests/support/Scenes.h"

using namespace pendula;

class PupilViewModelTest : public QObject
{
    Q_OBJECT

    struct Desk {
        Document document;
        Preferences preferences;
        Messages messages;
        PupilViewModel pupil{document, preferences, messages, nullptr};

        /// The assignment has two questions, and hides gravity.
        Desk()
        {
            Scene set = sceneOf("links=1");
            set.classwork.assignment.hidden = {{"gravity", 1, 20}};
            set.classwork.assignment.questions = {{.ask = "Why?", .isFreeText = true},
                                                  {.ask = "How?", .isFreeText = true}};
            document.replace({.scene = set, .saved = set});
        }
    };

private slots:
    void handingInNeedsANameAndAGroup()
    {
        Desk desk;
        desk.pupil.beginHandOut();
        Scene copy = desk.document.scene();
        copy.classwork.assignment.terms->isPupilsCopy = true;
        desk.document.replace({.scene = copy, .saved = copy});
        VERIFY_CONTAINS(desk.pupil.refusalToHandIn(), "name");
        desk.pupil.setName("Pupil 1");
        VERIFY_CONTAINS(desk.pupil.refusalToHandIn(), "group");

        copy = desk.document.scene();
        copy.classwork.assignment.group = "7";
        desk.document.edit(EditKind::Live, copy);
        QCOMPARE(desk.pupil.refusalToHandIn(), "");
    }

    void itCountsTheQuestionsThatHaveNoAnswer()
    {
        Desk desk;
        LessonProgress progress;
        QCOMPARE(desk.pupil.missing(), "2 questions have no answer yet.");
        progress.replies[1] = "Thus.";
        desk.document.note(progress);
        QCOMPARE(desk.pupil.missing(), "1 question has no answer yet.");
        progress.replies[0] = "Because.";
        desk.document.note(progress);
        QCOMPARE(desk.pupil.missing(), "");
    }

    void undoKeepsWhatThePupilWrote()
    {
        Desk desk;
        desk.document.edit(EditKind::Live, sceneOf("length1=1", desk.document.scene()));
        desk.pupil.setConclusion("Longer is slower.");
        desk.document.undo();
        QCOMPARE(desk.document.scene().physics.a.chain.length[0], 2);
        QCOMPARE(desk.pupil.conclusion(), "Longer is slower.");
    }

    void allCopiesOfOneHandOutShareTheirDraw()
    {
        Desk desk;
        desk.pupil.beginHandOut();
        desk.pupil.drawHandOut();
        const QString first = desk.pupil.draw();
        QVERIFY(!first.isEmpty());
        desk.pupil.drawHandOut();
        QCOMPARE(desk.pupil.draw(), first);

        desk.pupil.beginHandOut();
        desk.pupil.drawHandOut();
        QVERIFY(desk.pupil.draw() != first);
    }
};

PENDULA_TEST(PupilViewModelTest)
#include "PupilViewModelTest.moc"
