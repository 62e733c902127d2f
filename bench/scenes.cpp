#include "scenes.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>

namespace aqueduct::bench {
namespace {

constexpr int pouring_frames = 150;

Vec2 point(double x, double y) {
  return {static_cast<float>(x), static_cast<float>(y)};
}

/// Each particle is a little off the grid, so that no column is in perfect balance.
std::vector<Vec2> block(int left, int bottom, int width, int height) {
  std::vector<Vec2> places;
  for (int j = 0; j < height; ++j) {
    for (int i = 0; i < width; ++i) {
      places.push_back(point(left + i + 0.5 + 0.01 * ((7 * i + 13 * j) % 11 - 5),
                             bottom + j + 0.5 + 0.01 * ((5 * i + 3 * j) % 7 - 3)));
    }
  }
  return places;
}

std::vector<Vec2> box(int width, int height) {
  return {{0, 0}, point(width, 0), point(width, height), point(0, height)};
}

void add_arc(std::vector<Vec2>& outline, Vec2 centre, float radius, int from, int to) {
  const int segments = std::abs(to - from) / 90 * 8;
  for (int i = 0; i <= segments; ++i) {
    outline.push_back(centre +
                      direction(from + (to - from) * static_cast<double>(i) / segments) * radius);
  }
}

water::Scene fluid_scene(const WaterScene& scene, water::Simd simd, bool second_core) {
  Vec2 far;
  for (const Vec2 corner : scene.outline) {
    far = {std::max(far.x, corner.x), std::max(far.y, corner.y)};
  }
  const std::size_t particles = scene.water.size() + scene.brine.size();
  return {.bounds = Rect{0, 0, far.x, far.y}.grown(1),
          .gravity = {0, -gravity},
          .capacity = static_cast<int>(scene.ponds.empty() ? particles : particles * 11 / 10) +
                      scene.poured_bore * pouring_frames,
          .walls = {{scene.outline, true}},
          .simd = simd,
          .second_core = second_core,
          .ponds = scene.ponds,
          .floats = scene.floats,
          .settles = !scene.brine.empty()};
}

}  // namespace

WaterScene tank(int width) {
  return {box(width, 110), block(0, 0, width, tank_depth), 600};
}

WaterScene dam() {
  return {box(300, 150), block(0, 0, dam_width, 2 * dam_width), 300};
}

WaterScene u_tube(int bore) {
  const auto b = static_cast<float>(bore);
  constexpr float r = u_tube_radius;
  std::vector<Vec2> outline{{b, 110}, {0, 110}};
  add_arc(outline, {r, r}, r, 180, 360);
  outline.insert(outline.end(), {{2 * r, 110}, {2 * r - b, 110}});
  add_arc(outline, {r, r}, r - b, 360, 180);
  return {outline, {}, 1200, bore};
}

WaterScene tee(int bore) {
  const float r = static_cast<float>(bore) / 2;
  const float roof = tee_floor_y + 2 * r;
  std::vector<Vec2> outline{{0, 110}, {0, 80}, {20 - r, 75}};
  add_arc(outline, {27, 67}, 7 + r, 180, 270);
  add_arc(outline, {53, 53}, 7 - r, 90, 0);
  outline.insert(outline.end(),
                 {{tee_stem_x - r, roof}, {10, roof}, {10, 0}, {45, 0}, {45, tee_floor_y}});
  outline.insert(outline.end(),
                 {{75, tee_floor_y}, {75, 0}, {110, 0}, {110, roof}, {tee_stem_x + r, roof}});
  add_arc(outline, {53, 53}, 7 + r, 0, 90);
  add_arc(outline, {27, 67}, 7 - r, 270, 180);
  outline.insert(outline.end(), {{20 + r, 75}, {40, 80}, {40, 110}});
  return {outline, block(0, 80, 40, 25), 900};
}

WaterScene pond() {
  WaterScene scene = tank(wide_tank);
  scene.ponds = {{{0, 0, wide_tank, tank_depth}}};
  scene.frames = 120;
  return scene;
}

WaterScene brine_beside_fresh() {
  WaterScene scene = salted(tank(wide_tank), [](Vec2 at) { return at.x < wide_tank / 2.0F; });
  scene.frames = 1800;
  return scene;
}

WaterScene floating_discs() {
  WaterScene scene = tank(wide_tank);
  for (int i = 0; i < 10; ++i) {
    scene.floats.push_back(
        {.centre = point(10 + 20 * i, tank_depth + 6 + i), .radius = disc_radius});
  }
  return scene;
}

WaterScene salted(WaterScene scene, Choice is_brine) {
  std::ranges::copy_if(scene.water, std::back_inserter(scene.brine), is_brine);
  std::erase_if(scene.water, is_brine);
  return scene;
}

std::vector<Vec2> poured(int bore, int frame) {
  std::vector<Vec2> places;
  for (int i = 0; frame < pouring_frames && i < bore - 1; ++i) {
    places.push_back(point(
        bore / 2.0 + 1.1 * (i - (bore - 2) / 2.0) + 0.01 * ((7 * i + 13 * frame) % 11 - 5), 105));
  }
  return places;
}

std::optional<WaterScene> scene_named(std::string_view name) {
  const auto size = [&](std::string_view prefix, int most) {
    int value = 0;
    const char* end = name.data() + name.size();
    const bool read = name.starts_with(prefix) &&
                      std::from_chars(name.data() + prefix.size(), end, value).ptr == end;
    return read && value >= 2 && value <= most ? value : 0;
  };
  if (const int width = size("tank:", 4000)) {
    return tank(width);
  }
  if (const int bore = size("pipe:", 13)) {
    return u_tube(bore);
  }
  if (const int bore = size("tee:", 13)) {
    return tee(bore);
  }
  if (name == "pond") return pond();
  if (name == "brine") return brine_beside_fresh();
  if (name == "floats") return floating_discs();
  return name == "dam" ? std::optional(dam()) : std::nullopt;
}

WaterRun::WaterRun(const WaterScene& scene, water::Simd simd, bool second_core)
    : fluid_(fluid_scene(scene, simd, second_core)), poured_bore_(scene.poured_bore) {
  if (!scene.ponds.empty()) {
    return;
  }
  for (const Vec2 place : scene.water) {
    fluid_.add(place, {});
  }
  for (const Vec2 place : scene.brine) {
    fluid_.add(place, {}, water::Liquid::brine);
  }
}

void WaterRun::advance(int frames) {
  for (const int end = frame_ + frames; frame_ < end; ++frame_) {
    for (const Vec2 place : poured(poured_bore_, frame_)) {
      fluid_.add(place, pouring_velocity);
    }
    fluid_.step();
  }
}

}  // namespace aqueduct::bench
