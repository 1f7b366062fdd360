#include "app/text/Translation.h"

#include "app/text/Isolated.h"
#include "app/text/Text.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTranslator>

namespace pendula {
namespace {

constexpr QLatin1StringView englishCode("en");
constexpr QLatin1StringView fileStem("pendula_");

// Both are set before there are other threads.
QString usedLanguage = englishCode;
bool runsRightToLeft = false;

/// Keeps each number, unit and formula whole, where the words around it run from right to left.
class RightToLeftTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *comment,
                      int count) const override
    {
        static const QRegularExpression words(R"([\p{Arabic}\p{Hebrew}])");
        // A bracket belongs to a formula only together with its partner.
        static const QRegularExpression formula(
            R"((?(DEFINE)(?<sign>[\p{Latin}\p{Greek}\p{N}%$°√−±]|\$[^$]*\$)(?<gap>[ \x{a0}.,:=≈×÷/·+–^_-]|\*(?!\*)))"
            R"((?<part>\$[^$]*\$|(?&sign)|\((?:(?&part)|(?&gap))++\))))"
            R"((?:--)?(?&part)(?:(?:(?![.,:] )(?&gap))*+(?&part))*+)");
        QString text = QTranslator::translate(context, source, comment, count);
        if (!text.contains(words) || text.contains(";;")) // A file dialog reads its filters.
            return text;
        return replaced(text, formula,
                        [](const auto &match) { return isolated(match.captured()); });
    }
};

/// A file in a later one corrects those before it.
QStringList translationFolders()
{
    QStringList folders =
        QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "pendula/translations",
                                  QStandardPaths::LocateDirectory);
    std::ranges::reverse(folders);
    return QStringList(":/translations")
           << folders << QCoreApplication::applicationDirPath() + "/translations";
}

QString systemsLanguage()
{
    for (const QString &tag : QLocale::system().uiLanguages()) {
        if (const QString code = languageServing(tag); !code.isEmpty())
            return code;
    }
    return englishCode;
}

} // namespace

QStringList languageCodes()
{
    QStringList codes{englishCode};
    for (const QString &folder : translationFolders()) {
        for (const QFileInfo &file : QDir(folder).entryInfoList({fileStem + "*.qm"}))
            codes << file.completeBaseName().mid(fileStem.size());
    }
    codes.removeDuplicates();
    return codes;
}

QString languageName(const QString &code)
{
    // Qt names these two after one country.
    if (code == englishCode || code == "es")
        return code == englishCode ? "English" : "Español";
    const QString name = QLocale(code).nativeLanguageName();
    return name.isEmpty() ? code : name.left(1).toUpper() + name.mid(1);
}

QString languageServing(const QString &tag)
{
    const QLocale wanted(tag.trimmed());
    QString found;
    for (const QString &code : languageCodes()) {
        const QLocale offered(code);
        if (offered.language() == wanted.language() && offered.script() == wanted.script()
            && (found.isEmpty() || offered == wanted))
            found = code;
    }
    return found;
}

void useLanguage(const QString &code)
{
    const QString used = code.isEmpty() ? systemsLanguage() : code;
    QCoreApplication *application = QCoreApplication::instance();
    usedLanguage = used;
    runsRightToLeft = QLocale(used).textDirection() == Qt::RightToLeft;
    // The system knows better how its own language writes numbers in its country.
    if (!code.isEmpty() && QLocale(code).language() != QLocale::system().language())
        QLocale::setDefault(QLocale(code == englishCode ? "en_GB" : code)); // Whose paper is A4

    const auto install = [&](QTranslator *translator, const QString &file) {
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    };
    // Qt's own, for the file dialog.
    install(new QTranslator(application),
            QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + used);
    for (const QString &folder : translationFolders())
        install(isRightToLeft() ? new RightToLeftTranslator(application)
                                : new QTranslator(application),
                folder + u'/' + fileStem + used);
}

QString language()
{
    return usedLanguage;
}

bool isRightToLeft()
{
    return runsRightToLeft;
}

QString inUsersLanguage(const QString &text)
{
    return text.isEmpty() ? text
                          : QCoreApplication::translate("Lessons", text.toUtf8().constData());
}

} // namespace pendula
