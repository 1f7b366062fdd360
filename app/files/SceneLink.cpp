#include "app/files/SceneLink.h"

#include "app/features/classwork/HandOut.h"
#include "app/files/Presets.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace pendula {
namespace {

constexpr QLatin1StringView lessonPrefix("lesson:");
constexpr QLatin1StringView packedPrefix("pendula-file:");
constexpr QLatin1StringView picturePrefix("&picture=");

/// The file's JSON without white space, and without what opening it would fill in anyway.
QByteArray leanJson(const SceneFile &file)
{
    const auto jsonOf = [](const SceneFile &of) {
        return QJsonDocument::fromJson(formatScene(of)).object();
    };
    QJsonObject json = jsonOf(file);
    QJsonObject settings = json["parameters"].toObject();
    const QJsonObject usual = jsonOf({})["parameters"].toObject();
    for (const QString &key : usual.keys()) {
        if (settings.value(key) == usual[key])
            settings.remove(key);
    }
    json["parameters"] = settings;
    json.remove("progress");
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

SceneFile unpacked(const QString &text)
{
    const qsizetype end = text.indexOf(";end");
    if (end < 0)
        throw InputError(Text::tr("it is cut short: a whole scene ends with \";end\""));
    const QByteArray packed = QByteArray::fromBase64(text.left(end).toLatin1(), base64Url);
    // It begins with the size of what it holds, in four bytes, of which the first is 0 up to 16 MB.
    const QByteArray json = packed.startsWith('\0') ? qUncompress(packed) : QByteArray();
    if (json.isEmpty())
        throw InputError(Text::tr("some of its characters have been changed or lost"));
    return parseScene(json);
}

} // namespace

QString formatLink(const QString &site, SceneFile file)
{
    Scene &scene = file.scene;
    const Assignment asSet = scene.classwork.assignment.asSet();
    for (const Preset &lesson : lessons()) {
        if (scene.classwork.lesson == lesson.file.scene.classwork.lesson
            && asSet == lesson.file.scene.classwork.assignment)
            return site + u'#' + lessonPrefix + lesson.name;
    }
    const Preset *source = presetWithTextOf(scene.presentation.experiment);
    const bool hasExampleTrials =
        source && scene.notebook.trials == source->file.scene.notebook.trials;
    scene = forHandingOut(scene);
    if (hasExampleTrials)
        scene.notebook.trials = source->file.scene.notebook.trials;
    if (scene.classwork.lesson.isEmpty() && scene.classwork.assignment.isEmpty()
        && scene.notebook == Notebook() && scene.real.isEmpty()
        && scene.presentation.kept.sweeps.isEmpty() && !hasOwnText(scene.presentation.experiment))
        return site + u'#' + formatShortScene(scene);
    return site + u'#' + packedPrefix + qCompress(leanJson(file), 9).toBase64(base64Url) + ";end";
}

QString formatEmbedCode(const QString &link, const QString &title, const QByteArray &png)
{
    const QString address = png.isEmpty() ? link : link + picturePrefix + png.toBase64(base64Url);
    return QString(
               R"(<iframe title="%1" width="100%" height="640" style="border: 0" loading="lazy" )"
               R"(allow="fullscreen; clipboard-write; camera; gyroscope; accelerometer" src="%2"></iframe>)")
        .arg(printable(title).toHtmlEscaped(), address.toHtmlEscaped());
}

SceneFile parseLink(const QString &whole)
{
    const QString link = whole.section(picturePrefix, 0, 0);
    if (link.size() > maxLinkLength)
        throw InputError(Text::tr("it is longer than %1 characters").arg(maxLinkLength));
    // Mail programs and learning platforms escape the semicolons, and wrap long lines.
    static const QRegularExpression lesson(u'^' + lessonPrefix + "([\\w-]*)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString text = QUrl::fromPercentEncoding(link.mid(link.indexOf(u'#') + 1).toUtf8());
    if (const QRegularExpressionMatch match = lesson.match(text); match.hasMatch())
        return builtInLesson(match.captured(1).toLower());
    if (text.startsWith(packedPrefix, Qt::CaseInsensitive))
        return unpacked(withoutWrapping(text.mid(packedPrefix.size())));
    return parsePastedScene(text);
}

SceneFile parseSharedText(const QString &text)
{
    static const QRegularExpression link("#(lesson|pendula|pendula-file)(:|%3A)",
                                         QRegularExpression::CaseInsensitiveOption);
    const qsizetype start = text.trimmed().startsWith(u'{') ? -1 : text.indexOf(link);
    return start < 0 ? parsePastedScene(text) : parseLink(text.mid(start));
}

bool looksLikeScene(const QString &text)
{
    static const QRegularExpression mark(
        R"(^\s*[{\[]\s*("|$)|pendula(-file)?\s*(:|%3A)|pendula-scene|#lesson(:|%3A))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lineOfNumbers(R"((^|[\r\n])[^\pL\r\n]*\d|[\t;,]\s*"?-?\d)");
    static const QRegularExpression loggersLines(R"((?:\pL[\pL ()]{0,30}[=:] ?-?\d.*[\r\n]+){5})");
    const QString start = text.left(64'000);
    return start.contains(mark)
           || !(start.contains(lineOfNumbers) || start.left(2000).contains(loggersLines));
}

QString brokenLinkText(const QString &cause)
{
    return Text::tr("Cannot open this link: %1").arg(cause);
}

QString readSiteAddress(const QString &typed)
{
    const QString text = typed.trimmed();
    QUrl url(text.contains("://") ? text : "https://" + text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty()
        || !QStringList{"https", "http"}.contains(url.scheme()))
        throw InputError(Text::tr("%1 is not the address of a web site").arg(quoted(text)));
    if (!url.path().endsWith(u'/') && !url.path().endsWith(".html", Qt::CaseInsensitive))
        url.setPath(url.path() + u'/');
    return url.toString(QUrl::RemoveFragment | QUrl::RemoveUserInfo | QUrl::FullyEncoded);
}

} // namespace pendula
