#include "app/files/SuspendedWork.h"

#include "app/files/SceneLink.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace pendula {
namespace {

QJsonObject wholeJsonOf(const SceneFile &file)
{
    return QJsonDocument::fromJson(formatScene(file)).object();
}

/// Work keeps its own hidden values, though a teacher replaces the package with a new hand-out.
QJsonObject baseOf(SceneFile blank)
{
    if (std::optional<AssignmentTerms> &terms = blank.scene.classwork.assignment.terms)
        terms->draw.clear();
    return wholeJsonOf(blank);
}

/// It outlasts a change of wording, since a teacher may replace a package to correct that.
QString formOf(const Classwork &classwork)
{
    QByteArray form = QByteArray::number(classwork.lesson.steps.size());
    const QMap<int, Question> questions = classwork.questions();
    for (const auto &[slot, question] : questions.asKeyValueRange())
        form += ';' + QByteArray::number(slot) + ':'
                + (question.isFreeText ? "text" : question.optionIdentities().join(u',').toUtf8());
    return QCryptographicHash::hash(form, QCryptographicHash::Sha256).left(3).toHex();
}

QJsonObject patchBetween(const QJsonObject &from, const QJsonObject &to)
{
    QJsonObject patch;
    for (const QString &key : from.keys() + to.keys()) {
        if (from[key] == to[key])
            continue;
        if (from[key].isObject() && to[key].isObject())
            patch[key] = patchBetween(from[key].toObject(), to[key].toObject());
        else
            patch[key] = to.contains(key) ? to[key] : QJsonValue();
    }
    return patch;
}

QJsonObject patched(QJsonObject json, const QJsonObject &patch)
{
    for (const QString &key : patch.keys()) {
        if (patch[key].isNull())
            json.remove(key);
        else
            json.insert(key, patch[key].isObject()
                                 ? patched(json.value(key).toObject(), patch[key].toObject())
                                 : patch[key]);
    }
    return json;
}

} // namespace

QString suspendedWork(const SceneFile &blank, const Scene &work)
{
    const QJsonObject patch = patchBetween(baseOf(blank), wholeJsonOf({work, blank.title}));
    return QString::number(sceneFormatVersion) + u'.' + formOf(blank.scene.classwork) + u'.'
           + qCompress(QJsonDocument(patch).toJson(QJsonDocument::Compact), 9).toBase64(base64Url);
}

SceneFile resumedWork(const SceneFile &blank, const QString &suspended)
{
    const QByteArray packed =
        QByteArray::fromBase64(suspended.section(u'.', 2).toLatin1(), base64Url);
    const QByteArray patch = packed.startsWith('\0') ? qUncompress(packed) : QByteArray();
    if (patch.isEmpty())
        throw InputError(Text::tr("some of its characters have been changed or lost"));
    if (suspended.section(u'.', 1, 1) != formOf(blank.scene.classwork))
        throw InputError(Text::tr("the activity now has other questions"));
    QJsonObject json = patched(baseOf(blank), QJsonDocument::fromJson(patch).object());
    json["version"] = suspended.section(u'.', 0, 0).toInt();
    return parseScene(QJsonDocument(json).toJson());
}

} // namespace pendula
