#include "app/model/chaos/SectionStudy.h"

#include "app/chaos/ChaosCharts.h"
#include "app/chaos/ChaosText.h"
#include "app/io/ChaosCsv.h"
#include "app/model/Workspace.h"
#include "app/scene/Text.h"

namespace pendula {

void SectionStudy::pursue()
{
    const Chain &chain = scene().a.chain;
    if (!refusal().isEmpty()) {
        m_subject.reset();
        m_orbits.replace({});
        return;
    }
    if (const std::pair subject(chain, scene().chaos.sectionEnergy);
        std::exchange(m_subject, subject) != subject) {
        m_orbits.replace(SectionOrbits({chain, subject.second * Dynamics(chain).liftEnergy()}));
        m_launched.clear();
    }
    const State own = scene().a.start();
    if (start()
        && std::ranges::count(m_launched, own, &std::pair<State, std::size_t>::first) == 0) {
        SectionOrbits orbits = *m_orbits.value();
        m_launched.emplace_back(own, orbits.orbits().size());
        orbits.add(own);
        m_orbits.replace(orbits);
    }
    m_orbits.resume();
}

Chart SectionStudy::chart() const
{
    if (!m_orbits.value())
        return {.title = Text::tr("Poincaré section"), .message = refusal()};
    return drawer()(*m_orbits.value());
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
    const State own = scene().a.start();
    if (own.angle[0] != 0 || own.rate[0] <= 0
        || std::abs(section.dynamics().energy(own) / section.energy() - 1) > 1e-9)
        return std::nullopt;
    const auto [angle, momentum] = sectionPointOf(section.dynamics(), own);
    return QPointF(angle, momentum);
}

void SectionStudy::launch(QPointF point)
{
    if (const auto start = m_orbits.value()->section().startAt({point.x(), point.y()}))
        workspace().launch(*start);
    else
        emit workspace().notices.done(Text::tr("There is too little energy to reach that point"));
}

QString SectionStudy::refusal() const
{
    if (scene().a.chain.gravity == 0)
        return Text::tr("A Poincaré section needs gravity.");
    return sectionRefusal(scene());
}

std::function<Chart(const SectionOrbits &)> SectionStudy::drawer() const
{
    const auto own =
        std::ranges::find(m_launched, scene().a.start(), &std::pair<State, std::size_t>::first);
    return [degrees = degrees(), isDamped = scene().a.chain.damping > 0,
            place = own == m_launched.end() ? std::nullopt : std::optional(own->second)](
               const SectionOrbits &orbits) {
        Chart chart = sectionChart(orbits.section(), orbits.orbits(), degrees);
        if (place)
            chart.marks.push_back({Mark::Style::Dots, chart.marks[*place + 1].points});
        chart.summary = sentences({chart.summary, isDamped ? Text::tr("Damping is left out.") : "",
                                   failuresText(orbits.failures())});
        return chart;
    };
}

} // namespace pendula
