#include "ponds.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "tuning.hpp"

namespace aqueduct::water {
namespace {

/// Of a hexagonal lattice with one particle to the unit of area.
constexpr float lattice_pitch = 1.0746F;
/// A place is taken however near a wall it is, or a narrow pond would start low.
constexpr float least_gap = 0.01F;
/// How far a pond that was laid a little too full may swell upwards.
constexpr float freeboard = 1.5F;

/// Empty if they do not meet.
Rect overlap_of(const Rect& area, const Rect& bounds) {
  const Vec2 least = bounds.nearest_to(area.corner());
  const Vec2 most = bounds.nearest_to(area.at(1, 1));
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

/// Groups the ponds that touch, keeping their order.
std::vector<std::vector<Pond>> bodies_of(std::span<const Pond> ponds, const Rect& bounds) {
  std::vector<Pond> kept;
  std::vector<std::size_t> body_of;
  for (const Pond& pond : ponds) {
    const Rect area = overlap_of(pond.area, bounds);
    if (!std::isfinite(length(pond.area.at(1, 1))) || area.w <= 0 || area.h <= 0) {
      continue;
    }
    for (std::size_t i = 0; i < kept.size(); ++i) {
      if (kept[i].area.overlaps(area.grown(least_gap))) {
        std::ranges::replace(body_of, std::size_t{body_of[i]}, kept.size());
      }
    }
    body_of.push_back(kept.size());
    kept.push_back({area, pond.liquid});
  }
  std::vector<std::vector<Pond>> bodies(kept.size());
  for (std::size_t i = 0; i < kept.size(); ++i) {
    bodies[body_of[i]].push_back(kept[i]);
  }
  std::erase_if(bodies, [](const std::vector<Pond>& body) { return body.empty(); });
  return bodies;
}

struct Range {
  float least = std::numeric_limits<float>::max();
  float most = std::numeric_limits<float>::lowest();
};

Range range_along(Vec2 axis, std::span<const Pond> ponds) {
  Range range;
  for (const Pond& pond : ponds) {
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{0, 1}, Vec2{1, 0}, Vec2{1, 1}}) {
      const float at = dot(pond.area.at(corner.x, corner.y), axis);
      range = {std::min(range.least, at), std::max(range.most, at)};
    }
  }
  return range;
}

/// How far each row of the lattice lies under the surface.
std::vector<float> row_depths(std::span<const Pond> body, Vec2 up, float gravity) {
  const Range heights = range_along(up, body);
  std::vector<float> depths;
  float head = 0;
  for (float depth = 0.5F / lattice_pitch; depth < heights.most - heights.least;) {
    depths.push_back(depth);
    const bool briny = std::ranges::any_of(body, [&](const Pond& pond) {
      return pond.liquid == Liquid::brine &&
             heights.most - depth < range_along(up, {&pond, 1}).most;
    });
    head += gravity * (briny ? brine_density : 1) / lattice_pitch;
    const float squeeze = std::min(head * tuning::squeeze_per_head, tuning::most_squeeze);
    depth += (1 - squeeze) / lattice_pitch;
  }
  return depths;
}

void lay_particle(Vec2 place, Liquid liquid, float ceiling, World& world) {
  const Lane lane = world.pool.lane_at(place);
  if (world.pool.full() || world.floats.covers(place) ||
      !world.walls.is_clear(place, lane, least_gap)) {
    return;
  }
  const Vec2 clear_place = world.walls.carry(place, {}, lane);
  if (world.walls.is_clear(clear_place, lane, tuning::wall_gap / 2)) {
    world.pool.add(clear_place, {}, ceiling, liquid);
  }
}

/// From the bottom up, so that a pool that runs out leaves a low pond and not a hollow one.
void lay_body(std::span<const Pond> body, World& world) {
  const Vec2 up = world.ceiling.gravity > 0 ? world.ceiling.up : Vec2{0, -1};
  const Vec2 along = perpendicular(up);
  const float surface = range_along(up, body).most;
  const Range breadth = range_along(along, body);
  const std::vector<float> depths = row_depths(body, up, world.ceiling.gravity);
  const int columns = static_cast<int>((breadth.most - breadth.least) / lattice_pitch) + 1;
  const float ceiling = surface + tuning::headroom;
  world.ceiling.raise_to(ceiling);
  for (std::size_t row = depths.size(); row-- > 0;) {
    for (int column = 0; column < columns; ++column) {
      const float steps = static_cast<float>(column) + (row % 2 == 0 ? 0.25F : 0.75F);
      const Vec2 place =
          along * (breadth.least + steps * lattice_pitch) + up * (surface - depths[row]);
      const auto pond =
          std::ranges::find_if(body, [&](const Pond& one) { return one.area.contains(place); });
      if (pond != body.end()) {
        lay_particle(place, pond->liquid, ceiling, world);
      }
    }
  }
}

/// The shortest move that would put the point in a pond.
Vec2 way_back(std::span<const Pond> ponds, const Rect& bounds, Vec2 point) {
  Vec2 shortest{std::numeric_limits<float>::max(), 0};
  for (const Pond& pond : ponds) {
    const Vec2 move = overlap_of(pond.area, bounds).grown(-least_gap).nearest_to(point) - point;
    shortest = dot(move, move) < dot(shortest, shortest) ? move : shortest;
  }
  return shortest;
}

}  // namespace

void lay_ponds(std::span<const Pond> ponds, const Rect& bounds, World& world) {
  for (const std::vector<Pond>& body : bodies_of(ponds, bounds)) {
    lay_body(body, world);
  }
}

void hold_ponds(std::span<const Pond> ponds, const Rect& bounds, int round, World& world) {
  Pool& pool = world.pool;
  const Vec2 down = normalized(world.gravity);
  const float share =
      round < tuning::pond_stiff_rounds ? tuning::pond_stiff_share : tuning::pond_share;
  for (int i = 0; i < pool.count; ++i) {
    const Vec2 place = pool.position(i);
    const bool strayed =
        !bounds.contains(place) || std::ranges::none_of(ponds, [&](const Pond& pond) {
          return pond.area.contains(place) || pond.area.contains(place + down * freeboard);
        });
    pool.now.vx[i] *= strayed ? 0 : share;
    pool.now.vy[i] *= strayed ? 0 : share;
    if (strayed) {
      const Vec2 back = world.walls.carry(place, way_back(ponds, bounds, place), pool.lane(i));
      pool.now.x[i] = back.x;
      pool.now.y[i] = back.y;
      pool.regrouped = true;
    }
  }
  pool.change_lanes();
}

}  // namespace aqueduct::water
