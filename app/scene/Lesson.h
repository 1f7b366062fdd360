#pragma once

#include "app/scene/Notebook.h"
#include "app/scene/NumberReader.h"

#include <QJsonObject>

#include <optional>

namespace pendula {

struct Scene;

/// A choice if it has options, and otherwise a number.
struct Question {
    enum class Verdict { Noted, Right, Wrong };

    QString ask;
    QStringList options;
    /// The right option, from 1, or the right number in `unit`. A prediction has none.
    std::optional<double> answer;
    QString answerKey; ///< Or else the parameter, perhaps hidden, whose value is the answer.
    QString unit;
    double tolerance = 0;
    bool toleranceIsRelative = false;
    QString hint;        ///< After a wrong answer.
    QString explanation; ///< After a right one, or a prediction.

    /// The option that a reply stands for, or else the number with its unit.
    [[nodiscard]] QString replyText(const QString &reply) const;
    /// Throws InputError if `reply` is no number.
    [[nodiscard]] Verdict judge(const QString &reply, const Scene &scene,
                                NumberStyle style = {}) const;
};

struct LessonStep {
    QString title;
    QString text;
    /// `KEY=VALUE`, on top of the defaults. With none, the scene stays as the pupil left it.
    std::optional<QStringList> settings;
    std::optional<NotebookLayout> notebook;
    std::optional<Question> question;
    QString tab; ///< The panel to bring to the front.
    /// What it needs at hand, below its text: keys of parameters, or of lessonPanels().
    QStringList controls;
    bool paused = false;
    bool offersReveal = false;
};

struct Lesson {
    QJsonObject source; ///< As it was read, and as it is saved again.
    QString age;
    QString summary;
    QString teacherNote;
    QList<LessonStep> steps;

    [[nodiscard]] bool isEmpty() const { return steps.isEmpty(); }
    bool operator==(const Lesson &other) const { return source == other.source; }
};

struct LessonProgress {
    int step = 0;               ///< From 0
    QMap<int, QString> replies; ///< By step

    bool operator==(const LessonProgress &) const = default;
};

/// The controls that a step can ask for that are no parameter.
[[nodiscard]] inline QStringList lessonPanels()
{
    return {"modes", "fit", "damping_kinds"};
}

/// The scene at a step of its lesson. The pupil's trials, replies and group carry over.
[[nodiscard]] Scene sceneAtStep(const Scene &scene, int step);

} // namespace pendula
