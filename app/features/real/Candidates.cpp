#include "app/features/real/Candidates.h"

#include "app/features/real/ColumnChoice.h"
#include "app/features/real/Rows.h"
#include "app/text/Text.h"
#include "app/text/UnitReader.h"
#include "core/fit/Swings.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pendula {
namespace {

using Form = SwingColumns::Form;

/// What one column may be.
struct Options {
    QList<Role> likely;
    QList<Role> rivals;
    bool doubtsHeading = false; ///< Its numbers cannot be in the heading's unit.
};

QString doubtedHeadingText(const ColumnTraits &column, const Role &role)
{
    return Text::tr(
               "Column %1 is headed %2, which its numbers cannot be in. Is it right to read it "
               "as “%3”?")
        .arg(columnLetter(column.place), column.heading.unit, role.label());
}

/// Roughly, and zero if it does not swing.
double rowsInASwing(const ColumnTraits &column)
{
    constexpr std::size_t mostRows = 30'000;
    std::vector<double> values = column.values;
    std::erase_if(values, [](double value) { return std::isnan(value); });
    values.resize(std::min(values.size(), mostRows));
    std::vector<double> rows(values.size());
    std::iota(rows.begin(), rows.end(), 0);
    const auto found = findSwings(rows, values);
    const Swings *swings = std::get_if<Swings>(&found);
    return swings ? swings->period : (column.frequency > 0 ? 1 / column.frequency : 0);
}

/// The units of time differ a thousandfold, so at most one gives a swing that a pendulum can have.
Role clockRoleOf(const ColumnTraits &clock, const ColumnTraits *swing, QStringList &notes)
{
    using enum Role::Kind;
    const QString stated =
        findUnit(clock.heading.unit).first == Unit::Time ? clock.heading.unit : "";
    if (clock.isClock)
        return {Time, stated};
    const bool counts = clock.step == 1 && clock.stepsInARow > 0.9;
    if (stated.isEmpty() ? counts || clock.isCalled("frame|index|sample|^(n|i|no|#)$")
                         : counts && stated == unitSymbol(Unit::Time))
        return {Frames};

    const double period = swing ? rowsInASwing(*swing) * clock.step * clock.stepsInARow : 0;
    const auto allows = [&](const QString &unit, double shortest) {
        const double seconds = findUnit(unit).second.toSi(period);
        return seconds > shortest && seconds < 25;
    };
    if (!stated.isEmpty() && allows(stated, 0.05))
        return {Time, stated};
    for (const QString unit : {"s", "ms", "μs", "ns", "day"}) {
        if (!allows(unit, unit == u's' ? 0.15 : 0.3))
            continue;
        if (!stated.isEmpty())
            notes << doubtedHeadingText(clock, {Time, unit});
        return {Time, unit};
    }
    if (!stated.isEmpty() || clock.step * clock.stepsInARow < 1)
        return {Time, stated.isEmpty() ? unitSymbol(Unit::Time) : stated};
    return {Frames};
}

/// Of `Kind::Angle` or `Kind::Rate`, in whichever unit the heading and the size of the numbers
/// allow.
Options optionsAs(Role::Kind kind, const ColumnTraits &column, bool mayLoop)
{
    if (column.isScaled() && !mayLoop)
        return {{{kind}}};
    const bool isAngle = kind == Role::Kind::Angle;
    const QString radians = unitSymbol(isAngle ? Unit::Angle : Unit::Rate);
    const auto allows = [&](const QString &unit) {
        // At that rate, even a pendulum of 1 cm would go over the top.
        const double widest = isAngle ? 2.03 * pi : 250;
        return mayLoop || readUnitLike(unit, radians)->toSi(column.range) < widest;
    };
    QList<Role> usual;
    for (const QString &unit : {radians, QString(radians).replace("rad", "°")}) {
        if (allows(unit))
            usual << Role{kind, unit};
    }
    // A rate's heading may have lost its "per second" to a name such as gyro_deg.
    QString stated = column.heading.unit;
    if (!isAngle && findUnit(stated).first == Unit::Angle)
        stated += "/s";
    const bool isStated = findUnit(stated).first == findUnit(radians).first;
    if (isStated && allows(stated)) {
        usual.removeAll(Role{kind, stated});
        return {{{kind, stated}}, usual};
    }
    const bool mayBeCounts = usual.isEmpty() || (column.isWhole && column.range > 100)
                             || column.heading.unit.endsWith(u'V');
    Options options{usual, {}, isStated};
    if (!mayLoop)
        (mayBeCounts ? options.likely : options.rivals) << Role{kind};
    return options;
}

Options optionsOf(const ColumnTraits &column, bool hasGravity)
{
    using Is = Role::Kind;
    using enum ColumnTraits::Kind;
    if (column.kind == Angle || column.kind == Rate)
        return optionsAs(column.kind == Angle ? Is::Angle : Is::Rate, column, false);
    if (column.kind == Height)
        return {{{Is::Height}}, {{Is::Sideways}}};

    Options options;
    const QString &unit = column.heading.unit;
    if (column.kind == Acceleration && findUnit(unit).first == Unit::Acceleration && !hasGravity
        && findUnit(unit).second.toSi(column.range) < 19) {
        options.likely = {{Is::Acceleration, unit}};
    } else if (column.kind == Acceleration || column.kind == Position) {
        options.likely = {{Is::Sideways}};
    } else if (unit.endsWith(u'V') || column.isCalled(R"(adc|analog|count|raw|volt|^A\d$)")) {
        options.likely = {{Is::Sideways}, {Is::Angle}};
    } else {
        options = optionsAs(Is::Angle, column, false);
        // Where there is no unit, a position is likelier than a sensor's counts.
        options.likely.insert(options.likely.size() - options.likely.count(Role{Is::Angle}),
                              {Is::Sideways});
        if (column.isWhole && options.rivals.removeOne(Role{Is::Angle}))
            options.likely << Role{Is::Angle};
        options.likely << optionsAs(Is::Rate, column, false).likely;
    }
    // Only x is usually sideways, and a sensor's axes point anywhere.
    const bool mayBeUp = column.kind == Position && column.isCalled(R"((^|[\W_])[yzh]($|[\W_\d]))");
    (mayBeUp ? options.likely : options.rivals) << Role{Is::Height};
    return options;
}

bool mayBeShare(const ColumnTraits *column)
{
    return findUnit(column->heading.unit).first == Unit::None
           && std::ranges::none_of(column->values,
                                   [](double value) { return value < 0 || value > 1; });
}

class Proposer
{
public:
    Proposer(const Survey &survey, const NamedColumns &named) : m_survey(survey), m_named(named) {}

