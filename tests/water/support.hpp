#pragma once

#include <algorithm>
#include <vector>

#include <aqueduct/water/fluid.hpp>

#include "support/long_tests.hpp"

namespace aqueduct::water {

inline std::vector<Vec2> corners_of(const Rect& rect) {
  return {rect.at(0, 0), rect.at(1, 0), rect.at(1, 1), rect.at(0, 1)};
}

inline std::vector<Vec2> positions_in(const Fluid& fluid) {
  const Particles particles = fluid.particles();
  std::vector<Vec2> positions(particles.size());
  for (std::size_t i = 0; i < particles.size(); ++i) {
    positions[i] = {particles.x[i], particles.y[i]};
  }
  return positions;
}

inline float top_speed_in(const Fluid& fluid) {
  const Particles particles = fluid.particles();
  float most = 0;
  for (std::size_t i = 0; i < particles.size(); ++i) {
    most = std::max(most, length({particles.vx[i], particles.vy[i]}));
  }
  return most;
}

inline void advance(Fluid& fluid, int steps) {
  for (int step = 0; step < steps; ++step) {
    fluid.step();
  }
}

inline constexpr Rect heap_box{0, 0, 30, 30};

/// So crowded that there is no room to list every neighbour.
inline Fluid heap_in_a_box(Simd simd = Simd::best) {
  Fluid fluid({.bounds = heap_box.grown(5),
               .capacity = 2000,
               .walls = {{corners_of(heap_box), true}},
               .simd = simd});
  for (int i = 0; i < 2000; ++i) {
    fluid.add({15 + static_cast<float>(i % 7) * 0.01F, 15}, {});
  }
  return fluid;
}

/// A jet that breaks on a wedge, part into a drain and part out of bounds: a little of everything.
inline Scene fountain(Simd simd = Simd::best) {
  return {.bounds = {-30, -10, 70, 70},
          .capacity = 300,
          .walls = {{{{0, 20}, {14, 32}, {-11, 30}}}, {corners_of({5, 50, 30, 1.5F})}},
          .emitters = {{.centre = {0, 0}, .velocity = {0, 55}, .width = 6, .supply = 700}},
          .drains = {{{-30, 50, 25, 10}}},
          .simd = simd};
}

}  // namespace aqueduct::water
