#include "flotilla.hpp"

#include <algorithm>
#include <cmath>

#include "contacts.hpp"
#include "tuning.hpp"
#include "world.hpp"

namespace aqueduct::water {
namespace {

bool is_present(const Body& body) {
  return body.fate == Fate::present;
}

/// One whose numbers make no sense, or that is larger than the scene, never takes part.
std::vector<Body> bodies_in(const Scene& scene) {
  std::vector<Body> bodies(scene.floats.begin(), scene.floats.end());
  for (Body& body : bodies) {
    if (!std::isfinite(length(body.centre) + length(body.axis) + body.inertia) ||
        body.radius + body.half_length > length(scene.bounds.size())) {
      body.fate = Fate::displaced;
    }
  }
  return bodies;
}

void put_down(Body& body, const Walls& walls, const Pool& pool) {
  body.patience.rouse();
  body.lane = pool.lane_at(body.centre, body.lane);
  if (is_present(body) && !has_room(body, walls)) {
    body.fate = Fate::displaced;
  }
}

/// As a particle does, but only once it fits between the new lane's walls.
void change_lane(Body& body, const World& world) {
  const Lane old = body.lane;
  body.lane = world.pool.lane_at(body.centre, old);
  if (body.lane != old && !has_room(body, world.walls)) {
    body.lane = old;
  }
}

void feel_contacts(Body& body, const FloatState& before) {
  using namespace tuning;
  const bool jammed =
      body.on_wall && body.on_its_like && distance(body.centre, before.centre) < jam_speed * dt;
  body.give = std::clamp(body.give + (jammed ? give_rate : -recovery_rate) * dt, 0.0F, 1.0F);
  if (body.on_wall) {
    body.velocity = body.velocity * (1 - float_wall_drag * dt);
    body.spin *= 1 - float_wall_drag * dt;
  }
  body.on_its_like = false;
}

}  // namespace

Flotilla::Flotilla(const Scene& scene, const Walls& walls, const Pool& pool)
    : bodies_(bodies_in(scene)),
      states_(bodies_.size()),
      before_(bodies_.size()),
      drained_(scene.drains.size()),
      wetting_(bodies_) {
  for (Body& body : bodies_) {
    put_down(body, walls, pool);
  }
  publish();
}

bool Flotilla::covers(Vec2 point, float depth) const {
  return std::ranges::any_of(
      bodies_, [&](const Body& body) { return is_present(body) && body.gap_to(point) < -depth; });
}

void Flotilla::move(const World& world) {
  for (std::size_t i = 0; i < bodies_.size(); ++i) {
    Body& body = bodies_[i];
    before_[i] = body.state();
    if (held_) {
      body.velocity = {};
      body.spin = 0;
    } else if (is_present(body)) {
      body.kick({}, world.gravity * (body.mass * tuning::dt));
      body.drift();
    }
  }
  if (held_) {
    return;
  }
  for (std::size_t i = 0; i < bodies_.size(); ++i) {
    if (!is_present(bodies_[i])) {
      continue;
    }
    for (std::size_t other = i + 1; other < bodies_.size(); ++other) {
      if (is_present(bodies_[other])) {
        meet(bodies_[i], bodies_[other]);
      }
    }
    // No later pair has this one in it, so the walls have the last word.
    meet_walls(bodies_[i], before_[i], world.walls);
    change_lane(bodies_[i], world);
    feel_contacts(bodies_[i], before_[i]);
  }
}

void Flotilla::retire(std::span<const Drain> drains, const Rect& bounds) {
  for (Body& body : bodies_) {
    if (!is_present(body)) {
      continue;
    }
    const auto drain = std::ranges::find_if(
        drains, [&](const Drain& one) { return one.area.contains(body.centre); });
    if (drain != drains.end()) {
      body.fate = Fate::drained;
      body.drain = static_cast<std::size_t>(drain - drains.begin());
      ++drained_[body.drain];
    } else if (!bounds.contains(body.centre)) {
      body.fate = Fate::escaped;
    }
  }
  publish();
}

void Flotilla::rouse() {
  for (Body& body : bodies_) {
    body.patience.rouse();
  }
}

void Flotilla::make_way(int group, const Walls& walls) {
  for (Body& body : bodies_) {
    if (is_present(body) && !leave_gate(body, group, walls)) {
      body.fate = Fate::displaced;
    }
  }
  publish();
}

void Flotilla::inherit(const Flotilla& old, const Walls& walls, const Pool& pool) {
  for (std::size_t i = 0; i < std::min(bodies_.size(), old.bodies_.size()); ++i) {
    if (bodies_[i].source == old.bodies_[i].source) {
      bodies_[i] = old.bodies_[i];
      put_down(bodies_[i], walls, pool);
    }
  }
  publish();
}

void Flotilla::publish() {
  std::ranges::transform(bodies_, states_.begin(), &Body::state);
}

}  // namespace aqueduct::water
