#include "app/model/Data.h"

#include "app/io/Files.h"
#include "app/io/TableImport.h"
#include "app/measured/ColumnTraits.h"
#include "app/measured/Comparison.h"
#include "app/measured/Following.h"
#include "app/scene/Error.h"
#include "app/scene/Text.h"

namespace pendula {
namespace {

/// `change` gives the sentence that tells what it did.
void changeNotebook(Workspace &workspace, const std::function<QString(Notebook &)> &change)
{
    workspace.checkGroup();
    Scene edited = workspace.document.scene();
    const QString report = change(edited.notebook);
    edited.plotNotebook();
    workspace.document.edit(EditKind::Look, edited);
    if (!workspace.preferences.showsTools())
        workspace.preferences.setView(ViewName::Measure);
    emit workspace.notices.pageWanted("notes");
    emit workspace.notices.done(report);
}

} // namespace

void addTable(Workspace &workspace, const NumberTable &table, const ColumnUses &uses)
{
    changeNotebook(workspace, [&](Notebook &notebook) {
        const AddedTable added = addTable(notebook, table, uses, workspace.preferences.degrees());
        return Text::tr("Added %1.").arg(trialsText(added.trialCount));
    });
}

void takeTable(Workspace &workspace, NumberTable table, const QString &name, DataUse use)
{
    emit workspace.notices.outdated();
    const bool hasHeadings = std::ranges::any_of(
        table.columns, [](const NumberTable::Column &column) { return !column.name.isEmpty(); });
    const std::optional<QPoint> cursor = workspace.notebookCursor;
    if (cursor && !hasHeadings && use != DataUse::Readings) {
        return changeNotebook(workspace, [&](Notebook &notebook) {
            return fillCells(notebook, table, cursor->y(), cursor->x(),
                             workspace.preferences.degrees());
        });
    }
    const bool areTrials =
        use == DataUse::Either ? !looksLikeMotion(table) : use == DataUse::Trials;
    emit workspace.notices.tableOffered(std::make_shared<const NumberTable>(std::move(table)), name,
                                        areTrials);
}

void openData(Workspace &workspace, const QString &path, DataUse use)
{
    try {
        workspace.notebookCursor.reset();
        if (isVideoFile(path)) {
            emit workspace.notices.outdated();
            trustPlaceOf(path);
            emit workspace.notices.videoOffered(path);
        } else {
            takeTable(workspace, readNumberTableAt(path), QFileInfo(path).fileName(), use);
        }
        workspace.preferences.noteFolderOf(path);
    } catch (const InputError &error) {
        emit workspace.notices.failed(cannotOpenText(path, error.message()));
    }
}

void compareWith(Workspace &workspace, const Measured &measured)
{
    const Scene compared = comparedWith(workspace.document.scene(), measured);
    emit workspace.notices.outdated();
    workspace.document.edit(EditKind::Start, compared);
    const bool isInItsLesson =
        workspace.preferences.view() == ViewName::Lessons
        && std::ranges::count(compared.lesson.steps, QString("real"), &LessonStep::tab) > 0;
    if (!isInItsLesson)
        workspace.preferences.setView(ViewName::Measure);
    emit workspace.notices.pageWanted("real");
    workspace.playback.setPlaying(!workspace.preferences.reducesMotion());
}

} // namespace pendula
