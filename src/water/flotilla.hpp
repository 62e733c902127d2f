#pragma once

#include <span>
#include <vector>

#include "body.hpp"
#include "pool.hpp"
#include "walls.hpp"
#include "wetting.hpp"

namespace aqueduct::water {

/// A scene's floats. They are few, so they are moved one by one, in the scene's order.
class Flotilla {
 public:
  Flotilla(const Scene& scene, const Walls& walls, const Pool& pool);

  bool empty() const { return bodies_.empty(); }
  /// As they were after the last of the constructor, `inherit`, `make_way` and `retire`.
  std::span<const FloatState> states() const { return states_; }
  int drained(std::size_t drain) const { return drained_[drain]; }
  /// Whether the point is more than that deep inside one.
  bool covers(Vec2 point, float depth = 0) const;

  /// The three parts of a substep. The first two go before and after the pressure pass.
  void find_touches(World& world) { wetting_.find_touches(bodies_, world); }
  void push_water(World& world) { wetting_.push(bodies_, world); }
  void move(const World& world);

  /// While ponds find their rest, floats stay where they were put.
  void set_held(bool held) { held_ = held; }
  /// Takes out those that are in a drain or out of bounds.
  void retire(std::span<const Drain> drains, const Rect& bounds);
  /// For a change of walls, which may have freed one that was held under water.
  void rouse();
  /// For a group that is about to shut.
  void make_way(int group, const Walls& walls);
  void inherit(const Flotilla& old, const Walls& walls, const Pool& pool);

 private:
  void publish();

  std::vector<Body> bodies_;
  std::vector<FloatState> states_;
  std::vector<FloatState> before_;  ///< The substep that is being made.
  std::vector<int> drained_;
  Wetting wetting_;
  bool held_ = false;
};

}  // namespace aqueduct::water
