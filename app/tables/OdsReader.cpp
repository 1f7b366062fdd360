#include "app/tables/Workbook.h"

#include "app/text/Error.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

/// Reads a cell's paragraphs to its end, and leaves out any comment or drawing.
QString paragraphsIn(QXmlStreamReader &xml)
{
    QString text;
    while (xml.readNextStartElement()) {
        if (xml.name() != u"p") {
            xml.skipCurrentElement();
            continue;
        }
        for (int depth = 1; depth > 0 && !xml.atEnd();) {
            xml.readNext();
            depth += int(xml.isStartElement()) - int(xml.isEndElement());
            if (xml.isCharacters())
                text += xml.text();
            else if (depth == 0 || xml.name() == u"s" || xml.name() == u"line-break")
                text += u' ';
        }
    }
    return text;
}

/// Reads the cell that has just started, to its end.
QByteArray cellIn(QXmlStreamReader &xml)
{
    static const QRegularExpression duration(R"(^PT(\d+)H(\d+)M([\d.]+)S$)");
    const QString type = attributeOf(xml, u"value-type");
    const QString date = attributeOf(xml, u"date-value");
    const QRegularExpressionMatch time = type == "time"
                                             ? duration.match(attributeOf(xml, u"time-value"))
                                             : QRegularExpressionMatch();
    bool isNumber = false;
    const double value = attributeOf(xml, u"value").toDouble(&isNumber);
    const QString shown = paragraphsIn(xml);
    if (time.hasMatch())
        return SheetWriter::time(3600 * time.captured(1).toDouble()
                                     + 60 * time.captured(2).toDouble()
                                     + time.captured(3).toDouble(),
                                 false);
    // A formula that has failed shows its error, and holds a zero.
    if (!isNumber || type == "string" || shown.startsWith(u'#') || shown.startsWith("Err:"))
        return SheetWriter::words(date.isEmpty() ? shown : date);
    return type == "percentage" ? SheetWriter::percentage(value) : SheetWriter::number(value);
}

qint64 repeatsOf(const QXmlStreamReader &xml, QStringView attribute)
{
    return std::max(1, attributeOf(xml, attribute).toInt());
}

/// Reads the row that has just started, and gives how many rows it stands for.
qint64 readRow(QXmlStreamReader &xml, SheetWriter &sheet, qint64 row)
{
    struct Run {
        qint64 column;
        qint64 count;
        QByteArray cell;
    };
    const qint64 rows = repeatsOf(xml, u"number-rows-repeated");
    QList<Run> runs;
    for (qint64 column = 0; xml.readNextStartElement();) {
        const qint64 count = repeatsOf(xml, u"number-columns-repeated");
        if (const QByteArray cell = cellIn(xml); !cell.isEmpty())
            runs << Run{column, count, cell};
        column += count;
    }
    for (qint64 repeat = 0; repeat < rows && !runs.isEmpty(); ++repeat) {
        for (const Run &run : std::as_const(runs)) {
            for (qint64 place = 0; place < run.count; ++place)
                sheet.put(row + repeat, run.column + place, run.cell);
        }
    }
    return rows;
}

} // namespace

QList<Sheet> sheetsOfOds(const Archive &archive)
{
    if (const Archive::Entry *manifest = archive.find("META-INF/manifest.xml");
        manifest && archive.read(*manifest).contains("encryption-data"))
        throw InputError(encryptedText());

    QList<Sheet> sheets;
    QString name;
    SheetWriter sheet;
    qint64 row = 0;
    readPart(archive, "content.xml", [&](QXmlStreamReader &xml) {
        if (xml.name() == u"table" && xml.isStartElement()) {
            name = attributeOf(xml, u"name");
            row = 0;
        } else if (xml.name() == u"table") {
            sheets << Sheet{name, std::exchange(sheet, {}).text()};
        } else if (xml.name() == u"table-row" && xml.isStartElement()) {
            row += readRow(xml, sheet, row);
        }
    });
    return sheets;
}

} // namespace pendula
