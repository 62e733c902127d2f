#include "quality.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>

namespace aqueduct::bench {
namespace {

struct FrontPoint {
  double time;      ///< t sqrt(2g / a), for a column a wide and 2a high.
  double distance;  ///< From the back wall, in a.
};

/// Martin and Moyce 1952, Phil. Trans. R. Soc. A 244, 312-324, figure 3, a = 2.25 in, as read off
/// the plot by the PySPH project.
constexpr std::array<FrontPoint, 6> published_front{{{0.832, 1.217},
                                                     {1.219, 1.474},
                                                     {1.997, 2.292},
                                                     {2.547, 2.995},
                                                     {3.345, 4.134},
                                                     {4.034, 4.944}}};
/// The customary allowance for the time that the experiment's gate took to lift.
constexpr double gate_delay = 0.175;

/// The front is the fifth particle along the floor, so that spray does not count.
constexpr float floor_layer = 5;
constexpr int front_rank = 5;

/// Counting from 1; 0 if there are too few values.
double nth_largest(std::vector<float> values, int n) {
  std::ranges::sort(values, std::greater{});
  return std::ssize(values) < n ? 0 : values[n - 1];
}

double dam_front(const water::Particles& particles) {
  std::vector<float> along_floor;
  for (std::size_t i = 0; i < particles.size(); ++i) {
    if (particles.y[i] < floor_layer) {
      along_floor.push_back(particles.x[i]);
    }
  }
  return (0.5 + nth_largest(along_floor, front_rank)) / dam_width;
}

}  // namespace

TankQuality tank_quality(const water::Particles& particles) {
  std::vector<float> heights(particles.y.begin(), particles.y.end());
  std::ranges::sort(heights);
  const auto mean = [&](int first_tenth, int end_tenth) {
    const auto first = heights.begin() + std::ssize(heights) * first_tenth / 10;
    const auto end = heights.begin() + std::ssize(heights) * end_tenth / 10;
    return std::accumulate(first, end, 0.0) / static_cast<double>(end - first);
  };
  double squared_speeds = 0;
  for (std::size_t i = 0; i < particles.size(); ++i) {
    squared_speeds += particles.vx[i] * particles.vx[i] + particles.vy[i] * particles.vy[i];
  }
  return {.loss = 1 - mean(0, 10) / (tank_depth / 2.0),
          .squash = 1 - (mean(2, 4) - mean(0, 2)) / (mean(8, 10) - mean(6, 8)),
          .jitter = std::sqrt(squared_speeds / static_cast<double>(particles.size()))};
}

double leg_difference(const water::Particles& particles, int bore) {
  std::vector<float> left;
  std::vector<float> right;
  for (std::size_t i = 0; i < particles.size(); ++i) {
    (particles.x[i] < u_tube_radius ? left : right).push_back(particles.y[i]);
  }
  return std::abs(nth_largest(left, bore) - nth_largest(right, bore));
}

TeeSplit tee_split(const water::Particles& particles) {
  TeeSplit split;
  for (std::size_t i = 0; i < particles.size(); ++i) {
    if (particles.y[i] < tee_floor_y) {
      ++(particles.x[i] < tee_stem_x ? split.left : split.right);
    }
  }
  return split;
}

double surface_level(std::vector<float> heights, double width) {
  // The top layer alone is ragged, so this is found from the mean of several.
  const auto count = std::min(std::ssize(heights), static_cast<std::ptrdiff_t>(4 * width));
  std::ranges::sort(heights, std::greater{});
  const auto size = static_cast<double>(count);
  return std::accumulate(heights.begin(), heights.begin() + count, 0.0) / size + size / width / 2;
}

double share_unsettled(const water::Particles& particles, Vec2 up) {
  std::vector<float> heights;
  heights.reserve(particles.size());
  for (std::size_t i = 0; i < particles.size(); ++i) {
    heights.push_back(dot({particles.x[i], particles.y[i]}, up));
  }
  const auto fresh = std::ranges::count(particles.liquids, water::Liquid::fresh);
  const double face = nth_largest(heights, std::max(static_cast<int>(fresh), 1));
  double astray = 0;
  for (std::size_t i = 0; i < particles.size(); ++i) {
    const double side = particles.liquid(i) == water::Liquid::brine ? 1 : -1;
    astray += (heights[i] - face) * side > 2 ? 1 : 0;
  }
  return astray / static_cast<double>(particles.size());
}

double mean_draught(const water::Particles& particles, std::span<const Vec2> centres) {
  const auto is_open_water = [&](float x) {
    return std::ranges::none_of(centres,
                                [&](Vec2 at) { return std::abs(at.x - x) < disc_radius + 2; });
  };
  std::vector<float> heights;
  for (std::size_t i = 0; i < particles.size(); ++i) {
    if (is_open_water(std::floor(particles.x[i]) + 0.5F)) {
      heights.push_back(particles.y[i]);
    }
  }
  double width = 0;
  for (int column = 0; column < wide_tank; ++column) {
    width += is_open_water(static_cast<float>(column) + 0.5F) ? 1 : 0;
  }
  const double level = surface_level(heights, width);
  double draughts = 0;
  for (const Vec2 centre : centres) {
    draughts += level - centre.y + disc_radius;
  }
  // Half as dense as water, a disc floats with its centre at the surface.
  return draughts / static_cast<double>(centres.size()) / disc_radius;
}

double dam_front_error() {
  const double time_per_frame =
      std::sqrt(2 * gravity / double{dam_width}) / water::steps_per_second;
  WaterRun run(dam());
  double time = gate_delay;
  double before = 1;
  double after = 1;
  double squared_errors = 0;
  for (const FrontPoint& published : published_front) {
    for (; time < published.time; time += time_per_frame) {
      run.advance(1);
      before = after;
      after = dam_front(run.fluid().particles());
    }
    const double front = std::lerp(after, before, (time - published.time) / time_per_frame);
    squared_errors += std::pow(front / published.distance - 1, 2);
  }
  return std::sqrt(squared_errors / published_front.size());
}

int leaks(const WaterScene& scene, const water::Fluid& fluid) {
  const water::Particles particles = fluid.particles();
  int count = fluid.escaped();
  for (std::size_t i = 0; i < particles.size(); ++i) {
    count += encloses(scene.outline, {particles.x[i], particles.y[i]}) ? 0 : 1;
  }
  return count;
}

bool encloses(std::span<const Vec2> outline, Vec2 point) {
  int winding = 0;
  Vec2 from = outline.back();
  for (const Vec2 to : outline) {
    const float side = cross(to - from, point - from);
    winding += static_cast<int>(from.y <= point.y && to.y > point.y && side > 0) -
               static_cast<int>(from.y > point.y && to.y <= point.y && side < 0);
    from = to;
  }
  return winding != 0;
}

}  // namespace aqueduct::bench