    void addRuns(const Columns &columns)
    {
        constexpr int mostRuns = 10;
        const SwingColumns swing = swingAmong(columns);
        Candidate base = timed(Roles(m_named.roles.size()), columns,
                               swing.columns.empty() ? nullptr : swing.columns.front());
        const auto place = std::ranges::find_if(base.roles, &Role::isClock) - base.roles.begin();
        const bool isOpen = place < base.roles.size() && base.roles[place].run == 0
                            && swing.form != Form::TwoAngles && swing.columns.size() < 4;
        const QList<int> runs = isOpen ? stackedRunsOf(m_survey.columns[place]) : QList{1};
        for (const int run : runs.mid(0, mostRuns)) {
            if (runs.size() > 1)
                base.roles[place].run = run;
            base.run = m_run++;
            addRun(base, swing);
        }
    }

    void addRun(Candidate base, const SwingColumns &swing)
    {
        using enum Role::Kind;
        if (swing.columns.empty()) {
            candidates << base;
        } else if (swing.form == Form::One) {
            add(base, *swing.columns[0], optionsOf(*swing.columns[0], swing.hasGravity));
        } else if (swing.form == Form::TwoAngles) {
            base.roles[swing.columns[1]->place] = {LowerAngle};
            add(base, *swing.columns[0], optionsAs(Angle, *swing.columns[0], true));
        } else {
            const std::array kinds{X, Y, LowerX, LowerY};
            for (std::size_t index = 0; index < swing.columns.size(); ++index)
                base.roles[swing.columns[index]->place] = {kinds[index]};
            candidates << base;
            // Shares of a picture's width and height are in two units, and so make no circle.
            if (swing.columns.size() == 2 && std::ranges::all_of(swing.columns, mayBeShare)) {
                base.roles[swing.columns[0]->place] = base.roles[swing.columns[1]->place] = {};
                add(base, *std::ranges::max(swing.columns, {}, &ColumnTraits::range),
                    {{{Sideways}}});
            }
        }
    }

