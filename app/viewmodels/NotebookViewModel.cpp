#include "app/viewmodels/NotebookViewModel.h"

#include "app/io/Files.h"
#include "app/io/Reports.h"
#include "app/model/Trials.h"
#include "app/platform/Host.h"
#include "app/scene/Descriptions.h"
#include "app/scene/Error.h"
#include "app/scene/Text.h"

namespace pendula {
namespace {

/// Refuses a formula that no trial could have a value for.
void checkHasReadings(const QString &formula, const Notebook &notebook)
{
    for (const QString &key : NotebookColumn(formula, {}, notebook.layout, false).inputs) {
        const auto hasIt = [&](const Trial &trial) { return trial.values.contains(key); };
        if (notebook.trials.isEmpty() || std::ranges::any_of(notebook.trials, hasIt))
            continue;
        const QString symbol = NotebookColumn(key, {}, notebook.layout, false).symbol;
        QStringList names;
        for (const OwnColumn &own : notebook.layout.own) {
            if (own.key != key && own.name.toUpper() == symbol.left(1).toUpper())
                throw InputError(Text::tr("no trial has %1. The table’s column is called %2")
                                     .arg(symbol.left(1), own.name));
            names << own.name;
        }
        throw InputError(
            names.isEmpty() || notebook.layout.ownColumn(key)
                ? Text::tr("no trial has a reading of %1 yet").arg(symbol)
                : Text::tr("no trial has a reading of %1. The table’s own columns are %2")
                      .arg(symbol, names.join(", ")));
    }
}

} // namespace

NotebookViewModel::NotebookViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent)
{
    onSettingsChanged(&NotebookViewModel::refresh);
    connect(&m_job, &BackgroundJob::failed, &workspace.notices, &Notices::failed);
    refresh();
}

bool NotebookViewModel::canChooseTiming() const
{
    return !scene().assignment.locks("gate") && !scene().assignment.locks("stopwatch");
}

void NotebookViewModel::chooseTiming(int timing)
{
    changeLook([&](Scene &edited) {
        edited.tools.gate = timing == 0;
        edited.tools.stopwatch = timing == 1;
    });
}

void NotebookViewModel::record()
{
    const QString refusal = refusalOf(tr("Record"), [&] {
        scene().notebook.checkRoomFor(1);
        workspace().checkGroup();
        if (scene().measured.findings)
            emit workspace().notices.done(recordFit(workspace()));
    });
    if (!refusal.isEmpty())
        emit workspace().notices.failed(refusal);
    if (!refusal.isEmpty() || scene().measured.findings)
        return;
    if (const Trial wouldBe = takeTrial(workspace()); lacksItsPeriod(wouldBe)) {
        emit workspace().notices.done(tr("Nothing is recorded.") + remarkOn(wouldBe));
        return;
    }
    const Trial trial = recordTrial(workspace());
    emit workspace().notices.done(tr("Recorded trial %1.").arg(count()) + remarkOn(trial));
    emit recorded();
}

void NotebookViewModel::setNote(int trial, const QString &note)
{
    if (trial >= count())
        return;
    Scene edited = scene();
    edited.notebook.trials[trial].note = note;
    document().adjust(edited, this);
}

void NotebookViewModel::removeTrial(int trial)
{
    if (trial < count())
        change([&](Notebook &notebook) { notebook.trials.removeAt(trial); });
}

void NotebookViewModel::removeAllTrials()
{
    change([](Notebook &notebook) { notebook.trials.clear(); });
    emit workspace().notices.done(tr("Deleted all trials. Undo brings them back"));
}

void NotebookViewModel::addColumn(int spare)
{
    add(m_spareKeys.at(spare));
}

bool NotebookViewModel::addFormula(const QString &typed)
{
    try {
        const QString column = formulaColumn(typed, layout());
        checkHasReadings(column, scene().notebook);
        return add(column);
    } catch (const InputError &error) {
        m_error = tr("Formula: %1.").arg(error.message());
        emit changed();
        return false;
    }
}

void NotebookViewModel::removeColumn(int column)
{
    m_error.clear();
    change([&](Notebook &notebook) { notebook.removeColumn(column); });
}

void NotebookViewModel::plotAcross(int column)
{
    change([&](Notebook &notebook) { notebook.layout.x = layout().columns.at(column); }, true);
}

void NotebookViewModel::plotUp(int column)
{
    change([&](Notebook &notebook) { notebook.layout.y = layout().columns.at(column); }, true);
}

void NotebookViewModel::chooseFit(int kind)
{
    change([&](Notebook &notebook) { notebook.layout.fit = static_cast<FitKind>(kind); }, true);
}

QByteArray NotebookViewModel::csv(CsvStyle style) const
{
    return m_table->showsMeans() ? meansCsv(scene().notebook, style)
                                 : notebookCsv(scene().notebook, style);
}

void NotebookViewModel::copyTable()
{
    const CsvStyle style{preferences().degrees(), '\t',
                         CsvStyle::forSpreadsheet(QLocale()).decimalMark};
    Host::copy(QString::fromUtf8(csv(style)));
    emit workspace().notices.done(tr("Copied the table"));
}

