#pragma once

#include "app/jobs/Progress.h"
#include "core/chaos/Map.h"

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

namespace pendula {

/// Throws InputError with the reason if no such map can be made.
void checkMap(const MapRequest &request);

/// Threads that compute the cells of one map, batch after batch.
class MapWorkers
{
public:
    /// `progress` is told the share of the map that is done, on the calling thread and every 10 ms
    /// or so. It cancels by throwing. Zero `threads` means one for each core. Throws as checkMap.
    /// Only so many of the map's `rows` will be asked for.
    MapWorkers(const MapRequest &request, int rows, int threads, Progress progress);

    /// Threads wait for each other at the end of a batch, so it grows until one takes 0.1 s.
    [[nodiscard]] int batchSize() const { return m_cellsPerThread * m_threads; }
    /// The values in the same order.
    [[nodiscard]] std::vector<double> compute(std::span<const Cell> cells);
    [[nodiscard]] double share() const;

private:
    MapRequest m_request;
    int m_rows;
    int m_threads;
    int m_cellsPerThread = 2048;
    Progress m_progress;
    std::atomic<std::int64_t> m_done = 0;
};

} // namespace pendula
