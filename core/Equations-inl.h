// The equations of motion, for one pendulum or for a vector of them.
//
// Vector code must be compiled anew for each instruction set, so this file has no guard and no
// includes. Include it inside a namespace, after "core/Dynamics.h" and after declaring, for Real,
// mulAdd(a, b, c) = a b + c and negMulAdd(a, b, c) = c − a b.

/// Everything that depends on the angles alone. N is a template parameter only so that the loops
/// unroll: every number of links runs this same code.
template <typename Real, int N>
struct Configuration {
    using Vector = std::array<Real, N>;
    using Matrix = std::array<Vector, N>;
    static constexpr int links = N;

    Matrix mass;         ///< aⱼₖ cos(θⱼ − θₖ)
    Matrix swirl;        ///< aⱼₖ sin(θⱼ − θₖ), for k < j
    Vector weightTorque; ///< −G
    Real damping;        ///< b

    Configuration(const Dynamics &dynamics, const Vector &sin, const Vector &cos)
        : damping(dynamics.chain().damping)
    {
        for (int j = 0; j < N; ++j) {
            weightTorque[j] = Real(-dynamics.weight(j)) * sin[j];
            mass[j][j] = Real(dynamics.inertia(j));
            for (int k = 0; k < j; ++k) {
                const Real a(dynamics.coupling(j, k));
                mass[j][k] = mass[k][j] = a * mulAdd(cos[j], cos[k], sin[j] * sin[k]);
                swirl[j][k] = a * negMulAdd(cos[j], sin[k], sin[j] * cos[k]);
            }
        }
    }

    /// Q − G − Σₖ aⱼₖ sin(θⱼ − θₖ) productsₖ, in N·m.
    [[nodiscard]] Real torque(int j, const Real &rate, const Vector &products) const
    {
        Real sum = negMulAdd(damping, rate, weightTorque[j]);
        for (int k = 0; k < j; ++k)
            sum = negMulAdd(swirl[j][k], products[k], sum);
        for (int k = j + 1; k < N; ++k)
            sum = mulAdd(swirl[k][j], products[k], sum);
        return sum;
    }

    /// M⁻¹ b. M is positive definite, so elimination needs no pivoting.
    [[nodiscard]] Vector solve(Vector b) const
    {
        Matrix m = mass;
        solveFrom<0>(m, b);
        return b;
    }

    /// dω/dt in rad/s².
    [[nodiscard]] Vector accelerations(const Vector &rate) const
    {
        Vector squares;
        for (int j = 0; j < N; ++j)
            squares[j] = rate[j] * rate[j];
        Vector torques;
        for (int j = 0; j < N; ++j)
            torques[j] = torque(j, rate[j], squares);
        return solve(torques);
    }

private:
    /// Eliminates unknown J from the later rows, solves those, and substitutes back. GCC would not
    /// unroll this as a loop, and would then keep the matrix in memory.
    template <int J>
    static void solveFrom(Matrix &m, Vector &b)
    {
        const Real reciprocal = Real(1) / m[J][J];
        if constexpr (J + 1 < N) {
            for (int row = J + 1; row < N; ++row) {
                const Real factor = m[J][row] * reciprocal;
                for (int k = row; k < N; ++k)
                    m[row][k] = negMulAdd(factor, m[J][k], m[row][k]);
                b[row] = negMulAdd(factor, b[J], b[row]);
            }
            solveFrom<J + 1>(m, b);
            for (int k = J + 1; k < N; ++k)
                b[J] = negMulAdd(m[J][k], b[k], b[J]);
        }
        b[J] = b[J] * reciprocal;
    }
};
