#include "app/scene/Assignment.h"

#include "app/scene/Error.h"
#include "app/scene/NumberText.h"
#include "app/scene/Parameter.h"
#include "app/scene/Text.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QSet>
#include <QtEndian>

namespace pendula {

QString plainGroupCode(const QString &code)
{
    return code.normalized(QString::NormalizationForm_KC).toLower().simplified().remove(u' ');
}

QString digestOfGroupCode(const QString &code)
{
    return QCryptographicHash::hash(plainGroupCode(code).toUtf8(), QCryptographicHash::Sha256)
        .left(4)
        .toHex();
}

QString newDraw()
{
    return QString::number(QRandomGenerator::system()->bounded(0x100000, 0x1000000), 16).toUpper();
}

double HiddenValue::drawnFor(const QString &group, const QString &draw) const
{
    // Pupils' saved work and teachers' printed keys rest on this recipe; never change it.
    const QString code = plainGroupCode(group) + (draw.isEmpty() ? QString() : u' ' + draw);
    const QByteArray hash =
        QCryptographicHash::hash(QString(key + u':' + code).toUtf8(), QCryptographicHash::Sha256);
    const double exact = min + (max - min) * (qFromBigEndian<quint32>(hash.constData()) / 0x1p32);
    const double rounded = toSignificant(exact, 3);
    return rounded >= min && rounded <= max ? rounded : exact;
}

bool Assignment::isPractice(const Question &question) const
{
    return (!terms || terms->allowsReveal)
           && std::ranges::count(hidden, question.answerKey, &HiddenValue::key) > 0;
}

bool Assignment::admits(const QString &code) const
{
    if (!terms)
        return true;
    const auto isIt = [plain = plainGroupCode(code)](const QString &listed) {
        return plainGroupCode(listed) == plain;
    };
    return (groups.isEmpty() && terms->codeDigests.isEmpty()) || std::ranges::any_of(groups, isIt)
           || terms->codeDigests.contains(digestOfGroupCode(code));
}

bool Assignment::hides(const QString &key) const
{
    return !revealed && std::ranges::find(hidden, key, &HiddenValue::key) != hidden.end();
}

bool Assignment::hidesALength() const
{
    return !revealed && std::ranges::any_of(hidden, [](const HiddenValue &value) {
        return parameter(value.key).unit == Unit::Length;
    });
}

QStringList readGroupCodes(const QString &text)
{
    static const QRegularExpression separator(R"([,;\t\v])");
    QStringList codes;
    QSet<QString> seen{QString()};
    for (const QString &part : text.split(separator)) {
        const QString code = part.simplified();
        if (code.size() > maxGroupCodeLength)
            throw InputError(Text::tr("%1 is longer than %2 characters")
                                 .arg(quoted(code))
                                 .arg(maxGroupCodeLength));
        if (!seen.contains(plainGroupCode(code)))
            codes << code;
        seen << plainGroupCode(code);
    }
    if (codes.size() > maxGroups)
        throw InputError(Text::tr("there are more than %1").arg(maxGroups));
    return codes;
}

bool canBeHidden(const Parameter &row)
{
    return row.section == Section::Lengths || row.section == Section::Masses
           || row.section == Section::Forces || (row.since > 1 && row.canBeSwept());
}

void drawHiddenValues(Scene &scene)
{
    for (const HiddenValue &value : std::as_const(scene.assignment.hidden)) {
        parameter(value.key).field.set(
            scene, value.drawnFor(scene.assignment.group, scene.assignment.draw()));
        scene.overrides.erase(value.key);
    }
}

void changeGroup(Scene &scene, const QString &code)
{
    Assignment &assignment = scene.assignment;
    const QString from = plainGroupCode(assignment.group);
    const QString to = plainGroupCode(code);
    if (assignment.terms && from != to) {
        if (assignment.revealed)
            throw InputError(Text::tr("the code cannot be changed after a reveal"));
        if (to.isEmpty() && !assignment.hidden.isEmpty() && !scene.notebook.shelved.contains(to))
            throw InputError(Text::tr("it cannot be left empty"));
        if (!assignment.admits(code))
            throw InputError(Text::tr("%1 is not on your teacher’s list").arg(quoted(code)));
        // Trials that had no code, and that no code would have changed, are anyone's.
        if (Notebook &notebook = scene.notebook; !from.isEmpty() || !assignment.hidden.isEmpty()) {
            if (!notebook.trials.isEmpty())
                notebook.shelved[from] = notebook.trials;
            notebook.trials = notebook.shelved.take(to);
        }
    }
    if (from != to && !assignment.hidden.isEmpty())
        scene.keptRuns.clear(); // They are another pendulum's.
    assignment.group = code.simplified();
    assignment.revealed = assignment.revealed && assignment.terms;
    if (!assignment.revealed)
        drawHiddenValues(scene);
}

} // namespace pendula
