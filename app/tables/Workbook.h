#pragma once

#include "app/tables/Archive.h"
#include "app/tables/Sheet.h"

#include <QXmlStreamReader>

#include <functional>

namespace pendula {

// These throw InputError, with only the cause. A formula gives the value that was saved with it.

[[nodiscard]] QList<Sheet> sheetsOfXlsx(const Archive &archive);
[[nodiscard]] QList<Sheet> sheetsOfOds(const Archive &archive);

/// Calls `visit` at the start and at the end of each element of one of a workbook's parts.
void readPart(const Archive &archive, const QString &path,
              const std::function<void(QXmlStreamReader &)> &visit);

/// Gives an attribute of the element that has just started, whatever its prefix.
[[nodiscard]] QString attributeOf(const QXmlStreamReader &xml, QStringView name);

} // namespace pendula
