#include "app/model/Data.h"

#include "app/io/Files.h"
#include "app/io/TableImport.h"
#include "app/measured/ColumnRoles.h"
#include "app/measured/Comparison.h"
#include "app/measured/Following.h"
#include "app/scene/Error.h"

namespace pendula {

void addTable(Workspace &workspace, const NumberTable &table)
{
    workspace.checkGroup();
    Scene edited = workspace.document.scene();
    const bool hasHeadings = std::ranges::any_of(
        table.columns, [](const NumberTable::Column &column) { return !column.name.isEmpty(); });
    const QString report =
        workspace.notebookCursor && !hasHeadings
            ? fillCells(edited.notebook, table, workspace.notebookCursor->y(),
                        workspace.notebookCursor->x(), workspace.preferences.degrees())
            : addTable(edited.notebook, table, workspace.preferences.degrees());
    edited.plotNotebook();
    workspace.document.edit(EditKind::Look, edited);
    if (!workspace.preferences.showsTools())
        workspace.preferences.setView(ViewName::Measure);
    emit workspace.notices.pageWanted("notes");
    emit workspace.notices.done(report);
}

void takeTable(Workspace &workspace, NumberTable table, const QString &name, DataUse use)
{
    emit workspace.notices.outdated();
    if (use == DataUse::Readings
        || (use == DataUse::Either && !workspace.notebookCursor && looksLikeMotion(table)))
        emit workspace.notices.tableOffered(std::make_shared<const NumberTable>(std::move(table)),
                                            name);
    else
        addTable(workspace, table);
}

void openData(Workspace &workspace, const QString &path, DataUse use)
{
    try {
        workspace.notebookCursor.reset();
        emit workspace.notices.outdated();
        if (isVideoFile(path))
            emit workspace.notices.videoOffered(path);
        else
            takeTable(workspace, readNumberTableAt(path), QFileInfo(path).fileName(), use);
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
