#include "body.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "tuning.hpp"

namespace aqueduct::water {
namespace {

/// One with no mass could not be moved by a finite push.
constexpr float least_density = 0.05F;

/// For the small angles of a substep. The library's sine differs between platforms.
Vec2 turned(Vec2 axis, float angle) {
  return angle == 0 ? axis : normalized(axis + perpendicular(axis) * angle);
}

}  // namespace

float Patience::left(float height, float lift) {
  using namespace tuning;
  left_ = std::max(left_ - dt / patience_seconds, 0.0F);
  if (std::abs(height - height_) > rousing_move || std::abs(lift - lift_) > rousing_lift) {
    height_ = height;
    lift_ = lift;
    rouse();
  }
  return left_;
}

Body::Body(const Float& described)
    : FloatState{.centre = described.centre,
                 .axis = length(described.axis) > 0 ? normalized(described.axis) : Vec2{1, 0}},
      source(described),
      radius(std::max(described.radius, Float::least_radius)),
      half_length(std::max(described.length, 0.0F) / 2),
      area(radius * (std::numbers::pi_v<float> * radius + 4 * half_length)),
      mass(std::max(described.density, least_density) * area),
      // Exact for a disc and for a thin rod, and near enough between.
      inertia(mass * (radius * radius / 2 + half_length * (half_length + radius) / 3)) {
  carry(0, 0);
  stop_at_guide();
}

Rect Body::box() const {
  return Rect::around(centre, Vec2{std::abs(axis.x), std::abs(axis.y)} * (2 * half_length))
      .grown(radius);
}

void Body::carry(float lent_mass, float lent_inertia) {
  ease = Vec2{source.guide ? 0.0F : 1.0F, 1} / (mass + lent_mass);
  turning_ease = source.guide ? 0 : 1 / (inertia + lent_inertia);
}

float Body::ease_at(Vec2 arm, Vec2 normal) const {
  const float lever = cross(arm, normal);
  return ease.x * normal.x * normal.x + ease.y * normal.y * normal.y + turning_ease * lever * lever;
}

void Body::kick(Vec2 arm, Vec2 impulse) {
  velocity += {impulse.x * ease.x, impulse.y * ease.y};
  spin += cross(arm, impulse) * turning_ease;
}

void Body::shove(Vec2 arm, Vec2 impulse) {
  centre += {impulse.x * ease.x, impulse.y * ease.y};
  axis = turned(axis, cross(arm, impulse) * turning_ease);
}

void Body::drift() {
  if (const float speed = length(velocity); speed > max_speed) {
    velocity = velocity * (max_speed / speed);
  }
  const float most_spin = tuning::most_end_speed / (half_length + radius);
  spin = std::clamp(spin, -most_spin, most_spin);
  centre += velocity * tuning::dt;
  axis = turned(axis, spin * tuning::dt);
  stop_at_guide();
}

void Body::stop_at_guide() {
  if (!source.guide) {
    return;
  }
  const float y = std::max(source.guide->least_y, std::min(centre.y, source.guide->most_y));
  if (y != centre.y) {
    centre.y = y;
    velocity = {};
  }
}

}  // namespace aqueduct::water
