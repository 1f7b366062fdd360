#include "app/scene/Assignment.h"

#include "app/scene/Parameter.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace pendula {

double HiddenValue::drawnFor(const QString &group) const
{
    // Pupils' saved work and teachers' printed keys rest on this recipe; never change it.
    const QString code =
        group.normalized(QString::NormalizationForm_KC).toLower().simplified().remove(u' ');
    const QByteArray hash =
        QCryptographicHash::hash(QString(key + u':' + code).toUtf8(), QCryptographicHash::Sha256);
    const double exact = min + (max - min) * (qFromBigEndian<quint32>(hash.constData()) / 0x1p32);
    const double rounded = QString::number(exact, 'g', 3).toDouble();
    return rounded >= min && rounded <= max ? rounded : exact;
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

bool canBeHidden(const Parameter &row)
{
    return row.section == Section::Lengths || row.section == Section::Masses
           || row.section == Section::Forces;
}

void drawHiddenValues(Scene &scene)
{
    for (const HiddenValue &value : std::as_const(scene.assignment.hidden)) {
        parameter(value.key).field.set(scene, value.drawnFor(scene.assignment.group));
        scene.overrides.erase(value.key);
    }
}

} // namespace pendula
