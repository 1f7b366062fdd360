#include "app/text/Json.h"

#include "app/text/Error.h"
#include "app/text/Lists.h"
#include "app/text/NearestWord.h"
#include "app/text/NumberReader.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

QString asTyped(const QString &key, const QJsonValue &value)
{
    if (value.isDouble())
        return exactText(value.toDouble());
    if (value.isBool())
        return value.toBool() ? "on" : "off";
    if (!value.isString())
        throw InputError(Text::tr("%1 needs a number or a word").arg(quoted(key)));
    return value.toString();
}

} // namespace

JsonFields::JsonFields(const QJsonValue &value, const QStringList &known)
{
    if (!value.isObject() && !value.isUndefined())
        throw InputError(Text::tr("it should be keys and values in curly brackets"));
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString key = entry.key().trimmed().toLower();
        if (has(key))
            throw InputError(Text::tr("%1 is given twice").arg(quoted(key)));
        m_object.insert(key, entry.value());
    }
    if (!known.isEmpty())
        refuseOthersThan(known);
}

void JsonFields::refuseOthersThan(const QStringList &known) const
{
    for (const QString &key : keys()) {
        if (!known.contains(key))
            throw InputError(Text::tr("%1 is not known here; the nearest is %2")
                                 .arg(quoted(key), quoted(nearestWord(key, known))));
    }
}

QString JsonFields::text(const QString &key, int longest) const
{
    QString typed = has(key) ? asTyped(key, m_object[key]) : QString();
    if (typed.size() > longest)
        throw InputError(Text::tr("%1 is longer than %2 characters").arg(quoted(key)).arg(longest));
    return typed;
}

double JsonFields::number(const QString &key, Unit unit) const
{
    double value = m_object[key].toDouble();
    if (!m_object[key].isDouble())
        within(quoted(key), [&] { value = readNumber(text(key), unit); });
    return value;
}

bool JsonFields::flag(const QString &key) const
{
    bool on = false;
    if (has(key))
        within(quoted(key), [&] { on = readSwitch(text(key)); });
    return on;
}

int JsonFields::choice(const QString &key, const QStringList &choices) const
{
    const auto place = has(key) ? choices.indexOf(text(key).trimmed().toLower()) : 0;
    if (place < 0)
        throw InputError(Text::tr("%1: %2 is not one of %3")
                             .arg(quoted(key), quoted(text(key)), choices.join(", ")));
    return static_cast<int>(place);
}

QJsonArray JsonFields::list(const QString &key, int longest) const
{
    if (has(key) && !m_object[key].isArray())
        throw InputError(Text::tr("%1 should be a list in square brackets").arg(quoted(key)));
    if (m_object[key].toArray().size() > longest)
        throw InputError(Text::tr("%1 has more than %2 entries").arg(quoted(key)).arg(longest));
    return m_object[key].toArray();
}

QStringList JsonFields::texts(const QString &key, int longest) const
{
    return listOf(list(key, longest), [&](const QJsonValue &entry) { return asTyped(key, entry); });
}

void within(const QString &place, const std::function<void()> &read)
{
    try {
        read();
    } catch (const InputError &error) {
        throw InputError(place + ": " + error.message());
    }
}

} // namespace pendula
