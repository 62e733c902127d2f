#include "pastimes/garden.hpp"

#include <array>
#include <cmath>

#include "notes.hpp"

namespace aqueduct::game {
namespace {

using art::Toy;

constexpr float fastest_wheel = 260;  ///< Degrees a second.
constexpr float gentle_wheel = 70;
constexpr float degrees_between_notes = 90;
constexpr float spout_clearance = 6;
constexpr float flower_height = 3.6F;  ///< In radii, when it is open.

struct Plot {
  puzzle::Landscape landscape;
  std::vector<Toy> toys;
};

/// The top third stays clear, for the cloud and for big buttons.
Plot plot_of(std::size_t scene, bool plain) {
  using enum Toy::Kind;
  if (plain) return {{}, {{scene % 2 == 0 ? wheel : basin, {88, 60}, 26}}};
  const std::array<Plot, 3> plots{
      {{puzzle::Landscape::valley,
        {{wheel, {24, 55}, 16},
         {basin, {58, 46}, 14},
         {wheel, {88, 55}, 14},
         {basin, {118, 46}, 14},
         {wheel, {152, 55}, 16}}},
       {puzzle::Landscape::canyon,
        {{basin, {26, 42}, 13},
         {wheel, {31, 68}, 10},
         {wheel, {62, 50}, 12},
         {basin, {88, 62}, 13},
         {wheel, {114, 50}, 12},
         {basin, {150, 42}, 13},
         {wheel, {145, 68}, 10}}},
       {puzzle::Landscape::haiwee,
        {{basin, {32, 52}, 18}, {wheel, {88, 50}, 24}, {basin, {144, 52}, 18}}}}};
  Plot plot = plots.at(scene % plots.size());
  for (int col = 0; col < Garden::cols; ++col)
    plot.toys.push_back({flower, puzzle::area_of({col, Garden::rows - 1}).at(0.5F, 1), 5.5F});
  int tone = 0;
  for (Toy& toy : plot.toys) toy.tone = tone++;
  return plot;
}

puzzle::Stream stream_over(const std::vector<Toy>& toys) {
  std::vector<water::Wall> walls;
  for (const Toy& toy : toys) {
    for (const puzzle::Polygon& wall : walls_of(toy)) walls.push_back({wall});
  }
  return {{.cols = Garden::cols, .rows = Garden::rows}, {}, std::move(walls)};
}

bool reaches(const Toy& toy, Vec2 point) {
  const Vec2 arm = point - toy.centre;
  if (toy.kind == Toy::Kind::flower)
    return std::abs(arm.x) < puzzle::cell_size / 2 && arm.y > -flower_height * toy.radius;
  return dot(arm, arm) < toy.radius * toy.radius && (toy.kind == Toy::Kind::wheel || arm.y > 0);
}

float height_above(const Toy& toy) {
  switch (toy.kind) {
    case Toy::Kind::wheel: return toy.centre.y - toy.radius - spout_clearance;
    case Toy::Kind::basin: return toy.centre.y - 2 * spout_clearance;
    case Toy::Kind::flower: break;
  }
  return toy.centre.y - flower_height * toy.radius;
}

struct Wetting {
  float drops = 0;
  float offset = 0;  ///< Of their middle, to the right of the toy's.
};

Wetting wetting_of(const Toy& toy, const water::Particles& particles) {
  Wetting wetting;
  for (std::size_t i = 0; i < particles.size(); ++i) {
    if (!reaches(toy, {particles.x[i], particles.y[i]})) continue;
    ++wetting.drops;
    wetting.offset += particles.x[i] - toy.centre.x;
  }
  wetting.offset /= std::max(wetting.drops, 1.F);
  return wetting;
}

/// Any water turns it, even a stream on the very axle: no aim is a wrong one.
float next_speed(float speed, Wetting wetting, float seconds) {
  const float push = std::min(wetting.drops / 30, 1.F);
  const float way = std::abs(wetting.offset) > 2 ? wetting.offset : speed;
  const float wanted = way < 0 ? -push : push;
  const float most = seconds * (wetting.drops > 0 && push > std::abs(speed) / 2 ? 1.6F : 0.3F);
  return speed + std::clamp(wanted - speed, -most, most);
}

/// Plays the next note up each time that a toy is a step livelier.
void ring_upwards(const Toy& toy, int& rung, sound::Soundscape& sound) {
  const bool is_basin = toy.kind == Toy::Kind::basin;
  const float steps = toy.lively * (is_basin ? rising_notes + 0.5F : 1.5F);
  if (steps >= static_cast<float>(rung + 1)) {
    sound.cues.push_back(rising_note(is_basin ? rung : toy.tone));
    ++rung;
  } else if (steps < static_cast<float>(rung) - 0.5F) {
    --rung;
  }
}

}  // namespace

Garden::Garden(std::size_t scene, bool plain)
    : landscape_(plot_of(scene, plain).landscape),
      toys_(plot_of(scene, plain).toys),
      memories_(toys_.size()),
      water_(stream_over(toys_)) {}

Vec2 Garden::spout_for(Vec2 point) const {
  Vec2 spout = ground.grown(-4).nearest_to(point);
  for (const Toy& toy : toys_) {
    Toy wider = toy;
    if (toy.kind != Toy::Kind::flower) wider.radius += 2;
    if (reaches(wider, spout)) return {spout.x, height_above(toy)};
  }
  return spout;
}

const Toy& Garden::toy_of_turn(std::size_t turn) const {
  const auto flowers = std::ranges::find(toys_, Toy::Kind::flower, &Toy::kind);
  return toys_.at(turn % static_cast<std::size_t>(flowers - toys_.begin()));
}

Vec2 Garden::spout_of_turn(std::size_t turn) const {
  const Toy& toy = toy_of_turn(turn);
  return {toy.centre.x + 0.3F * toy.radius, height_above(toy)};
}

void Garden::advance(std::optional<Vec2> spout, Milliseconds elapsed, bool gentle,
                     sound::Soundscape& sound) {
  water_->pour_at(spout);
  const float seconds = water_.advance(elapsed, Pace::normal);
  water_.listen(elapsed, sound);
  for (std::size_t i = 0; i < toys_.size(); ++i) {
    Toy& toy = toys_[i];
    Memory& memory = memories_[i];
    const Wetting wetting = wetting_of(toy, stream().particles());
    if (toy.kind == Toy::Kind::wheel) {
      memory.speed = next_speed(memory.speed, wetting, seconds);
      toy.lively = std::abs(memory.speed);
      const float turned =
          toy.degrees + memory.speed * (gentle ? gentle_wheel : fastest_wheel) * seconds;
      const auto peg = [](float degrees) {
        return static_cast<int>((degrees + 720) / degrees_between_notes);
      };
      if (peg(turned) != peg(toy.degrees))
        sound.cues.push_back(rising_note(toy.tone + peg(turned)));
      toy.degrees = std::fmod(turned, 360.F);
      continue;
    }
    if (toy.kind == Toy::Kind::basin) {
      const float full = 1.2F * (toy.radius - 2) * (toy.radius - 2);
      toy.lively = std::min(wetting.drops / full, 1.F);
      if (spout && std::abs(spout->x - toy.centre.x) < toy.radius && spout->y < toy.centre.y) {
        sound.pouring = sound.flow;
        sound.fullness = toy.lively;
      }
    } else {
      const float growth = std::min(wetting.drops / 10, 1.2F) - 0.06F;
      toy.lively = std::clamp(toy.lively + growth * seconds, 0.F, 1.F);
    }
    ring_upwards(toy, memory.rung, sound);
  }
}

}  // namespace aqueduct::game
