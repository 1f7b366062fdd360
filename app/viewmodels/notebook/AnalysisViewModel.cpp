#include "app/viewmodels/notebook/AnalysisViewModel.h"

#include "app/features/notebook/NotebookFit.h"
#include "app/features/notebook/NotebookSection.h"
#include "app/features/notebook/Slips.h"
#include "app/text/NumberText.h"

namespace pendula {

AnalysisViewModel::AnalysisViewModel(Document &document, Preferences &preferences, QObject *parent)
    : ViewModel(document, preferences, parent)
{
    onSettingsChanged(&AnalysisViewModel::refresh);
    refresh();
}

QString AnalysisViewModel::resultLine() const
{
    return QString(layout().result).replace(u'.', decimalMark());
}

QString AnalysisViewModel::resultExample() const
{
    if (hasLine())
        return "g = 4pi^2/slope";
    return layout().fit == FitKind::PowerLaw ? "n = power" : "τ = -1/rate";
}

void AnalysisViewModel::setResiduals(bool shown)
{
    changeLook([&](Scene &edited) {
        edited.presentation.showResiduals(shown);
        if (!shown && edited.notebook.layout.isLabSheet()) // It has no use for a graph of the run.
            edited.presentation.look.graphs =
                edited.presentation.graphs.back().kind == GraphKind::Notebook ? GraphsShown::Second
                                                                              : GraphsShown::First;
    });
}

QString AnalysisViewModel::enterResult(const QString &typed)
{
    return refusalOf(tr("Result"), [&] {
        set(&NotebookLayout::result, storedResult(typed, NumberStyle::ofField().decimalComma));
    });
}

QString AnalysisViewModel::enterTimedSwings(const QString &typed)
{
    return refusalOf(tr("Swings"),
                     [&] { set(&NotebookLayout::timedSwings, readTimedSwings(typed)); });
}

void AnalysisViewModel::refresh()
{
    const std::tuple shown(scene().notebook, preferences().degrees(), hasResiduals(),
                           slipsInSheet(scene()));
    const auto before = std::exchange(m_shown, shown);
    if (before == shown)
        return;
    const NotebookFit fit(scene(), preferences().degrees());
    m_working = fit.working;
    m_slips = fit.slips.join(u'\n');
    m_hasErrorBars = fit.across.hasErrors() || fit.up.hasErrors();
    m_result = fit.result;
    m_remarks = fit.exists() ? fit.remarks.join(u' ') : fit.summary;
    emit changed();
    if (std::get<Notebook>(before).layout.result != layout().result)
        emit resultLineChanged();
}

} // namespace pendula
