#include "app/viewmodels/classwork/PupilViewModel.h"

#include "app/features/classwork/Groups.h"
#include "app/features/classwork/HandOut.h"
#include "app/features/export/ScormPackage.h"
#include "app/model/SaveFile.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

QString titleForPupils(const Document::Content &content)
{
    return content.trueTitle().isEmpty() ? content.storedName() : content.trueTitle();
}

} // namespace

PupilViewModel::PupilViewModel(Document &document, Preferences &preferences, Messages &messages,
                               QObject *parent)
    : ViewModel(document, preferences, parent), m_messages(messages)
{
    connect(&document, &Document::sceneChanged, this, &PupilViewModel::refresh);
    refresh();
}

bool PupilViewModel::asksForGroup() const
{
    return !scene().classwork.assignment.hidden.isEmpty()
           || !scene().classwork.assignment.admits({});
}

QString PupilViewModel::groupAdvice() const
{
    if (!lacksGroup())
        return {};
    return scene().classwork.assignment.admits({})
               ? tr("Type it to start. If you have none, make one up.")
               : tr("Type it to start.");
}

QString PupilViewModel::missing() const
{
    QList<int> unanswered = scene().classwork.questions().keys();
    unanswered.removeIf(
        [&](int slot) { return scene().classwork.progress.replies.contains(slot); });
    if (unanswered.size() > 1)
        return tr("%n questions have no answer yet.", nullptr, int(unanswered.size()));
    return unanswered.isEmpty() ? QString() : tr("1 question has no answer yet.");
}

void PupilViewModel::setChecksAnswers(bool checks)
{
    AssignmentTerms wanted = terms();
    wanted.checksAnswers = checks;
    setTerms(wanted);
}

void PupilViewModel::setAllowsReveal(bool allows)
{
    AssignmentTerms wanted = terms();
    wanted.allowsReveal = allows;
    setTerms(wanted);
    m_isDrawn = false;
}

void PupilViewModel::setName(const QString &name)
{
    LessonProgress progress = scene().classwork.progress;
    progress.name = name.left(maxNameLength);
    document().note(progress);
}

void PupilViewModel::setConclusion(const QString &conclusion)
{
    if (conclusion.size() > maxProseLength)
        emit m_messages.failed(
            tr("A conclusion has at most %1 characters. The rest is not kept").arg(maxProseLength));
    LessonProgress progress = scene().classwork.progress;
    progress.conclusion = conclusion.left(maxProseLength);
    document().note(progress);
}

QString PupilViewModel::refusalToHandIn() const
{
    return refusalOf(tr("Hand in"), [&] {
        if (printable(name()).isEmpty())
            throw InputError(tr("type your name first"));
        checkGroup(scene());
    });
}

QString PupilViewModel::handInPath() const
{
    return preferences().suggestedPath(name(), "pendula");
}

void PupilViewModel::beginHandOut()
{
    setTerms(terms());
    m_isDrawn = false;
}

void PupilViewModel::drawHandOut()
{
    if (std::exchange(m_isDrawn, true) || scene().classwork.assignment.hidden.isEmpty()
        || isPupilsCopy())
        return;
    Scene edited = scene();
    AssignmentTerms &drawn = edited.classwork.assignment.terms.emplace(terms());
    drawn.draw = drawn.nextDraw.isEmpty() ? newDraw() : std::exchange(drawn.nextDraw, {});
    edited.classwork.assignment.revealed = false;
    drawHiddenValues(edited);
    document().edit(EditKind::Live, edited);
}

QString PupilViewModel::handOutPath() const
{
    return preferences().suggestedPath(
        tr("%1 for pupils").arg(document().content().name().left(60)), "pendula");
}

void PupilViewModel::handOut(const QString &path)
{
    const Document::Content &content = document().content();
    if (!content.path.isEmpty() && QFileInfo(path) == QFileInfo(content.path)) {
        emit m_messages.failed(
            tr("That is your own file, which marking needs. Give the pupils’ copy another name"));
        return;
    }
    drawHandOut();
    saveFile(path, preferences(), m_messages, [&](QIODevice &file) {
        writeAll(file, formatScene({forHandingOut(content.scene), titleForPupils(content)}));
    });
}

QString PupilViewModel::packagePath() const
{
    return preferences().suggestedPath(
        tr("%1 for a platform").arg(document().content().name().left(60)), "zip");
}

void PupilViewModel::savePackage(const QString &path, const QString &siteFolder)
{
    drawHandOut();
    const Document::Content &content = document().content();
    saveFile(path, preferences(), m_messages, [&](QIODevice &file) {
        writeAll(file, scormPackage({content.scene, titleForPupils(content)}, siteFolder));
    });
}

void PupilViewModel::setTerms(const AssignmentTerms &terms)
{
    if (!isPupilsCopy())
        changeLook([&](Scene &edited) { edited.classwork.assignment.terms = terms; });
}

void PupilViewModel::refresh()
{
    const qsizetype count = scene().classwork.assignment.questions.size();
    const bool isAnotherCount = m_questions.size() != count;
    const QList<QuestionViewModel *> spare = m_questions.mid(count);
    m_questions = m_questions.mid(0, count);
    while (m_questions.size() < count)
        m_questions << new QuestionViewModel(document(), preferences(), this);
    for (int index = 0; index < count; ++index)
        m_questions[index]->follow(static_cast<int>(scene().classwork.lesson.steps.size()) + index);
    if (isAnotherCount)
        emit questionsChanged();
    // After the signal, so that their views go first.
    for (QuestionViewModel *question : spare)
        question->deleteLater();
    if (const std::pair now(name(), conclusion()); std::exchange(m_written, now) != now)
        emit written();
    emit changed();
}

} // namespace pendula
