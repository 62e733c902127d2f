#include "gates.hpp"

#include <algorithm>
#include <optional>

#include "shape.hpp"
#include "tuning.hpp"

namespace aqueduct::water {
namespace {

constexpr float search_step = 0.125F;
constexpr int search_directions = 16;

const Walls::Shape* gate_at(int group, const Walls& walls, Vec2 point, Lane lane) {
  const auto gate = std::ranges::find_if(walls.shapes(), [&](const Walls::Shape& shape) {
    return shape.wall.group == group && stops(shape.wall, lane) &&
           shape.surroundings.contains(point) && within(shape.wall, point, tuning::gate_gap);
  });
  return gate == walls.shapes().end() ? nullptr : &*gate;
}

/// Holds the surroundings of every wall in the group.
Rect surroundings_of(int group, const Walls& walls) {
  std::optional<Rect> all;
  for (const Walls::Shape& shape : walls.shapes()) {
    if (shape.wall.group == group) {
      all = all ? box_around(*all, shape.surroundings) : shape.surroundings;
    }
  }
  return all.value_or(Rect{});
}

/// Tries ever wider rings, sliding along the walls that are already there.
std::optional<Vec2> way_out(int group, const Walls& walls, Vec2 from, Lane lane, float furthest) {
  float radius = search_step;
  while (radius < furthest) {
    for (int i = 0; i < search_directions; ++i) {
      const Vec2 to = walls.carry(from, direction(360.0 * i / search_directions) * radius, lane);
      if (gate_at(group, walls, to, lane) == nullptr) {
        return to;
      }
    }
    radius += std::max(search_step, radius / 8);
  }
  return std::nullopt;
}

}  // namespace

void Lull::begin(std::size_t shape) {
  substeps_left_[shape] = longest_left_ = tuning::lull_substeps;
}

void Lull::calm(const Walls& walls, Pool& pool) {
  if (longest_left_ == 0) {
    return;
  }
  --longest_left_;
  for (std::size_t shape = 0; shape < substeps_left_.size(); ++shape) {
    if (substeps_left_[shape] == 0) {
      continue;
    }
    --substeps_left_[shape];
    const Rect area = walls.shapes()[shape].box.grown(tuning::lull_reach);
    for (int i = 0; i < pool.count; ++i) {
      const float speed =
          area.contains(pool.position(i)) ? length({pool.now.vx[i], pool.now.vy[i]}) : 0;
      if (speed > tuning::lull_speed) {
        pool.now.vx[i] *= tuning::lull_speed / speed;
        pool.now.vy[i] *= tuning::lull_speed / speed;
      }
    }
  }
}

void make_way(int group, const Walls& walls, Pool& pool, Lull& lull, Tally& displaced) {
  const Rect area = surroundings_of(group, walls);
  for (int i = pool.count - 1; i >= 0; --i) {
    const Walls::Shape* gate = area.contains(pool.position(i))
                                   ? gate_at(group, walls, pool.position(i), pool.lane(i))
                                   : nullptr;
    if (gate == nullptr) {
      continue;
    }
    if (gate->wall.buries) {
      pool.remove(i, displaced);
      continue;
    }
    lull.begin(static_cast<std::size_t>(gate - walls.shapes().data()));
    const float furthest = length(gate->box.size()) + tuning::reach;
    if (const auto to = way_out(group, walls, pool.position(i), pool.lane(i), furthest)) {
      pool.now.x[i] = to->x;
      pool.now.y[i] = to->y;
      pool.regrouped = true;
    } else {
      pool.remove(i, displaced);
    }
  }
}

}  // namespace aqueduct::water
