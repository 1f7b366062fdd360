// One step of a vector of single rods along their Taylor series. Include it inside Highway's
// namespace for one instruction set, after Phase-inl.h.

/// For a rod whose acceleration is linear in its sine, its rate and the drive, so that each term of
/// the series follows from those before it. A step costs about as much as one of DOP853, is two or
/// three times as long, and is never tried in vain.
struct SeriesStep {
    using Variables = Phase<1, true>;
    static constexpr int stages = 1;
    static constexpr int order = 16;
    static constexpr Terms linear{.jointDamping = true, .torque = true};

    Variables start;
    Lanes dt;                               ///< s
    std::array<Lanes, 1> turn;              ///< rad, known once the step is shortened
    std::array<Variables, order + 1> terms; ///< By the power of the time, in s

    [[nodiscard]] static bool suits(const SwarmSettings &settings)
    {
        return settings.dynamics.chain().links == 1 && (settings.terms | linear) == linear;
    }

    /// The vector begins at lane `first`.
    void evaluate(const SwarmSettings &settings, int first, int /*stage*/)
    {
        const auto acceleration = [&](double sin, double rate, double driveCos) {
            const Variables at{.sin = {sin, 0.0}, .cos = {0.0, driveCos}, .rate = {rate}};
            return at.accelerations(settings, linear, first)[0];
        };
        const Lanes perSin = acceleration(1, 0, 0);
        const Lanes perRate = acceleration(0, 1, 0);
        const Lanes perDrive = acceleration(0, 0, 1);
        const Lanes driveRate(settings.rows.driveRate, first);

        terms[0] = start;
        HWY_UNROLL(16)
        for (int power = 0; power < order; ++power) {
            const Variables &at = terms[power];
            const auto [rateCos, rateSin] = productsWithRate(power);
            const double integral = 1.0 / (power + 1);
            terms[power + 1] = {
                .sin = {integral * rateCos, integral * driveRate * at.cos[1]},
                .cos = {-integral * rateSin, negMulAdd(integral * driveRate, at.sin[1], 0.0)},
                .rate = {integral
                         * mulAdd(perSin, at.sin[0],
                                  mulAdd(perRate, at.rate[0], perDrive * at.cos[1]))}};
        }
    }

    /// The terms of ω cos θ and of ω sin θ with one power of the time.
    [[nodiscard]] std::array<Lanes, 2> productsWithRate(int power) const
    {
        std::array<Lanes, 2> sums{0.0, 0.0};
        const auto add = [&](const Variables &ofRate, const Variables &ofRod) {
            sums = {mulAdd(ofRate.rate[0], ofRod.cos[0], sums[0]),
                    mulAdd(ofRate.rate[0], ofRod.sin[0], sums[1])};
        };
        // From the middle outwards, so that only the last products wait for the latest terms.
        HWY_UNROLL(8)
        for (int lower = power / 2; lower >= 0; --lower) {
            add(terms[power - lower], terms[lower]);
            if (2 * lower < power)
                add(terms[lower], terms[power - lower]);
        }
        return sums;
    }

    /// The last term against the allowed one. It goes with the sixteenth power of the step.
    [[nodiscard]] Lanes error(const SwarmSettings &settings) const
    {
        Lanes power = dt;
        for (int exponent = 1; exponent < order; exponent *= 2)
            power = power * power;
        return squareRoot(terms[order].sizeSquared(1 / settings.rateUnit)) * power
               * (1 / settings.allowedTerm);
    }

    /// Cuts the step to what the series allows. Gives the error that is left: none, or else NaN.
    Lanes shortenFor(Lanes error)
    {
        dt = dt * min(roughInverseSixteenthRoot(error), 1.0);
        turn[0] = sum([this](int power) { return terms[power - 1].rate[0] * (1.0 / power); });
        return error * 0.0;
    }

    [[nodiscard]] Variables change() const
    {
        Variables change;
        for (int j = 0; j < Variables::angles; ++j) {
            change.sin[j] = sum([this, j](int power) { return terms[power].sin[j]; });
            change.cos[j] = sum([this, j](int power) { return terms[power].cos[j]; });
        }
        change.rate[0] = sum([this](int power) { return terms[power].rate[0]; });
        return change;
    }

    /// A series at the step's end, without its constant term.
    template <typename TermOf>
    [[nodiscard]] Lanes sum(TermOf termOf) const
    {
        Lanes total = termOf(order);
        HWY_UNROLL(16)
        for (int power = order - 1; power > 0; --power)
            total = mulAdd(total, dt, termOf(power));
        return total * dt;
    }
};
