"""Final angles of the benchmark's grid by heyoka's batch mode, for bench-chaos.

Usage: heyoka_map.py SIZE TOLERANCE
Prints the least CPU seconds of three runs, less compiling and Python's own share, and then the
angles with the second start angle varying fastest.
"""

import sys
import time

import heyoka as hy
import numpy as np

L1, L2, M1, M2, G, DURATION = 2.0, 1.8, 1.0, 1.0, 9.8, 10.0
BATCH = 16  # Faster than 8 or 32


def equations():
    """By way of the rod tensions, which gives heyoka its shortest expression."""
    a1, a2, w1, w2 = hy.make_vars("a1", "a2", "w1", "w2")
    sin, cos = hy.sin(a2 - a1), hy.cos(a2 - a1)
    upper = L1 * w1**2 + G * hy.cos(a1)
    tension2 = (L2 * w2**2 + cos * upper) / (1 / M2 + sin**2 / M1)
    pull = tension2 * sin / M1
    return [
        (a1, w1),
        (a2, w2),
        (w1, (pull - G * hy.sin(a1)) / L1),
        (w2, -(sin * upper + pull * cos) / L2),
    ]


def run(integrator, starts, duration):
    angles = np.empty((len(starts), BATCH))
    state = integrator.state
    began = time.process_time()
    for index, start in enumerate(starts):
        state[:] = start
        integrator.set_time(0.0)
        integrator.propagate_until(duration)
        angles[index] = state[1]
    return time.process_time() - began, angles.ravel()


def main(size, tolerance):
    centres = 3 * (2 * np.arange(size) + 1 - size) / size
    grid = np.zeros((4, size * size))
    grid[0], grid[1] = np.repeat(centres, size), np.tile(centres, size)
    starts = np.ascontiguousarray(grid.reshape(4, -1, BATCH).transpose(1, 0, 2))
    integrator = hy.taylor_adaptive_batch(
        equations(), starts[0], tol=tolerance, fast_math=True, force_avx512=True
    )
    overhead = min(run(integrator, starts, 0.0)[0] for _ in range(3))
    runs = [run(integrator, starts, DURATION) for _ in range(3)]
    print(min(seconds for seconds, _ in runs) - overhead, *runs[0][1], sep="\n")


if __name__ == "__main__":
    main(int(sys.argv[1]), float(sys.argv[2]))
