// A vector of doubles that reads like one double. Include it inside Highway's namespace for one
// instruction set.

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::CappedTag<double, Swarm::lanes / 2>;
using Mask = hn::Mask<Doubles>;

struct Lanes {
    static constexpr int count = hn::MaxLanes(Doubles());

    hn::Vec<Doubles> raw;

    Lanes() = default;
    Lanes(hn::Vec<Doubles> raw) : raw(raw) {}
    Lanes(double value) : raw(hn::Set(Doubles(), value)) {}
    Lanes(const Swarm::Row &row, int first) : raw(hn::Load(Doubles(), &row[first])) {}

    void store(Swarm::Row &row, int first) const { hn::Store(raw, Doubles(), &row[first]); }
};

inline Lanes operator+(Lanes a, Lanes b)
{
    return hn::Add(a.raw, b.raw);
}
inline Lanes operator-(Lanes a, Lanes b)
{
    return hn::Sub(a.raw, b.raw);
}
inline Lanes operator-(Lanes a)
{
    return hn::Neg(a.raw);
}
inline Lanes operator*(Lanes a, Lanes b)
{
    return hn::Mul(a.raw, b.raw);
}
inline Lanes operator/(Lanes a, Lanes b)
{
    return hn::Div(a.raw, b.raw);
}
inline Mask operator<(Lanes a, Lanes b)
{
    return hn::Lt(a.raw, b.raw);
}
inline Lanes mulAdd(Lanes a, Lanes b, Lanes c)
{
    return hn::MulAdd(a.raw, b.raw, c.raw);
}
inline Lanes negMulAdd(Lanes a, Lanes b, Lanes c)
{
    return hn::NegMulAdd(a.raw, b.raw, c.raw);
}
inline Lanes squareRoot(Lanes a)
{
    return hn::Sqrt(a.raw);
}
inline Lanes abs(Lanes a)
{
    return hn::Abs(a.raw);
}
inline Lanes min(Lanes a, Lanes b)
{
    return hn::Min(a.raw, b.raw);
}
inline Lanes max(Lanes a, Lanes b)
{
    return hn::Max(a.raw, b.raw);
}
inline Lanes choose(Mask mask, Lanes yes, Lanes no)
{
    return hn::IfThenElse(mask, yes.raw, no.raw);
}

/// Lane 0 is the lowest bit.
inline std::uint32_t bitsOf(Mask mask)
{
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Doubles(), mask, bytes.data());
    return bytes[0];
}

/// |x|^(−1/16) to within 6 %, and next to nothing for NaN. The bits of a double are nearly its
/// logarithm.
inline Lanes roughInverseSixteenthRoot(Lanes x)
{
    const hn::RebindToUnsigned<Doubles> words;
    constexpr auto one = std::bit_cast<std::uint64_t>(1.0);
    const auto logarithm = hn::ShiftRight<4>(hn::BitCast(words, abs(x).raw));
    return hn::BitCast(Doubles(), hn::Sub(hn::Set(words, one + one / 16), logarithm));
}
