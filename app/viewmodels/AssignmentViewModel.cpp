#include "app/viewmodels/AssignmentViewModel.h"

#include "app/io/Files.h"
#include "app/io/Reports.h"
#include "app/scene/Error.h"

namespace pendula {
namespace {

AssignmentDraft::Range typedRange(const HiddenValue &value)
{
    const Parameter &row = parameter(value.key);
    return {row.shownText(value.min, false), row.shownText(value.max, false)};
}

bool isMapWindow(const Parameter &row)
{
    return row.section == Section::Map && row.unit == Unit::Angle;
}

} // namespace

AssignmentViewModel::AssignmentViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent)
{
    connect(&document(), &Document::statusChanged, this, &AssignmentViewModel::changed);
    connect(this, &AssignmentViewModel::draftEdited, this, &AssignmentViewModel::keepDraft);
}

QString AssignmentViewModel::revealedText() const
{
    QStringList lines;
    for (const HiddenValue &value : isHiding() ? QList<HiddenValue>() : assignment().hidden) {
        const Parameter &row = parameter(value.key);
        lines << tr("Revealed: %1 = %2")
                     .arg(row.symbol, row.shownText(value.drawnFor(group()), false));
    }
    return lines.join(u'\n');
}

void AssignmentViewModel::setGroup(const QString &code)
{
    Assignment changed = assignment();
    changed.group = code.simplified();
    if (changed == assignment())
        return;
    changed.revealed = false;
    setAssignment(changed);
    if (!scene().notebook.trials.isEmpty())
        emit workspace().notices.done(
            tr("The trials in the notebook were taken under another group code"));
}

void AssignmentViewModel::reveal()
{
    Scene edited = scene();
    edited.assignment.revealed = true;
    document().edit(EditKind::Look, edited);
}

QString AssignmentViewModel::groupCount() const
{
    try {
        const qsizetype count = readGroupCodes(m_groups).size();
        return count == 0 ? QString() : (count == 1 ? tr("1 group") : tr("%1 groups").arg(count));
    } catch (const InputError &error) {
        return error.message();
    }
}

void AssignmentViewModel::beginDraft()
{
    const AssignmentDraft draft = document().content().draft.value_or(draftOfScene());
    for (RuleViewModel *old : std::exchange(m_rules, {}))
        old->deleteLater();
    for (const Parameter &row : parameters()) {
        const bool isHidden = draft.hidden.contains(row.key) && canBeHidden(row);
        const bool isLocked = draft.locked.contains(row.key);
        const bool isOfTheExperiment = row.section != Section::Trail && row.section != Section::Show
                                       && row.section != Section::Level
                                       && row.section != Section::Graphs && !isMapWindow(row)
                                       && (row.section != Section::Sweep || row.key == "sweep");
        if (!isHidden && !isLocked && (!isOfTheExperiment || !row.appliesTo(scene())))
            continue;

        auto *rule = new RuleViewModel(row, this);
        rule->rule = isHidden ? RuleViewModel::Hidden
                              : (isLocked ? RuleViewModel::Locked : RuleViewModel::Free);
        const double value = shownSetting(scene(), row).value_or(0);
        const double usual = value > 0 ? value : 0.2;
        const AssignmentDraft::Range range =
            draft.hidden.value(row.key, typedRange({row.key, std::max(usual / 2, row.valid.min),
                                                    std::min(usual * 2, row.valid.max)}));
        rule->from = range.from;
        rule->to = range.to;
        connect(rule, &RuleViewModel::changed, this, &AssignmentViewModel::draftEdited);
        m_rules << rule;
    }
    m_instructions = draft.instructions;
    m_groups = draft.groups;
    emit drafted();
    emit draftEdited();
}

void AssignmentViewModel::discardDraft()
{
    document().setDraft(std::nullopt);
    beginDraft();
}

