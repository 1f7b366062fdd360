#include "app/viewmodels/controls/ControlsViewModel.h"
#include "app/text/NumberText.h"
#include "core/analysis/Theory.h"

#include <QRandomGenerator>

namespace pendula {

ControlsViewModel::ControlsViewModel(Document &document, Preferences &preferences, Starter &starter,
                                     Messages &messages, QObject *parent)
    : ViewModel(document, preferences, parent), m_starter(starter), m_messages(messages)
{
    for (const Parameter &row : parameters()) {
        m_byKey[row.key] = new ParameterViewModel(document, preferences, row, pendulumA, this);
        if (row.overridable)
            m_byKey[overridePrefix + row.key] =
                new ParameterViewModel(document, preferences, row, pendulumB, this);
    }
    connect(&document, &Document::sceneChanged, this, &ControlsViewModel::sceneChanged);
    connect(&document, &Document::replaced, this, [this] { setEditsB(false); });
    for (const auto list : {&ControlsViewModel::listOverrides, &ControlsViewModel::listModes}) {
        connect(&document, &Document::sceneChanged, this, list);
        (this->*list)();
    }
}

QStringList ControlsViewModel::spareOverrides() const
{
    return listOf(m_spare, &ParameterViewModel::label);
}

ParameterViewModel *ControlsViewModel::parameter(const QString &key) const
{
    return m_byKey.value(key);
}

double ControlsViewModel::dampingOfKind(int kind) const
{
    constexpr std::array shares{0.05, 1.0, 3.0}; // Light is a Q of 10.
    const Chain &chain = scene().physics.a.chain;
    return shares.at(kind) * criticalDamping(chain)
           - (chain.links == 1 ? chain.jointDamping[0] : 0);
}

int ControlsViewModel::dampingKind() const
{
    const double damping = scene().physics.a.chain.damping;
    for (int kind = 0; kind < 3 && damping > 0 && mayShowTheory(scene()); ++kind) {
        if (std::abs(dampingOfKind(kind) / damping - 1) < 1e-3)
            return kind;
    }
    return -1;
}

void ControlsViewModel::chooseDampingKind(int kind)
{
    const Parameter &row = pendula::parameter("damping");
    Scene edited = scene();
    const double damping = edited.physics.a.chain.damping = dampingOfKind(kind);
    QString refusal;
    if (!mayShowTheory(scene()))
        refusal = withheldText();
    else if (scene().physics.a.chain.gravity == 0)
        refusal = tr("Without gravity there is no swing to damp");
    else if (damping < 0)
        refusal = tr("The joint damping alone is more than that");
    else if (damping > row.valid.max)
        refusal = tr("That damping is outside the range %1").arg(row.validText());
    if (refusal.isEmpty())
        m_starter.launch(edited);
    else
        emit m_messages.done(refusal);
}

void ControlsViewModel::addTwin()
{
    Scene edited = scene();
    const Chain &chain = edited.physics.a.chain;
    if (edited.presentation.hangsFromBeam()) {
        edited.physics.overrides = {{"length1", chain.length[0] > 0.5 ? 0.5 : 1},
                                    {"mass1", chain.mass[0]},
                                    {"theta1", edited.physics.a.angle[0]},
                                    {"damping", chain.damping}};
        // A bare rod's twin takes its mass from A, so that neither can be left with none.
        if (chain.mass[0] < Chain::leastMass)
            edited.physics.overrides.erase("mass1");
    } else {
        edited.physics.perturbation = 0.001;
    }
    changeTwin(edited);
}

void ControlsViewModel::removeTwin()
{
    Scene edited = scene();
    edited.physics = {edited.physics.a};
    changeTwin(edited);
}

void ControlsViewModel::changeTwin(const Scene &edited)
{
    if (document().allowed(edited).physics.hasB() == scene().physics.hasB())
        emit m_messages.done(tr("The assignment has locked this: %1").arg(tr("Pendulum B")));
    else
        document().edit(EditKind::Start, edited);
}

void ControlsViewModel::startAtRandom()
{
    PerLink angles;
    for (double &angle : angles)
        angle = fromDegrees(QRandomGenerator::global()->bounded(-179, 180));
    m_starter.startFrom({angles});
}

void ControlsViewModel::startInMode(int index)
{
    PerLink angles = normalModes(scene().physics.a.chain).at(index).shape;
    const double widest =
        std::abs(std::ranges::max(angles, {}, [](double angle) { return std::abs(angle); }));
    for (double &angle : angles)
        angle = angle / widest * fromDegrees(5);
    m_starter.launch(State{angles});
}

void ControlsViewModel::listOverrides()
{
    QList<ParameterViewModel *> used;
    QList<ParameterViewModel *> spare;
    for (const Parameter &row : parameters()) {
        // One for a link that is not there is still listed, since it keeps B on the stage.
        if (scene().physics.overrides.contains(row.key))
            used << parameter(overridePrefix + row.key);
        else if (row.overridable && row.appliesTo(scene())
                 && !scene().classwork.assignment.locks(row.key))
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
    const bool tellsPeriods = scene().classwork.lesson.isEmpty(); // A lesson may ask for them.
    QStringList modes;
    for (const NormalMode &mode :
         hidden ? std::vector<NormalMode>() : normalModes(scene().physics.a.chain)) {
        const QString name = tr("Mode %1").arg(modes.size() + 1);
        modes << (tellsPeriods ? tr("%1: %2 s").arg(name, measuredText(mode.period(), 6)) : name);
    }
    QString note = modes.isEmpty() ? tr("Without gravity there are no modes.")
                                   : tr("Each starts a small swing in which the rods keep step.");
    if (tellsPeriods && !modes.isEmpty())
        note += u' ' + tr("Its period is from theory, without friction or a drive.");
    if (hidden)
        note = tr("Modes, forces and energies are off until the hidden values are revealed.");
    if (modes != m_modes || note != m_modesNote) {
        m_modes = modes;
        m_modesNote = note;
        emit modesChanged();
    }
}

} // namespace pendula
