#pragma once

#include <QByteArrayList>

#include <cstdint>
#include <vector>

namespace pendula {

/// The cells of a table's text, before anything is known about them. Blank lines are left out.
class Cells
{
public:
    /// Takes UTF-8. The separator is a tab, a semicolon, a bar, a comma or spaces: the first that
    /// the middle lines have. Throws InputError if a comma could as well be a decimal mark.
    explicit Cells(QByteArray text, bool hasTabs = false);

    [[nodiscard]] char separator() const { return m_separator; }
    [[nodiscard]] int rowCount() const { return static_cast<int>(m_lines.size()); }
    /// Of the widest row.
    [[nodiscard]] int width() const { return m_width; }
    /// With any blank cells at its end.
    [[nodiscard]] int widthOf(int row) const { return int(m_rowEnds[row + 1] - m_rowEnds[row]); }
    /// Its number in a spreadsheet, from 1.
    [[nodiscard]] int lineOf(int row) const { return m_lines[row]; }
    /// Whether this column and the next were one cell, such as `(1392, 685)`.
    [[nodiscard]] bool startsPair(int column) const { return m_pairs.contains(column); }
    /// Trimmed, and empty past the row's end.
    [[nodiscard]] QByteArrayView at(int row, int column) const
    {
        if (column >= widthOf(row))
            return {};
        const std::size_t cell = m_rowEnds[row] + column;
        return {m_bytes.data() + m_cellEnds[cell], m_bytes.data() + m_cellEnds[cell + 1]};
    }

    /// The rows from `firstRow` on as columns, whose lines count the former columns.
    [[nodiscard]] Cells turned(int firstRow) const;

private:
    Cells() = default;
    void addCell(QByteArrayView cell);
    void endLine();

    char m_separator = '\t';
    std::vector<char> m_bytes;
    // These two begin with a zero, so that each cell or row lies between two neighbours.
    std::vector<std::uint32_t> m_cellEnds{0}; ///< Places in m_bytes
    std::vector<std::uint32_t> m_rowEnds{0};  ///< Places in m_cellEnds
    std::vector<int> m_lines;
    QList<int> m_pairs;
    int m_lineCount = 0;
    int m_width = 0;
};

/// Splits a line at its spaces, but keeps a unit, an uncertainty or a label with what it is for.
[[nodiscard]] QByteArrayList wordsOf(const QByteArray &line);

} // namespace pendula
