#include "app/viewmodels/AssignmentViewModel.h"

#include "app/io/Files.h"
#include "app/io/Reports.h"
#include "app/scene/Error.h"

#include <QRegularExpression>

namespace pendula {

AssignmentViewModel::AssignmentViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent)
{
    connect(&document(), &Document::sceneChanged, this, &AssignmentViewModel::changed);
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
    document().edit(edited);
}

void AssignmentViewModel::beginDraft()
{
    for (RuleViewModel *old : std::exchange(m_rules, {}))
        old->deleteLater();
    for (const Parameter &row : parameters()) {
        const auto hidden = std::ranges::find(assignment().hidden, row.key, &HiddenValue::key);
        const bool isHidden = hidden != assignment().hidden.end();
        const bool isLocked = assignment().locked.contains(row.key);
        const bool isOfTheExperiment = row.section != Section::Trail && row.section != Section::Show
                                       && row.section != Section::Graphs;
        if (!isHidden && !isLocked && (!isOfTheExperiment || row.link >= scene().a.chain.links))
            continue;
        auto *rule = new RuleViewModel(row, this);
        rule->rule = isHidden ? RuleViewModel::Hidden
                              : (isLocked ? RuleViewModel::Locked : RuleViewModel::Free);
        const double usual = row.field.get(scene()) > 0 ? row.field.get(scene()) : 0.2;
        rule->from =
            row.shownText(isHidden ? hidden->min : std::max(usual / 2, row.valid.min), false);
        rule->to =
            row.shownText(isHidden ? hidden->max : std::min(usual * 2, row.valid.max), false);
        m_rules << rule;
    }
    attempt([] {});
    emit drafted();
}

bool AssignmentViewModel::applyDraft(const QString &instructions)
{
    return attempt([&] {
        setAssignment(readDraft(instructions));
        emit workspace().notices.done(
            tr("The assignment is set. Save the scene, or copy it as text, to hand it out"));
    });
}

QString AssignmentViewModel::prepareKey(const QString &groups)
{
    const bool ready = attempt([&] {
        if (readDraft({}).hidden.isEmpty())
            throw InputError(tr("A key needs a hidden value."));
        m_keyGroups =
            groups.trimmed().split(QRegularExpression(R"(\s*[,;\t]\s*)"), Qt::SkipEmptyParts);
        if (m_keyGroups.isEmpty())
            throw InputError(
                tr("Group codes: list them with commas between, as in red, green, blue."));
        if (std::ranges::any_of(
                m_keyGroups, [](const QString &code) { return code.size() > maxGroupCodeLength; }))
            throw InputError(
                tr("Group codes: one is longer than %1 characters.").arg(maxGroupCodeLength));
    });
    return ready ? preferences().suggestedPath(tr("%1 key").arg(document().content().name()), "pdf")
                 : QString();
}

void AssignmentViewModel::saveKey(const QString &path)
{
    workspace().save(path, [&](QIODevice &file) {
        writeAnswerKey(file, document().content().name(), readDraft({}), m_keyGroups, localPaper());
    });
}

Assignment AssignmentViewModel::readDraft(const QString &instructions) const
{
    if (instructions.size() > maxInstructionsLength)
        throw InputError(
            tr("Instructions: they are longer than %1 characters.").arg(maxInstructionsLength));
    Assignment draft{.instructions = instructions.trimmed(), .group = group()};
    for (const RuleViewModel *rule : m_rules) {
        if (rule->rule == RuleViewModel::Locked)
            draft.locked << rule->key();
        if (rule->rule != RuleViewModel::Hidden)
            continue;
        draft.hidden << HiddenValue{rule->key(), readField(rule->row, rule->from),
                                    readField(rule->row, rule->to)};
        if (draft.hidden.last().min >= draft.hidden.last().max)
            throw InputError(
                tr("%1: its range should go from a smaller value to a larger.").arg(rule->label()));
    }
    std::ranges::sort(draft.hidden, {}, &HiddenValue::key); // As a file gives them back.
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
    document().edit(edited);
}

} // namespace pendula
