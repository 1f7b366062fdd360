#pragma once

#include "tests/bench/ChildProcess.h"

#include <cmath>
#include <functional>
#include <map>

/// One run through a task.
struct Pass {
    double seconds; ///< Of CPU time.
    std::vector<double> results;
};

/// A peer times itself, and so is not charged for starting, compiling or printing.
inline Pass peerPass(QStringList command, int size, double tolerance)
{
    const ChildRun run = runChild(command << QString::number(size) << QString::number(tolerance));
    Pass pass{run.lines.first().toDouble(), {}};
    for (const QByteArray &line : run.lines.mid(1))
        pass.results.push_back(line.toDouble());
    return pass;
}

/// The right values of every so many results of a task.
class Truth
{
public:
    Truth(int stride, std::function<double(int place)> compute)
        : m_stride(stride), m_compute(std::move(compute))
    {
    }

    double medianError(const Pass &pass)
    {
        std::vector<double> errors;
        for (int place = 0; place < std::ssize(pass.results); place += m_stride) {
            if (!m_known.contains(place))
                m_known[place] = m_compute(place);
            errors.push_back(std::abs(pass.results[place] - m_known[place]));
        }
        std::ranges::sort(errors);
        return errors.at(errors.size() / 2);
    }

private:
    int m_stride;
    std::function<double(int)> m_compute;
    std::map<int, double> m_known;
};

/// No tolerance gives a wanted error exactly, so the time is read between the two powers of ten
/// whose errors lie either side of it.
class Contender
{
public:
    Contender(QString name, std::function<Pass(double tolerance)> run,
              std::function<double(const Pass &)> errorOf)
        : m_name(std::move(name)), m_run(std::move(run)), m_errorOf(std::move(errorOf))
    {
    }

    [[nodiscard]] const QString &name() const { return m_name; }

    /// Each call measures anew, and the least times so far count.
    double secondsAt(double error)
    {
        int &digits = m_digits.try_emplace(error, qRound(-std::log10(error))).first->second;
        std::map<int, Rung> fresh;
        const auto rung = [&](int at) {
            return fresh.contains(at) ? fresh[at] : fresh[at] = measure(at);
        };
        while (rung(digits).error < error)
            --digits;
        while (rung(digits + 1).error >= error)
            ++digits;
        const Rung coarse = rung(digits);
        const Rung fine = rung(digits + 1);
        const double share = std::log(error / coarse.error) / std::log(fine.error / coarse.error);
        return coarse.seconds * std::pow(fine.seconds / coarse.seconds, share);
    }

private:
    struct Rung {
        double seconds;
        double error;
    };

    Rung measure(int digits)
    {
        const Pass pass = m_run(std::pow(10, -digits));
        double &least = m_least.try_emplace(digits, pass.seconds).first->second;
        least = std::min(least, pass.seconds);
        return {least, m_errorOf(pass)};
    }

    QString m_name;
    std::function<Pass(double)> m_run;
    std::function<double(const Pass &)> m_errorOf;
    std::map<double, int> m_digits; ///< Of the coarser tolerance, for each wanted error.
    std::map<int, double> m_least;  ///< s, by the tolerance's digits
};
