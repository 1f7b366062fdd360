#include "app/gui/StartingView.h"

#include "app/model/Workspace.h"
#include "app/scene/Arrangement.h"

namespace pendula {

QStringList viewKeys()
{
    return {"experiments", "explore", "measure", "chaos", "lessons", "read"};
}

void arrangeFor(const QString &view, Workspace &workspace)
{
    Scene scene = workspace.document.scene();
    if (view == "measure" && !showsInstruments(scene))
        scene.presentation.layout.instruments = true;
    const ChaosTool named = scene.presentation.chaos.tool;
    if (view == "chaos" && (!shownTool(scene) || named != ChaosSettings().tool))
        showTool(scene, named);
    workspace.document.edit(EditKind::Look, scene);
}

void turnTo(const QString &view, Workspace &workspace)
{
    const Scene &scene = workspace.document.scene();
    const bool hasText = !scene.presentation.experiment.about.isEmpty();
    if (view == "experiments" || (view == "read" && !hasText))
        emit workspace.messages.galleryWanted("experiments");
    else if (view == "lessons" && !scene.classwork.setsWork())
        emit workspace.messages.galleryWanted("lessons");
    else if (view == "read" || view == "measure")
        emit workspace.messages.pageWanted(view == "read" ? "about" : "measure");
}

} // namespace pendula
