#include "app/model/DataImport.h"

#include "app/features/classwork/Groups.h"
#include "app/features/notebook/TableImport.h"
#include "app/features/real/ColumnTraits.h"
#include "app/features/real/Comparison.h"
#include "app/features/real/Following.h"
#include "app/files/Files.h"
#include "app/scene/Arrangement.h"
#include "app/tables/TableFile.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

namespace pendula {

void DataImport::addTrials(const NumberTable &table, const ColumnUses &uses)
{
    changeNotebook([&](Notebook &notebook) {
        const AddedTable added = addTable(notebook, table, uses, m_preferences.degrees());
        return Text::tr("Added %1.").arg(trialsText(added.trialCount));
    });
}

void DataImport::take(NumberTable table, const QString &name, DataUse use)
{
    emit m_messages.outdated();
    const bool hasHeadings = std::ranges::any_of(
        table.columns, [](const NumberTable::Column &column) { return !column.name.isEmpty(); });
    if (m_cursor && !hasHeadings && use != DataUse::Readings) {
        return changeNotebook([&](Notebook &notebook) {
            return fillCells(notebook, table, m_cursor->y(), m_cursor->x(),
                             m_preferences.degrees());
        });
    }
    const bool areTrials =
        use == DataUse::Either ? !looksLikeMotion(table) : use == DataUse::Trials;
    emit tableOffered(std::make_shared<const NumberTable>(std::move(table)), name, areTrials);
}

void DataImport::open(const QString &path, DataUse use, const QString &sheet)
{
    try {
        m_cursor.reset();
        if (isVideoFile(path)) {
            emit m_messages.outdated();
            trustPlaceOf(path);
            emit videoOffered(path);
        } else {
            take(readNumberTableAt(path, sheet), QFileInfo(path).fileName(), use);
        }
        m_preferences.noteFolderOf(path);
    } catch (const SheetQuestion &question) {
        m_asked = {path, use};
        emit sheetWanted(QFileInfo(path).fileName(), question.names);
    } catch (const InputError &error) {
        emit m_messages.failed(cannotOpenText(path, error.message()));
    }
}

void DataImport::compareWith(const RealPendulumData &measured)
{
    const Scene compared = comparedWith(m_document.scene(), measured);
    emit m_messages.outdated();
    m_starter.launch(compared);
    emit m_messages.pageWanted("readings");
}

void DataImport::changeNotebook(const std::function<QString(Notebook &)> &change)
{
    checkGroup(m_document.scene());
    Scene edited = m_document.scene();
    const QString report = change(edited.notebook);
    if (!showsTable(edited))
        showPane(edited, Pane::Table, true);
    edited.presentation.plotNotebook();
    m_document.edit(EditKind::Look, edited);
    emit m_messages.done(report);
}

} // namespace pendula
