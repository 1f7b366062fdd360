#pragma once

#include <vector>

namespace pendula {

struct Spectrum {
    struct Peak {
        double frequency; ///< Hz
        double amplitude;
    };

    double spacing = 0;             ///< Hz between amplitudes, which start at 0 Hz
    std::vector<double> amplitudes; ///< A pure tone peaks at its own amplitude.
    /// The five strongest at most, strongest first. Each lasts three cycles or more, and has at
    /// least a twentieth of the strongest's amplitude.
    std::vector<Peak> peaks;
    /// No amplitude passes a millionth of the mean, which integration error could explain.
    bool isConstant = false;
};

/// Of values taken every `interval` seconds, less their mean, under a Hann window.
[[nodiscard]] Spectrum spectrumOf(std::vector<double> values, double interval);

} // namespace pendula
