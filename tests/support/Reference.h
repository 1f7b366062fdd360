#pragma once

#include "core/Setup.h"
#include "tests/support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pendula {

/// One list of `reference.json`.
inline QJsonArray references(const QString &list = "cases")
{
    return QJsonDocument::fromJson(readAll(dataPath("reference.json")))[list].toArray();
}

inline PerLink perLinkOf(const QJsonValue &array)
{
    PerLink values{};
    for (int j = 0; j < array.toArray().size(); ++j)
        values[j] = array[j].toDouble();
    return values;
}

inline Setup referenceSetup(const QJsonValue &reference)
{
    return {.chain = {static_cast<int>(reference["lengths"].toArray().size()),
                      perLinkOf(reference["lengths"]), perLinkOf(reference["masses"]),
                      reference["gravity"].toDouble(), reference["damping"].toDouble()},
            .angle = perLinkOf(reference["theta0"]),
            .rate = perLinkOf(reference["omega0"])};
}

} // namespace pendula
