#include "app/features/notebook/TrialMethod.h"

#include "app/features/notebook/NotebookRow.h"
#include "app/scene/Descriptions.h"
#include "app/scene/Hiding.h"
#include "app/scene/parameters/KeyValue.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

QStringList sentencesOn(const Trial &trial)
{
    if (instrumentOf(trial) != ReadingSource::Simulation)
        return {
            instrumentOf(trial) == ReadingSource::Camera
                ? Text::tr("A camera followed the bob.")
                : Text::tr("A phone was the bob, and its gyroscope recorded the swings."),
            Text::tr("A fit to the swings gives the period, corrected to that of a small swing.")};
    // A live trial whose period was typed over still has its method.
    if (!trial.method || sceneWith(*trial.method).presentation.layout.isLive())
        return {};
    Scene scene = sceneWith(*trial.method);
    scene.physics.a.method.step = trial.values.value("step");
    const Tools &tools = scene.presentation.tools;
    const auto setting = [&](const char *key) {
        return shownSettingText(scene, parameter(key), false);
    };
    const auto hasRead = [&](const char *key) {
        return trial.values.contains(key) && !trial.typed.contains(key);
    };

    QStringList sentences{
        Text::tr("The motion is computed by %1.").arg(methodText(scene.physics.a.method))};
    if (hasRead("time1") || (hasRead("period") && tools.timesByHand()))
        sentences << Text::tr("Whole swings are timed by hand, with a stopwatch.");
    else if ((hasRead("period") || hasRead("b_period")) && tools.areReal)
        sentences << Text::tr("A gate gives the period to %1, with a scatter of %2.")
                         .arg(setting("gate_resolution"), setting("gate_scatter"));
    else if (hasRead("period") || hasRead("b_period"))
        sentences << Text::tr("An ideal gate gives the period.");
    if (hasRead("ruler") && tools.areReal)
        sentences << Text::tr("The ruler reads to %1, with a scatter of %2.")
                         .arg(setting("ruler_resolution"), setting("ruler_scatter"));
    return sentences;
}

} // namespace

QStringList methodSentences(const QList<Trial> &trials)
{
    QStringList sentences;
    QHash<QString, QList<int>> numbers;
    for (int trial = 0; trial < trials.size(); ++trial) {
        for (const QString &sentence : sentencesOn(trials[trial])) {
            if (!numbers.contains(sentence))
                sentences << sentence;
            numbers[sentence] << trial + 1;
        }
    }
    for (QString &sentence : sentences) {
        if (const QList<int> own = numbers.value(sentence); own.size() < trials.size())
            sentence = Text::tr("%1: %2").arg(
                numbersNamed(own, Text::tr("Trial %1"), Text::tr("Trials %1")), sentence);
    }
    return sentences;
}

} // namespace pendula
