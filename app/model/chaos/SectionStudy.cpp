#include "app/model/chaos/SectionStudy.h"

#include "app/features/chaos/ChaosCharts.h"
#include "app/features/chaos/ChaosCsv.h"
#include "app/features/chaos/ChaosText.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

namespace pendula {

void SectionStudy::resume()
{
    const Chain &chain = scene().physics.a.chain;
    if (!refusal().isEmpty()) {
        m_subject.reset();
        m_orbits.replace({});
        dropDetail();
        return;
    }
    if (const std::pair subject(chain, energy()); std::exchange(m_subject, subject) != subject) {
        m_orbits.replace(SectionOrbits({chain, subject.second}));
        dropDetail();
        m_launched.clear();
    }
    const State own = scene().physics.a.start();
    if (hasOwnEnergy()
        && std::ranges::count(m_launched, own, &std::pair<State, std::size_t>::first) == 0) {
        SectionOrbits orbits = *m_orbits.value();
        m_launched.emplace_back(own, orbits.orbits().size());
        orbits.add(own);
        m_orbits.replace(orbits);
    }
    m_orbits.resume();
}

void SectionStudy::suspend()
{
    m_orbits.pause();
    dropDetail();
}

double SectionStudy::share() const
{
    const auto shareOf = [](const SlicedWork<SectionOrbits> &work) {
        return work.isFinished() ? 1 : work.value()->share();
    };
    return std::min(shareOf(m_orbits), shareOf(m_detail));
}

Chart SectionStudy::chart() const
{
    if (!m_orbits.value())
        return {.title = Text::tr("Poincaré section"), .message = refusal()};
    Chart chart = drawer()(*m_orbits.value());
    if (const auto &detail = m_detail.value()) {
        const std::vector<ChartMark> more =
            sectionChart(detail->section(), detail->orbits(), false).marks;
        chart.marks.insert(chart.marks.begin() + 1, more.begin() + 1, more.end());
    }
    return chart;
}

ChartSource SectionStudy::source() const
{
    const SectionOrbits &orbits = *m_orbits.value();
    return {
        [orbits, draw = drawer()](double, QSize, const Progress &progress) {
            Chart chart = draw(finished(orbits, progress));
            chart.unusedKeys = QStringList{"integrator", "theta1", "theta2", "omega1", "omega2"};
            return chart;
        },
        [orbits](QIODevice &device, double, CsvStyle style, const Progress &progress) {
            writeSectionCsv(device, finished(orbits, progress).orbits(), style);
        }};
}

std::optional<QPointF> SectionStudy::start() const
{
    if (!m_orbits.value())
        return std::nullopt;
    const PoincareSection &section = m_orbits.value()->section();
    const State own = scene().physics.a.start();
    if (own.angle[0] != 0 || own.rate[0] <= 0 || !hasOwnEnergy())
        return std::nullopt;
    const auto [angle, momentum] = sectionPointOf(section.dynamics(), own);
    return QPointF(angle, momentum);
}

void SectionStudy::launch(QPointF point)
{
    if (const auto start = m_orbits.value()->section().startAt({point.x(), point.y()}))
        context().starter.launch(*start);
    else
        emit context().messages.done(Text::tr("There is too little energy to reach that point"));
}

void SectionStudy::lookAt(const Axis &x, const Axis &y)
{
    const PoincareSection &section = m_orbits.value()->section();
    const SectionWindow window{{x.min, y.min}, {x.max, y.max}};
    if (y.max - y.min > 1.6 * section.largestMomentum(0)) {
        dropDetail();
    } else if (std::exchange(m_window, window) != window) {
        m_detail.replace(SectionOrbits(section, window));
        m_detail.resume();
    }
}

double SectionStudy::energy() const
{
    const Dynamics dynamics(scene().physics.a.chain);
    const double share = scene().presentation.chaos.sectionEnergy;
    return share > 0 ? share * dynamics.liftEnergy() : dynamics.energy(scene().physics.a.start());
}

bool SectionStudy::hasOwnEnergy() const
{
    const Setup &a = scene().physics.a;
    return std::abs(Dynamics(a.chain).energy(a.start()) / energy() - 1) <= 1e-9
           && !hasLeftItsOrbit();
}

bool SectionStudy::hasLeftItsOrbit() const
{
    const Playback &playback = context().playback;
    const Dynamics dynamics(scene().physics.a.chain);
    const double now =
        dynamics.energy(playback.recording().present.run(pendulumA).baseline().state);
    return playback.followsLiveEdits()
           && std::abs(now / dynamics.energy(scene().physics.a.start()) - 1) > 1e-6;
}

void SectionStudy::dropDetail()
{
    m_window.reset();
    m_detail.replace({});
}

QString SectionStudy::refusal() const
{
    if (scene().physics.a.chain.gravity == 0)
        return Text::tr("A Poincaré section needs gravity.");
    if (const QString refusal = sectionRefusal(scene()); !refusal.isEmpty())
        return refusal;
    if (scene().presentation.chaos.sectionEnergy == 0 && hasLeftItsOrbit())
        return Text::tr(
            "A change in mid-swing has changed the pendulum’s energy. Restart to see its section.");
    const double share = energy() / Dynamics(scene().physics.a.chain).liftEnergy();
    const Parameter &row = parameter("section_energy");
    if (share < row.valid.min * (1 - 1e-9))
        return Text::tr("The pendulum has too little energy for a section. Lift it higher.");
    if (share > row.valid.max * (1 + 1e-9))
        return Text::tr("The pendulum has too much energy for a section. Start it more slowly.");
    return {};
}

std::function<Chart(const SectionOrbits &)> SectionStudy::drawer() const
{
    const auto own = std::ranges::find(m_launched, scene().physics.a.start(),
                                       &std::pair<State, std::size_t>::first);
    return [degrees = degrees(), isDamped = scene().physics.a.chain.losesEnergy(),
            place = own == m_launched.end() || hasLeftItsOrbit()
                        ? std::nullopt
                        : std::optional(own->second)](const SectionOrbits &orbits) {
        Chart chart = sectionChart(orbits.section(), orbits.orbits(), degrees);
        if (place)
            chart.marks.push_back({ChartMark::Style::Dots, chart.marks[*place + 1].points});
        chart.title = Text::tr("Poincaré section");
        chart.answer = Text::tr("Orbits at %1 J").arg(measuredText(orbits.section().energy(), 3));
        chart.summary = sentences({chart.summary, isDamped ? Text::tr("Damping is left out.") : "",
                                   failuresText(orbits.failures())});
        return chart;
    };
}

} // namespace pendula
