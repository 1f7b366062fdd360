#include "app/drawing/MathTree.h"
#include <QScopedValueRollback>

namespace pendula {
namespace {

class MathReader
{
public:
    explicit MathReader(QString source) : m_rest(std::move(source)) {}

    /// Reads up to the end, or to one of the signs that close it, which is left.
    MathNode row(QStringView closers = {})
    {
        MathNode row;
        while (!(m_rest = m_rest.trimmed()).isEmpty() && !closers.contains(m_rest[0])) {
            if (m_rest[0] != u'_' && m_rest[0] != u'^') {
                row.parts.push_back(atom());
                continue;
            }
            MathNode &last = row.parts.empty() ? row.parts.emplace_back() : row.parts.back();
            if (last.kind != Kind::Scripts)
                last = {Kind::Scripts, {}, {last, {}, {}}};
            const int place = take(1) == u'_' ? 1 : 2;
            last.parts[place] = atom();
        }
        return row;
    }

private:
    using Kind = MathNode::Kind;

    QString take(qsizetype count) { return std::exchange(m_rest, m_rest.mid(count)).left(count); }

    template <typename Test>
    QString takeWhile(Test test)
    {
        return take(std::ranges::find_if_not(std::as_const(m_rest), test) - m_rest.cbegin());
    }

    MathNode atom()
    {
        constexpr int deepest = 16; // It bounds the stack that a user's formula can take.
        const QScopedValueRollback inside(m_depth, m_depth + 1);
        const QString first = take(1);
        if (first.isEmpty() || m_depth > deepest)
            return {};
        if (first == u'\\')
            return command(
                takeWhile([](QChar each) { return each.isLetter() && each.unicode() < 128; }));
        if (first == u'{' || first == u'(' || first == u'[') {
            MathNode within = row(first == u'{' ? u"}" : u")]");
            const QString closing = take(1);
            if (first == u'{')
                return within;
            return closing.isEmpty() ? MathNode{Kind::Row, {}, {{Kind::Upright, first}, within}}
                                     : MathNode{Kind::Brackets, first + closing, {within}};
        }
        if (first[0].isDigit())
            return {Kind::Upright, first + takeWhile([](QChar each) { return each.isDigit(); })};
        if (QStringView(u"=+−±≈≤→×").contains(first))
            return {Kind::Operator, first};
        return {first[0].isLetter() && !QStringView(u"πΔℒ").contains(first) ? Kind::Letter
                                                                            : Kind::Upright,
                first};
    }

    MathNode command(const QString &name)
    {
        if (name == "frac")
            return {Kind::Fraction, {}, {atom(), atom()}};
        if (name == "sqrt")
            return {Kind::Root, {}, {atom()}};
        if (name == "dot" || name == "ddot")
            return {Kind::Dots, name == "dot" ? "." : "..", {atom()}};
        if (name != "table")
            return {Kind::Word, name};
        MathNode table{Kind::Table};
        for (QString sign = take(1); sign != u'}' && !sign.isEmpty(); sign = take(1)) {
            if (sign != u'&' || table.parts.empty())
                table.parts.emplace_back();
            table.parts.back().parts.push_back(row(u"}&;"));
        }
        std::size_t columns = 0;
        for (const MathNode &line : table.parts)
            columns = std::max(columns, line.parts.size());
        for (MathNode &line : table.parts)
            line.parts.resize(columns);
        return columns > 0 ? table : MathNode();
    }

    QString m_rest;
    int m_depth = 0;
};

} // namespace

MathNode parseMath(const QString &source)
{
    return MathReader(source).row();
}

} // namespace pendula