bool AssignmentViewModel::applyDraft(const QString &instructions)
{
    setProperty("draftInstructions", instructions);
    return attempt([&] {
        setAssignment(readDraft());
        document().setDraft(std::nullopt);
        emit workspace().notices.done(
            tr("The assignment is set. Save the scene, or copy it as text, to hand it out"));
    });
}

QString AssignmentViewModel::prepareKey(const QString &groups)
{
    setProperty("draftGroups", groups);
    const bool ready = attempt([&] {
        const Assignment draft = readDraft();
        if (draft.hidden.isEmpty())
            throw InputError(tr("A key needs a hidden value."));
        if (draft.groups.isEmpty())
            throw InputError(
                tr("Group codes: list them with commas between, as in red, green, blue."));
    });
    return ready ? preferences().suggestedPath(tr("%1 key").arg(document().content().name()), "pdf")
                 : QString();
}

void AssignmentViewModel::saveKey(const QString &path)
{
    workspace().save(path, [&](QIODevice &file) {
        const Assignment draft = readDraft();
        writeAnswerKey(file, document().content().name(), draft, draft.groups, localPaper());
    });
}

void AssignmentViewModel::remove()
{
    setAssignment({});
    document().setDraft(std::nullopt);
}

AssignmentDraft AssignmentViewModel::draftOfScene() const
{
    AssignmentDraft draft{instructions(), assignment().groups.join(", "), assignment().locked};
    for (const HiddenValue &value : assignment().hidden)
        draft.hidden[value.key] = typedRange(value);
    draft.locked.sort();
    return draft;
}

AssignmentDraft AssignmentViewModel::typedDraft() const
{
    AssignmentDraft draft{m_instructions, m_groups};
    for (const RuleViewModel *rule : m_rules) {
        if (rule->rule == RuleViewModel::Locked)
            draft.locked << rule->key();
        else if (rule->rule == RuleViewModel::Hidden)
            draft.hidden[rule->key()] = {rule->from, rule->to};
    }
    draft.locked.sort();
    return draft;
}

void AssignmentViewModel::keepDraft()
{
    const AssignmentDraft typed = typedDraft();
    document().setDraft(typed == draftOfScene() ? std::nullopt : std::optional(typed));
    attempt([] {}); // A refusal was of the draft before.
}

Assignment AssignmentViewModel::readDraft() const
{
    const AssignmentDraft typed = typedDraft();
    if (typed.instructions.size() > maxInstructionsLength)
        throw InputError(
            tr("Instructions: they are longer than %1 characters.").arg(maxInstructionsLength));
    Assignment draft{typed.instructions.trimmed(), typed.locked, {}, group()};
    try {
        draft.groups = readGroupCodes(typed.groups);
    } catch (const InputError &error) {
        throw InputError(tr("Group codes: %1.").arg(error.message()));
    }
    for (const auto &[key, range] : typed.hidden.asKeyValueRange()) {
        const Parameter &row = parameter(key);
        const double min = readField(row, range.from);
        const double max = readField(row, range.to);
        if (min >= max)
            throw InputError(
                tr("%1: its range should go from a smaller value to a larger.").arg(row.label));
        if (row.section == Section::Masses
            && min + scene().a.chain.rodMass[row.link] < Chain::leastMass)
            throw InputError(tr("%1: its range would leave the link with no mass.").arg(row.label));
        draft.hidden << HiddenValue{key, min, max};
    }
    return draft;
}

bool AssignmentViewModel::attempt(const std::function<void()> &work)
{
    m_error.clear();
    try {
        work();
    } catch (const InputError &error) {
        m_error = error.message();
    }
    emit errorChanged();
    return m_error.isEmpty();
}

void AssignmentViewModel::setAssignment(const Assignment &assignment)
{
    Scene edited = scene();
    edited.assignment = assignment;
    drawHiddenValues(edited);
    document().edit(EditKind::Live, edited);
}

} // namespace pendula