    /// The user's word stands, and only the units that it leaves out are open.
    void addNamed(const Columns &all, const ColumnTraits &swing)
    {
        using enum Role::Kind;
        const Candidate base = timed(m_named.roles, all, &swing);
        const Role::Kind kind = m_named.roles[swing.place].kind;
        if (!m_named.withoutUnit.contains(swing.place))
            candidates << base;
        else if (kind != Acceleration)
            add(base, swing, optionsAs(kind, swing, placeOf(base.roles, LowerAngle) >= 0));
        else if (findUnit(swing.heading.unit).first == Unit::Acceleration
                 && std::abs(swing.mean) < 5 && swing.range < 19)
            add(base, swing, {{{Acceleration, swing.heading.unit}}});
        else
            add(base, swing, {{{Sideways}}});
    }

    QList<Candidate> candidates;

private:
    [[nodiscard]] Candidate timed(const Roles &roles, const Columns &columns,
                                  const ColumnTraits *swing) const
    {
        Candidate candidate{.roles = roles, .run = m_run};
        const auto named = std::ranges::find_if(m_named.roles, &Role::isClock);
        const ColumnTraits *clock = named == m_named.roles.end()
                                        ? clockAmong(columns)
                                        : &m_survey.columns[named - m_named.roles.begin()];
        if (clock && named != m_named.roles.end() && !m_named.withoutUnit.contains(clock->place))
            candidate.roles[clock->place] = *named;
        else if (clock)
            candidate.roles[clock->place] = clockRoleOf(*clock, swing, candidate.notes);
        if (clock && named != m_named.roles.end())
            candidate.roles[clock->place].run = named->run;
        return candidate;
    }

    void add(const Candidate &base, const ColumnTraits &column, const Options &options)
    {
        for (const Role &role : options.likely + options.rivals) {
            Candidate candidate = base;
            candidate.roles[column.place] = role;
            candidate.isRival = !options.likely.contains(role);
            if (options.doubtsHeading)
                candidate.notes << doubtedHeadingText(column, role);
            candidates << candidate;
        }
    }

    const Survey &m_survey;
    const NamedColumns &m_named;
    int m_run = 0;
};

} // namespace

QList<Candidate> candidatesFor(const Survey &survey, const NamedColumns &named)
{
    if (named.isWhole)
        return {{named.roles}};
    Columns all;
    const ColumnTraits *swing = nullptr;
    for (const ColumnTraits &column : survey.columns) {
        all.push_back(&column);
        const Role &role = named.roles[column.place];
        if (role.kind > Role::Kind::Frames
            && (!swing || role.kind < named.roles[swing->place].kind))
            swing = &column;
    }
    Proposer proposer(survey, named);
    if (swing) {
        proposer.addNamed(all, *swing);
        return proposer.candidates;
    }
    const auto clock = std::ranges::find_if(named.roles, &Role::isClock) - named.roles.begin();
    for (const Columns &run : runsOf(survey)) {
        if (clock == named.roles.size() || std::ranges::count(run, clock, &ColumnTraits::place) > 0)
            proposer.addRuns(run);
    }
    // A run that was never taken leaves empty columns.
    const auto isEmpty = [](const Candidate &candidate) {
        return std::ranges::max(candidate.roles, {}, &Role::kind).kind <= Role::Kind::Frames;
    };
    if (!std::ranges::all_of(proposer.candidates, isEmpty))
        proposer.candidates.removeIf(isEmpty);
    return proposer.candidates;
}

} // namespace pendula
