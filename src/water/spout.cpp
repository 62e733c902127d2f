#include "spout.hpp"

#include <algorithm>
#include <cmath>

#include <aqueduct/base/random.hpp>

#include "tuning.hpp"

namespace aqueduct::water {
namespace {

/// Rows in perfect file would balance on one another instead of spreading.
constexpr float scatter = 0.02F;
/// An emitter with no speed of its own still drips, as fast as this would carry its rows away.
constexpr float least_pace = 10;

}  // namespace

Spout::Spout(const Emitter& emitter, const Rect& bounds, const Walls& walls)
    : emitter_(emitter),
      velocity_(normalized(emitter.velocity) * std::min(length(emitter.velocity), max_speed)),
      supply_(std::max(emitter.supply, 0)),
      travelled_(tuning::row_pitch) {
  place(emitter.centre, bounds, walls);
}

void Spout::place(Vec2 centre, const Rect& bounds, const Walls& walls) {
  emitter_.centre = centre;
  const Vec2 across = velocity_ == Vec2{} ? Vec2{1, 0} : perpendicular(normalized(velocity_));
  const float count = std::max(std::round(emitter_.width), 1.0F);
  nozzles_.clear();
  nozzles_.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < static_cast<int>(count); ++i) {
    const Vec2 at = centre + across * (static_cast<float>(i) - (count - 1) / 2);
    if (bounds.contains(at) && walls.is_clear(at, Lane::none)) {
      nozzles_.push_back({at});
    }
  }
  surroundings_ =
      Rect::around(centre, Vec2{std::abs(across.x), std::abs(across.y)} * count)
          .grown(2 * tuning::row_pitch + length(velocity_) * tuning::round_seconds + tuning::room);
}

void Spout::pour(World& world) {
  while (travelled_ >= tuning::row_pitch) {
    travelled_ -= tuning::row_pitch;
    if (supply_ > 0) {
      lay_row(world);
    }
  }
  travelled_ += std::max(length(velocity_), least_pace) * tuning::round_seconds;
}

void Spout::lay_row(World& world) {
  Pool& pool = world.pool;
  const Walls& walls = world.walls;
  const float ceiling = world.ceiling.over(emitter_);
  Random random(static_cast<std::uint64_t>(supply_));
  for (Nozzle& nozzle : nozzles_) {
    const Vec2 nudge{random.between(-scatter, scatter), random.between(-scatter, scatter)};
    nozzle.target = walls.carry(nozzle.place, normalized(velocity_) * travelled_ + nudge,
                                pool.lane_at(nozzle.place));
    // A lane's own walls were not known to place().
    const Lane lane = pool.lane_at(nozzle.target);
    nozzle.blocked = (lane != Lane::none && !walls.is_clear(nozzle.target, lane)) ||
                     world.floats.covers(nozzle.target);
  }
  find_blocked(pool);
  for (const Nozzle& nozzle : nozzles_) {
    if (!nozzle.blocked && supply_ > 0 && !pool.full()) {
      pool.add(nozzle.target, velocity_, ceiling, emitter_.liquid);
      --supply_;
    }
  }
}

void Spout::find_blocked(const Pool& pool) {
  for (int i = 0; i < pool.count; ++i) {
    if (!surroundings_.contains(pool.position(i))) {
      continue;
    }
    for (Nozzle& nozzle : nozzles_) {
      const Vec2 apart = pool.position(i) - nozzle.target;
      nozzle.blocked |= dot(apart, apart) < tuning::room * tuning::room;
    }
  }
}

}  // namespace aqueduct::water
