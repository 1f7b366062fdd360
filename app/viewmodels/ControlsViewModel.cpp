#include "app/viewmodels/ControlsViewModel.h"

#include <QRandomGenerator>

namespace pendula {

ControlsViewModel::ControlsViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent)
{
    m_setUpTab = add(Section::Lengths, tr("Lengths")) + add(Section::Masses, tr("Masses"))
                 + add(Section::Forces, tr("Gravity and damping"))
                 + add(Section::Twin, tr("Perturbation: launches pendulum B"));
    m_startTab = add(Section::Angles, tr("Starting angles"))
                 + add(Section::Rates, tr("Starting rates"))
                 + add(Section::Stop, tr("Stop time (0 is never)"));
    m_lookTab = add(Section::Trail, {}) + add(Section::Show, tr("Show"));
    m_methodTab = add(Section::Method, {});

    // These two have places of their own: on the stage, and in the transport bar.
    add(Section::Links, {});
    add(Section::Warp, {});
}

ParameterViewModel *ControlsViewModel::parameter(const QString &key) const
{
    return m_byKey.value(key);
}

void ControlsViewModel::startAtRandom()
{
    Scene edited = scene();
    for (int link = 0; link < edited.a.chain.links; ++link)
        edited.a.angle[link] = fromDegrees(QRandomGenerator::global()->bounded(-179, 180));
    edited.a.rate = {};
    document().edit(edited);
    playback().restart();
}

QList<ParameterViewModel *> ControlsViewModel::add(Section section, QString heading)
{
    QList<ParameterViewModel *> added;
    for (const Parameter &row : parameters()) {
        if (row.section == section) {
            m_byKey[row.key] =
                new ParameterViewModel(workspace(), row, std::exchange(heading, {}), this);
            added << m_byKey[row.key];
        }
    }
    return added;
}

} // namespace pendula
