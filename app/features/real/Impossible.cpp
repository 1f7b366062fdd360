#include "app/features/real/Impossible.h"

#include "app/features/real/Intake.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

/// Gathers the causes that would each explain a result.
class Diagnosis
{
public:
    Diagnosis(double stiffness, const FitInputs &inputs) : m_stiffness(stiffness), m_known(inputs)
    {
    }

    /// Notes the cause if a g that many times as large would be possible.
    bool consider(double factor, const QString &cause, const Cure &cure)
    {
        if (!m_known.allows(m_stiffness * factor))
            return false;
        causes << cause;
        cures << cure;
        return true;
    }

    void considerSignal(const RealPendulumData &measured)
    {
        const MeasuredSeries &record = *measured.record;
        if (record.signal == Signal::Height)
            consider(4, Text::tr("The readings may be sideways, and not a height or a tension."),
                     {Cure::Kind::Sideways, 0, Text::tr("They are sideways")});
        else if (record.scaleError == 0 && record.links() == 1
                 && (!hasUnit(record.signal) || record.doubt > 0))
            // A wrong unit may also have made the swing seem wider than it is.
            for (const double factor : {0.25, 0.21}) {
                if (consider(factor,
                             Text::tr("The readings may be a height or a tension, which repeats "
                                      "twice in a swing."),
                             {Cure::Kind::Height, 0, Text::tr("They are a height or a tension")}))
                    break;
            }
    }

    void considerSlowMotion(const RealPendulumData &measured)
    {
        const double stated = measured.film ? measured.film->slowMotion : measured.slowMotion;
        for (const double factor : {1, 2, 4, 8, 5, 10, 16, 32, 3, 6, 20}) {
            const QString cause =
                factor == 1
                    ? Text::tr("It may play at its true speed.")
                    : Text::tr("It may be slow motion, %1 times slower than life.").arg(factor);
            const QString label = factor == 1 ? Text::tr("It is not slow motion")
                                              : Text::tr("It is slowed %1 times").arg(factor);
            if (consider(std::pow(factor / stated, 2), cause,
                         {Cure::Kind::SlowMotion, factor / stated, label}))
                break;
        }
    }

    void considerUnitOfLength()
    {
        const double length = m_known.length.value_or(0);
        const auto add = [&](double factor, const QString &cause) {
            const double meant = withoutRoundOff(length * factor);
            consider(factor, cause,
                     {Cure::Kind::Length, meant,
                      Text::tr("The length is %1 m").arg(settingText(meant))});
        };
        add(0.01, Text::tr("The length may have been meant in cm."));
        add(0.001, Text::tr("The length may have been meant in mm."));
        add(0.0254, Text::tr("The length may have been meant in inches."));
        add(0.3048, Text::tr("The length may have been meant in feet."));
        for (const double factor : {0.1, 10.0, 100.0})
            add(factor, Text::tr("The length’s decimal mark may have slipped."));
    }

    QStringList causes;
    QList<Cure> cures;

private:
    double m_stiffness;
    const FitInputs &m_known;
};

} // namespace

void Cure::apply(RealPendulumData &measured, FitInputs &inputs) const
{
    MeasuredSeries record = *measured.record;
    const auto restate = [&](double &slowMotion) {
        measured.notes.removeAll(slowMotionNotes(slowMotion).value(0));
        slowMotion = withoutRoundOff(slowMotion * amount);
        measured.notes << slowMotionNotes(slowMotion);
    };
    switch (kind) {
    case Kind::Height:
    case Kind::Sideways:
        record.signal = kind == Kind::Height ? Signal::Height : Signal::Raw;
        break;
    case Kind::SlowMotion:
        for (double &time : record.times)
            time = toSignificant(time / amount, 12);
        if (record.signal == Signal::Rate) {
            // It was worked out from the slowed pictures.
            for (double &rate : record.values[0])
                rate *= amount;
        }
        measured.start = toSignificant(measured.start / amount, 12);
        restate(measured.film ? measured.film->slowMotion : measured.slowMotion);
        break;
    case Kind::Length:
        inputs.length = amount;
        inputs.lengthError = std::min(inputs.lengthError, amount);
        return;
    case Kind::NoLength:
        inputs.length.reset();
        return;
    }
    measured.record = std::make_shared<const MeasuredSeries>(std::move(record));
    measured.findings.reset();
}

void checkPossible(double stiffness, const RealPendulumData &measured, const FitInputs &inputs,
                   bool isSteady)
{
    if (inputs.allows(stiffness))
        return;
    Diagnosis diagnosis(stiffness, inputs);
    diagnosis.considerSignal(measured);
    diagnosis.considerSlowMotion(measured);
    diagnosis.considerUnitOfLength();

    const double expected = inputs.expected.front();
    const double ratio = stiffness * inputs.length.value_or(0) / expected;
    QStringList sentences{
        Text::tr(
            "With that length, g would be %1 times the expected %2 m/s², so that is no result.")
            .arg(measuredText(ratio, ratio > 0.5 && ratio < 2 ? 3 : 2), settingText(expected))};
    sentences << Text::tr("Check the length, from the pivot to the bob’s middle.")
              << diagnosis.causes;
    if (isSteady)
        sentences << Text::tr("The swing does not die away, so a drive may set its period.");
    if (diagnosis.causes.isEmpty())
        sentences << Text::tr("Check the unit of time too. A rod or a rule swings faster than a "
                              "bob on a thread as long.");
    diagnosis.cures << Cure{Cure::Kind::NoLength, 0, Text::tr("Find the length instead")};
    throw ImpossibleResult(sentences.join(u' '), diagnosis.cures);
}

} // namespace pendula
