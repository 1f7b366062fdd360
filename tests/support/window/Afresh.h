#pragma once

#include "app/model/Workspace.h"
#include "app/viewmodels/notebook/AnalysisViewModel.h"
#include "app/viewmodels/real/FitViewModel.h"
#include "tests/support/Idle.h"
#include "tests/support/window/Reader.h"

#include <QRegularExpression>

namespace pendula {

/// The results among what is told: a fit's, the notebook's, and a chaos tool's once it has
/// finished.
inline QStringList resultsIn(const QList<Told> &told, const Workspace &workspace)
{
    static const QRegularExpression fitted(R"(^\S+ = \S+ ± \S+( \S+)?$)");
    static const QRegularExpression studied("^(Orbits at|λ =|Chaotic for about) ");
    const bool isDone = workspace.chaos.study() && workspace.chaos.study()->share() >= 1;
    QStringList results;
    for (const Told &thing : told) {
        if (thing.role == QAccessible::StaticText
            && (thing.name.contains(studied) ? isDone : thing.name.contains(fitted)))
            results << thing.name;
    }
    return results;
}

/// The results that a new app makes of a saved scene. It fits with what the fields are told to
/// hold.
inline QString resultsAfresh(const QByteArray &saved, const QList<Told> &told)
{
    Workspace workspace;
    FitViewModel real(workspace.document, workspace.preferences, workspace.starter,
                      workspace.dataImport, workspace.messages, nullptr);
    const AnalysisViewModel analysis(workspace.document, workspace.preferences, nullptr);
    workspace.opener.open(parseScene(saved));

    workspace.chaos.waitUntilIdle();
    const Chart chart = workspace.chaos.study() ? workspace.chaos.study()->chart() : Chart();
    QStringList results{analysis.property("result").toString(), chart.answer, chart.summary};
    for (const Told &thing : told) {
        if (thing.role == QAccessible::EditableText && thing.name.endsWith("to find g"))
            real.setLength(thing.value);
        else if (thing.role == QAccessible::EditableText && thing.name == "±")
            real.setLengthError(thing.value);
    }
    if (real.hasReadings())
        real.fit();
    while (real.isBusy() && fallsIdle())
        QCoreApplication::processEvents();
    results << real.headline();
    return results.join(u'|').replace(QChar::Nbsp, u' ').remove(QChar(0x2060));
}

} // namespace pendula
