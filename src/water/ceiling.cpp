#include "ceiling.hpp"

#include <algorithm>

#include "tuning.hpp"

namespace aqueduct::water {

Ceiling::Ceiling(const Scene& scene, bool settles)
    : up(normalized(-scene.gravity)),
      gravity(length(scene.gravity)),
      seep(settles ? tuning::seep : 0),
      in_force((!scene.emitters.empty() || !scene.ponds.empty()) && gravity > 0),
      highest(in_force ? -out_of_reach : out_of_reach) {
  for (const Emitter& emitter : scene.emitters) {
    raise_to(over(emitter));
  }
}

float Ceiling::over(Vec2 position, Vec2 velocity) const {
  const float rise = std::max(dot(velocity, up), 0.0F);
  const float climb = rise > 0 ? rise * rise / (2 * gravity) : 0;
  return dot(position, up) + climb + tuning::headroom;
}

float Ceiling::over(const Emitter& emitter) const {
  const Vec2 to_end = perpendicular(normalized(emitter.velocity)) * (emitter.width / 2);
  return std::max(over(emitter.centre + to_end, emitter.velocity),
                  over(emitter.centre - to_end, emitter.velocity));
}

void Ceiling::raise_to(float level) {
  highest = std::max(highest, level);
}

CeilingExchange::CeilingExchange(int capacity) : bodies_(capacity), is_mixed_(capacity) {
  places_.reserve(capacity);
  ceilings_.reserve(capacity);
}

bool CeilingExchange::is_due(const Pool& pool, const Ceiling& ceiling) {
  if (!pool.ceilings_differ ||
      ++rounds_waited_ < tuning::exchange_rounds + pool.count / tuning::exchanged_in_a_round) {
    return false;
  }
  rounds_waited_ = 0;
  float highest = -Ceiling::out_of_reach;
  float lowest_passed = Ceiling::out_of_reach;
  for (int i = 0; i < pool.count; ++i) {
    highest = std::max(highest, pool.ceilings[i]);
    if (dot(pool.position(i), ceiling.up) > pool.ceilings[i]) {
      lowest_passed = std::min(lowest_passed, pool.ceilings[i]);
    }
  }
  return lowest_passed < highest;
}

void CeilingExchange::begin(const Pool& pool) {
  bodies_.reset(pool.count);
  std::fill_n(is_mixed_.begin(), pool.count, false);
}

void CeilingExchange::join_if_touching(const Pool& pool, int one, int other) {
  const Vec2 apart = pool.position(one) - pool.position(other);
  if (dot(apart, apart) >= tuning::touch * tuning::touch) {
    return;
  }
  if (pass_unfelt(pool.lane(one), pool.lane(other))) {
    return;
  }
  bodies_.join(one, other);
}

void CeilingExchange::finish(Pool& pool, const Ceiling& ceiling) {
  for (int i = 0; i < pool.count; ++i) {
    if (const int body = bodies_.of(i); pool.ceilings[i] != pool.ceilings[body]) {
      is_mixed_[body] = true;
    }
  }
  places_.clear();
  ceilings_.clear();
  for (int i = 0; i < pool.count; ++i) {
    if (const int body = bodies_.of(i); is_mixed_[body]) {
      places_.push_back({body, dot(pool.position(i), ceiling.up), i});
      ceilings_.push_back({body, pool.ceilings[i]});
    }
  }
  std::sort(places_.begin(), places_.end());
  std::sort(ceilings_.begin(), ceilings_.end());
  for (std::size_t i = 0; i < places_.size(); ++i) {
    pool.ceilings[places_[i].particle] = ceilings_[i].height;
  }
}

}  // namespace aqueduct::water
