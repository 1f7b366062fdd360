#pragma once

#include "app/features/real/FitInputs.h"
#include "app/features/real/Intake.h"

namespace pendula {

/// How a table's columns are to be understood, or else what has to be asked about them.
struct Interpretation {
    struct Choice {
        QString label;
        Roles roles;
    };

    Roles roles;      ///< The likeliest, if there is a question
    double doubt = 0; ///< The share by which g / L differs under the others that fit as well
    QStringList notes;
    QString question; ///< Empty if there is none
    QList<Choice> choices;
};

/// Believes the headings and `named`, and fits each way of reading what they leave open. Those that
/// fit clearly worse, or give an impossible result, drop out. If the rest disagree, it asks.
/// `stillBusy` is called often, and cancels by throwing.
[[nodiscard]] Interpretation interpret(
    const Survey &survey, const NamedColumns &named, Clock clock, const FitInputs &inputs,
    const std::function<void()> &stillBusy = [] {});

/// With the interpretation's doubt and notes. Throws InputError with a sentence.
[[nodiscard]] RealPendulumData measuredOf(const Survey &survey,
                                          const Interpretation &interpretation, Clock clock);

} // namespace pendula
