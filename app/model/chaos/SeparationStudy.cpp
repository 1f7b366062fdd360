#include "app/model/chaos/SeparationStudy.h"

#include "app/features/chaos/ChaosCharts.h"
#include "core/chaos/Separation.h"

namespace pendula {

void SeparationStudy::resume()
{
    suspend();
    m_following = connect(&context().playback, &Playback::readoutsDue, this, &Study::changed);
}

Chart SeparationStudy::chart() const
{
    return separationChart(context().playback.recording());
}

ChartSource SeparationStudy::source() const
{
    const auto table = [points = measureSeparation(context().playback.recording()).points](
                           QIODevice &device, double, CsvStyle style, const Progress &) {
        CsvTable rows(device, {"t_s", "separation_rad"}, style);
        for (const auto [time, gap] : points)
            rows.addRow({time, gap});
    };
    return {[chart = chart()](double, QSize, const Progress &) { return chart; }, table};
}

} // namespace pendula
