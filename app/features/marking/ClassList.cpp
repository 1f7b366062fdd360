#include "app/features/marking/ClassList.h"

#include "app/files/Files.h"
#include "app/tables/TableFile.h"
#include "app/text/Error.h"
#include "app/text/Search.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

constexpr int mostPupils = 5000;
constexpr int lastRowOfHeadings = 5;

struct ListColumns {
    QList<int> wholeNames;
    QList<int> nameParts;
    QList<int> emails;
    QList<int> ids;
};

ListColumns listColumnsIn(const Cells &cells, int row)
{
    const auto pattern = [](const QString &words) {
        return QRegularExpression("^(" + words + ")$", QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression whole = pattern(
        "(full|student|pupil|learner)s? ?name|name|student|pupil|nombre|nom|nome|(nombre|nom|nome) "
        "complet[o]?|alumn[oa]|élève|alun[oa]|vollständiger name|姓名|全名|الاسم|الاسم الكامل|اسم "
        "الطالب");
    static const QRegularExpression part =
        pattern("(first|given|last|family|sur|fore|vor|nach) ?name|apellido(s|\\(s\\))?|prénom|nom "
                "de famille|sobrenome");
    static const QRegularExpression given = pattern("(first|given|fore|vor) ?name|prénom");
    static const QRegularExpression email =
        pattern("(.* )?(e ?mail|correo|courriel)( address| adresse| "
                "electrónico)?|(电子)?邮箱|البريد الإلكتروني");
    static const QRegularExpression id =
        pattern("(.* )?id( number)?|identifier|user ?name|login|(student|pupil) "
                "?(number|no|id)|identifiant|id nummer|matrícula|学号|رقم الطالب");
    static const QRegularExpression gaps(R"([\s_.-]+)");
    static const QRegularExpression notThePupils =
        pattern("(parent|guardian|carer|mother|father|contact|teacher|tutor|class|course|section|"
                "group|form).*");
    ListColumns columns;

    for (int column = 0; column < cells.widthOf(row); ++column) {
        const QString heading =
            QString::fromUtf8(cells.at(row, column)).replace(gaps, " ").trimmed();
        for (const auto &[words, list] : {std::pair{&whole, &columns.wholeNames},
                                          {&part, &columns.nameParts},
                                          {&email, &columns.emails},
                                          {&id, &columns.ids}}) {
            if (heading.contains(*words) && !heading.contains(notThePupils))
                list->insert(heading.contains(given) ? 0 : list->size(), column);
        }
    }
    return columns;
}

QList<ListedPupil> pupilsIn(const Cells &cells)
{
    if (cells.rowCount() > mostPupils)
        throw InputError(Text::tr("it has more than %1 rows").arg(mostPupils));
    for (int head = 0; head < std::min(lastRowOfHeadings, cells.rowCount()); ++head) {
        const ListColumns columns = listColumnsIn(cells, head);
        // Beside a first name, Name is the family's.
        const QList<int> names =
            columns.nameParts.size() == 1
                ? columns.nameParts + columns.wholeNames.mid(0, 1)
                : (columns.wholeNames.isEmpty() ? columns.nameParts : columns.wholeNames.mid(0, 1));
        if (names.isEmpty() || (columns.emails.isEmpty() && columns.ids.isEmpty()))
            continue;
        QList<ListedPupil> pupils;
        for (int row = head + 1; row < cells.rowCount(); ++row) {
            const auto textsOf = [&](const QList<int> &places) {
                QStringList texts;
                for (const int column : places)
                    texts << printable(QString::fromUtf8(cells.at(row, column)));
                texts.removeAll(QString());
                return texts;
            };
            ListedPupil pupil{textsOf(names).join(u' '), textsOf(columns.emails).value(0),
                              textsOf(columns.ids)};
            // Only the first column that has the school's IDs, so that all are of one kind.
            for (const int column : columns.ids) {
                if (cells.at(head, column).compare("identifier", Qt::CaseInsensitive) == 0)
                    continue;
                pupil.id = textsOf({column}).value(0);
                break;
            }
            if (!pupil.email.isEmpty() || !pupil.ids.isEmpty())
                pupils << pupil;
        }
        if (pupils.isEmpty())
            throw InputError(Text::tr("none of its rows has an ID or an e-mail address"));
        return pupils;
    }
    throw InputError(
        Text::tr("a class list needs a row of headings, with Name and either ID or Email"));
}

} // namespace

QList<ListedPupil> readClassList(const QString &path)
{
    try {
        return pupilsIn(readCellsAt(path));
    } catch (const InputError &error) {
        throw InputError(cannotOpenText(path, error.message()));
    }
}

QString plainName(const QString &name)
{
    static const QRegularExpression gaps(R"([^\pL\pN\pM]+)");
    QStringList words = folded(name)
                            .replace(u'ł', u'l')
                            .replace(u'ø', u'o')
                            .replace(u'đ', u'd')
                            .replace(u'ı', u'i')
                            .split(gaps, Qt::SkipEmptyParts);
    words.sort();
    return words.join(u' ');
}

} // namespace pendula
