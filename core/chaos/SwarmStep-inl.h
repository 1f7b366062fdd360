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

/// The variables that are stepped, or their changes over a step.
template <int N>
struct Phase {
    std::array<Lanes, N> sin;
    std::array<Lanes, N> cos;
    std::array<Lanes, N> rate;
};

template <int N>
struct Dop853Step {
    Phase<N> start;
    Lanes dt;                             ///< s
    std::array<Lanes, N> turn;            ///< rad by which each angle changes, summed from zero
    std::array<Phase<N>, stages> changes; ///< dt times the slopes at each stage

    /// Call it for each stage in turn.
    void evaluate(const Dynamics &dynamics, int stage)
    {
        const Phase<N> at = plusWeighed(start, stageWeights[stage]);
        const auto accelerations =
            Configuration<Lanes, N>(dynamics, at.sin, at.cos).accelerations(at.rate);
        for (int j = 0; j < N; ++j) {
            const Lanes stageTurn = dt * at.rate[j];
            if (dop853Tableau.b[stage] != 0)
                turn[j] = mulAdd(dop853Tableau.b[stage], stageTurn, turn[j]);
            changes[stage].sin[j] = stageTurn * at.cos[j];
            changes[stage].cos[j] = negMulAdd(stageTurn, at.sin[j], 0.0);
            changes[stage].rate[j] = dt * accelerations[j];
        }
    }

    [[nodiscard]] Phase<N> end() const
    {
        // The change is summed first, so that round-off meets the start only once.
        Phase<N> end = plusWeighed({}, resultWeights);
        for (int j = 0; j < N; ++j) {
            const Lanes sin = start.sin[j] + end.sin[j];
            const Lanes cos = start.cos[j] + end.cos[j];
            // One Newton step back onto the unit circle.
            const Lanes shrink = negMulAdd(0.5, mulAdd(sin, sin, cos * cos), 1.5);
            end.sin[j] = sin * shrink;
            end.cos[j] = cos * shrink;
            end.rate[j] = start.rate[j] + end.rate[j];
        }
        return end;
    }

    /// Of the gap to the result of order 5, against the allowed gap. Hairer's blend with a gap of
    /// order 3 jumps about from step to step, and took a tenth more steps for the same accuracy.
    [[nodiscard]] Lanes errorSquared(const Course &course) const
    {
        // A gap in a rate overstates the harm that it does. This share needed the fewest steps.
        const double perRate = 0.05 / course.rateUnit;
        const Phase<N> gap = plusWeighed({}, gapWeights);
        Lanes angles = 0.0;
        Lanes rates = 0.0;
        for (int j = 0; j < N; ++j) {
            angles = mulAdd(gap.sin[j], gap.sin[j], mulAdd(gap.cos[j], gap.cos[j], angles));
            rates = mulAdd(gap.rate[j], gap.rate[j], rates);
        }
        return mulAdd(perRate * perRate, rates, angles)
               * (1 / (course.allowedGap * course.allowedGap));
    }

    [[nodiscard]] Phase<N> plusWeighed(Phase<N> sum, const SparseWeights &weights) const
    {
        for (int term = 0; term < weights.count; ++term) {
            const auto [weight, stage] = weights.terms[term];
            for (int j = 0; j < N; ++j) {
                sum.sin[j] = mulAdd(weight, changes[stage].sin[j], sum.sin[j]);
                sum.cos[j] = mulAdd(weight, changes[stage].cos[j], sum.cos[j]);
                sum.rate[j] = mulAdd(weight, changes[stage].rate[j], sum.rate[j]);
            }
        }
        return sum;
    }
};

/// Stage by stage, so that the processor works on one vector while it waits for another.
template <int N>
void evaluateStages(const Dynamics &dynamics, std::span<Dop853Step<N>> steps)
{
    if constexpr (N <= 2) { // For longer chains, unrolling would add much to the build time.
        HWY_UNROLL(12)
        for (int stage = 0; stage < stages; ++stage) {
            for (Dop853Step<N> &step : steps)
                step.evaluate(dynamics, stage);
        }
    } else {
        for (int stage = 0; stage < stages; ++stage) {
            for (Dop853Step<N> &step : steps)
                step.evaluate(dynamics, stage);
        }
    }
}
