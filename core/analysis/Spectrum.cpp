#include "core/analysis/Spectrum.h"

#include "core/Chain.h"
#include "core/SinCos.h"

#include <unsupported/Eigen/FFT>

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>

namespace pendula {

Spectrum spectrumOf(std::vector<double> values, double interval)
{
    assert(interval > 0);
    constexpr std::size_t mostPeaks = 5;
    const auto count = static_cast<double>(values.size());
    if (values.size() < 8)
        return {};

    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = (values[i] - mean) * (1 - sinCos(2 * pi * static_cast<double>(i) / count).cos);
    values.resize(std::bit_ceil(2 * values.size())); // Padding gives each peak several points.
    std::vector<std::complex<double>> bins;
    Eigen::FFT<double>().fwd(bins, values);

    Spectrum spectrum{.spacing = 1 / (interval * static_cast<double>(values.size()))};
    std::vector<double> &height = spectrum.amplitudes;
    for (std::size_t i = 0; i < bins.size() / 2; ++i)
        height.push_back(2 * std::sqrt(std::norm(bins[i])) / count);

    const double noise = 1e-6 * std::abs(mean);
    spectrum.isConstant = std::ranges::max(height) <= noise;
    // The window's own side lobes reach 2.7 %.
    const double floor = std::max(std::ranges::max(height) / 20, noise);
    for (std::size_t i = 1; i + 1 < height.size(); ++i) {
        if (height[i] <= floor || height[i] <= height[i - 1] || height[i] < height[i + 1])
            continue;
        // The top of the parabola through the logarithms of three points.
        const double left = std::log(height[i - 1] / height[i]);
        const double right = std::log(height[i + 1] / height[i]);
        const double offset = (left - right) / (2 * (left + right));
        const double frequency = (static_cast<double>(i) + offset) * spectrum.spacing;
        if (frequency * count * interval >= 3)
            spectrum.peaks.push_back(
                {frequency, height[i] * std::exp((right - left) * offset / 4)});
    }
    std::ranges::sort(spectrum.peaks, std::greater(), &Spectrum::Peak::amplitude);
    spectrum.peaks.resize(std::min(spectrum.peaks.size(), mostPeaks));
    return spectrum;
}

} // namespace pendula
