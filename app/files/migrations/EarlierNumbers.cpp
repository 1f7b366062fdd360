#include "app/files/migrations/EarlierNumbers.h"

#include "app/text/Error.h"
#include "app/text/Formula.h"
#include "app/text/Text.h"
#include "app/text/TypedUnits.h"

#include <QJsonArray>
#include <QMap>
#include <QRegularExpression>

namespace pendula {
namespace {

/// What has to be typed now for the value that `typed` had in a file of that format version.
QString earlierSpelling(const QString &typed, double version)
{
    static const QRegularExpression product(R"((?<![\w.,·^])(\d++)[·⋅∙](\d++)(?![.,·^\p{No}⁻⁺]))");
    static const QRegularExpression sum(R"((?<=[^(*×·/÷^ ])( ?)\+[-−](?= ?[\d.,]))");
    static const QRegularExpression raisedRun("[²³]{2}");
    static const QRegularExpression bracketed(R"(\((?:[^()]++|(?R))*\))");
    // The units of the first release that scale a number. Before one of them, it allowed no other.
    static const QRegularExpression scaled(
        R"(^((?:pi|sqrt|abs|sin|cos|tan|exp|ln|log10|[eπ]|[^\pL°=])+?) ?(cm|mm|g|ms|min|h|(?:°|deg)(?:/s)?|º|degrees)$)",
        QRegularExpression::CaseInsensitiveOption);

    if (typed.size() > maxExpressionLength)
        return typed;
    QString text = typed;
    if (!text.contains(u'='))
        text.replace(product, R"(\1*\2)").replace(sum, R"(\1-)");
    if (version > 1)
        return text;
    if (text.contains(raisedRun))
        text.replace(u'²', "^2").replace(u'³', "^3");
    const QRegularExpressionMatch match = scaled.match(text.simplified());
    if (match.hasMatch() && hasSum(match.captured(1).replace(bracketed, "1")))
        return u'(' + match.captured(1) + ") " + match.captured(2);
    return text;
}

/// Notes in `changes` the earlier spelling of each text that has one.
QJsonValue withEarlierSpellings(const QJsonValue &json, double version,
                                QMap<QString, QString> &changes)
{
    static const QStringList prose{"title",      "note",     "instructions", "group",   "age",
                                   "summary",    "teacher",  "text",         "ask",     "options",
                                   "unit",       "hint",     "explanation",  "replies", "name",
                                   "conclusion", "measured", "progress"};
    if (json.isString()) {
        const QString earlier = earlierSpelling(json.toString(), version);
        if (earlier != json.toString())
            changes[json.toString()] = earlier;
        return earlier;
    }
    if (json.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : json.toArray())
            items << withEarlierSpellings(item, version, changes);
        return items;
    }
    QJsonObject fields = json.toObject();
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        if (!field->isDouble() && !prose.contains(field.key().trimmed(), Qt::CaseInsensitive))
            *field = withEarlierSpellings(*field, version, changes);
    }
    return json.isObject() ? fields : json;
}

} // namespace

SceneFile readWithEarlierNumbers(const QJsonObject &json,
                                 const std::function<SceneFile(const QJsonObject &)> &read)
{
    const double version = json["version"].toDouble();
    if (version > 2)
        return read(json);
    QMap<QString, QString> changes;
    const QJsonObject earlier = withEarlierSpellings(json, version, changes).toObject();
    SceneFile file;
    QString warning = Text::tr("%1 is now read as it is written; Pendula used to take it for %2");
    try {
        file = read(json);
    } catch (const InputError &) {
        if (changes.isEmpty())
            throw;
        file = read(earlier);
        warning = Text::tr(
            "%1 is taken for %2, as it used to be, since the file cannot be read as it is written");
    }
    for (const auto &[typed, spelling] : changes.asKeyValueRange())
        file.warnings << warning.arg(quoted(typed), quoted(spelling));
    return file;
}

} // namespace pendula
