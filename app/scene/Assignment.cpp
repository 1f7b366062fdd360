#include "app/scene/Assignment.h"

#include "app/scene/parameters/Parameter.h"
#include "app/text/NumberText.h"

#include <QCryptographicHash>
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

} // namespace pendula
