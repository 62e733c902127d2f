#include <gtest/gtest.h>

#include <aqueduct/base/random.hpp>

#include "support.hpp"

namespace aqueduct::water {
namespace {

constexpr Rect yard{0, 0, 90, 70};

Wall any_wall(Random& random) {
  const Vec2 centre{random.between(-5, 95), random.between(-5, 75)};
  Wall wall{.group = random.below(4), .lane = static_cast<Lane>(random.below(5) % 3)};
  const int corners = 3 + random.below(4);
  for (int i = 0; i < corners; ++i) {
    wall.outline.push_back(centre + direction(360.0 * i / corners) * random.between(1, 12));
  }
  return wall;
}

/// Water all over the scene feels every tile that was baked.
std::uint64_t hash_of_a_downpour(Fluid& fluid) {
  for (float y = 0.5F; y < yard.h; y += 1.5F) {
    for (float x = 0.5F; x < yard.w; x += 1.5F) fluid.add({x, y}, {60, -40});
  }
  advance(fluid, 12);
  return fluid.hash();
}

void change_something(Scene& scene, Random& random) {
  const auto any_place = [&] {
    return scene.walls.begin() + random.below(static_cast<int>(scene.walls.size()));
  };
  switch (random.below(12)) {
    case 0: std::iter_swap(scene.walls.begin(), any_place()); break;
    case 1: scene.bounds = yard.grown(random.between(-20, 4)); break;
    case 2: scene.lanes.resize(scene.lanes.empty() ? 1 : 0, {{0, 0, 60, 70}, Lane::under}); break;
    default: scene.walls.erase(any_place()); scene.walls.insert(any_place(), any_wall(random));
  }
}

TEST(Baking, WallsChangedOneByOneGiveTheBitsOfWallsMadeAfresh) {
  for (int seed = 0; seed < sweep_size(20, 400); ++seed) {
    Random random(seed);
    Scene scene{.bounds = yard,
                .capacity = 3000,
                .walls = {{corners_of(yard.grown(-2)), true}},
                .lanes = {{{0, 0, 40, 70}, Lane::over}, {{30, 0, 40, 70}, Lane::under}}};
    for (int i = 0; i < 25; ++i) scene.walls.push_back(any_wall(random));
    Fluid changed(scene);
    for (int turn = 0; turn < 8; ++turn) {
      changed.set_open(1 + random.below(3), random.below(2) == 0);
      change_something(scene, random);
      changed.rebuild(scene);
    }
    std::erase_if(scene.walls, [&](const Wall& wall) { return changed.is_open(wall.group); });
    Fluid fresh(scene);
    ASSERT_EQ(hash_of_a_downpour(changed), hash_of_a_downpour(fresh)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace aqueduct::water
