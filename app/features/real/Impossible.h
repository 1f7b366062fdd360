#pragma once

#include "app/features/real/FitInputs.h"
#include "app/scene/RealPendulumData.h"
#include "app/text/Error.h"

namespace pendula {

/// A change to the inputs that would make a result possible.
struct Cure {
    enum class Kind {
        Height,     ///< The readings are a height or a tension.
        Sideways,   ///< They are not.
        SlowMotion, ///< They play `amount` times slower than has been said.
        Length,     ///< The length is `amount` metres.
        NoLength,   ///< The length is to be found.
    };

    Kind kind;
    double amount = 0;
    QString label; ///< For a button

    void apply(RealPendulumData &measured, FitInputs &inputs) const;
};

/// The g that was found is too far from the expected one to be a result.
class ImpossibleResult : public InputError
{
public:
    ImpossibleResult(const QString &message, const QList<Cure> &likelyCures)
        : InputError(message), cures(likelyCures)
    {
    }

    QList<Cure> cures;
};

/// Throws ImpossibleResult, with the likely causes, unless `known` allows this g / L. `isSteady`
/// says that the swing does not die away.
void checkPossible(double stiffness, const RealPendulumData &measured, const FitInputs &inputs,
                   bool isSteady);

} // namespace pendula
