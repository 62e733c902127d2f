#include "wetting.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "tuning.hpp"
#include "world.hpp"

namespace aqueduct::water {
namespace {

/// A particle further from a float does not feel it.
constexpr float felt_gap = tuning::reach + tuning::float_blur;
constexpr int steps_per_d = 8;
constexpr int profile_steps = static_cast<int>(felt_gap * steps_per_d);
/// Particles in a unit of area, with room to spare. Any more by a float do not feel it.
constexpr float most_crowded = 2;
/// For particles that have sped up since the round began.
constexpr float search_margin = 0.5F;

struct Face {
  float density = 0;
  float push = 0;
};

/// What a flat face does to a particle at each gap from it.
constexpr auto face_profile = [] {
  std::array<Face, profile_steps + 2> profile{};
  constexpr float pitch = 1.0F / steps_per_d;
  constexpr float mass = tuning::wall_weight * pitch * pitch;
  constexpr int half_width = static_cast<int>(tuning::reach * steps_per_d);
  for (int step = profile_steps - 1; step >= 0; --step) {
    // A step nearer brings one more strip of solid into reach.
    profile[step] = profile[step + 1];
    const float depth = (static_cast<float>(step) + 0.5F) * pitch - tuning::float_blur;
    for (int i = -half_width; i < half_width; ++i) {
      const float aside = (static_cast<float>(i) + 0.5F) * pitch;
      const float q = std::max(tuning::reach_squared - depth * depth - aside * aside, 0.0F);
      profile[step].density += mass * q * q * q;
      profile[step].push += tuning::wall_push * mass * q * q * depth;
    }
  }
  return profile;
}();

Face face_at(float gap) {
  const float at = std::clamp(gap, 0.0F, felt_gap) * steps_per_d;
  const int step = static_cast<int>(at);
  const float share = at - static_cast<float>(step);
  const Face near = face_profile[step];
  const Face far = face_profile[step + 1];
  return {near.density + (far.density - near.density) * share,
          near.push + (far.push - near.push) * share};
}

float mass_of(const Pool& pool, int particle) {
  return pool.liquids[particle] == Liquid::brine ? brine_density : 1;
}

/// 1 for a particle that lies against the float.
float closeness(float density) {
  return std::min(density / tuning::wall_contact, 1.0F);
}

}  // namespace

Wetting::Wetting(std::span<const Body> bodies) : ends_(bodies.size()) {
  float area = 0;
  for (const Body& body : bodies) {
    const float breadth = 2 * (body.radius + felt_gap);
    area += body.fate == Fate::present ? breadth * (breadth + 2 * body.half_length) : 0;
  }
  touches_.reserve(static_cast<std::size_t>(area * most_crowded));
}

void Wetting::find_touches(std::span<const Body> bodies, World& world) {
  for (const Touch& old : touches_) {
    world.forces.float_density[old.particle] = 0;
  }
  touches_.clear();
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    if (bodies[i].fate == Fate::present && world.pool.count > 0) {
      const Rect area = bodies[i].box().grown(felt_gap + world.neighbours.travel + search_margin);
      world.grid.for_each_sorted_in(area, [&](int particle) { touch(bodies[i], particle, world); });
    }
    ends_[i] = touches_.size();
  }
}

inline void Wetting::touch(const Body& body, int particle, World& world) {
  const Vec2 place = world.pool.position(particle);
  const Vec2 offset = body.core().offset_to(place);
  const float reach = body.radius + felt_gap;
  if (dot(offset, offset) >= reach * reach || touches_.size() == touches_.capacity() ||
      pass_unfelt(body.lane, world.pool.lane(particle))) {
    return;
  }
  const float from_core = length(offset);
  const Vec2 normal = from_core > 0 ? offset / from_core : perpendicular(body.axis);
  const float gap = from_core - body.radius;
  const Face face =
      face_at(gap + tuning::float_skin + tuning::curved_skin / (body.radius + body.half_length));
  touches_.push_back(
      {particle, normal, place - normal * gap - body.centre, gap, face.density, face.push});
  world.forces.float_density[particle] += face.density;
}

