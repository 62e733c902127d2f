#pragma once

#include <span>
#include <vector>

#include "body.hpp"

namespace aqueduct::water {

struct World;

/// What floats and water do to each other. To a particle a float is a wall that moves, and every
/// push that it gives comes back on it. Buoyancy is the sum of those, and has no rule of its own.
class Wetting {
 public:
  explicit Wetting(std::span<const Body> bodies);

  /// Before the pressure pass: finds the particles by each float, and the density that it adds.
  void find_touches(std::span<const Body> bodies, World& world);
  /// After it: the particles' pressure pushes them and the float apart.
  void push(std::span<Body> bodies, World& world);

 private:
  struct Touch {
    int particle = 0;
    Vec2 normal;  ///< Out of the float.
    Vec2 arm;
    float gap = 0;
    float density = 0;
    float push = 0;  ///< For each unit of pressure.
  };

  void touch(const Body& body, int particle, World& world);
  static Vec2 impulse_on(const Touch& touch, const Body& body, const World& world);
  /// Water under load locks like grains, and would hold a sunk float down for ever. So the float
  /// works its way up or down by pushing the water on its flanks the other way. This is the impulse
  /// on a particle for each unit of its flank_share. It is nil unless water lies above and below.
  static Vec2 slip_past(std::span<const Touch> touches, Body& body, const World& world);
  static float flank_share(const Touch& touch, Vec2 up);

  std::vector<Touch> touches_;
  std::vector<std::size_t> ends_;  ///< Of each body's touches.
};

}  // namespace aqueduct::water
