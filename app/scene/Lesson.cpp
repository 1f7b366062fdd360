#include "app/scene/Lesson.h"

#include "app/scene/KeyValue.h"
#include "app/scene/Parameter.h"

#include <cmath>

namespace pendula {

QString Question::replyText(const QString &reply) const
{
    return options.value(reply.toInt() - 1, reply.endsWith(unit) ? reply : withUnit(reply, unit));
}

Question::Verdict Question::judge(const QString &reply, const Scene &scene, NumberStyle style) const
{
    // Any spelling of a known unit will do: m/s2 for m/s², or cm for m. A teacher's own unit, such
    // as "swings", can only be left out or repeated.
    const auto [kind, spelling] = findUnit(unit);
    QString number = reply.trimmed();
    if (kind == Unit::None && number.endsWith(unit, Qt::CaseInsensitive))
        number.chop(unit.size());
    const double given = spelling.fromSi(readNumber(number, kind, spelling, style.decimalComma));

    if (!answer && answerKey.isEmpty())
        return Verdict::Noted;
    const double right = answer ? *answer : spelling.fromSi(parameter(answerKey).field.get(scene));
    const double allowed = toleranceIsRelative ? tolerance * std::abs(right) : tolerance;
    const double roundOff = 1e-9 * allowed + 1e-14 * std::abs(right);
    return std::abs(given - right) <= allowed + roundOff ? Verdict::Right : Verdict::Wrong;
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
