#include "app/io/Reports.h"

#include "app/figure/DataCharts.h"
#include "app/io/Pages.h"
#include "app/scene/Error.h"
#include "app/scene/NotebookFit.h"
#include "app/scene/NumberText.h"
#include "app/scene/Parameter.h"
#include "app/scene/Text.h"
#include "app/scene/TrialMethod.h"

#include <numeric>

namespace pendula {
namespace {

QString sourceOf(const NotebookRow &row)
{
    return row.typed.isEmpty() ? "simulated"
                               : (row.typed.size() == row.values.size() ? "typed" : "both");
}

void addMethod(Pages &pages, const Scene &scene, const NotebookFit &fit)
{
    const Notebook &notebook = scene.notebook;
    const auto typed = std::ranges::count_if(
        notebook.trials, [](const Trial &trial) { return !trial.typed.isEmpty(); });
    QStringList sentences{Text::tr("Trials: %1 simulated, and %2 with typed readings.")
                              .arg(notebook.trials.size() - typed)
                              .arg(typed)};
    sentences << methodSentences(notebook.trials);
    if (notebook.layout.repeats != Repeats::None)
        sentences << (notebook.layout.spread == Spread::HalfRange
                          ? Text::tr("Repeats are averaged, and uncertain by half their range.")
                          : Text::tr(
                              "Repeats are averaged, and uncertain by their standard error."));
    if (!fit.result.isEmpty())
        sentences << Text::tr("The result is %1.").arg(notebook.layout.result);
    for (const auto &[code, trials] : notebook.shelved.asKeyValueRange())
        sentences << Text::tr("Left out, as they have the group code %1: %2.")
                         .arg(quoted(code))
                         .arg(trials.size());
    pages.heading(Text::tr("Method"));
    pages.paragraph((sentences + fit.remarks).join(u' '));
}

void addAnswers(Pages &pages, const Scene &scene)
{
    const LessonProgress &progress = scene.progress;
    const QMap<int, Question> questions = questionsOf(scene);
    if (!questions.isEmpty())
        pages.heading(Text::tr("Answers"));
    int number = 0;
    for (const auto &[slot, question] : questions.asKeyValueRange()) {
        pages.paragraph(QString::number(++number) + ". " + question.ask);
        QStringList remarks;
        if (const int tries = progress.tries(slot); tries > 0 && !question.isFreeText)
            remarks << (tries == 1 ? Text::tr("1 try") : Text::tr("%1 tries").arg(tries));
        if (progress.afterReveal.contains(slot))
            remarks << Text::tr("after the reveal");
        const QString answer =
            Text::tr("Answer: %1").arg(question.replyText(progress.replies.value(slot)));
        pages.paragraph(progress.tries(slot) == 0 ? Text::tr("No answer")
                                                  : titleWithUnit(answer, remarks.join(", ")),
                        Sketch::font(Sketch::textSize, true));
    }
    if (progress.reveals > 0 || scene.assignment.revealed)
        pages.paragraph(Text::tr("The hidden values were revealed."));
    if (!progress.conclusion.isEmpty()) {
        pages.heading(Text::tr("Conclusion"));
        pages.paragraph(progress.conclusion);
    }
}

/// Each of `columns` is a heading and its cells. Those that do not fit beside each other go into a
/// further table, so that no number breaks.
void addColumns(Pages &pages, const QList<QStringList> &columns)
{
    constexpr double widest = 160;
    QList<QStringList> rows(columns.first().size());
    QList<double> widths;
    const auto add = [&](const QStringList &cells, double width) {
        for (int row = 0; row < rows.size(); ++row)
            rows[row] << cells[row];
        widths << width;
    };
    for (const QStringList &cells : columns) {
        double width = 28;
        for (int row = 0; row < rows.size(); ++row)
            width = std::max(
                width, Sketch::widthOf(cells[row], Sketch::font(Pages::tableTextSize, row == 0)));
        width = std::min(width, widest) + 12;
        if (std::accumulate(widths.begin(), widths.end(), width) > pages.width()) {
            pages.table(std::exchange(rows, QList<QStringList>(rows.size())),
                        std::exchange(widths, {}));
            pages.take(16);
            add(columns.first(), 40);
        }
        add(cells, width);
    }
    pages.table(rows, widths);
}

void addRows(Pages &pages, const Notebook &notebook, bool ofMeans, bool degrees)
{
    const QList<NotebookRow> rows = ofMeans ? plottedRows(notebook) : trialRows(notebook);
    const bool isMixed =
        std::ranges::any_of(rows, [](const NotebookRow &row) { return !row.typed.isEmpty(); })
        && std::ranges::any_of(rows,
                               [](const NotebookRow &row) { return sourceOf(row) != "typed"; });
    QList<QStringList> columns{{ofMeans ? "n" : "#"}};
    for (int row = 0; row < rows.size(); ++row)
        columns.first() << QString::number(ofMeans ? rows[row].count : row + 1);
    for (const NotebookColumn &column : notebookColumns(notebook.layout, rows, degrees)) {
        columns << QStringList(column.heading());
        for (int row = 0; row < rows.size(); ++row)
            columns.last() << column.cellAt(row)
                                  + (isMixed && column.isTyped[row] && column.values[row] ? " *"
                                                                                          : "");
    }
    QStringList notes{Text::tr("Note")};
    for (const Trial &trial : notebook.trials)
        notes << trial.note;
    if (!ofMeans && notes.count(QString()) < rows.size())
        columns << notes;
    pages.heading(ofMeans ? Text::tr("Means") : Text::tr("Trials"));
    addColumns(pages, columns);
    if (isMixed)
        pages.paragraph(Text::tr("* From a typed reading."), Sketch::font(Pages::tableTextSize));
}

QByteArray csvOf(const Notebook &notebook, bool ofMeans, CsvStyle style)
{
    const QList<NotebookRow> rows = ofMeans ? plottedRows(notebook) : trialRows(notebook);
    const std::vector<NotebookColumn> columns =
        notebookColumns(notebook.layout, rows, style.degrees);
    const auto hasOwnErrors = [&](const NotebookColumn &column) {
        return column.hasErrors()
               && (ofMeans || notebook.layout.uncertainties.value(column.name).column.isEmpty());
    };
    const bool hasTyped = !std::ranges::all_of(rows, &QStringList::isEmpty, &NotebookRow::typed);
    QByteArrayList names{ofMeans ? "repeats" : "trial"};
    for (const NotebookColumn &column : columns) {
        names << column.title().toUtf8();
        if (hasOwnErrors(column))
            names << "± " + column.title().toUtf8();
    }
    if (!ofMeans)
        names << "note";
    if (hasTyped)
        names << "source";

    QBuffer csv;
    csv.open(QIODevice::WriteOnly);
    style.degrees = false; // The columns are in their own units.
    CsvTable table(csv, names, style);
    for (int row = 0; row < rows.size(); ++row) {
        std::vector<CsvTable::Cell> cells{ofMeans ? rows[row].count : row + 1.0};
        for (const NotebookColumn &column : columns) {
            cells.emplace_back(convertedBack(column.unit.fromSi(column.values[row].value_or(NAN))));
            const double error = column.unit.fromSi(column.errors[row]);
            if (hasOwnErrors(column))
                cells.emplace_back(error > 0 ? roundedTo(error, 5 - std::min(5, magnitudeOf(error)))
                                             : NAN);
        }
        if (!ofMeans)
            cells.emplace_back(notebook.trials[row].note);
        if (hasTyped)
            cells.emplace_back(sourceOf(rows[row]));
        table.addCells(cells);
    }
    return csv.data();
}

} // namespace

QByteArray notebookCsv(const Notebook &notebook, CsvStyle style)
{
    return csvOf(notebook, false, style);
}

QByteArray meansCsv(const Notebook &notebook, CsvStyle style)
{
    return csvOf(notebook, true, style);
}

void writeNotebookReport(QIODevice &device, const QString &title, Export job, Paper paper)
{
    const Scene &scene = job.scene;
    const bool degrees = job.figure.degrees;
    Pages pages(title, paper);
    pages.paragraph(scene.progress.name, Sketch::font(16, true));
    if (!scene.assignment.group.isEmpty())
        pages.paragraph(Text::tr("Group %1").arg(scene.assignment.group));
    pages.paragraph(scene.assignment.instructions);

    // Typed readings are of another pendulum than the one on the stage.
    const QList<NotebookRow> rows = trialRows(scene.notebook);
    if (rows.isEmpty() || std::ranges::any_of(rows, [](const NotebookRow &row) {
            return sourceOf(row) != "typed";
        })) {
        const QRectF picture = pages.take(pages.width() * 0.5);
        job.figure.size = picture.size().toSize();
        Figure figure(scene, job.figure, job.afterLiveEdits);
        figure.include(job.recording, job.recording.trailStart(scene.look.persistence), job.end);
        QPainter &painter = pages.sketch().painter;
        painter.translate(picture.topLeft());
        figure.paint(painter, job.recording, paintAsVectors);
        painter.resetTransform();
    }

    if (!rows.isEmpty()) {
        addMethod(pages, scene, NotebookFit(scene.notebook, degrees));
        const auto shown =
            std::ranges::find(scene.graphs, GraphKind::Notebook, &GraphSettings::kind);
        const GraphSettings settings = shown == scene.graphs.end() ? GraphSettings() : *shown;
        const Chart chart = notebookChart(scene, settings, degrees);
        pages.sketch().chart(pages.take(chart.message.isEmpty() ? 300 : 80), chart);
        pages.paragraph(chart.summary, Sketch::font(Sketch::textSize + 1, true));
        if (const Chart residuals = residualsChart(scene, settings, degrees);
            scene.showsResiduals() && residuals.message.isEmpty())
            pages.sketch().chart(pages.take(200), residuals);
        if (scene.notebook.layout.repeats != Repeats::None)
            addRows(pages, scene.notebook, true, degrees);
        addRows(pages, scene.notebook, false, degrees);
    }
    addAnswers(pages, scene);
    pages.finishInto(device);
}

void writeAnswerKey(QIODevice &device, const QString &title, const Assignment &assignment,
                    const QStringList &groups, Paper paper)
{
    Pages pages(Text::tr("Key: %1").arg(title), paper);
    const auto addTable = [&](const QString &heading, const QString &draw) {
        QList<QStringList> rows{{Text::tr("Group code")}};
        for (const HiddenValue &value : assignment.hidden)
            rows.first() << parameter(value.key).label;
        for (const QString &group : groups) {
            rows << QStringList(group);
            for (const HiddenValue &value : assignment.hidden)
                rows.last() << parameter(value.key).shownText(value.drawnFor(group, draw), false);
        }
        pages.heading(heading);
        pages.table(rows, QList<double>(rows.first().size(), 1));
    };
    const AssignmentTerms terms = assignment.terms.value_or(AssignmentTerms());
    if (!terms.nextDraw.isEmpty())
        addTable(Text::tr("Hand-out %1, the next that you make").arg(terms.nextDraw),
                 terms.nextDraw);
    addTable(terms.draw.isEmpty() ? Text::tr("Copies that name no hand-out beside the group code")
                                  : Text::tr("Hand-out %1, the latest").arg(terms.draw),
             terms.draw);
    pages.finishInto(device);
}

} // namespace pendula
