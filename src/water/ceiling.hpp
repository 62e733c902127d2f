#pragma once

#include <vector>

#include "groups.hpp"
#include "pool.hpp"

namespace aqueduct::water {

/// How high water may go. A long column in a pipe has the momentum to surge far past its source,
/// which would make an emitter a ram pump, so each particle carries the level that it came from,
/// and is braked as it rises past that. Heights are along `up`.
struct Ceiling {
  static constexpr float out_of_reach = 1e30F;

  Ceiling(const Scene& scene, bool settles);

  /// Just above where a particle thrown like this would turn.
  float over(Vec2 position, Vec2 velocity) const;
  float over(const Emitter& emitter) const;
  void raise_to(float level);

  Vec2 up;
  float gravity;
  float seep;     ///< The upward speed that is not braked.
  bool in_force;  ///< False in a scene that has no gravity, or neither emitter nor pond.
  /// Of all the water so far. It holds what was put in by hand, which has no ceiling of its own.
  float highest;
};

/// Lets water from a high source through water from a low one that stands in its way, which would
/// otherwise be a plug. One drop is like another, so within a body of touching water the highest
/// particles take the highest ceilings. No more water passes a level than came from above it.
class CeilingExchange {
 public:
  explicit CeilingExchange(int capacity);

  /// Called once a round, and true now and then while a ceiling may be holding up higher water.
  bool is_due(const Pool& pool, const Ceiling& ceiling);

  /// Starts with each particle as a body of its own.
  void begin(const Pool& pool);
  /// Makes one body of two particles' bodies, if the particles touch.
  void join_if_touching(const Pool& pool, int one, int other);
  void finish(Pool& pool, const Ceiling& ceiling);

 private:
  struct Entry {
    auto operator<=>(const Entry&) const = default;

    int body = 0;
    float height = 0;
    int particle = 0;
  };

  int rounds_waited_ = 0;
  Groups bodies_;
  std::vector<bool> is_mixed_;  ///< Of each body: whether its ceilings differ.
  std::vector<Entry> places_;
  std::vector<Entry> ceilings_;
};

}  // namespace aqueduct::water
