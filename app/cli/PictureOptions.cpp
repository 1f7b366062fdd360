#include "app/cli/PictureOptions.h"

#include "app/files/SceneOptions.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QRegularExpression>

namespace pendula {
namespace {

double readMeasure(const QString &option, const QString &digits, Parameter::Range valid)
{
    return readField({.label = "--" + option, .valid = valid}, digits);
}

void readPictureSize(const QCommandLineParser &parser, const QString &option, Format format,
                     FigureOptions &figure)
{
    static const QRegularExpression inMillimetres(R"(^([\d.,]+) *(?:mm)? *[x×*] *([\d.,]+) *mm$)");
    const QString text = parser.value(option).trimmed().toLower();
    const QStringList papers{"a4", "letter", "a4-portrait", "letter-portrait"};

    if (!parser.isSet(option))
        figure.size = defaultPictureSize(format);
    else if (const auto paper = papers.indexOf(text); paper >= 0)
        figure.size = paperSize(static_cast<Paper>(paper % 2), paper >= 2);
    else if (const auto match = inMillimetres.match(text); match.hasMatch() && !isVideo(format))
        setSizeInMillimetres(figure, {readMeasure(option, match.captured(1), millimetreRange),
                                      readMeasure(option, match.captured(2), millimetreRange)});
    else
        figure.size =
            readSizeOption(parser, smallestPictureSide, largestPictureSide(format), option);
}

} // namespace

QList<QCommandLineOption> pictureOptions(const QString &sizeName)
{
    return {
        {sizeName, Text::tr("In px; or 86x65mm, a4, letter, a4-portrait, letter-portrait."), "WxH"},
        {"font-size", Text::tr("Of the smallest text, in pt."), "PT"},
        {"background", Text::tr("light (default), dark or transparent."), "NAME", "light"},
        {"caption", Text::tr("Plain text above the picture."), "TEXT"},
        {"no-legend", Text::tr("Leave out the legend.")},
        {"no-parameter-line", Text::tr("Leave out the settings and the time.")},
        {"no-title", Text::tr("Leave out a graph's title.")},
        {"no-note", Text::tr("Leave out a graph's result in words.")}};
}

FigureOptions readPictureOptions(const QCommandLineParser &parser, Format format,
                                 FigureOptions figure, const QString &sizeName)
{
    for (const QCommandLineOption &option : pictureOptions(sizeName)) {
        if (format == Format::Csv && parser.isSet(option))
            throw InputError(Text::tr("--%1 is for a picture: give -o a .png, .svg or .pdf file")
                                 .arg(option.names().first()));
    }
    if (parser.value("caption").size() > FigureOptions::maxCaptionLength)
        throw InputError(Text::tr("--caption: it is longer than %1 characters")
                             .arg(FigureOptions::maxCaptionLength));

    figure.background = static_cast<FigureOptions::Background>(
        readChoiceOption(parser, "background", {"light", "dark", "transparent"}));
    figure.caption = parser.value("caption");
    figure.legend = !parser.isSet("no-legend");
    figure.parameterLine = !parser.isSet("no-parameter-line");
    figure.title = !parser.isSet("no-title");
    figure.note = !parser.isSet("no-note");
    readPictureSize(parser, sizeName, format, figure);
    if (parser.isSet("font-size")) {
        const QString points = parser.value("font-size").remove("pt", Qt::CaseInsensitive);
        setFontSize(figure, readMeasure("font-size", points, fontSizeRange));
    }
    if (const QString warning = smallTextWarning(figure); !warning.isEmpty())
        tell(warning);
    return figure;
}

} // namespace pendula
