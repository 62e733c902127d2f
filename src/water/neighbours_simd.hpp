// Sorts the particles and finds their neighbours.
// Included by kernels.cpp once for each instruction set, so it has no guard.

#include <algorithm>
#include <array>
#include <cmath>

#include <hwy/highway.h>

#include "tuning.hpp"
#include "world.hpp"

HWY_BEFORE_NAMESPACE();
namespace aqueduct::water::HWY_NAMESPACE {

struct Extent {
  float least;
  float most;
};

/// Of a column of at least one particle.
template <class D>
Extent extent_of(const Column& column, int count) {
  const D d;
  auto least = hn::Set(d, column[0]);
  auto most = least;
  int i = 0;
  for (; i + lanes<D> <= count; i += lanes<D>) {
    least = hn::Min(least, hn::Load(d, &column[i]));
    most = hn::Max(most, hn::Load(d, &column[i]));
  }
  Extent extent{hn::GetLane(hn::MinOfLanes(d, least)), hn::GetLane(hn::MaxOfLanes(d, most))};
  for (; i < count; ++i) {
    extent = {std::min(extent.least, column[i]), std::max(extent.most, column[i])};
  }
  return extent;
}

/// Fits the grid around the water, with an empty margin, and notes each particle's bin.
/// Returns the number of bins.
template <class D>
int assign_bins(const Pool& pool, Grid& grid) {
  const D d;
  const hn::RebindToSigned<D> di;
  constexpr float rows_per_d = 1 / tuning::reach;
  constexpr float bins_per_d = Grid::bins_per_reach * rows_per_d;
  const Extent xs = extent_of<D>(pool.now.x, pool.count);
  const Extent ys = extent_of<D>(pool.now.y, pool.count);
  const float left = std::floor(xs.least * bins_per_d) - Grid::bins_per_reach;
  const float top = std::floor(ys.least * rows_per_d) - 1;
  grid.stride = static_cast<int>(xs.most * bins_per_d - left) + 1 + Grid::bins_per_reach;
  for (int i = 0; i < pool.count; i += lanes<D>) {
    const auto x = hn::Min(hn::Load(d, &pool.now.x[i]), hn::Set(d, xs.most));
    const auto y = hn::Min(hn::Load(d, &pool.now.y[i]), hn::Set(d, ys.most));
    const auto column = hn::ConvertTo(di, x * hn::Set(d, bins_per_d) - hn::Set(d, left));
    const auto row = hn::ConvertTo(di, y * hn::Set(d, rows_per_d) - hn::Set(d, top));
    hn::StoreU(hn::Mul(row, hn::Set(di, grid.stride)) + column, di, &grid.scratch[i]);
  }
  grid.corner = {left / bins_per_d, top / rows_per_d};
  grid.rows = static_cast<int>(ys.most * rows_per_d - top) + 2;
  return grid.rows * grid.stride + 1;
}

/// Turns counts into running totals. On a board most bins are empty, so those go a vector at a
/// time.
template <class D>
void sum_in_place(std::int32_t* counts, int size) {
  const hn::RebindToSigned<D> di;
  std::int32_t total = 0;
  int i = 0;
  for (; i + lanes<D> <= size; i += lanes<D>) {
    if (hn::AllTrue(di, hn::LoadU(di, counts + i) == hn::Zero(di))) {
      hn::StoreU(hn::Set(di, total), di, counts + i);
      continue;
    }
#pragma GCC unroll 8
    for (int lane = 0; lane < lanes<D>; ++lane) {
      counts[i + lane] = total += counts[i + lane];
    }
  }
  for (; i < size; ++i) {
    counts[i] = total += counts[i];
  }
}

/// A stable counting sort, by row and then by x.
template <class D, bool WithCeilings>
void sort_particles(Pool& pool, Grid& grid) {
  const int bins = assign_bins<D>(pool, grid);
  const int count = pool.count;
  std::int32_t* first = grid.first.data();
  std::fill_n(first, bins, 0);
  for (int i = 0; i < count; ++i) {
    ++first[grid.scratch[i]];
  }
  sum_in_place<D>(first, bins);
  const bool laned = pool.lanes.used();
  const bool has_brine = pool.has_brine;
  for (int i = count - 1; i >= 0; --i) {
    const int bin = grid.scratch[i];
    const int to = --first[bin];
    grid.bin[to] = bin;
    pool.next.x[to] = pool.now.x[i];
    pool.next.y[to] = pool.now.y[i];
    pool.next.vx[to] = pool.now.vx[i];
    pool.next.vy[to] = pool.now.vy[i];
    pool.next.density[to] = pool.now.density[i];
    if (laned) {
      pool.sorted_lanes[to] = pool.lanes[i];
    }
    if (has_brine) {
      pool.sorted_liquids[to] = pool.liquids[i];
    }
    if constexpr (WithCeilings) {
      pool.sorted_ceilings[to] = pool.ceilings[i];
    }
  }
  if constexpr (WithCeilings) {
    std::swap(pool.ceilings, pool.sorted_ceilings);
  }
  std::swap(pool.lanes, pool.sorted_lanes);
  std::swap(pool.liquids, pool.sorted_liquids);
  pool.flip();
}

/// Appends to `runs` those from `run` to `end` in which a particle of the block at `first` is
/// within reach of its partner. Returns how many runs are then kept.
template <class D>
HWY_INLINE int keep_in_reach(const Columns& now, int first, int run, int end, std::int32_t* runs,
                             std::size_t kept) {
  const D d;
  const float* x = now.x.data();
  const float* y = now.y.data();
  std::array<hn::Vec<D>, block_size / lanes<D>> own_x;
  std::array<hn::Vec<D>, block_size / lanes<D>> own_y;
  for (int lane = 0; lane < block_size; lane += lanes<D>) {
    own_x[lane / lanes<D>] = hn::Load(d, x + first + lane);
    own_y[lane / lanes<D>] = hn::Load(d, y + first + lane);
  }
  for (std::ptrdiff_t at = run; at < end; ++at) {
    bool any = false;
    for (int lane = 0; lane < block_size; lane += lanes<D>) {
      const auto dx = own_x[lane / lanes<D>] - hn::LoadU(d, x + at + lane);
      const auto dy = own_y[lane / lanes<D>] - hn::LoadU(d, y + at + lane);
      any |= !hn::AllFalse(d, dx * dx + dy * dy < hn::Set(d, tuning::reach_squared));
    }
    runs[kept] = static_cast<std::int32_t>(at);
    kept += any ? 1 : 0;
  }
  return static_cast<int>(kept);
}

/// Sorted neighbours lie at nearly the same index offsets for every particle of a block, so one
/// unaligned load fetches a neighbour for each lane. Runs with none in reach are left out.
template <class D>
void find_neighbours(World& world, int batch_index) {
  const Pool& pool = world.pool;
  const Grid& grid = world.grid;
  const Batch batch(pool, batch_index);
  std::int32_t* runs = world.neighbours.runs.data();
  int kept = batch_index * Neighbours::runs_per_batch;
  const int space = kept + Neighbours::runs_per_batch;
  for (int first = batch.begin; first < batch.end; first += block_size) {
    const int live = std::min(block_size, pool.count - first);
    const int kept_before = kept;
    int run = -block_size;
    for (int row = -1; row <= 1; ++row) {
      const std::int32_t* starts = grid.first.data() + std::ptrdiff_t{row} * grid.stride;
      int begin = pool.count;
      int end = 0;
      const auto widen = [&](int lane) {
        const int bin = grid.bin[first + lane];
        begin = std::min(begin, starts[bin - Grid::bins_per_reach] - lane);
        end = std::max(end, starts[bin + Grid::bins_per_reach + 1] - lane);
      };
      if (live == block_size) {
#pragma GCC unroll 8
        for (int lane = 0; lane < block_size; ++lane) {
          widen(lane);
        }
      } else {
        for (int lane = 0; lane < live; ++lane) {
          widen(lane);
        }
      }
      run = std::max(run, begin);
      end = std::min(end, run + space - kept);
      // A block is not its own neighbour.
      if (run <= first && first < end) {
        kept = keep_in_reach<D>(pool.now, first, run, first, runs, kept);
        run = first + 1;
      }
      kept = keep_in_reach<D>(pool.now, first, run, end, runs, kept);
      run = std::max(run, end);
    }
    if (kept % 2 != 0) {
      runs[kept++] = Neighbours::empty_run;
    }
    world.neighbours.of_block[first / block_size] = {kept_before, kept};
  }
  if constexpr (holds_two_blocks<Widest<D>>) {
    world.neighbours.even_out_pairs(batch.begin / block_size, batch.end / block_size);
  }
}

}  // namespace aqueduct::water::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
