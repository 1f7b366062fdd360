#include "app/files/ExperimentSection.h"

#include "app/scene/Arrangement.h"
#include "app/text/AboutText.h"
#include "app/text/Error.h"
#include "app/text/Json.h"
#include "app/text/Text.h"

#include <QJsonArray>

namespace pendula {

Experiment readExperiment(const QJsonValue &json)
{
    const JsonFields fields(json, {"group", "summary", "controls", "about"});
    Experiment experiment;
    experiment.group = fields.text("group", maxTitleLength);
    experiment.summary = fields.text("summary", maxTitleLength);
    if (fields.has("controls")) {
        const QStringList names = fields.texts("controls", Experiment::mostControls);
        within(quoted("controls"), [&] { experiment.controls = readControls(names); });
    }
    const QStringList about = fields.texts("about", mostParagraphs);
    within(quoted("about"), [&] { experiment.about = paragraphsOf(about.join("\n\n")); });
    return experiment;
}

QJsonObject toJson(const Experiment &experiment)
{
    QJsonObject json;
    insertUnless(json, "group", experiment.group, QString());
    insertUnless(json, "summary", experiment.summary, QString());
    if (experiment.controls)
        json.insert("controls", QJsonArray::fromStringList(*experiment.controls));
    insertUnless(json, "about", QJsonArray::fromStringList(experiment.about), QJsonArray());
    return json;
}

} // namespace pendula
