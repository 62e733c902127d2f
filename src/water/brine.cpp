#include "brine.hpp"

#include <algorithm>
#include <utility>

#include "tuning.hpp"
#include "world.hpp"

namespace aqueduct::water {
namespace {

/// Of two particles within reach.
bool may_trade(const World& world, int brine, int fresh) {
  const Pool& pool = world.pool;
  return pool.liquids[fresh] == Liquid::fresh && !pass_unfelt(pool.lane(brine), pool.lane(fresh)) &&
         !world.walls.lie_between(pool.position(brine), pool.lane(brine), pool.position(fresh),
                                  pool.lane(fresh));
}

bool is_shorter(Vec2 vector, float than) {
  return dot(vector, vector) < than * than;
}

}  // namespace

Sinking::Sinking(int capacity) : faces_(capacity), on_face_(capacity) {
  entries_.reserve(capacity);
}

bool Sinking::is_due() {
  rounds_waited_ = (rounds_waited_ + 1) % tuning::sinking_rounds;
  return rounds_waited_ == 0;
}

void Sinking::trade_places(World& world) {
  Pool& pool = world.pool;
  for (int i = 0; i < pool.count; ++i) {
    if (const int below = world.grid.scratch[i]; below >= 0 && may_trade(world, i, below)) {
      std::swap(pool.liquids[i], pool.liquids[below]);
    }
  }
  if (!on_face_.empty()) {
    find_faces(world);
    level_faces(world);
  }
}

void Sinking::find_faces(const World& world) {
  const Pool& pool = world.pool;
  faces_.reset(pool.count);
  entries_.clear();
  const auto enter = [&](int particle) {
    if (!on_face_[particle]) {
      on_face_[particle] = true;
      entries_.push_back({0, dot(pool.position(particle), world.ceiling.up), particle});
    }
  };
  for (int i = 0; i < pool.count; ++i) {
    if (world.grid.scratch[i] != beside_fresh ||
        !is_shorter(pool.velocity(i), tuning::settling_speed)) {
      continue;
    }
    world.neighbours.for_each_listed(i, pool.count, [&](int other) {
      if (is_shorter(pool.position(i) - pool.position(other), tuning::reach) &&
          is_shorter(pool.velocity(other), tuning::settling_speed) && may_trade(world, i, other)) {
        faces_.join(i, other);
        enter(i);
        enter(other);
      }
    });
  }
  for (Entry& entry : entries_) {
    entry.face = faces_.of(entry.particle);
    on_face_[entry.particle] = false;
  }
  std::sort(entries_.begin(), entries_.end());
}

void Sinking::level_faces(World& world) {
  Pool& pool = world.pool;
  for (auto begin = entries_.begin(); begin != entries_.end();) {
    const auto end = std::find_if(begin, entries_.end(),
                                  [&](const Entry& entry) { return entry.face != begin->face; });
    auto low = begin;
    auto high = end - 1;
    auto trades = 1 + (end - begin) / tuning::levelled_one_in;
    while (trades > 0 && high->height - low->height > tuning::level_within) {
      if (pool.liquids[low->particle] == Liquid::brine) {
        ++low;
      } else if (pool.liquids[high->particle] == Liquid::fresh) {
        --high;
      } else {
        std::swap(pool.liquids[low->particle], pool.liquids[high->particle]);
        --trades;
      }
    }
    begin = end;
  }
}

}  // namespace aqueduct::water
