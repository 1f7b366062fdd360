#include "app/features/real/Interpretation.h"

#include "app/features/real/Candidates.h"
#include "app/text/Error.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"
#include "app/text/Unit.h"
#include "core/fit/DoubleLaw.h"
#include "core/fit/SingleFit.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace pendula {
namespace {

/// Answers agree if their g / L differ by no more than this share, beyond what the fit can tell.
constexpr double agreement = 0.04;

/// The column that the candidates of a run differ in.
int swingPlaceOf(const Roles &roles)
{
    return int(
        std::ranges::find_if(roles, [](auto &role) { return role.kind > Role::Kind::Frames; })
        - roles.begin());
}

/// A candidate, and what a fit makes of it.
struct Attempt : Candidate {
    double stiffness = 0; ///< g / L, in 1/s². Zero if it does not fit at all.
    double error = 0;     ///< As a share of that
    double misfit = 0;
    double independentRows = 0;
    bool missesByNoise = false; ///< Its residuals are scatter, and no fault of the model.
    double decay = 0;           ///< The share of its amplitude that the swing loses

    [[nodiscard]] bool isHeight() const { return placeOf(roles, Role::Kind::Height) >= 0; }
    [[nodiscard]] bool isAngleInAUnit() const
    {
        const Role &role = roles[swingPlaceOf(roles)];
        return (role.kind == Role::Kind::Angle && !role.unit.isEmpty())
               || role.kind >= Role::Kind::X;
    }
    /// The χ² that `other` has in excess. Misfits at the level of round-off count as equal.
    [[nodiscard]] double leadOver(const Attempt &other) const
    {
        constexpr double finest = 1e-4;
        return independentRows
               * (std::pow(std::hypot(other.misfit, finest) / std::hypot(misfit, finest), 2) - 1);
    }
};
using Attempts = QList<Attempt>;

/// Tries candidates on as much of a table as is needed to tell them apart.
class Trier
{
public:
    Trier(const Survey &survey, Clock clock, const std::function<void()> &stillBusy)
        : m_survey(survey), m_clock(clock), m_stillBusy(stillBusy)
    {
    }

    /// Over at most that many periods.
    Attempt attempt(const Candidate &candidate, double periods)
    {
        Attempt result{candidate};
        const MeasuredSeries record = recordOf(candidate.roles, periods);
        if (record.links() == 2) {
            if (const std::optional<DoubleStart> rough = roughDoubleLaw(record))
                result = {candidate, rough->law.stiffness(), 0, rough->misfit, 10};
        } else if (record.links() == 1) {
            const auto outcome = fitSingle(record, m_stillBusy, FitEffort::Quick);
            if (const SingleFit *fit = std::get_if<SingleFit>(&outcome))
                result = {candidate,
                          fit->law.stiffness,
                          fit->stiffnessError,
                          fit->misfit,
                          fit->independentRows,
                          2 * fit->independentRows > fit->swings.end - fit->swings.first,
                          1 - fit->lastAmplitude / fit->firstAmplitude};
        }
        return result;
    }

private:
    /// It has no links if the columns give no record.
    MeasuredSeries recordOf(Roles roles, double periods)
    {
        const int place = swingPlaceOf(roles);
        if (place == roles.size())
            return {};
        // One column is read once, whatever it is taken for.
        const bool isLone = std::ranges::count(roles, Role()) + 2 >= roles.size()
                            && placeOf(roles, Role::Kind::LowerAngle) < 0
                            && placeOf(roles, Role::Kind::Y) < 0;
        const Role role = isLone ? std::exchange(roles[place], {Role::Kind::Sideways}) : Role();
        const auto [entry, isNew] = m_records.try_emplace(namesOf(roles));
        try {
            if (isNew)
                entry->second = *measuredOf(m_survey, roles, m_clock).record;
        } catch (const InputError &) {
            // Whoever takes these roles is told why.
            return {};
        }
        if (entry->second.links() != 1)
            return entry->second;
        return excerptOf(isLone ? withRole(entry->second, role) : entry->second, periods);
    }

    static MeasuredSeries excerptOf(const MeasuredSeries &record, double periods)
    {
        constexpr int mostRows = 1500;
        const auto found = swingsOf(record);
        const Swings *swings = std::get_if<Swings>(&found);
        if (!swings)
            return record;
        const double start = record.times[swings->first];
        const int first = record.rowAt(start - swings->period / 4);
        const int end = std::min(swings->end, record.rowAt(start + periods * swings->period));
        const double swingCount = (record.times[end - 1] - start) / swings->period;
        return record.part(first, end,
                           std::max(1, (end - first) / std::max(mostRows, int(16 * swingCount))));
    }

