#include "app/scene/Hiding.h"

#include "app/scene/Descriptions.h"
#include "app/text/Text.h"

namespace pendula {

std::optional<double> shownSetting(const Scene &scene, const Parameter &row)
{
    return scene.classwork.assignment.hides(row.key) ? std::nullopt
                                                     : std::optional(row.field.get(scene));
}

QString shownSettingText(const Scene &scene, const Parameter &row, bool degrees)
{
    const std::optional<double> value = shownSetting(scene, row);
    return value ? row.shownText(*value, degrees) : hiddenText();
}

std::optional<double> shownValue(const Scene &scene, const Quantity &quantity, const Moment &moment)
{
    return mayShow(scene, quantity.unit) ? std::optional(quantity.value(moment)) : std::nullopt;
}

bool mayShow(const Scene &scene, Unit unit)
{
    switch (unit) {
    // What a clock and a protractor would tell anyway.
    case Unit::None:
    case Unit::Time:
    case Unit::Angle:
    case Unit::Rate:
    case Unit::Decay:
    case Unit::Factor:
    case Unit::Pixels:
        return true;
    case Unit::Frequency:
        return mayShowPeriod(scene);
    case Unit::Length:
    case Unit::Speed:
        return !scene.classwork.assignment.hidesALength();
    default:
        return !scene.classwork.assignment.hidesAnything();
    }
}

bool mayShow(const Scene &scene, const UnitSpelling &spelling)
{
    const Unit unit = spelling.text == "1/s" ? Unit::Frequency : findUnit(spelling.text).first;
    const bool isKnown = unit != Unit::None || spelling.text.isEmpty();
    return isKnown ? mayShow(scene, unit) : !scene.classwork.assignment.hidesAnything();
}

bool mayShowPeriod(const Scene &scene)
{
    return !scene.classwork.assignment.hidesPeriod || scene.classwork.assignment.revealed;
}

bool mayShowTheory(const Scene &scene)
{
    return !scene.classwork.assignment.hidesAnything() && mayShowPeriod(scene);
}

bool awaitsGroup(const Scene &scene)
{
    const Assignment &assignment = scene.classwork.assignment;
    if (!assignment.hidesAnything() || !assignment.group.isEmpty()
        || (!assignment.isPupilsCopy() && scene.classwork.lesson.isEmpty()))
        return false;
    // Work that 0.1 let a pupil begin with no code goes on with the values that it has.
    const QMap<int, Question> questions = scene.classwork.questions();
    const auto isFreeText = [&](int slot) { return questions.value(slot).isFreeText; };
    return scene.notebook.trials.isEmpty()
           && std::ranges::all_of(scene.classwork.progress.replies.keys(), isFreeText);
}

QString withheldText()
{
    return Text::tr("It would give the hidden value away.");
}

} // namespace pendula
