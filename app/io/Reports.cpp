#include "app/io/Reports.h"

#include "app/figure/DataCharts.h"
#include "app/io/Files.h"
#include "app/scene/NotebookColumn.h"
#include "app/scene/NumberText.h"
#include "app/scene/Text.h"

#include <QBuffer>
#include <QPdfWriter>

namespace pendula {
namespace {

constexpr int tableTextSize = 12;

/// Upright pages that are filled from the top.
class Pages
{
public:
    Pages(const QString &title, Paper paper) : m_size(paperSize(paper, true))
    {
        m_palette.background = Qt::white;
        m_buffer.open(QIODevice::WriteOnly);
        setUpPdf(m_pdf, m_size, title);
        m_painter.begin(&m_pdf);
        paragraph(title, Sketch::font(22, true));
    }

    Sketch &sketch() { return m_sketch; }
    [[nodiscard]] double width() const { return m_size.width() - 2 * margin; }

    /// The next `height` px, on a new page if this one has too few.
    QRectF take(double height)
    {
        if (m_top + height > m_size.height() - margin && m_top > margin) {
            m_pdf.newPage();
            m_top = margin;
        }
        return {margin, std::exchange(m_top, m_top + height), width(), height};
    }

    void paragraph(const QString &text, const QFont &font = Sketch::font())
    {
        for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts)) {
            const QString plain = printable(line);
            m_sketch.paragraph(take(Sketch::heightOf(plain, width(), font) + 6), plain,
                               m_palette.text, font);
        }
    }

    /// The first row is the header, and is repeated on each page. Cells wrap.
    void table(const QList<QStringList> &rows, const QList<double> &weights)
    {
        const double share = width() / std::accumulate(weights.begin(), weights.end(), 0.0);
        const auto heightOf = [&](const QStringList &cells, bool isHeader) {
            double height = 0;
            for (int column = 0; column < cells.size(); ++column)
                height = std::max(height, Sketch::heightOf(printable(cells[column]),
                                                           weights[column] * share - 6,
                                                           Sketch::font(tableTextSize, isHeader)));
            return height + 6;
        };
        const auto draw = [&](const QStringList &cells, bool isHeader) {
            QRectF cell = take(heightOf(cells, isHeader));
            m_sketch.line({cell.bottomLeft(), cell.bottomRight()},
                          isHeader ? m_palette.text : m_palette.line);
            for (int column = 0; column < cells.size(); ++column) {
                cell.setWidth(weights[column] * share);
                m_sketch.paragraph(cell.adjusted(0, 3, -6, 0), printable(cells[column]),
                                   m_palette.text, Sketch::font(tableTextSize, isHeader));
                cell.moveLeft(cell.right());
            }
        };
        for (int row = 1; row < rows.size(); ++row) {
            const double needed =
                heightOf(rows[row], false) + (row == 1 ? heightOf(rows[0], true) : 0);
            const bool overflows = m_top + needed > m_size.height() - margin;
            if (overflows)
                m_top = m_size.height();
            if (overflows || row == 1)
                draw(rows[0], true);
            draw(rows[row], false);
        }
    }

    void finishInto(QIODevice &device)
    {
        m_painter.end();
        writeAll(device, m_buffer.data());
    }

private:
    static constexpr double margin = 60;

    QSize m_size;
    Palette m_palette = paletteOf(ThemeName::Light);
    QBuffer m_buffer;
    QPdfWriter m_pdf{&m_buffer};
    QPainter m_painter;
    Sketch m_sketch{m_painter, m_palette};
    double m_top = margin;
};

void addAnswers(Pages &pages, const Scene &scene)
{
    for (const auto &[step, reply] : scene.progress.replies.asKeyValueRange()) {
        const std::optional<Question> &question = scene.lesson.steps[step].question;
        if (!question)
            continue;
        pages.paragraph(question->ask);
        pages.paragraph(Text::tr("Answer: %1").arg(question->replyText(reply)),
                        Sketch::font(Sketch::textSize, true));
    }
}

