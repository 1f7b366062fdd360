#include "app/model/chaos/SeparationStudy.h"

#include "app/chaos/ChaosCharts.h"
#include "app/model/Workspace.h"
#include "core/chaos/Separation.h"

namespace pendula {

void SeparationStudy::pursue()
{
    rest();
    m_following = connect(&workspace().playback, &Playback::glanced, this, &Study::changed);
}

Chart SeparationStudy::chart() const
{
    return separationChart(workspace().playback.recording());
}

ChartSource SeparationStudy::source() const
{
    const auto table = [points = measureSeparation(workspace().playback.recording()).points](
                           QIODevice &device, double, CsvStyle style, const Progress &) {
        CsvTable rows(device, {"t_s", "separation_rad"}, style);
        for (const auto [time, gap] : points)
            rows.addRow({time, gap});
    };
    return {[chart = chart()](double, QSize, const Progress &) { return chart; }, table};
}

} // namespace pendula
