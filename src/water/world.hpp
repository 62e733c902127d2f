#pragma once

#include <cstdint>
#include <vector>

#include "ceiling.hpp"
#include "crew.hpp"
#include "gates.hpp"
#include "pool.hpp"
#include "walls.hpp"

namespace aqueduct::water {

/// The grid that particles are sorted on: rows a reach high, cut into narrow bins.
struct Grid {
  static constexpr int bins_per_reach = 4;

  Grid(const Rect& bounds, int capacity);

  int stride = 0;                     ///< Bins in a row, margins included.
  std::vector<std::int32_t> bin;      ///< Of each particle, once sorted.
  std::vector<std::int32_t> scratch;  ///< Of each particle, before.
  std::vector<std::int32_t> first;    ///< The first particle in or after each bin.
};

/// For each block, the runs of block_size particles that hold its neighbours, lane for lane.
struct Neighbours {
  /// Water needs about 24 for a block. A batch that fills its share of the store drops the rest.
  static constexpr int runs_per_batch = 80 * batch_size / block_size;
  /// Out of everyone's reach. It makes a block's runs even in number, for a loop that takes two.
  static constexpr std::int32_t empty_run = -Column::margin;

  struct Span {
    std::int32_t size() const { return end - begin; }

    std::int32_t begin = 0;
    std::int32_t end = 0;
  };

  explicit Neighbours(int capacity);

  /// Adds empty runs until each even block of a batch has as many as the next, so that one vector
  /// can take both. A batch that has no room for them is left alone.
  void even_out_pairs(int first_block, int end_block);

  std::vector<std::int32_t> runs;  ///< The first particle of each run.
  std::vector<Span> of_block;      ///< Its part of `runs`.
  float travel = 0;                ///< Of the fastest particles, since the runs were found.
};

/// What one pass of a substep leaves for the next.
struct Forces {
  explicit Forces(int capacity);

  Column pressure;  ///< In units of tuning::spring.
  Column wall_x, wall_y, grip, clearance;
  /// For the first particle of each vector. If 0, the four wall columns were not written.
  std::vector<std::uint8_t> by_wall;
};

/// Everything that the passes read and write.
struct World {
  World(const Scene& scene, Walls baked);

  /// Called once a round, while the neighbours are good.
  void exchange_ceilings();

  Vec2 gravity;
  Ceiling ceiling;
  Walls walls;
  Pool pool;
  Grid grid;
  Neighbours neighbours;
  Forces forces;
  CeilingExchange exchange;
  Lull lull;
  Crew crew;
};

}  // namespace aqueduct::water