/// Columns that do not fit beside each other go into a further table, so that no number breaks.
void addTrials(Pages &pages, const Notebook &notebook, bool degrees)
{
    const qsizetype trials = notebook.trials.size();
    QList<QStringList> rows;
    QList<double> widths;
    const auto beginTable = [&] {
        rows = {{"#"}};
        for (int trial = 1; trial <= trials; ++trial)
            rows << QStringList(QString::number(trial));
        widths = {40};
    };
    const auto add = [&](const QStringList &cells, double width) {
        if (std::accumulate(widths.begin(), widths.end(), width) > pages.width()) {
            pages.table(rows, widths);
            pages.take(16);
            beginTable();
        }
        for (int row = 0; row <= trials; ++row)
            rows[row] << cells[row];
        widths << width;
    };

    beginTable();
    for (const NotebookColumn &column : notebookColumns(notebook, degrees)) {
        QStringList cells{column.title()};
        double width =
            std::min(130.0, Sketch::widthOf(cells[0], Sketch::font(tableTextSize, true)));
        for (int trial = 0; trial < trials; ++trial) {
            cells << column.textAt(trial);
            width = std::max(width, Sketch::widthOf(cells.last(), Sketch::font(tableTextSize)));
        }
        add(cells, width + 12);
    }
    QStringList notes{Text::tr("Note")};
    for (const Trial &trial : notebook.trials)
        notes << trial.note;
    if (notes.count(QString()) < trials)
        add(notes, 160);
    pages.table(rows, widths);
}

} // namespace

QByteArray notebookCsv(const Notebook &notebook, CsvStyle style)
{
    const std::vector<NotebookColumn> columns = notebookColumns(notebook, style.degrees);
    QByteArrayList names{"trial"};
    for (const NotebookColumn &column : columns)
        names << column.title().toUtf8();
    QBuffer csv;
    csv.open(QIODevice::WriteOnly);
    style.degrees = false; // The columns are in their own units.
    CsvTable table(csv, names << "note", style);
    for (int trial = 0; trial < notebook.trials.size(); ++trial) {
        std::vector<CsvTable::Cell> cells{trial + 1.0};
        for (const NotebookColumn &column : columns) {
            // Fifteen digits, so that 30° does not come back from radians as 29.999999999999996.
            const double value = column.unit.fromSi(column.values[trial].value_or(NAN));
            cells.emplace_back(QString::number(value, 'g', 15).toDouble());
        }
        cells.emplace_back(notebook.trials[trial].note);
        table.addCells(cells);
    }
    return csv.data();
}

void writeNotebookReport(QIODevice &device, const QString &title, Export job, Paper paper)
{
    const Scene &scene = job.scene;
    Pages pages(title, paper);
    if (!scene.assignment.group.isEmpty())
        pages.paragraph(Text::tr("Group %1").arg(scene.assignment.group));
    pages.paragraph(scene.assignment.instructions);

    const QRectF picture = pages.take(pages.width() * 0.56);
    job.figure.size = picture.size().toSize();
    Figure figure(scene, job.figure, job.afterLiveEdits);
    figure.include(job.recording, job.recording.trailStart(scene.look.persistence), job.end);
    QPainter &painter = pages.sketch().painter;
    painter.translate(picture.topLeft());
    figure.paint(painter, job.recording, paintAsVectors);
    painter.resetTransform();

    const auto shown = std::ranges::find(scene.graphs, GraphKind::Notebook, &GraphSettings::kind);
    const Chart chart = notebookChart(scene, shown == scene.graphs.end() ? GraphSettings() : *shown,
                                      job.figure.degrees);
    pages.sketch().chart(pages.take(chart.message.isEmpty() ? 300 : 80), chart);
    pages.paragraph(chart.summary, Sketch::font(Sketch::textSize + 1, true));
    addTrials(pages, scene.notebook, job.figure.degrees);
    pages.take(16);
    addAnswers(pages, scene);
    pages.finishInto(device);
}

void writeAnswerKey(QIODevice &device, const QString &title, const Assignment &assignment,
                    const QStringList &groups, Paper paper)
{
    QList<QStringList> rows{{Text::tr("Group code")}};
    for (const HiddenValue &value : assignment.hidden)
        rows.first() << parameter(value.key).label;
    for (const QString &group : groups) {
        rows << QStringList(group);
        for (const HiddenValue &value : assignment.hidden)
            rows.last() << parameter(value.key).shownText(value.drawnFor(group), false);
    }
    Pages pages(Text::tr("Key: %1").arg(title), paper);
    pages.table(rows, QList<double>(rows.first().size(), 1));
    pages.finishInto(device);
}

} // namespace pendula
