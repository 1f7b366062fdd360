#include "app/features/marking/Feedback.h"

#include "app/features/export/PdfReport.h"
#include "app/scene/QuestionWords.h"
#include "app/tables/Archive.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

#include <QSet>

namespace pendula {
namespace {

void addFeedback(PdfReport &report, const Marker &marker, const Gradebook::Entry &entry)
{
    const QList<Question> questions = marker.questions();
    for (const MarkedWork &work : entry.works) {
        report.heading(entry.name);
        const QString score = Text::tr("Score: %1 out of %2")
                                  .arg(settingText(work.score.value_or(0)))
                                  .arg(marker.outOf());
        report.paragraph(marker.awaitsTheTeacher(work)
                             ? Text::tr("%1, with some text not marked yet").arg(score)
                             : score,
                         Sketch::font(Sketch::textSize + 1, true));
        report.paragraph(work.comment);
        for (qsizetype part = 0; part <= questions.size(); ++part) {
            const MarkedAnswer &answer = work.part(part);
            const bool isConclusion = part == questions.size();
            if (isConclusion && answer.reply.isEmpty() && !marker.isWorthAMark(part))
                continue;
            report.take(6);
            report.paragraph(isConclusion ? Text::tr("Conclusion")
                                          : QString::number(part + 1) + ". "
                                                + inUsersLanguage(questions[part].ask),
                             Sketch::font(Sketch::textSize, true));
            QStringList lines{answer.reply.isEmpty()
                                  ? Text::tr("You gave no answer.")
                                  : Text::tr("Your answer: %1").arg(answer.reply)};
            if (const std::optional<double> mark = answer.mark(); mark && marker.isWorthAMark(part))
                lines << Text::tr("Mark: %1 out of 1").arg(settingText(*mark));
            if (!answer.truth.isEmpty() && answer.mark() != 1 && !answer.earnsMark)
                lines << Text::tr("The right answer: %1").arg(answer.truth) + u'\n'
                             + shownPartOf(questions[part], questions[part].explanation);
            report.paragraph(lines.join(u'\n'));
        }
    }
}

QByteArray pdfOf(const QString &title, Paper paper, const std::function<void(PdfReport &)> &fill)
{
    PdfReport report(title, paper);
    fill(report);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    report.finishInto(bytes);
    return bytes.data();
}

} // namespace

QByteArray feedbackFor(const QString &path, const QString &title, const Marker &marker,
                       const Gradebook &gradebook, Paper paper, const Progress &progress)
{
    const QList<Gradebook::Entry> &entries = gradebook.entries();
    if (!path.endsWith(".zip", Qt::CaseInsensitive)) {
        return pdfOf(title, paper, [&](PdfReport &report) {
            for (qsizetype index = 0; index < entries.size(); ++index) {
                progress(double(index) / double(entries.size()));
                if (index > 0)
                    report.beginAnew(title);
                addFeedback(report, marker, entries[index]);
            }
        });
    }

    QList<std::pair<QString, QByteArray>> files;
    QSet<QString> taken;
    for (const Gradebook::Entry &entry : entries) {
        progress(double(files.size()) / double(entries.size()));
        const QString stem = fitForFileName(
            entry.sender.prefix.isEmpty() ? QString(entry.name + u' ' + entry.sender.id).trimmed()
                                          : entry.sender.prefix + "feedback",
            "_");
        QString name = stem;
        for (int copy = 2; taken.contains(name.toCaseFolded()); ++copy)
            name = stem + " (" + QString::number(copy) + u')';
        taken << name.toCaseFolded();
        files << std::pair(name + ".pdf", pdfOf(title, paper, [&](PdfReport &report) {
                               addFeedback(report, marker, entry);
                           }));
    }
    return archiveOf(files);
}

} // namespace pendula