QString NotebookViewModel::suggestedPath(const QString &suffix) const
{
    return preferences().suggestedPath(document().content().name(), suffix);
}

void NotebookViewModel::save(const QString &path)
{
    CsvStyle style = CsvStyle::forSpreadsheet(QLocale());
    style.degrees = preferences().degrees();
    if (path.endsWith(".csv", Qt::CaseInsensitive))
        return workspace().save(path, [&](QIODevice &file) {
            writeAll(file, byteOrderMark);
            writeAll(file, csv(style));
        });

    const Document::Content &content = document().content();
    const bool isSet = !scene().assignment.title.isEmpty()
                       || (!scene().lesson.isEmpty() && !content.title.isEmpty());
    const Export job{.scene = scene(),
                     .recording = recording(),
                     .end = playback().time(),
                     .afterLiveEdits = playback().followsLiveEdits(),
                     .figure = {.degrees = style.degrees}};
    preferences().noteFolderOf(path);
    m_job.start([this, path, job,
                 title = isSet ? content.trueTitle() : content.name()](const Progress &) {
        writeFile(path,
                  [&](QIODevice &file) { writeNotebookReport(file, title, job, localPaper()); });
        return [this, path] { workspace().notices.saved(path); };
    });
}

bool NotebookViewModel::lacksItsPeriod(const Trial &trial) const
{
    const std::vector<NotebookColumn> &columns = m_table->rows()->columns();
    const auto isMeasured = [&](const NotebookColumn &column) {
        return !column.isFormula() && !column.isSetting
               && (trial.values.contains(column.name) || layout().ownColumn(column.name));
    };
    // A chaotic run will never have one, and its trial is still of use.
    const Period::Kind kind = measurePeriod(recording(), pendulumA).kind;
    const bool isComing =
        scene().tools.timesByHand()
        || (scene().tools.gate && scene().a.chain.links == 1
            && (kind == Period::Kind::NotYet || kind == Period::Kind::Unrepeated));
    return isComing && !trial.values.contains("period")
           && std::ranges::any_of(columns,
                                  [](const NotebookColumn &one) { return one.uses("period"); })
           && std::ranges::none_of(columns, isMeasured);
}

QString NotebookViewModel::remarkOn(const Trial &trial) const
{
    const auto lacks = [&](const QString &key) {
        return !trial.values.contains(key)
               && std::ranges::any_of(
                   m_table->rows()->columns(),
                   [&](const NotebookColumn &column) { return column.uses(key); });
    };
    if (scene().tools.stopwatch && workspace().instruments.stopwatch() > 0
        && !trial.values.contains("stopwatch"))
        return u' ' + tr("The stopwatch’s reading is in an earlier one.");
    if (lacks("period") && scene().tools.timesByHand())
        return u' ' + tr("For a period, start the stopwatch, and stop it after some whole swings.");
    if (lacks("period") && !scene().tools.gate)
        return u' ' + tr("The period gate is off, so it has no period.");
    if (lacks("period") && !scene().shows(pendulumA))
        return u' ' + tr("A is not shown, so the gate has not timed it.");
    if (lacks("period"))
        return u' ' + periodText(measurePeriod(recording(), pendulumA));
    if (lacks("split"))
        return u' ' + tr("A and B have not split yet.");
    if (playback().followsLiveEdits())
        return u' ' + tr("Settings changed in mid-swing, so its starting angle is left blank.");
    return {};
}

void NotebookViewModel::change(const std::function<void(Notebook &)> &edit, bool andPlot)
{
    changeLook([&](Scene &edited) {
        edit(edited.notebook);
        if (andPlot)
            edited.plotNotebook();
    });
}

bool NotebookViewModel::add(const QString &column)
{
    m_error = refusalOf(tr("Column"), [&] {
        change([&](Notebook &notebook) { notebook.layout.addColumn(column); });
    });
    emit changed();
    return m_error.isEmpty();
}

void NotebookViewModel::refresh()
{
    const std::pair shown(scene().notebook, preferences().degrees());
    const bool differs = std::exchange(m_shown, shown) != shown;
    emit toolsChanged();

    QStringList titles;
    for (const NotebookColumn &column : m_table->rows()->columns())
        titles << (scene().isSimple() ? column.inWords() : column).title();
    QStringList keys;
    QStringList labels;
    for (const Recordable &row : recordables()) {
        const bool needsB = row.key.startsWith("b_") || row.key == "split";
        const QString own = row.key.startsWith("b_") ? row.key.mid(2) : row.key;
        const bool isIdle = row.isSetting && parameter(own).isIdleExtraIn(scene())
                            && !scene().overrides.contains(own);
        if (row.link < scene().a.chain.links && !isIdle && (scene().hasB() || !needsB)
            && !layout().columns.contains(row.key)) {
            keys << row.key;
            labels << row.label;
        }
    }
    if (titles != m_titles || keys != m_spareKeys) {
        m_titles = titles;
        m_spareKeys = keys;
        m_spareLabels = labels;
        emit columnsChanged();
    }
    if (differs)
        emit changed();
}

} // namespace pendula
