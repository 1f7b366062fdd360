#include "app/viewmodels/ReadoutsViewModel.h"

#include "app/scene/Descriptions.h"
#include "app/scene/NumberText.h"
#include "app/scene/Quantity.h"

namespace pendula {
namespace {

QString readingText(const Quantity &quantity, const Moment &moment, bool degrees)
{
    const double value = quantity.value(moment);
    if (quantity.unit == Unit::Angle)
        return angleText(value, degrees);
    if (quantity.unit == Unit::None)
        return scientificText(value);

    const int decimals =
        quantity.unit == Unit::Energy ? energyDecimals(moment.run().baseline().energy) : 2;
    return withUnit(fixedText(value, decimals), unitSymbol(quantity.unit));
}

} // namespace

ReadoutsViewModel::ReadoutsViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent)
{
    onSettingsChanged(&ReadoutsViewModel::refresh);
    connect(&playback(), &Playback::glanced, this, &ReadoutsViewModel::refresh);
    refresh();
}

void ReadoutsViewModel::refresh()
{
    const Simulation &present = recording().present;
    const Sample sample = present.sample();
    const Run &a = present.run(pendulumA);
    const Run &last = present.run(present.pendulums() - 1);

    std::vector<const Quantity *> rows;
    for (int link = 0; link < a.chain().links; ++link)
        rows.push_back(&quantity("theta", link));
    rows.push_back(&quantity("energy"));
    if (scene().assignment.hides("damping")
        || a.chain().damping + last.chain().damping + a.baseline().earlierHeat
                   + last.baseline().earlierHeat
               > 0)
        rows.push_back(&quantity("heat"));
    rows.push_back(&quantity("energy_error"));

    QStringList labels;
    m_values = {};
    for (const Quantity *row : rows) {
        labels << row->symbol;
        for (int pendulum = 0; pendulum < present.pendulums(); ++pendulum) {
            if (scene().shows(pendulum))
                m_values[pendulum]
                    << (scene().conceals(row->unit) ? hiddenText()
                                                    : readingText(*row, {sample, present, pendulum},
                                                                  preferences().degrees()));
        }
    }
    m_mode = modeText(a.chain().links);
    m_method = methodText(a.method());
    if (const QString other = methodText(last.method()); other != m_method)
        m_method = tr("A: %1, B: %2").arg(m_method, other);
    if (std::exchange(m_labels, labels) != labels)
        emit labelsChanged();
    emit changed();
}

} // namespace pendula
