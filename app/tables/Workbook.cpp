#include "app/tables/Workbook.h"

#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QBuffer>

namespace pendula {

void readPart(const Archive &archive, const QString &path,
              const std::function<void(QXmlStreamReader &)> &visit)
{
    const Archive::Entry *entry = archive.find(path);
    // Through a device it is decoded piece by piece, and not all at once.
    QBuffer bytes;
    bytes.setData(entry ? archive.read(*entry) : QByteArray());
    bytes.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&bytes);
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isDTD())
            xml.raiseError(); // No workbook has one, and its entities could grow without end.
        else if (xml.isStartElement() || xml.isEndElement())
            visit(xml);
    }
    if (xml.hasError())
        throw InputError(
            Text::tr("it is a damaged workbook. Open it in a spreadsheet, and save it again"));
}

QString attributeOf(const QXmlStreamReader &xml, QStringView name)
{
    for (const QXmlStreamAttribute &attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

} // namespace pendula
