// What every way of stepping a swarm works on. Include it inside Highway's namespace for one
// instruction set, after Lanes-inl.h and Equations-inl.h.

/// The variables that are stepped, or their changes. In a general swarm the drive's phase follows
/// the N rods' angles.
template <int N, bool General>
struct Phase {
    static constexpr int angles = General ? N + 1 : N;

    std::array<Lanes, angles> sin;
    std::array<Lanes, angles> cos;
    std::array<Lanes, N> rate;

    /// In rad/s², for the vector that begins at lane `first`.
    [[nodiscard]] std::array<Lanes, N> accelerations(const SwarmSettings &settings,
                                                     const Terms &terms, int first) const
    {
        if constexpr (General) {
            const auto read = [first](const LaneRow &row) { return Lanes(row, first); };
            std::array<Lanes, N> rodSin;
            std::array<Lanes, N> rodCos;
            for (int j = 0; j < N; ++j) {
                rodSin[j] = sin[j];
                rodCos[j] = cos[j];
            }
            Configuration<Lanes, N> configuration(settings.rows, read, rodSin, rodCos);
            configuration.apply({settings.rows, read, terms, rodSin, rodCos, rate, sin[N], cos[N]});
            return configuration.accelerations(rate);
        } else {
            const auto read = [](double number) { return Lanes(number); };
            return Configuration<Lanes, N>(settings.dynamics.coefficients(), read, sin, cos)
                .accelerations(rate);
        }
    }

    /// With `change` added, and each direction brought back onto the unit circle by a Newton step.
    [[nodiscard]] Phase movedBy(const Phase &change) const
    {
        Phase moved;
        for (int j = 0; j < angles; ++j) {
            const Lanes newSin = sin[j] + change.sin[j];
            const Lanes newCos = cos[j] + change.cos[j];
            const Lanes shrink = negMulAdd(0.5, mulAdd(newSin, newSin, newCos * newCos), 1.5);
            moved.sin[j] = newSin * shrink;
            moved.cos[j] = newCos * shrink;
        }
        for (int j = 0; j < N; ++j)
            moved.rate[j] = rate[j] + change.rate[j];
        return moved;
    }

    /// The square of a change's size, in rad². A rate counts `perRate` rad for each rad/s.
    [[nodiscard]] Lanes sizeSquared(double perRate) const
    {
        Lanes ofAngles = 0.0;
        Lanes ofRates = 0.0;
        for (int j = 0; j < angles; ++j)
            ofAngles = mulAdd(sin[j], sin[j], mulAdd(cos[j], cos[j], ofAngles));
        for (int j = 0; j < N; ++j)
            ofRates = mulAdd(rate[j], rate[j], ofRates);
        return mulAdd(perRate * perRate, ofRates, ofAngles);
    }
};
