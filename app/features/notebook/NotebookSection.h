#pragma once

#include "app/scene/Notebook.h"
#include "app/text/Json.h"

namespace pendula {

// The notebook in a scene file. The readers throw InputError.

[[nodiscard]] int readTimedSwings(const QString &text);
[[nodiscard]] QStringList notebookLayoutKeys();
[[nodiscard]] NotebookLayout readNotebookLayout(const JsonFields &fields);
[[nodiscard]] QJsonObject toJson(const NotebookLayout &layout);
[[nodiscard]] Notebook readNotebook(const QJsonValue &json);
[[nodiscard]] QJsonObject toJson(const Notebook &notebook);

} // namespace pendula
