#include "app/viewmodels/ControlsViewModel.h"
#include "app/scene/ChaosTools.h"
#include "app/scene/NumberText.h"
#include "core/analysis/Theory.h"

#include <QRandomGenerator>

namespace pendula {

ControlsViewModel::ControlsViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent)
{
    m_setUpTab = add(Section::Lengths, {}) + add(Section::Masses, {}) + add(Section::Forces, {});
    m_startTab = add(Section::Angles, tr("Starting angles"))
                 + add(Section::Rates, tr("Starting rates"))
                 + add(Section::Stop, tr("Stop time (0 is never)"));
    m_lookTab = add(Section::Trail, {}) + add(Section::Show, tr("Show")) + add(Section::Level, {});
    m_methodTab = add(Section::Method, {});

    m_toolsTab = add(Section::Instruments, tr("Instruments")) + add(Section::Arrows, tr("Arrows"));
    connect(&workspace.chaos, &ChaosLab::switched, this, &ControlsViewModel::chaosTabChanged);
    connect(&document(), &Document::sceneChanged, this, &ControlsViewModel::twinChanged);
    // The rest have places of their own: on the stage, in the transport bar, and with the charts.
    for (const Parameter &row : parameters()) {
        if (!m_byKey.contains(row.key))
            add(row.section, {});
    }
    for (const ChaosToolInfo &tool : chaosTools()) {
        for (const QString &key : tool.controls)
            m_chaosControls[tool.tool] << m_byKey.value(key);
    }
    for (const auto list : {&ControlsViewModel::listOverrides, &ControlsViewModel::listModes}) {
        connect(&document(), &Document::sceneChanged, this, list);
        (this->*list)();
    }
}

QStringList ControlsViewModel::spareOverrides() const
{
    QStringList labels;
    for (const ParameterViewModel *spare : m_spare)
        labels << spare->label();
    return labels;
}

ParameterViewModel *ControlsViewModel::parameter(const QString &key) const
{
    return m_byKey.value(key);
}

void ControlsViewModel::addTwin()
{
    Scene edited = scene();
    const Chain &chain = edited.a.chain;
    if (edited.isSimple()) {
        edited.overrides = {{"length1", chain.length[0] > 0.5 ? 0.5 : 1},
                            {"mass1", chain.mass[0]},
                            {"theta1", edited.a.angle[0]},
                            {"damping", chain.damping}};
        std::erase_if(edited.overrides,
                      [&](const auto &own) { return edited.assignment.locks(own.first); });
    } else if (!edited.assignment.locks("perturbation")) {
        edited.perturbation = 0.001;
    }
    changeTwin(edited);
}

void ControlsViewModel::removeTwin()
{
    Scene edited = scene();
    std::erase_if(edited.overrides,
                  [&](const auto &own) { return !edited.assignment.locks(own.first); });
    if (!edited.assignment.locks("perturbation"))
        edited.perturbation = 0;
    changeTwin(edited);
}

void ControlsViewModel::changeTwin(const Scene &edited)
{
    if (edited.hasB() == scene().hasB())
        emit workspace().notices.done(
            tr("The assignment has locked this: %1").arg(tr("Pendulum B")));
    else
        document().edit(EditKind::Start, edited);
}

void ControlsViewModel::startAtRandom()
{
    PerLink angles;
    for (double &angle : angles)
        angle = fromDegrees(QRandomGenerator::global()->bounded(-179, 180));
    workspace().startFrom({angles});
}

void ControlsViewModel::startInMode(int index)
{
    PerLink angles = normalModes(scene().a.chain).at(index).shape;
    const double widest =
        std::abs(std::ranges::max(angles, {}, [](double angle) { return std::abs(angle); }));
    for (double &angle : angles)
        angle = angle / widest * fromDegrees(5);
    workspace().launch({angles});
}

void ControlsViewModel::listOverrides()
{
    QList<ParameterViewModel *> used;
    QList<ParameterViewModel *> spare;
    for (const Parameter &row : parameters()) {
        // One for a link that is not there is still listed, since it keeps B on the stage.
        if (scene().overrides.contains(row.key))
            used << parameter(overridePrefix + row.key);
        else if (row.overridable && row.link < scene().a.chain.links
                 && !scene().assignment.locks(row.key))
            spare << parameter(overridePrefix + row.key);
    }
    if (used != m_overrides || spare != m_spare) {
        m_overrides = used;
        m_spare = spare;
        emit overridesChanged();
    }
}

void ControlsViewModel::listModes()
{
    const bool hidden = !mayShowTheory(scene());
    QStringList modes;
    for (const NormalMode &mode : hidden ? std::vector<NormalMode>() : normalModes(scene().a.chain))
        modes << tr("Mode %1: %2 s").arg(modes.size() + 1).arg(measuredText(mode.period(), 6));
    QString note = modes.isEmpty() ? tr("Without gravity there are no modes.")
                                   : tr("Each starts a small swing in which the rods keep step. "
                                        "Its period is from theory, without damping.");
    if (hidden)
        note = tr("Modes, forces and energies are off until the hidden values are revealed.");
    if (modes != m_modes || note != m_modesNote) {
        m_modes = modes;
        m_modesNote = note;
        emit modesChanged();
    }
}

QList<ParameterViewModel *> ControlsViewModel::add(Section section, QString heading)
{
    QList<ParameterViewModel *> added;
    for (const Parameter &row : parameters()) {
        if (row.section == section) {
            m_byKey[row.key] = new ParameterViewModel(workspace(), row, pendulumA,
                                                      std::exchange(heading, {}), this);
            if (row.overridable)
                m_byKey[overridePrefix + row.key] =
                    new ParameterViewModel(workspace(), row, pendulumB, {}, this);
            added << m_byKey[row.key];
        }
    }
    return added;
}

} // namespace pendula
