// One DOP853 step of vectors of pendulums. Include it inside Highway's namespace for one
// instruction set, after Lanes-inl.h and Equations-inl.h.

inline constexpr int stages = 12;

/// Weights of the stages, without the many zeros.
struct SparseWeights {
    struct Term {
        double weight;
        int stage;
    };

    std::array<Term, stages> terms{};
    int count = 0;

    constexpr SparseWeights(const ButcherTableau<stages>::Weights &weights = {})
    {
        for (int stage = 0; stage < stages; ++stage) {
            if (weights[stage] != 0)
                terms[count++] = {weights[stage], stage};
        }
    }
};

inline constexpr SparseWeights resultWeights = dop853Tableau.b;
inline constexpr SparseWeights gapWeights = dop853FifthOrderGap;
inline constexpr auto stageWeights = [] {
    std::array<SparseWeights, stages> rows;
    std::ranges::copy(dop853Tableau.a, rows.begin());
    return rows;
}();

/// The variables that are stepped, or their changes over a step. In a general swarm the drive's
/// phase follows the N rods' angles.
template <int N, bool General>
struct Phase {
    static constexpr int angles = General ? N + 1 : N;

    std::array<Lanes, angles> sin;
    std::array<Lanes, angles> cos;
    std::array<Lanes, N> rate;
};

template <int N, bool General>
struct Dop853Step {
    using Variables = Phase<N, General>;
    static constexpr int angles = Variables::angles;

    Variables start;
    Lanes dt;                              ///< s
    std::array<Lanes, N> turn;             ///< rad by which each rod turns, summed from zero
    std::array<Variables, stages> changes; ///< dt times the slopes at each stage

    /// Call it for each stage in turn. The vector begins at lane `first`.
    void evaluate(const SwarmSettings &settings, int first, int stage)
    {
        const Variables at = plusWeighed(start, stageWeights[stage]);
        const std::array<Lanes, N> accelerations = accelerationsAt(at, settings, first);
        for (int j = 0; j < angles; ++j) {
            const Lanes stageTurn =
                dt * (j < N ? at.rate[j] : Lanes(settings.rows.driveRate, first));
            changes[stage].sin[j] = stageTurn * at.cos[j];
            changes[stage].cos[j] = negMulAdd(stageTurn, at.sin[j], 0.0);
            if (j < N && dop853Tableau.b[stage] != 0)
                turn[j] = mulAdd(dop853Tableau.b[stage], stageTurn, turn[j]);
        }
        for (int j = 0; j < N; ++j)
            changes[stage].rate[j] = dt * accelerations[j];
    }

    [[nodiscard]] static std::array<Lanes, N>
    accelerationsAt(const Variables &at, const SwarmSettings &settings, int first)
    {
        if constexpr (General) {
            const auto read = [first](const LaneRow &row) { return Lanes(row, first); };
            std::array<Lanes, N> sin;
            std::array<Lanes, N> cos;
            for (int j = 0; j < N; ++j) {
                sin[j] = at.sin[j];
                cos[j] = at.cos[j];
            }
            Configuration<Lanes, N> configuration(settings.rows, read, sin, cos);
            configuration.apply(
                {settings.rows, read, settings.terms, sin, cos, at.rate, at.sin[N], at.cos[N]});
            return configuration.accelerations(at.rate);
        } else {
            const auto read = [](double number) { return Lanes(number); };
            return Configuration<Lanes, N>(settings.dynamics.coefficients(), read, at.sin, at.cos)
                .accelerations(at.rate);
        }
    }

    [[nodiscard]] Variables end() const
    {
        // The change is summed first, so that round-off meets the start only once.
        Variables end = plusWeighed({}, resultWeights);
        for (int j = 0; j < angles; ++j) {
            const Lanes sin = start.sin[j] + end.sin[j];
            const Lanes cos = start.cos[j] + end.cos[j];
            // One Newton step back onto the unit circle.
            const Lanes shrink = negMulAdd(0.5, mulAdd(sin, sin, cos * cos), 1.5);
            end.sin[j] = sin * shrink;
            end.cos[j] = cos * shrink;
        }
        for (int j = 0; j < N; ++j)
            end.rate[j] = start.rate[j] + end.rate[j];
        return end;
    }

    /// Of the gap to the result of order 5, against the allowed gap. Hairer's blend with a gap of
    /// order 3 jumps about from step to step, and took a tenth more steps for the same accuracy.
    [[nodiscard]] Lanes errorSquared(const SwarmSettings &settings) const
    {
        // A gap in a rate overstates the harm that it does. This share needed the fewest steps.
        const double perRate = 0.05 / settings.rateUnit;
        const Variables gap = plusWeighed({}, gapWeights);
        Lanes ofAngles = 0.0;
        Lanes ofRates = 0.0;
        for (int j = 0; j < angles; ++j)
            ofAngles = mulAdd(gap.sin[j], gap.sin[j], mulAdd(gap.cos[j], gap.cos[j], ofAngles));
        for (int j = 0; j < N; ++j)
            ofRates = mulAdd(gap.rate[j], gap.rate[j], ofRates);
        return mulAdd(perRate * perRate, ofRates, ofAngles)
               * (1 / (settings.allowedGap * settings.allowedGap));
    }

    [[nodiscard]] Variables plusWeighed(Variables sum, const SparseWeights &weights) const
    {
        for (int term = 0; term < weights.count; ++term) {
            const auto [weight, stage] = weights.terms[term];
            for (int j = 0; j < angles; ++j) {
                sum.sin[j] = mulAdd(weight, changes[stage].sin[j], sum.sin[j]);
                sum.cos[j] = mulAdd(weight, changes[stage].cos[j], sum.cos[j]);
                if (j < N)
                    sum.rate[j] = mulAdd(weight, changes[stage].rate[j], sum.rate[j]);
            }
        }
        return sum;
    }
};

/// Stage by stage, so that the processor works on one vector while it waits for another.
template <int N, bool General>
void evaluateStages(const SwarmSettings &settings, std::span<Dop853Step<N, General>> steps)
{
    const auto evaluate = [&](int stage) {
        for (int vector = 0; vector < std::ssize(steps); ++vector)
            steps[vector].evaluate(settings, vector * Lanes::count, stage);
    };
    // For longer chains, unrolling would add much to the build time.
    if constexpr (Phase<N, General>::angles <= 2) {
        HWY_UNROLL(12)
        for (int stage = 0; stage < stages; ++stage)
            evaluate(stage);
    } else {
        for (int stage = 0; stage < stages; ++stage)
            evaluate(stage);
    }
}
