#include "app/scene/Lesson.h"

#include "app/scene/KeyValue.h"
#include "app/scene/Parameter.h"

#include <QRegularExpression>

namespace pendula {

Question::Verdict Question::judge(const QString &reply, const Scene &scene, NumberStyle style) const
{
    QString number = reply.trimmed();
    if (number.endsWith(unit, Qt::CaseInsensitive))
        number.chop(unit.size());
    // Another spelling of the unit will do as well: m/s2 for m/s², or ms for s.
    const auto [kind, spelling] = findUnit(unit);
    style.degrees = kind == Unit::Angle && spelling.divisor != 1;
    const bool bare =
        number != reply.trimmed() || !number.contains(QRegularExpression(R"(\pL\S*$)"));
    const double given = bare ? readNumber(number, Unit::None, style)
                              : spelling.fromSi(readNumber(number, kind, style));

    if (!answer && answerKey.isEmpty())
        return Verdict::Noted;
    const double right = answer ? *answer : spelling.fromSi(parameter(answerKey).field.get(scene));
    const double allowed = toleranceIsRelative ? tolerance * std::abs(right) : tolerance;
    return std::abs(given - right) <= allowed * (1 + 1e-9) ? Verdict::Right : Verdict::Wrong;
}

Scene sceneAtStep(const Scene &scene, int step)
{
    const LessonStep &wanted = scene.lesson.steps.at(step);
    Scene result = scene;
    if (wanted.settings) {
        result = Scene();
        for (const QString &setting : *wanted.settings)
            assign(result, setting);
        result.takeWorkFrom(scene);
        drawHiddenValues(result);
    }
    if (wanted.notebook)
        result.notebook.layout = *wanted.notebook;
    result.progress.step = step;
    return result;
}

} // namespace pendula
