#include "app/drawing/Math.h"

#include "app/drawing/Palette.h"

#include <QFontMetricsF>
#include <QPen>
#include <QTransform>

#include <span>

namespace pendula {
namespace {

// Lengths here are shares of the size of the letters.
constexpr double mathAxis = 0.3; ///< Above the baseline: the height of a minus sign.
constexpr double ruleWidth = 0.055;
constexpr double scriptSize = 0.7;

MathBox boxOf(const MathNode &node, double size);

MathBox glyphs(const QString &text, double size, bool italic = false)
{
    constexpr int designSize = 200; // px; large, so that no hinting bends the outlines
    QFont font;
    font.setFamilies({"Noto Serif", fontFamily});
    font.setPixelSize(designSize);
    font.setItalic(italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainterPath path;
    path.addText({}, font, text);
    const double scale = size / designSize;
    path = QTransform::fromScale(scale, scale).map(path);
    const QRectF ink = path.boundingRect();
    return {path, std::max(ink.right(), QFontMetricsF(font).horizontalAdvance(text) * scale),
            -ink.top(), std::max(0.0, ink.bottom())};
}

MathBox boxAround(const QPainterPath &path)
{
    const QRectF ink = path.boundingRect();
    return {path, ink.right(), -ink.top(), ink.bottom()};
}

MathBox strokeThrough(const QPolygonF &points, double width)
{
    QPainterPath line;
    line.addPolygon(points);
    return boxAround(
        QPainterPathStroker(QPen(Qt::black, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin))
            .createStroke(line));
}

/// The space between two neighbours in a row.
double spaceBetween(const MathNode &left, const MathNode &right, bool leftBeginsRow)
{
    const auto kindOf = [](const MathNode &node) {
        return node.kind == MathNode::Kind::Scripts ? node.parts[0].kind : node.kind;
    };
    using enum MathNode::Kind;
    if (kindOf(left) == Operator)
        return leftBeginsRow ? 0.04 : 0.26;
    if (kindOf(right) == Operator || left.text == u',')
        return 0.26;
    if (kindOf(right) == Word || (kindOf(left) == Word && kindOf(right) != Brackets))
        return 0.18;
    return left.kind == Fraction || right.kind == Fraction ? 0.12 : 0.03;
}

MathBox rowOf(std::span<const MathNode> parts, double size, bool goesOn = false)
{
    MathBox row;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const bool isSign =
            index == 1 ? !goesOn : index > 1 && parts[index - 2].kind == MathNode::Kind::Operator;
        const double space = index == 0 ? 0 : spaceBetween(parts[index - 1], parts[index], isSign);
        row.add(boxOf(parts[index], size), {row.width + space * size, 0});
    }
    return row;
}

MathBox fractionOf(const MathBox &above, const MathBox &below, double size)
{
    const double width = std::max(above.width, below.width) + 0.2 * size;
    const double bar = -mathAxis * size;
    MathBox fraction = strokeThrough(QList<QPointF>{{0, bar}, {width, bar}}, ruleWidth * size);
    fraction.add(above, {(width - above.width) / 2,
                         bar - 0.16 * size - std::max(above.descent, 0.12 * size)});
    fraction.add(
        below, {(width - below.width) / 2, bar + 0.18 * size + std::max(below.ascent, 0.6 * size)});
    return fraction;
}

MathBox rootOf(const MathBox &inside, double size)
{
    const double top = -inside.ascent - 0.18 * size;
    const double foot = inside.descent + 0.08 * size;
    const double knee = foot - std::min(0.45 * (foot - top), 0.7 * size);
    MathBox root = strokeThrough(QList<QPointF>{{0.02 * size, knee + 0.08 * size},
                                                {0.15 * size, knee},
                                                {0.36 * size, foot},
                                                {0.66 * size, top},
                                                {0.84 * size + inside.width, top}},
                                 ruleWidth * size);
    root.add(inside, {0.75 * size, 0});
    return root;
}

MathBox bracketed(const MathBox &inside, const QString &brackets, double size)
{
    const auto grown = [&](QChar sign) {
        MathBox bracket = glyphs(sign, size);
        const double height = bracket.ascent + bracket.descent;
        const double wanted = inside.ascent + inside.descent + 0.1 * size;
        if (wanted < 1.25 * height)
            return bracket;
        const QTransform stretch = QTransform::fromTranslate(0, inside.descent + 0.05 * size)
                                       .scale(1, wanted / height)
                                       .translate(0, -bracket.descent);
        return MathBox{stretch.map(bracket.outline), bracket.width, inside.ascent + 0.05 * size,
                       inside.descent + 0.05 * size};
    };
    MathBox whole = grown(brackets.front());
    whole.add(inside, {whole.width, 0});
    whole.add(grown(brackets.back()), {whole.width + 0.03 * size, 0});
    return whole;
}

MathBox dotted(MathBox base, qsizetype dots, double size)
{
    const double width = base.width;
    const double height = base.ascent + 0.16 * size;
    for (qsizetype dot = 0; dot < dots; ++dot) {
        // A little to the right, as the letter leans.
        QPainterPath path;
        path.addEllipse(
            {width / 2 + (0.12 + 0.22 * (double(dot) - double(dots - 1) / 2)) * size, -height},
            0.06 * size, 0.06 * size);
        base.add(boxAround(path), {});
    }
    base.width = width;
    return base;
}

MathBox scripted(const MathNode &node, double size)
{
    const MathBox base = boxOf(node.parts[0], size);
    const MathBox below = boxOf(node.parts[1], scriptSize * size);
    const MathBox above = boxOf(node.parts[2], scriptSize * size);
    MathBox whole;
    if (node.parts[0].text == u'∑' || node.parts[0].text == "lim") {
        const double width = std::max(base.width, below.width);
        whole.add(base, {(width - base.width) / 2, 0});
        whole.add(below, {(width - below.width) / 2, base.descent + below.ascent + 0.12 * size});
        whole.width += 0.12 * size;
        return whole;
    }
    whole.add(base, {});
    if (below.width > 0)
        whole.add(below, {base.width, (above.width > 0 ? 0.28 : 0.2) * size});
    if (above.width > 0)
        whole.add(above,
                  {base.width + (node.parts[0].kind == MathNode::Kind::Dots ? 0.1 : 0.04) * size,
                   -std::max(0.42 * size, base.ascent - 0.5 * size)});
    return whole;
}

MathBox tableOf(const MathNode &node, double size)
{
    constexpr double rowHeight = 1.5;
    MathBox table;
    const double first = -rowHeight * double(node.parts.size() - 1) / 2;
    for (std::size_t column = 0; column < node.parts.front().parts.size(); ++column) {
        std::vector<MathBox> cells;
        cells.reserve(node.parts.size());
        for (const MathNode &row : node.parts)
            cells.push_back(boxOf(row.parts.at(column), size));
        const double width = std::ranges::max(cells, {}, &MathBox::width).width;
        const double left = table.width + (column > 0 ? 0.7 : 0.1) * size;
        for (std::size_t row = 0; row < cells.size(); ++row)
            table.add(cells[row], {left + (width - cells[row].width) / 2,
                                   (first + rowHeight * double(row)) * size});
    }
    return table;
}

MathBox boxOf(const MathNode &node, double size)
{
    using enum MathNode::Kind;
    switch (node.kind) {
    case Row:
        return rowOf(node.parts, size);
    case Fraction:
        return fractionOf(boxOf(node.parts[0], size), boxOf(node.parts[1], size), size);
    case Root:
        return rootOf(boxOf(node.parts[0], size), size);
    case Brackets:
        return bracketed(boxOf(node.parts[0], size), node.text, size);
    case Dots:
        return dotted(boxOf(node.parts[0], size), node.text.size(), size);
    case Scripts:
        return scripted(node, size);
    case Table:
        return tableOf(node, size);
    default:
        return glyphs(node.text, node.text == u'∑' ? 1.3 * size : size, node.kind == Letter);
    }
}

} // namespace

void MathBox::add(const MathBox &part, QPointF at)
{
    outline.addPath(part.outline.translated(at));
    outline.setFillRule(Qt::WindingFill);
    width = std::max(width, at.x() + part.width);
    ascent = std::max(ascent, part.ascent - at.y());
    descent = std::max(descent, part.descent + at.y());
}

MathBox typeset(const MathNode &formula, double size, double width)
{
    MathBox whole;
    for (std::span rest(formula.parts); !rest.empty();) {
        const bool goesOn = whole.width > 0;
        const double indent = goesOn ? size : 0;
        // The longest line that fits; or, if none does, the shortest.
        std::size_t end = 0;
        for (std::size_t next = 2; next <= rest.size() || end == 0; ++next) {
            const bool mayEnd = next >= rest.size()
                                || (rest[next].kind == MathNode::Kind::Operator
                                    && rest[next - 1].kind != MathNode::Kind::Operator
                                    && (goesOn || rest[next].text != u'='));
            if (!mayEnd)
                continue;
            const std::size_t count = std::min(next, rest.size());
            if (end > 0 && indent + rowOf(rest.first(count), size, goesOn).width > width)
                break;
            end = count;
        }
        const MathBox line = rowOf(rest.first(end), size, goesOn);
        whole.add(line, {indent, goesOn ? whole.descent + 0.4 * size + line.ascent : 0});
        rest = rest.subspan(end);
    }
    return whole;
}

} // namespace pendula
