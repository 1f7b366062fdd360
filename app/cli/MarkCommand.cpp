#include "app/cli/Command.h"
#include "app/features/marking/Marking.h"
#include "app/files/Files.h"
#include "app/files/Presets.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QFileInfo>

namespace pendula {
namespace {

SceneFile teachersFile(const QString &given)
{
    const bool isLesson =
        !QFileInfo::exists(given) && given.startsWith("lesson:", Qt::CaseInsensitive);
    return isLesson ? builtInLesson(given.section(u':', 1).toLower()) : openScene(given);
}

void markHandIns(const QCommandLineParser &parser, const SceneFile & /*file*/)
{
    const QStringList files = parser.positionalArguments().mid(1);
    if (files.size() < 2)
        throw InputError(Text::tr("mark needs the teacher’s file, and then the hand-ins"));
    Marker marker(teachersFile(files.first()));
    for (const QString &path : handInsAt(files.mid(1)))
        marker.mark(path);
    if (marker.rows().isEmpty())
        throw InputError(Text::tr("There is no file to mark there"));
    writeOutput(parser, [&](QIODevice &device) {
        const CellTable marks = marker.table();
        writeAll(device, namesAWorkbook(parser.value("output")) ? marks.workbook() : marks.csv());
    });
    if (const QString practice = marker.practiceText(); !practice.isEmpty())
        tell(practice);
}

} // namespace

Command markCommand()
{
    return {.name = "mark",
            .summary = Text::tr("Mark hand-ins by the teacher’s file, as CSV or .xlsx."),
            .options = {outputOption()},
            .examples = {"mark gravity.pendula handed-in/ -o marks.csv",
                         "mark lesson:planet *.pendula"},
            .run = markHandIns,
            .operands = "TEACHER_FILE HAND_IN...",
            .operandsHelp =
                Text::tr("The teacher’s file or lesson:NAME, then files, zips or folders.")};
}

} // namespace pendula
