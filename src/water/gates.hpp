#pragma once

#include "pool.hpp"
#include "walls.hpp"

namespace aqueduct::water {

/// A short spell in which the water round a newly shut wall spreads out without gaining speed.
class Lull {
 public:
  explicit Lull(const Walls& walls) : substeps_left_(walls.shapes().size()) {}

  void begin(std::size_t shape);
  /// Follows each substep.
  void calm(const Walls& walls, Pool& pool);

 private:
  std::vector<int> substeps_left_;  ///< For each of the walls' shapes.
  int longest_left_ = 0;
};

/// Moves the water out of the way of a group that is still open, crossing no other wall.
/// Particles with nowhere to go return to the pool, and are counted.
void make_way(int group, const Walls& walls, Pool& pool, Lull& lull, Tally& displaced);

}  // namespace aqueduct::water