    const Survey &m_survey;
    Clock m_clock;
    const std::function<void()> &m_stillBusy;
    std::map<QString, MeasuredSeries> m_records;
};

/// Those of one run that the readings and the length leave standing. Any rival stays last.
Attempts survivorsOf(Attempts attempts, const FitInputs &inputs)
{
    attempts.removeIf([](const Attempt &each) { return each.stiffness == 0; });
    if (attempts.isEmpty())
        return attempts;
    // A height's model is the freer, so it has to earn its place.
    const Attempt best = std::ranges::min(attempts, {}, [](const Attempt &each) {
        return std::pair(each.isRival, each.misfit * (each.isHeight() ? 1.1 : 1));
    });
    attempts.removeIf([&](const Attempt &each) {
        if (each.isRival && !best.isRival)
            return each.leadOver(best) < 50
                   || each.misfit > (each.isHeight() ? 0.8 : 0.5) * best.misfit;
        // As a height dies away its middle sinks, which would have shown.
        const double sinking = best.independentRows * std::pow(0.4 * best.decay / best.misfit, 2);
        if (each.isHeight() && !best.isHeight() && sinking > 100 && each.leadOver(best) < 16)
            return true;
        // A free scale also makes up for faults of the model, which is no proof against a unit.
        const bool keepsItsPlace = !best.missesByNoise && each.isAngleInAUnit()
                                   && !best.isAngleInAUnit()
                                   && (each.misfit < 1.3 * best.misfit
                                       || std::abs(each.stiffness / best.stiffness - 1) < 0.015);
        return best.leadOver(each) > 16 && !keepsItsPlace;
    });
    const auto isPossible = [&](const Attempt &each) { return inputs.allows(each.stiffness); };
    if (std::ranges::any_of(attempts, isPossible))
        attempts.removeIf(std::not_fn(isPossible));
    return attempts;
}

/// How far the others' answers are from the first's, as a share of it.
double spreadOf(const Attempts &attempts)
{
    double spread = 0;
    for (const Attempt &each : attempts)
        spread = std::max(spread, std::abs(each.stiffness / attempts.first().stiffness - 1));
    return spread;
}

/// A few swings are usually enough to tell. Only what they leave open is tried on more.
Attempts weigh(Trier &trier, const QList<Candidate> &candidates, const FitInputs &inputs)
{
    Attempts attempts;
    for (const Candidate &candidate : candidates) {
        // No other unit can halve misses that are mere noise.
        const bool isHopeless =
            candidate.isRival && placeOf(candidate.roles, Role::Kind::Height) < 0
            && std::ranges::any_of(attempts,
                                   [](const Attempt &each) { return each.missesByNoise; });
        if (!isHopeless)
            attempts << trier.attempt(candidate, 12);
    }
    Attempts survivors = survivorsOf(attempts, inputs);
    if (!survivors.isEmpty() && !survivors.last().isRival && spreadOf(survivors) < 0.005)
        return survivors;
    for (Attempt &each : attempts) {
        const auto isIt = [&](const Attempt &survivor) { return survivor.roles == each.roles; };
        if (survivors.isEmpty() || survivors.last().isRival || std::ranges::any_of(survivors, isIt))
            each = trier.attempt(each, 80);
        else
            each.stiffness = 0;
    }
    return survivorsOf(attempts, inputs);
}

QString columnText(const Survey &survey, int place)
{
    const ColumnTraits &column = survey.columns[place];
    return titleWithUnit(columnLetter(place),
                         (column.run.isEmpty() ? column.heading.name : column.run).left(30));
}

QString runText(const Survey &survey, const Roles &roles)
{
    const int run = std::ranges::max(roles, {}, &Role::run).run;
    return run > 0 ? Text::tr("Run %1").arg(run)
                   : Text::tr("Column %1").arg(columnText(survey, swingPlaceOf(roles)));
}

/// Asks which of `attempts` is meant.
void ask(Interpretation &result, const Survey &survey, const Attempts &attempts)
{
    const int place = swingPlaceOf(attempts.first().roles);
    const bool areRuns = attempts.first().run != attempts.last().run;
    for (const Attempt &each : attempts) {
        const int own = swingPlaceOf(each.roles);
        result.choices << Interpretation::Choice{
            areRuns ? runText(survey, each.roles) : each.roles[own].label(), each.roles};
    }
    const QString column = columnText(survey, place);
    if (areRuns)
        result.question = Text::tr("It has several runs, and they differ. Which is to be fitted?");
    else if (survey.columns[place].heading.hasLostUnit())
        result.question =
            Text::tr("It is not saved as UTF-8, so the unit of column %1 is lost. Save "
                     "it as UTF-8, or say what the column is.")
                .arg(column);
    else if (attempts.last().isRival && attempts.last().isHeight())
        result.question =
            Text::tr("The middle of column %1 sinks as it dies away, as that of a "
                     "height or a tension does. Those repeat twice in a swing. What is it?")
                .arg(column);
    else if (attempts.last().isRival)
        result.question =
            Text::tr("The numbers in column %1 do not suit its heading or unit. What is it?")
                .arg(column);
    else
        result.question =
            Text::tr("Column %1 may be several things, which give different answers. What is it?")
                .arg(column);
}

/// Two numbered angles that each swing as a lone pendulum does may be two runs, and not two links.
bool askIfTwoRuns(Interpretation &result, const Survey &survey, Trier &trier)
{
    const int upper = placeOf(result.roles, Role::Kind::Angle);
    const int lower = placeOf(result.roles, Role::Kind::LowerAngle);
    QList<Interpretation::Choice> choices;
    for (const int place : {upper, lower}) {
        Roles roles = result.roles;
        roles[upper] = roles[lower] = {};
        roles[place] = result.roles[upper];
        const Attempt alone = trier.attempt({roles}, 12);
        if (alone.stiffness == 0 || (alone.misfit > 0.02 && !alone.missesByNoise))
            return false;
        choices << Interpretation::Choice{
            Text::tr("Column %1 alone").arg(columnText(survey, place)), roles};
    }
    result.question = Text::tr("Each of its two angles swings as a single pendulum does. Are they "
                               "two runs, or the links of a double pendulum?");
    result.choices = choices << Interpretation::Choice{Text::tr("A double pendulum"), result.roles};
    return true;
}

/// Takes the first, and covers the others with its doubt.
void settle(Interpretation &result, const Survey &survey, const Attempts &attempts)
{
    const Attempt &first = attempts.first();
    result.notes = first.notes;
    for (const Attempt &other : attempts.mid(1)) {
        const double ownShare =
            std::sqrt(std::max(0.0, std::pow(other.error, 2) - std::pow(first.error, 2)));
        result.doubt =
            std::max(result.doubt, std::hypot(other.stiffness / first.stiffness - 1, ownShare));
    }
    const QString column = columnText(survey, swingPlaceOf(first.roles));
    if (first.run != attempts.last().run)
        result.notes << Text::tr(
            "It has several runs, which agree. The uncertainty covers them all.");
    else if (result.doubt > 0.002)
        result.notes << Text::tr("Column %1 could be read in other ways, which adds %2 % to the "
                                 "uncertainty. A unit in its heading would settle that.")
                            .arg(column, measuredText(100 * result.doubt, 1));
}

} // namespace