void Wetting::push(std::span<Body> bodies, World& world) {
  std::size_t begin = 0;
  for (std::size_t i = 0; i < bodies.size(); begin = ends_[i++]) {
    const std::span touches = std::span(touches_).subspan(begin, ends_[i] - begin);
    Body& body = bodies[i];
    float lent_mass = 0;
    float lent_inertia = 0;
    for (const Touch& touch : touches) {
      const float lent = closeness(touch.density) * tuning::lent_mass;
      lent_mass += lent;
      lent_inertia += lent * dot(touch.arm, touch.arm);
    }
    body.carry(lent_mass, lent_inertia);
    const Vec2 slip = slip_past(touches, body, world);
    // Every particle meets the float at the same speed, whatever their order.
    Vec2 impulse;
    float twist = 0;
    for (const Touch& touch : touches) {
      const Vec2 given =
          impulse_on(touch, body, world) + slip * flank_share(touch, world.ceiling.up);
      const Vec2 change = given / mass_of(world.pool, touch.particle);
      world.pool.now.vx[touch.particle] += change.x;
      world.pool.now.vy[touch.particle] += change.y;
      impulse -= given;
      twist -= cross(touch.arm, given);
    }
    body.kick({}, impulse);
    body.spin += twist * body.turning_ease;
  }
}

float Wetting::flank_share(const Touch& touch, Vec2 up) {
  return closeness(touch.density) * std::abs(cross(touch.normal, up));
}

Vec2 Wetting::slip_past(std::span<const Touch> touches, Body& body, const World& world) {
  using namespace tuning;
  const Vec2 up = world.ceiling.up;
  float from_above = 0;
  float from_below = 0;
  Vec2 net;
  float flanks = 0;
  float flank_mass = 0;
  float flank_rise = 0;
  for (const Touch& touch : touches) {
    const float pressed = touch.push * world.forces.pressure[touch.particle] * spring;
    net += touch.normal * pressed;
    const float facing = dot(touch.normal, up);
    (facing > 0 ? from_above : from_below) += pressed * std::abs(facing);
    const float share = flank_share(touch, up);
    flanks += share;
    flank_mass += share * mass_of(world.pool, touch.particle);
    flank_rise += share * dot(world.pool.velocity(touch.particle), up);
  }
  // Pressed to a wall harder than by buoyancy, it is a plug, and must not work itself loose.
  const bool plugs =
      body.on_wall && length(net) > body.area * length(world.gravity) * (dt * plugging_push);
  if (flanks < 1 || plugs) {
    return {};
  }
  const float lift =
      std::clamp((flank_mass / flanks - body.source.density) / full_lift, -1.0F, 1.0F);
  const float rise = (dot(body.velocity, up) - flank_rise / flanks) / slip_speed;
  const float effort = std::clamp(lift - rise, std::min(lift, 0.0F), std::max(lift, 0.0F));
  return up * (-effort * body.patience.left(dot(body.centre, up), lift) *
               std::min(from_above * cover_weight, from_below) / flanks);
}

Vec2 Wetting::impulse_on(const Touch& touch, const Body& body, const World& world) {
  using namespace tuning;
  const Pool& pool = world.pool;
  const int i = touch.particle;
  const float mass = mass_of(pool, i);
  const Vec2 relative = pool.velocity(i) - body.velocity_at(touch.arm);
  const float leaving = dot(relative, touch.normal);
  // The same pressure, spring and damping as at a wall.
  const float sunk = std::max(touch.density - wall_contact, 0.0F);
  const float damping = std::min(sunk, wall_damping_onset) * (wall_damping / wall_damping_onset);
  const float pressed = touch.push * (world.forces.pressure[i] * spring + sunk * wall_spring -
                                      touch.push * leaving * damping);
  // In place of the swept test, a particle loses the speed that would take it inside.
  const float stopping = (-leaving - std::max(touch.gap - wall_gap, 0.0F) / dt) * mass;
  // A film on top of a log must run off, so friction fades with the load.
  const float load = std::min(world.forces.pressure[i] * (spring / settling_pressure), 1.0F);
  const Vec2 sliding = relative - touch.normal * leaving;
  const float along = dot(touch.arm, body.axis);
  const float on_back =
      std::abs(along) < body.half_length ? std::max(-dot(touch.normal, world.gravity), 0.0F) : 0;
  const Vec2 shed = body.axis * std::copysign(on_back * shedding * dt, along);
  return touch.normal * std::max(pressed, stopping) +
         (shed - sliding * (float_friction * load)) * (mass * closeness(touch.density));
}

}  // namespace aqueduct::water
