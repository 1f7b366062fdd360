"""Rates of Taylor's driven pendulum after 300 cycles by heyoka's batch mode, for bench-chaos.

Usage: heyoka_cascade.py POINTS TOLERANCE
Prints the least CPU seconds of three runs, less compiling, and then the rates for a drive from 1
to 1.08.
"""

import sys
import time

import heyoka as hy
import numpy as np

GRAVITY, DAMPING, CYCLES = 9 * np.pi**2, 1.5 * np.pi, 300.0
BATCH = 16  # Faster than 8 or 32


def run(integrator, start, points):
    rates = []
    began = time.process_time()
    for torques in GRAVITY * np.linspace(1, 1.08, points).reshape(-1, BATCH):
        integrator.state[:] = start
        integrator.pars[0] = torques
        integrator.set_time(0.0)
        integrator.propagate_until(CYCLES)
        rates.extend(integrator.state[1])
    return time.process_time() - began, rates


def main(points, tolerance):
    angle, rate = hy.make_vars("angle", "rate")
    torque = hy.par[0] * hy.cos(2 * np.pi * hy.time)
    start = np.repeat([[-np.pi / 2], [0.0]], BATCH, axis=1)
    integrator = hy.taylor_adaptive_batch(
        [(angle, rate), (rate, torque - DAMPING * rate - GRAVITY * hy.sin(angle))],
        start,
        tol=tolerance,
        fast_math=True,
        force_avx512=True,
    )
    runs = [run(integrator, start, points) for _ in range(3)]
    print(min(seconds for seconds, _ in runs), *runs[0][1], sep="\n")


if __name__ == "__main__":
    main(int(sys.argv[1]), float(sys.argv[2]))