Interpretation interpret(const Survey &survey, const NamedColumns &named, Clock clock,
                         const FitInputs &inputs, const std::function<void()> &stillBusy)
{
    const QList<Candidate> candidates = candidatesFor(survey, named);
    Interpretation result{.roles = candidates.first().roles, .notes = candidates.first().notes};
    if (needsRate(result.roles) && clock.rate <= 0)
        return result;
    Trier trier(survey, clock, stillBusy);
    if (placeOf(result.roles, Role::Kind::LowerAngle) > placeOf(named.roles, Role::Kind::LowerAngle)
        && askIfTwoRuns(result, survey, trier))
        return result;
    if (candidates.size() == 1)
        return result;

    Attempts standing;
    Attempts firstOfEachRun;
    for (int run = 0; run <= candidates.last().run; ++run) {
        QList<Candidate> own = candidates;
        own.removeIf([&](const Candidate &each) { return each.run != run; });
        const Attempts survivors = weigh(trier, own, inputs);
        standing << survivors;
        firstOfEachRun << survivors.mid(0, 1);
    }
    if (standing.isEmpty())
        return result;
    result.roles = standing.first().roles;
    if (spreadOf(firstOfEachRun) > agreement / 4 + firstOfEachRun.first().error)
        ask(result, survey, firstOfEachRun);
    else if (standing.first().isRival || spreadOf(standing) > agreement + standing.first().error)
        ask(result, survey,
            standing.mid(0, std::ranges::count(standing, standing.first().run, &Attempt::run)));
    else
        settle(result, survey, standing);
    return result;
}

RealPendulumData measuredOf(const Survey &survey, const Interpretation &interpretation, Clock clock)
{
    RealPendulumData measured = measuredOf(survey, interpretation.roles, clock);
    MeasuredSeries record = *measured.record;
    record.doubt = toSignificant(std::hypot(record.doubt, interpretation.doubt), 3);
    measured.record = std::make_shared<const MeasuredSeries>(std::move(record));
    measured.notes = survey.table.notes + interpretation.notes + measured.notes;
    return measured;
}

} // namespace pendula
