#include "app/scene/Question.h"

#include "app/scene/Error.h"
#include "app/scene/Parameter.h"

#include <cmath>

namespace pendula {

std::optional<double> Question::rightAnswer(const Scene &scene) const
{
    if (answerKey.isEmpty())
        return answer;
    return findUnit(unit).second.fromSi(parameter(answerKey).field.get(scene));
}

Question Question::withoutAnswer() const
{
    return isScored() ? Question{.ask = ask, .options = options, .unit = unit} : *this;
}

QString Question::replyText(const QString &reply) const
{
    if (!options.isEmpty())
        return options.value(reply.toInt() - 1, reply);
    // A reply may have brought a unit of its own.
    const bool endsInNumber = !reply.isEmpty() && (reply.back().isDigit() || reply.back() == u')');
    return isFreeText || !endsInNumber || reply.endsWith(unit) ? reply : withUnit(reply, unit);
}

Question::Verdict Question::judge(const QString &reply, const Scene &scene, NumberStyle style) const
{
    if (isFreeText)
        return Verdict::Noted;
    const double given = readNumberIn(reply, unit, style.decimalComma);
    const std::optional<double> right = rightAnswer(scene);
    if (!right)
        return Verdict::Noted;
    const double allowed = toleranceIsRelative ? tolerance * std::abs(*right) : tolerance;
    const double roundOff = 1e-9 * allowed + 1e-14 * std::abs(*right);
    return std::abs(given - *right) <= allowed + roundOff ? Verdict::Right : Verdict::Wrong;
}

Question::Verdict Question::judgeStored(const QString &reply, const Scene &scene) const
{
    // No locale takes a number that another would read differently: 9,810 or else 9.810 is refused.
    for (const bool decimalComma : {false, true}) {
        try {
            return judge(reply, scene, {.decimalComma = decimalComma});
        } catch (const InputError &) {
            continue;
        }
    }
    return isScored() ? Verdict::Wrong : Verdict::Noted;
}

} // namespace pendula
