#include "app/model/chaos/LyapunovStudy.h"

#include "app/features/chaos/ChaosCharts.h"
#include "app/features/chaos/ChaosText.h"

namespace pendula {

void LyapunovStudy::resume()
{
    Setup setup = scene().physics.a;
    setup.method = {};
    if (std::exchange(m_setup, setup) != setup)
        m_meter.replace(LyapunovMeter(setup));
    m_meter.resume();
}

Chart LyapunovStudy::chart() const
{
    Chart chart = lyapunovChart(*m_meter.value());
    chart.summary = sentences({midSwingRemark(), chart.summary});
    return chart;
}

std::optional<QPointF> LyapunovStudy::start() const
{
    if (!m_meter.value() || m_meter.value()->readings().empty())
        return std::nullopt;
    const LyapunovReading reading = m_meter.value()->verdict().reading;
    return QPointF(reading.time, reading.exponent);
}

ChartSource LyapunovStudy::source() const
{
    const LyapunovMeter &meter = *m_meter.value();
    return {[meter](double, QSize, const Progress &progress) {
                return lyapunovChart(finished(meter, progress));
            },
            [meter](QIODevice &device, double, CsvStyle style, const Progress &progress) {
                const LyapunovMeter whole = finished(meter, progress);
                CsvTable rows(device, {"t_s", "exponent_per_s", "error_per_s"}, style);
                for (const auto [time, exponent, error] : whole.readings())
                    rows.addRow({time, exponent, error});
            }};
}

} // namespace pendula
