#pragma once

#include <aqueduct/water/fluid.hpp>

#include "edge.hpp"

namespace aqueduct::water {

/// How hard a sunk float still tries to rise or sink.
class Patience {
 public:
  /// Called once a substep. From 1 down to 0.
  float left(float height, float lift);
  void rouse() { left_ = 1; }

 private:
  float left_ = 1;
  float height_ = 0;  ///< When it last got anywhere.
  float lift_ = 0;
};

/// A float as a rigid body: all that lies within `radius` of a segment, its core. One particle of
/// fresh water has a mass of 1. An arm reaches from the centre to where something acts.
struct Body : FloatState {
  explicit Body(const Float& described);

  const FloatState& state() const { return *this; }
  Edge core() const { return {centre - axis * half_length, axis, 2 * half_length}; }
  Rect box() const;
  /// From its surface; negative inside.
  float gap_to(Vec2 point) const { return length(core().offset_to(point)) - radius; }
  Vec2 velocity_at(Vec2 arm) const { return velocity + perpendicular(arm) * spin; }

  /// Sets how hard it is to move in this substep: its own inertia, and what the water lends it.
  void carry(float lent_mass, float lent_inertia);
  /// The speed along `normal` that a unit of impulse that way gives to the end of the arm.
  float ease_at(Vec2 arm, Vec2 normal) const;
  void kick(Vec2 arm, Vec2 impulse);
  /// As `kick`, but changes its place and not its speed.
  void shove(Vec2 arm, Vec2 impulse);
  /// Moves as its speed would in a substep, within the caps and between a guide's stops.
  void drift();
  void stop_at_guide();

  Float source;  ///< As the scene gave it.
  float radius;
  float half_length;
  float area;
  float mass;
  float inertia;
  Vec2 ease{};  ///< One over its mass, along x and along y.
  float turning_ease = 0;
  Lane lane = Lane::none;
  float give = 0;  ///< The share by which a disc like it may overlap it.
  Patience patience;
  bool on_wall = false;  ///< In its last move.
  bool on_its_like = false;
};

}  // namespace aqueduct::water
