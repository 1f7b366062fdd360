#pragma once

#include <cmath>

namespace pendula {

// What core/Equations-inl.h needs, for one pendulum. Nothing is fused, so that every processor
// gives the same bits.

inline double mulAdd(double a, double b, double c)
{
    return a * b + c;
}

inline double negMulAdd(double a, double b, double c)
{
    return c - a * b;
}

inline double squareRoot(double a)
{
    return std::sqrt(a);
}

} // namespace pendula
