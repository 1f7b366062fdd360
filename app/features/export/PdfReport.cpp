#include "app/features/export/PdfReport.h"

#include "app/files/Files.h"
#include "app/text/Text.h"

#include <numeric>

namespace pendula {

PdfReport::PdfReport(const QString &title, Paper paper) : m_size(paperSize(paper, true))
{
    m_palette.background = Qt::white;
    m_buffer.open(QIODevice::WriteOnly);
    setUpPdf(m_pdf, m_size, title);
    m_painter.begin(&m_pdf);
    paragraph(title, Sketch::font(22, true));
}

QRectF PdfReport::take(double height)
{
    if (m_top + height > m_size.height() - margin && m_top > margin) {
        m_pdf.newPage();
        m_top = margin;
    }
    return {margin, std::exchange(m_top, m_top + height), width(), height};
}

void PdfReport::beginAnew(const QString &title)
{
    m_top = m_size.height();
    paragraph(title, Sketch::font(22, true));
}

void PdfReport::heading(const QString &text)
{
    constexpr double withItsText = 100;
    m_top = take(withItsText).top() + 14;
    paragraph(text, Sketch::font(16, true));
}

void PdfReport::paragraph(const QString &text, const QFont &font)
{
    for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts)) {
        const QString plain = printable(line);
        m_sketch.paragraph(take(Sketch::heightOf(plain, width(), font) + 6), plain, m_palette.text,
                           font);
    }
}

void PdfReport::table(const QList<QStringList> &rows, const QList<double> &weights)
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
            m_sketch.paragraph(cell.adjusted(0, 3, -6, 0), printable(cells[column]), m_palette.text,
                               Sketch::font(tableTextSize, isHeader), true);
            cell.moveLeft(cell.right());
        }
    };
    for (int row = 1; row < rows.size(); ++row) {
        const double needed = heightOf(rows[row], false) + (row == 1 ? heightOf(rows[0], true) : 0);
        const bool overflows = m_top + needed > m_size.height() - margin;
        if (overflows)
            m_top = m_size.height();
        if (overflows || row == 1)
            draw(rows[0], true);
        draw(rows[row], false);
    }
}

void PdfReport::finishInto(QIODevice &device)
{
    m_painter.end();
    writeAll(device, m_buffer.data());
}

} // namespace pendula
