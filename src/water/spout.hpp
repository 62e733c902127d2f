#pragma once

#include <algorithm>
#include <vector>

#include "world.hpp"

namespace aqueduct::water {

/// An emitter at work: it lays rows of particles, as often as its speed carries them away.
class Spout {
 public:
  Spout(const Emitter& emitter, const Rect& bounds, const Walls& walls);

  /// Finds the open places along its line. Needed again whenever the walls change.
  void place(Vec2 centre, const Rect& bounds, const Walls& walls);

  /// Makes one round's particles.
  void pour(World& world);

  const Emitter& emitter() const { return emitter_; }
  int supply() const { return supply_; }
  void set_supply(int supply) { supply_ = std::max(supply, 0); }

 private:
  struct Nozzle {
    Vec2 place;
    Vec2 target;  ///< Where its next particle would be by the end of the round.
    bool blocked = false;
  };

  void lay_row(World& world);
  void find_blocked(const Pool& pool);

  Emitter emitter_;
  Vec2 velocity_;
  int supply_;
  float travelled_ = 0;  ///< By the last row, since it was due.
  Rect surroundings_;    ///< No particle outside can block a nozzle.
  std::vector<Nozzle> nozzles_;
};

}  // namespace aqueduct::water
