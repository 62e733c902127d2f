#include "world.hpp"

#include <algorithm>

#include "tuning.hpp"

namespace aqueduct::water {
namespace {

std::size_t most_bins(const Rect& bounds) {
  // A row or a reach of margin on each side, and one more for the rounding at each end.
  const auto reaches = [](float size) {
    return static_cast<std::size_t>(size / tuning::reach) + 5;
  };
  return reaches(bounds.w) * Grid::bins_per_reach * reaches(bounds.h);
}

}  // namespace

Grid::Grid(const Rect& bounds, int capacity)
    : bin(capacity), scratch(capacity + block_size), first(most_bins(bounds)) {}

Neighbours::Neighbours(int capacity)
    : runs(static_cast<std::size_t>(batches_for(capacity)) * runs_per_batch),
      of_block(blocks_for(capacity)) {}

Forces::Forces(int capacity)
    : pressure(capacity),
      wall_x(capacity),
      wall_y(capacity),
      grip(capacity),
      clearance(capacity),
      by_wall(capacity + block_size) {}

Ceiling::Ceiling(const Scene& scene)
    : up(normalized(-scene.gravity)),
      gravity(length(scene.gravity)),
      height(scene.emitters.empty() || gravity == 0 ? out_of_reach : -out_of_reach) {
  for (const Emitter& emitter : scene.emitters) {
    admit(emitter);
  }
}

void Ceiling::admit(const Emitter& emitter) {
  const Vec2 to_end = perpendicular(normalized(emitter.velocity)) * (emitter.width / 2);
  admit(emitter.centre + to_end, emitter.velocity);
  admit(emitter.centre - to_end, emitter.velocity);
}

void Ceiling::admit(Vec2 position, Vec2 velocity) {
  const float rise = std::max(dot(velocity, up), 0.0F);
  const float climb = rise > 0 ? rise * rise / (2 * gravity) : 0;
  height = std::max(height, dot(position, up) + climb + tuning::headroom);
}

World::World(const Scene& scene)
    : gravity(scene.gravity),
      ceiling(scene),
      walls(scene),
      pool(std::max(scene.capacity, 0), scene.lanes),
      grid(scene.bounds.grown(max_speed * tuning::round_seconds + tuning::row_pitch),
           pool.capacity),
      neighbours(pool.capacity),
      forces(pool.capacity),
      lull(walls),
      crew(scene.second_core && batches_for(pool.capacity) >= Crew::least_batches) {}

}  // namespace aqueduct::water
