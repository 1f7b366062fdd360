#pragma once

#include "app/features/export/Format.h"
#include "app/scene/Assignment.h"

#include <QIODevice>

namespace pendula {

/// A PDF for the teacher, with the hidden values of each group: in the next hand-out, if that has
/// been drawn, and in the latest.
void writeAnswerKey(QIODevice &device, const QString &title, const Assignment &assignment,
                    const QStringList &groups, Paper paper);

} // namespace pendula
