// One DOP853 step of a vector of pendulums. Include it inside Highway's namespace for one
// instruction set, after Lanes-inl.h and Equations-inl.h.

/// The variables that are stepped, or their changes over a step.
template <int N>
struct Phase {
    std::array<Lanes, N> sin;
    std::array<Lanes, N> cos;
    std::array<Lanes, N> rate;
};

template <int N>
struct Trial {
    Phase<N> end;
    std::array<Lanes, N> turn; ///< rad by which each angle has changed
    Lanes errorSquared;        ///< 1 is just tolerable.
};

template <int N>
class Dop853Step
{
public:
    Dop853Step(const Course &course, const Phase<N> &start, Lanes dt)
        : m_course(course), m_start(start), m_dt(dt)
    {
    }

    [[nodiscard]] Trial<N> take()
    {
        evaluate(std::make_index_sequence<stages>());
        Trial<N> trial;
        Lanes fifth = 0.0;
        Lanes third = 0.0;
        for (int j = 0; j < N; ++j) {
            const Lanes sin = m_start.sin[j] + weighed<result>(m_sin[j]);
            const Lanes cos = m_start.cos[j] + weighed<result>(m_cos[j]);
            // One Newton step back onto the unit circle.
            const Lanes shrink = negMulAdd(0.5, mulAdd(sin, sin, cos * cos), 1.5);
            trial.end.sin[j] = sin * shrink;
            trial.end.cos[j] = cos * shrink;
            trial.end.rate[j] = m_start.rate[j] + weighed<result>(m_rate[j]);
            trial.turn[j] = weighed<result>(m_angle[j]);

            addGaps(m_rate[j], 1 / m_course.rateUnit, fifth, third);
            addGaps(m_sin[j], 1, fifth, third);
            addGaps(m_cos[j], 1, fifth, third);
        }
        // Hairer's blend of the two gaps, which shrinks as the error of order 8 does.
        const Lanes scaled = fifth * (1 / m_course.tolerance);
        trial.errorSquared = scaled * scaled / mulAdd(0.01, third, fifth + 1e-300);
        return trial;
    }

private:
    static constexpr std::size_t stages = 12;
    using Changes = std::array<Lanes, stages>; ///< dt times a variable's slope at each stage

    // The rows of weights: one for each stage, and then these.
    static constexpr std::size_t result = stages;
    static constexpr std::size_t fifthOrderGap = stages + 1;
    static constexpr std::size_t thirdOrder = stages + 2;

    static constexpr double weight(std::size_t row, std::size_t stage)
    {
        if (row < stages)
            return dop853Tableau.a[row][stage];
        if (row == result)
            return dop853Tableau.b[stage];
        return (row == fifthOrderGap ? dop853FifthOrderGap : dop853ThirdOrder)[stage];
    }

    /// Unrolled as it compiles, so that the many zero weights cost nothing.
    template <std::size_t Row, std::size_t Stage = 0>
    static Lanes plusWeighed(Lanes sum, const Changes &changes)
    {
        if constexpr (Stage == stages)
            return sum;
        else if constexpr (constexpr double factor = weight(Row, Stage); factor == 0)
            return plusWeighed<Row, Stage + 1>(sum, changes);
        else
            return plusWeighed<Row, Stage + 1>(mulAdd(factor, changes[Stage], sum), changes);
    }

    template <std::size_t Row>
    static Lanes weighed(const Changes &changes)
    {
        constexpr double first = weight(Row, 0);
        return plusWeighed<Row, 1>(first * changes[0], changes);
    }

    template <std::size_t... Stage>
    void evaluate(std::index_sequence<Stage...>)
    {
        (evaluate<Stage>(), ...);
    }

    template <std::size_t Stage>
    void evaluate()
    {
        Phase<N> at;
        for (int j = 0; j < N; ++j) {
            at.sin[j] = plusWeighed<Stage>(m_start.sin[j], m_sin[j]);
            at.cos[j] = plusWeighed<Stage>(m_start.cos[j], m_cos[j]);
            at.rate[j] = plusWeighed<Stage>(m_start.rate[j], m_rate[j]);
        }
        const auto accelerations =
            Configuration<Lanes, N>(m_course.dynamics, at.sin, at.cos).accelerations(at.rate);
        for (int j = 0; j < N; ++j) {
            const Lanes turn = m_dt * at.rate[j];
            m_angle[j][Stage] = turn;
            m_sin[j][Stage] = turn * at.cos[j];
            m_cos[j][Stage] = -turn * at.sin[j];
            m_rate[j][Stage] = m_dt * accelerations[j];
        }
    }

    /// Adds the squares of one variable's gaps to the results of orders 5 and 3.
    static void addGaps(const Changes &changes, double scale, Lanes &fifth, Lanes &third)
    {
        const Lanes toFifth = scale * weighed<fifthOrderGap>(changes);
        const Lanes toThird = scale * (weighed<result>(changes) - weighed<thirdOrder>(changes));
        fifth = mulAdd(toFifth, toFifth, fifth);
        third = mulAdd(toThird, toThird, third);
    }

    const Course &m_course;
    const Phase<N> &m_start;
    Lanes m_dt;
    std::array<Changes, N> m_sin;
    std::array<Changes, N> m_cos;
    std::array<Changes, N> m_rate;
    std::array<Changes, N> m_angle;
};
