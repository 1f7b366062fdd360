// One DOP853 step of vectors of pendulums. Include it inside Highway's namespace for one
// instruction set, after Phase-inl.h.

inline constexpr int dop853Stages = 12;

/// Weights of the stages, without the many zeros.
struct SparseWeights {
    struct Term {
        double weight;
        int stage;
    };

    std::array<Term, dop853Stages> terms{};
    int count = 0;

    constexpr SparseWeights(const ButcherTableau<dop853Stages>::Weights &weights = {})
    {
        for (int stage = 0; stage < dop853Stages; ++stage) {
            if (weights[stage] != 0)
                terms[count++] = {weights[stage], stage};
        }
    }
};

inline constexpr SparseWeights resultWeights = dop853Tableau.b;
inline constexpr SparseWeights gapWeights = dop853FifthOrderGap;
inline constexpr auto stageWeights = [] {
    std::array<SparseWeights, dop853Stages> rows;
    std::ranges::copy(dop853Tableau.a, rows.begin());
    return rows;
}();

template <int N, bool General>
struct Dop853Step {
    using Variables = Phase<N, General>;
    static constexpr int angles = Variables::angles;
    static constexpr int stages = dop853Stages;

    Variables start;
    Lanes dt;                              ///< s
    std::array<Lanes, N> turn;             ///< rad by which each rod turns, summed from zero
    std::array<Variables, stages> changes; ///< dt times the slopes at each stage

    /// Call it for each stage in turn. The vector begins at lane `first`.
    void evaluate(const SwarmSettings &settings, int first, int stage)
    {
        const Variables at = plusWeighed(start, stageWeights[stage]);
        const std::array<Lanes, N> accelerations =
            at.accelerations(settings, settings.terms, first);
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

    /// The square of the gap to the result of order 5, against the allowed gap. Hairer's blend with
    /// a gap of order 3 jumps about from step to step, and took a tenth more steps for the same
    /// accuracy.
    [[nodiscard]] Lanes error(const SwarmSettings &settings) const
    {
        // A gap in a rate overstates the harm that it does. This share needed the fewest steps.
        return plusWeighed({}, gapWeights).sizeSquared(0.05 / settings.rateUnit)
               * (1 / (settings.allowedGap * settings.allowedGap));
    }

    /// Gives the error that is left: all of it, since only another attempt can be shorter.
    static Lanes shortenFor(Lanes error) { return error; }

    /// It is summed by itself, so that round-off meets the start only once.
    [[nodiscard]] Variables change() const { return plusWeighed({}, resultWeights); }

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
