// The equations of motion, for one pendulum or for a vector of them.
//
// Vector code must be compiled anew for each instruction set, so this file has no guard and no
// includes. Include it inside a namespace, after "core/Dynamics.h" and after declaring, for Real,
// mulAdd(a, b, c) = a b + c, negMulAdd(a, b, c) = c − a b and squareRoot(a).
//
// Wherever it takes coefficients, `read` turns one of their numbers into a Real.

/// What joint damping, drag, dry friction and the drive do to a chain at one moment.
template <typename Real, int N>
struct Loads {
    using Vector = std::array<Real, N>;

    Vector torque;     ///< N·m
    Real heating{0.0}; ///< W
    Real dragX{0.0};   ///< N on all bobs together, as is dragY
    Real dragY{0.0};

    template <typename Number, typename Read>
    Loads(const Coefficients<Number> &of, Read read, const Terms &terms, const Vector &sin,
          const Vector &cos, const Vector &rate, const Real &driveSin, const Real &driveCos)
    {
        for (int j = 0; j < N; ++j)
            torque[j] = Real(0.0);
        if (terms.torque)
            torque[0] = read(of.torque) * driveCos;
        if (terms.shaking) {
            // Seen from the pivot, its acceleration is a change of gravity.
            const Real swing = read(of.driveRate) * read(of.driveRate) * driveCos;
            for (int j = 0; j < N; ++j) {
                const Real along = mulAdd(read(of.strokeX), cos[j], read(of.strokeY) * sin[j]);
                torque[j] = mulAdd(read(of.moment[j]) * swing, along, torque[j]);
            }
        }
        if (terms.dryFriction) {
            const Real creep(Chain::creepRate * Chain::creepRate);
            resist(0, read(of.dryFriction) / squareRoot(mulAdd(rate[0], rate[0], creep)), rate[0]);
        }
        for (int j = 0; j < N && terms.jointDamping; ++j)
            resist(j, read(of.jointDamping[j]), j == 0 ? rate[0] : rate[j] - rate[j - 1]);
        if (terms.drag) {
            const Real sway = negMulAdd(read(of.driveRate), driveSin, Real(0.0));
            Vector vx;
            Vector vy;
            for (int j = 0; j < N; ++j) {
                const Real speed = read(of.length[j]) * rate[j];
                vx[j] = mulAdd(speed, cos[j], j == 0 ? sway * read(of.strokeX) : vx[j - 1]);
                vy[j] = mulAdd(speed, sin[j], j == 0 ? sway * read(of.strokeY) : vy[j - 1]);
            }
            for (int j = N - 1; j >= 0; --j) {
                const Real square = mulAdd(vx[j], vx[j], vy[j] * vy[j]);
                const Real resistance = read(of.drag) * squareRoot(square);
                dragX = negMulAdd(resistance, vx[j], dragX);
                dragY = negMulAdd(resistance, vy[j], dragY);
                heating = mulAdd(resistance, square, heating);
                torque[j] =
                    mulAdd(read(of.length[j]), mulAdd(cos[j], dragX, sin[j] * dragY), torque[j]);
            }
        }
    }

private:
    /// Friction in the joint at the top of link j, which slips at `slip` rad/s.
    void resist(int j, const Real &resistance, const Real &slip)
    {
        const Real friction = resistance * slip;
        torque[j] = torque[j] - friction;
        if (j > 0)
            torque[j - 1] = torque[j - 1] + friction;
        heating = mulAdd(friction, slip, heating);
    }
};

/// Everything that depends on the angles alone. N is a template parameter only so that the loops
/// unroll: every number of links runs this same code.
template <typename Real, int N>
struct Configuration {
    using Vector = std::array<Real, N>;
    using Matrix = std::array<Vector, N>;
    static constexpr int links = N;

    Matrix mass;    ///< aⱼₖ cos(θⱼ − θₖ)
    Matrix swirl;   ///< aⱼₖ sin(θⱼ − θₖ), for k < j
    Vector applied; ///< −G, and any Loads
    Real damping;   ///< b

    template <typename Number, typename Read>
    Configuration(const Coefficients<Number> &of, Read read, const Vector &sin, const Vector &cos)
        : damping(read(of.damping))
    {
        for (int j = 0; j < N; ++j) {
            applied[j] = negMulAdd(read(of.weight[j]), sin[j], Real(0.0));
            mass[j][j] = read(of.coupling[j][j]);
            for (int k = 0; k < j; ++k) {
                const Real a = read(of.coupling[j][k]);
                mass[j][k] = mass[k][j] = a * mulAdd(cos[j], cos[k], sin[j] * sin[k]);
                swirl[j][k] = a * negMulAdd(cos[j], sin[k], sin[j] * cos[k]);
            }
        }
    }

    void apply(const Loads<Real, N> &loads)
    {
        for (int j = 0; j < N; ++j)
            applied[j] = applied[j] + loads.torque[j];
    }

    /// Q − G − Σₖ aⱼₖ sin(θⱼ − θₖ) productsₖ, in N·m.
    [[nodiscard]] Real torque(int j, const Real &rate, const Vector &products) const
    {
        Real sum = negMulAdd(damping, rate, applied[j]);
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
