#include "app/features/chaos/SweepPlan.h"

#include "app/scene/Hiding.h"
#include "app/scene/parameters/Checks.h"
#include "app/text/Error.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"
#include "core/analysis/Theory.h"

namespace pendula {
namespace {

// They bound the memory.
constexpr double mostCyclesMeasured = 50'000;
constexpr double mostStrobes = 5e6;

SweepMeasure measureFor(SweepShows shows)
{
    switch (shows) {
    case SweepShows::Amplitude:
    case SweepShows::Lag:
        return SweepMeasure::Amplitude;
    case SweepShows::Strobe:
        return SweepMeasure::Strobe;
    case SweepShows::Lyapunov:
        return SweepMeasure::Lyapunov;
    default:
        return SweepMeasure::Period;
    }
}

const Parameter &usualRow(const Drive &drive, SweepShows shows)
{
    if (!drive.isOn())
        return parameter("theta1");
    if (shows == SweepShows::Strobe || shows == SweepShows::Lyapunov)
        return parameter(drive.shakes() ? "drive_stroke" : "drive_torque");
    return parameter("drive_frequency");
}

Parameter::Range usualRange(const Chain &chain, const Parameter &row)
{
    const std::vector<NormalMode> modes = normalModes(chain);
    if (row.key == "drive_frequency" && !modes.empty()) {
        // Shaken up and down, a pendulum answers at twice its own frequency.
        const double factor = chain.drive.kind == DriveKind::Vertical ? 2 : 1;
        const auto times = [&](double share, const NormalMode &mode) {
            return std::clamp(toSignificant(share * factor / mode.period(), 1), row.valid.min,
                              row.valid.max);
        };
        return {times(0.2, modes.front()), times(2, modes.back())};
    }
    if (row.key == "drive_torque" && !modes.empty())
        return {0, std::min(toSignificant(1.5 * Dynamics(chain).weight(0), 2), row.valid.max)};
    if (row.section == Section::Angles)
        return {fromDegrees(1), fromDegrees(170)};
    return {row.slider.min, row.slider.max};
}

void checkCycles(const SweepRequest &request)
{
    double strobes = 0;
    for (const Setup &setup : request.setups) {
        // The usual durations are within all these limits.
        const double cycles = request.duration.value_or(0) * setup.chain.drive.frequency;
        if (cycles > mostCyclesMeasured)
            throw InputError(
                Text::tr("A sweep measures at most %1 cycles of the drive: shorten its duration")
                    .arg(mostCyclesMeasured));
        if (request.duration && cycles < 1 - 1e-9 && request.measure == SweepMeasure::Strobe)
            throw InputError(
                Text::tr(
                    "A strobe needs a duration of one cycle of the drive or more, which is %1 s")
                    .arg(settingText(1 / setup.chain.drive.frequency)));
        strobes += cycles;
    }
    if (request.measure == SweepMeasure::Strobe && strobes > mostStrobes)
        throw InputError(
            Text::tr(
                "A sweep holds at most %1 million strobes: use fewer points, or a shorter duration")
                .arg(mostStrobes / 1e6));
}

} // namespace

double SweepPlan::valueAt(int point) const
{
    // Fifteen digits, so that the middle of 0.3 and 0.7 is 0.5.
    if (point == 0 || point == points - 1)
        return point == 0 ? from : to;
    return withoutRoundOff(std::lerp(from, to, double(point) / (points - 1)));
}

Setup SweepPlan::setupAt(double value) const
{
    Scene scene{.physics = {setup}};
    row->field.set(scene, value);
    return scene.physics.a;
}

SweepRequest SweepPlan::request() const
{
    if (points < 1 || points > SweepRequest::maxPoints)
        throw InputError(Text::tr("A sweep has 1 to %1 points").arg(SweepRequest::maxPoints));
    if (row->link >= setup.chain.links)
        throw InputError(Text::tr("%1 is of a link that the chain does not have").arg(row->label));
    if (!row->appliesTo({.physics = {setup}}))
        throw InputError(
            Text::tr("%1 has no effect unless that kind of drive is on").arg(row->label));
    if (!setup.chain.drive.isOn() && (shows == SweepShows::Strobe || shows == SweepShows::Lag))
        throw InputError(
            Text::tr("A strobe or a lag needs a drive: choose a torque, or shake the pivot"));
    for (const double end : {from, to}) {
        if (end < row->valid.min || end > row->valid.max)
            throw InputError(Text::tr("%1 has the range %2").arg(row->label, row->validText()));
        checkMasses({setupAt(end)});
    }

    SweepRequest request{{}, measureFor(shows), settle, duration, tolerance};
    request.setups.reserve(points);
    for (int point = 0; point < points; ++point)
        request.setups.push_back(setupAt(valueAt(point)));
    if (setup.chain.drive.isOn())
        checkCycles(request);
    return request;
}

SweepPlan sweepPlanOf(const Scene &scene, bool inChaos)
{
    const SweepSettings &settings = scene.presentation.sweep;
    const Drive &drive = scene.physics.a.chain.drive;
    const auto given = [](double value) {
        return value == SweepSettings::automatic ? std::nullopt : std::optional(value);
    };
    SweepPlan plan{.setup = scene.physics.a,
                   .shows = settings.shows,
                   .settle = given(settings.settle),
                   .duration = given(settings.duration)};
    if (plan.shows == SweepShows::Auto && inChaos)
        plan.shows = drive.isOn() ? SweepShows::Strobe : SweepShows::Lyapunov;
    else if (plan.shows == SweepShows::Auto)
        plan.shows = drive.isOn() ? SweepShows::Amplitude : SweepShows::Period;
    plan.row = settings.row == SweepSettings::usualRow ? &usualRow(drive, plan.shows)
                                                       : sweptParameters().at(settings.row);
    const Parameter::Range usual = usualRange(scene.physics.a.chain, *plan.row);
    plan.from = given(settings.from).value_or(usual.min);
    plan.to = given(settings.to).value_or(usual.max);
    plan.points = plan.shows == SweepShows::Strobe ? 1601 : 401;
    plan.setup = plan.setupAt(plan.from);
    plan.setup.method = {};
    return plan;
}

SweepPlan attractorPlanOf(const Physics &physics)
{
    constexpr double strobes = 1000;
    const Parameter &row = parameter("theta1");
    const double angle = physics.a.angle[0];
    SweepPlan plan{.setup = physics.a,
                   .row = &row,
                   .from = angle,
                   .to = angle - std::copysign(1e-6, angle),
                   .points = 32,
                   .shows = SweepShows::Strobe,
                   .duration = strobes / physics.a.chain.drive.frequency};
    plan.setup.method = {};
    return plan;
}

QString sweepRefusal(const Scene &scene)
{
    return mayShowTheory(scene) ? QString() : withheldText();
}

} // namespace pendula
