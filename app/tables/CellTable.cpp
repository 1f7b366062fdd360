#include "app/tables/CellTable.h"

#include "app/tables/Archive.h"
#include "app/tables/NumberTable.h"
#include "app/text/Lists.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

#include <QBuffer>
#include <QLocale>
#include <QXmlStreamWriter>

#include <cmath>

namespace pendula {
namespace {

constexpr QLatin1StringView schemas("http://schemas.openxmlformats.org/");

/// Writes what XML cannot hold, and what would be taken for such an escape, as a workbook does.
QString escaped(const QString &text)
{
    static const QRegularExpression awkward(
        R"([\x00-\x08\x0b-\x1f\x{fffe}\x{ffff}]|_(?=x[0-9A-Fa-f]{4}_))");
    return replaced(text, awkward, [](const auto &match) {
        return QString("_x%1_").arg(uint(match.captured().front().unicode()), 4, 16, QChar(u'0'));
    });
}

void writeRow(QXmlStreamWriter &xml, const std::vector<CsvTable::Cell> &cells, int number)
{
    xml.writeStartElement("row");
    xml.writeAttribute("r", QString::number(number));
    for (int column = 0; column < std::ssize(cells); ++column) {
        const double *value = std::get_if<double>(&cells[column]);
        if (value ? !std::isfinite(*value) : std::get<QString>(cells[column]).isEmpty())
            continue;
        xml.writeStartElement("c");
        xml.writeAttribute("r", columnLetter(column) + QString::number(number));
        if (value) {
            xml.writeTextElement("v", QString::fromLatin1(exactText(*value)));
        } else {
            xml.writeAttribute("t", "inlineStr");
            xml.writeStartElement("is");
            xml.writeStartElement("t");
            xml.writeAttribute("xml:space", "preserve");
            xml.writeCharacters(escaped(std::get<QString>(cells[column])));
            xml.writeEndElement();
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

QByteArray sheetOf(const CellTable &table)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.writeStartDocument();
    xml.writeStartElement("worksheet");
    xml.writeDefaultNamespace(schemas + "spreadsheetml/2006/main");
    xml.writeEmptyElement("sheetFormatPr");
    xml.writeAttribute("defaultColWidth", "14");
    xml.writeAttribute("defaultRowHeight", "15");
    xml.writeStartElement("sheetData");
    int number = 1;
    writeRow(xml, {table.headings.begin(), table.headings.end()}, number);
    for (const std::vector<CsvTable::Cell> &cells : table.rows)
        writeRow(xml, cells, ++number);
    xml.writeEndDocument();
    return bytes;
}

QByteArray relationshipTo(const QString &kind, const QString &target)
{
    return QString(
               R"(<Relationships xmlns="%1package/2006/relationships">)"
               R"(<Relationship Id="r1" Type="%1officeDocument/2006/relationships/%2" Target="%3"/>)"
               "</Relationships>")
        .arg(schemas, kind, target)
        .toUtf8();
}

} // namespace

QByteArray CellTable::csv(CsvStyle style) const
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    style.degrees = false; // The columns are in their own units.
    CsvTable table(bytes, listOf(headings, [](const QString &heading) { return heading.toUtf8(); }),
                   style);
    for (const std::vector<CsvTable::Cell> &cells : rows)
        table.addCells(cells);
    return bytes.data();
}

QByteArray CellTable::workbook() const
{
    const QString types =
        R"(<Types xmlns="%1package/2006/content-types">)"
        R"(<Default Extension="rels" ContentType="%2package.relationships+xml"/>)"
        R"(<Override PartName="/xl/workbook.xml" ContentType="%2%3sheet.main+xml"/>)"
        R"(<Override PartName="/xl/worksheets/sheet1.xml" ContentType="%2%3worksheet+xml"/></Types>)";
    const QString book =
        R"(<workbook xmlns="%1spreadsheetml/2006/main" xmlns:r="%1officeDocument/2006/relationships">)"
        R"(<sheets><sheet name="Pendula" sheetId="1" r:id="r1"/></sheets></workbook>)";
    return archiveOf(
        {{"[Content_Types].xml",
          types.arg(schemas, u"application/vnd.openxmlformats-", u"officedocument.spreadsheetml.")
              .toUtf8()},
         {"_rels/.rels", relationshipTo("officeDocument", "xl/workbook.xml")},
         {"xl/workbook.xml", book.arg(schemas).toUtf8()},
         {"xl/_rels/workbook.xml.rels", relationshipTo("worksheet", "worksheets/sheet1.xml")},
         {"xl/worksheets/sheet1.xml", sheetOf(*this)}});
}

QByteArray CellTable::fileFor(const QString &path) const
{
    return namesAWorkbook(path)
               ? workbook()
               : byteOrderMark.toByteArray() + csv(CsvStyle::forSpreadsheet(QLocale()));
}

} // namespace pendula
