#include "app/tables/Workbook.h"

#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QDate>
#include <QDir>
#include <QMap>
#include <cmath>

namespace pendula {
namespace {

/// What a cell's format makes of its number. A time is held in days.
enum class Shape { Number, Percentage, Stopwatch, Clock, Date };

Shape shapeOfFormat(int id, QString code)
{
    // The standard gives the codes of these, and a workbook leaves them out.
    static const QMap<int, QString> builtIn{{9, "%"},  {10, "%"}, {14, "d"}, {15, "d"}, {16, "d"},
                                            {17, "y"}, {18, "h"}, {19, "h"}, {20, "h"}, {21, "h"},
                                            {22, "h"}, {45, "s"}, {46, "s"}, {47, "s"}};
    static const QRegularExpression literal(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general)");
    code = (code.isEmpty() ? builtIn.value(id) : code.toLower()).remove(literal);
    if (code.contains(u'h')
        && !code.contains("[h")) // In brackets, they are hours that have passed.
        return Shape::Clock;
    if (code.contains(u's') || code.contains(u'h'))
        return Shape::Stopwatch;
    if (code.contains(u'd') || code.contains(u'y'))
        return Shape::Date;
    return code.contains(u'%') ? Shape::Percentage : Shape::Number;
}

/// Reads a string to its end. It may be in several runs, and have a phonetic guide.
QString textIn(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    return replaced(text, escape, [](const auto &match) {
        return QChar(match.captured(1).toUShort(nullptr, 16));
    });
}

/// Gives 0 for A7 and 26 for AA7.
qint64 columnIn(QStringView reference)
{
    qint64 column = 0;
    for (const QChar letter : reference.left(3)) {
        if (letter.isLetter())
            column = 26 * column + (letter.toUpper().unicode() - u'A' + 1);
    }
    return column - 1;
}

class XlsxReader
{
public:
    explicit XlsxReader(const Archive &archive) : m_archive(archive)
    {
        readPart(archive, "xl/_rels/workbook.xml.rels", [this](QXmlStreamReader &xml) {
            if (!xml.isStartElement() || xml.name() != u"Relationship")
                return;
            const QString target = attributeOf(xml, u"Target");
            const QString path =
                QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : "xl/" + target);
            const QString kind = attributeOf(xml, u"Type").section(u'/', -1);
            if (kind == "worksheet")
                m_sheetPaths[attributeOf(xml, u"Id")] = path;
            else if (kind == "sharedStrings" && m_strings.isEmpty() && m_archive.find(path))
                readStrings(path);
            else if (kind == "styles" && m_shapes.isEmpty() && m_archive.find(path))
                readStyles(path);
        });
    }

    QList<Sheet> sheets()
    {
        QList<Sheet> found;
        readPart(m_archive, "xl/workbook.xml", [&](QXmlStreamReader &xml) {
            if (!xml.isStartElement() || xml.name() != u"sheet")
                return;
            const QString path = m_sheetPaths.take(attributeOf(xml, u"id"));
            m_sheetPaths.removeIf([&](const auto &other) { return other.value() == path; });
            if (!path.isEmpty())
                found << Sheet{.name = attributeOf(xml, u"name"),
                               .text = readCells(path),
                               .isHidden = attributeOf(xml, u"state").endsWith("idden")};
        });
        return found;
    }

private:
    void readStrings(const QString &path)
    {
        readPart(m_archive, path, [this](QXmlStreamReader &xml) {
            if (xml.isStartElement() && xml.name() == u"si")
                m_strings << SheetWriter::words(textIn(xml));
        });
    }

    void readStyles(const QString &path)
    {
        QMap<int, QString> codes;
        bool areOfCells = false;
        readPart(m_archive, path, [&](QXmlStreamReader &xml) {
            const int id = attributeOf(xml, u"numFmtId").toInt();
            if (xml.name() == u"cellXfs")
                areOfCells = xml.isStartElement();
            else if (xml.isStartElement() && xml.name() == u"numFmt")
                codes[id] = attributeOf(xml, u"formatCode");
            else if (xml.isStartElement() && xml.name() == u"xf" && areOfCells)
                m_shapes << shapeOfFormat(id, codes.value(id));
        });
    }

    [[nodiscard]] QByteArray cellOf(const QString &value, QStringView type, Shape shape) const
    {
        constexpr double secondsInADay = 86'400;
        if (type == u"s")
            return m_strings.value(value.toInt());
        if (type == u"b")
            return value == u'0' ? "no" : "yes";
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(number) || type == u"str")
            return SheetWriter::words(value);
        if (shape == Shape::Date && std::abs(number) < 1e6)
            return QDate(1899, 12, 30).addDays(qint64(number)).toString(Qt::ISODate).toLatin1();
        if (shape == Shape::Clock || shape == Shape::Stopwatch)
            return SheetWriter::time(number * secondsInADay, shape == Shape::Clock);
        return shape == Shape::Percentage ? SheetWriter::percentage(number)
                                          : SheetWriter::number(number);
    }

    /// A row or a cell that does not say where it is follows the one before.
    [[nodiscard]] QByteArray readCells(const QString &path) const
    {
        SheetWriter sheet;
        qint64 row = -1;
        qint64 column = -1;
        QString type;
        Shape shape = Shape::Number;
        bool awaitsValue = false;
        readPart(m_archive, path, [&](QXmlStreamReader &xml) {
            if (xml.isEndElement() && xml.name() == u"c" && awaitsValue)
                throw InputError(Text::tr("its formulas have no saved values. Open it in a "
                                          "spreadsheet, and save it again"));

            if (!xml.isStartElement())
                return;
            const QXmlStreamAttributes attributes = xml.attributes();
            const QStringView reference = attributes.value(QLatin1StringView("r"));
            if (xml.name() == u"c") {
                column = std::max(column + 1, columnIn(reference));
                type = attributes.value(QLatin1StringView("t")).toString();
                shape =
                    m_shapes.value(attributes.value(QLatin1StringView("s")).toInt(), Shape::Number);
            } else if (xml.name() == u"f") {
                awaitsValue = type.isEmpty() || type == "n";
            } else if (xml.name() == u"v") {
                const QString value = xml.readElementText();
                awaitsValue = awaitsValue && value.isEmpty();
                sheet.put(row, column, cellOf(value, type, shape));
            } else if (xml.name() == u"is") {
                sheet.put(row, column, SheetWriter::words(textIn(xml)));
            } else if (xml.name() == u"row") {
                row = std::max<qint64>(row + 1, reference.toInt() - 1);
                column = -1;
            }
        });
        return sheet.text();
    }

    const Archive &m_archive;
    QMap<QString, QString> m_sheetPaths; ///< These are by the id of their relationship.
    QByteArrayList m_strings;
    QList<Shape> m_shapes; ///< There is one for each style of cell.
};

} // namespace

QList<Sheet> sheetsOfXlsx(const Archive &archive)
{
    return XlsxReader(archive).sheets();
}

} // namespace pendula
