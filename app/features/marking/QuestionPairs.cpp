#include "app/features/marking/QuestionPairs.h"

#include "app/files/Presets.h"

namespace pendula {
namespace {

bool haveOneOutline(const Lesson &one, const Lesson &other)
{
    return std::ranges::equal(one.steps, other.steps, [](const auto &step, const auto &twin) {
        return step.question && twin.question ? step.question->hasFormOf(*twin.question)
                                              : !step.question && !twin.question;
    });
}

bool areOneBuiltInLesson(const Lesson &one, const Lesson &other)
{
    return !one.isEmpty() && haveOneOutline(one, other)
           && std::ranges::any_of(lessons(), [&](const Preset &builtIn) {
                  return haveOneOutline(builtIn.file.scene.classwork.lesson, one);
              });
}

/// The steps before `knownSteps` are their questions' identities.
QStringList identitiesIn(const QMap<int, Question> &questions, qsizetype knownSteps)
{
    QList<Question> named;
    for (const auto &[slot, question] : questions.asKeyValueRange()) {
        named << question;
        if (slot < knownSteps)
            named.last().id = "step " + QString::number(slot);
    }
    return identitiesOf(named);
}

bool areOfOneKind(const Question &one, const Question &other)
{
    return one.isFreeText == other.isFreeText && one.wantsNumber() == other.wantsNumber();
}

/// Other words with another answer are more than a rewording.
bool differInSubstance(const Question &set, const Question &asked)
{
    if (set.ask == asked.ask || !asked.isScored())
        return false;
    if (!set.answer || !asked.answer)
        return set.answerKey != asked.answerKey;
    return set.judgeStored(QString::number(*asked.answer), {}) == Question::Verdict::Wrong;
}

} // namespace

std::optional<QString> QuestionPair::translated(const QString &reply) const
{
    if (set.options.isEmpty())
        return set.unit == asked.unit ? reply : asked.replyText(reply);
    const int place =
        placesIn(asked.optionIdentities(), set.optionIdentities()).value(reply.toInt() - 1, -1);
    return place < 0 ? std::nullopt : std::optional(QString::number(place + 1));
}

std::optional<QList<QuestionPair>> pairQuestions(const Scene &teacher, const Scene &pupil)
{
    const QMap<int, Question> set = teacher.classwork.questions();
    const QMap<int, Question> asked = pupil.classwork.questions();
    const qsizetype knownSteps =
        areOneBuiltInLesson(teacher.classwork.lesson, pupil.classwork.lesson)
            ? teacher.classwork.lesson.steps.size()
            : 0;
    const QStringList setIds = identitiesIn(set, knownSteps);
    const QStringList askedIds = identitiesIn(asked, knownSteps);
    const QList<int> places = placesIn(setIds, askedIds);
    const QList<int> askedSlots = asked.keys();

    QList<QuestionPair> pairs;
    qsizetype known = 0;
    for (const Question &question : set) {
        const int place = places[pairs.size()];
        const bool isKnown = place >= 0 && askedIds[place] == setIds[pairs.size()];
        const int slot = askedSlots.value(place, -1);
        const Question other = asked.value(slot);
        if (place < 0 || !(isKnown ? areOfOneKind(question, other) : question.hasFormOf(other))) {
            pairs << QuestionPair{question};
            continue;
        }
        known += isKnown ? 1 : 0;
        pairs << QuestionPair{question, other, slot,
                              isKnown
                                  && !(slot < knownSteps && differInSubstance(question, other))};
    }

    const bool areAllPaired =
        set.size() == asked.size() && std::ranges::count(pairs, -1, &QuestionPair::slot) == 0;
    const bool shareATitle =
        !teacher.classwork.assignment.title.isEmpty()
        && teacher.classwork.assignment.title == pupil.classwork.assignment.title;
    const bool areOne = (set.isEmpty() && asked.isEmpty())
                        || 2 * known > std::min(set.size(), asked.size())
                        || (shareATitle && (known > 0 || areAllPaired));
    return areOne ? std::optional(pairs) : std::nullopt;
}

} // namespace pendula
