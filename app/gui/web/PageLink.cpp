#include "app/gui/web/PageLink.h"

#include "app/platform/Host.h"
#include "app/platform/web/Script.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

using emscripten::val;

/// `link` is the object of resources/web/activity.js.
void joinActivity(Workspace &workspace, const val &link)
{
    Activity *activity = &workspace.activity;
    QObject::connect(activity, &Activity::reported, activity, [link](const ActivityReport &report) {
        link.call<void>("report", report.suspended ? web::toScript(*report.suspended) : val::null(),
                        web::toScript(report.location),
                        report.percent ? val(*report.percent) : val::null(), report.isComplete);
    });
    QObject::connect(&Host::instance(), &Host::platformAnswered, activity, &Activity::noteStored);
    QObject::connect(&Host::instance(), &Host::leaving, activity, &Activity::flush);
    try {
        ActivityStart start;
        start.blank = parseScene(web::fromScript(link["scene"]).toUtf8());
        start.name = printable(web::fromScript(link["name"]));
        start.pupilId = web::fromScript(link["id"]);
        start.suspended = web::fromScript(link["suspended"]);
        start.isBehind = link["isBehind"].as<bool>();
        start.browserIsAhead = link.call<bool>("browserIsAhead");
        if (!start.blank.scene.classwork.setsWork())
            throw InputError(Text::tr("it has no assignment and no lesson"));
        activity->begin(start);
    } catch (const InputError &error) {
        emit workspace.messages.failed(
            Text::tr("Cannot open this activity: %1").arg(error.message()));
    }
}

} // namespace

void linkToPage(Workspace &workspace)
{
    if (const val link = web::host()["activity"]; !link.isNull())
        joinActivity(workspace, link);
}

} // namespace pendula
