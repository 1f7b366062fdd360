#pragma once

#include "app/text/NumberReader.h"

#include <QJsonObject>

#include <cmath>
#include <optional>

namespace pendula {

struct Scene;

inline constexpr int maxOptions = 8;
inline constexpr int maxProseLength = 4000;

/// A choice if it has options, and otherwise a number or free text.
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
    bool isFreeText = false;
    /// These outlast any rewording. Each is empty while the first wording stands, since
    /// identitiesOf() then makes it of that.
    QString id;
    QStringList optionIds;
    bool wantsUncertainty = false; ///< A number has to come with one, as in 9.8 ± 0.2.

    [[nodiscard]] bool isScored() const { return answer || !answerKey.isEmpty(); }
    [[nodiscard]] bool wantsNumber() const { return options.isEmpty() && !isFreeText; }
    /// The right option, or the right number in `unit`; none unless it is scored.
    [[nodiscard]] std::optional<double> rightAnswer(const Scene &scene) const;
    /// Less its answer, and all that would tell that.
    [[nodiscard]] Question withoutAnswer() const;
    [[nodiscard]] QStringList optionIdentities() const;
    /// Whether a reply to the one could be a reply to the other, whatever their words.
    [[nodiscard]] bool hasFormOf(const Question &other) const
    {
        return options.size() == other.options.size() && isFreeText == other.isFreeText;
    }
    /// The option that a reply stands for, or else the text, or the number with its unit.
    [[nodiscard]] QString replyText(const QString &reply) const;
    /// Gives the uncertainty in a reply, in `unit`. Throws InputError if it has none.
    [[nodiscard]] double uncertaintyIn(const QString &reply, NumberStyle style) const;
    /// How far a number may be from the right one, in `unit`.
    [[nodiscard]] double allowedAbout(double right) const
    {
        return toleranceIsRelative ? tolerance * std::abs(right) : tolerance;
    }
    /// Throws InputError if `reply` should be a number, and is none. An uncertainty is right if
    /// twice it reaches the true value, and it is at most three times the tolerance.
    [[nodiscard]] Verdict judge(const QString &reply, const Scene &scene,
                                NumberStyle style = {}) const;
    /// Judges a reply that was taken earlier, perhaps in another locale. One that cannot be
    /// read is wrong.
    [[nodiscard]] Verdict judgeStored(const QString &reply, const Scene &scene) const;

    bool operator==(const Question &) const = default;
};

/// What tells each of `questions` from the others, in any wording that it is later given.
[[nodiscard]] QStringList identitiesOf(const QList<Question> &questions);

/// For each of `from`, its place in `to`, or −1. Equal ones pair first. If the lists are of one
/// length, what is then left at the same place in both is taken to have been reworded.
[[nodiscard]] QList<int> placesIn(const QStringList &from, const QStringList &to);

} // namespace pendula
