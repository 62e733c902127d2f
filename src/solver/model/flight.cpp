#include "model/flight.hpp"

#include <algorithm>
#include <cmath>

#include "model/tuning.hpp"

namespace aqueduct::solver {
namespace {

constexpr float half_a_cell = puzzle::cell_size / 2;

struct Departure {
  float seconds = 0;
  Side side = Side::south;
};

Ray moved(const Ray& ray, float seconds) {
  const Vec2 gained{0, tuning::gravity * seconds};
  return {ray.position + (ray.velocity + gained * 0.5F) * seconds, ray.velocity + gained};
}

Departure departure_from(Cell cell, const Ray& ray) {
  const Vec2 at = ray.position - centre_of(cell);
  const float vx = ray.velocity.x;
  const float vy = ray.velocity.y;
  const auto squared_speed_at = [&](float y) { return vy * vy + 2 * tuning::gravity * (y - at.y); };
  Departure first{(std::sqrt(std::max(0.0F, squared_speed_at(half_a_cell))) - vy) /
                  tuning::gravity};
  if (vy < 0 && squared_speed_at(-half_a_cell) > 0) {
    first = {(-std::sqrt(squared_speed_at(-half_a_cell)) - vy) / tuning::gravity, Side::north};
  }
  if (vx != 0) {
    const float seconds = ((vx > 0 ? half_a_cell : -half_a_cell) - at.x) / vx;
    if (seconds < first.seconds) first = {seconds, vx > 0 ? Side::east : Side::west};
  }
  return first;
}

float bore_at(const Tile& tile, Port port, std::span<const Ends> pipework) {
  if (tile.use == Use::pipework) {
    const Vec2 middle = puzzle::middle_of(port);
    for (const puzzle::Mouth& end : pipework[tile.index]) {
      if (dot(end.centre - middle, end.centre - middle) < 1) return end.bore;
    }
  }
  if (tile.inlet == bit_of(port.side)) return tile.description().inlet_bore;
  return tile.is_wide(port.side) ? puzzle::wide_bore : puzzle::standard_bore;
}

float share_entering(Port port, float bore, const Ray& ray) {
  const Vec2 inward = outward_of(puzzle::opposite(port.side));
  const Vec2 across = perpendicular(inward);
  const float slant = std::clamp(
      dot(ray.velocity, across) / std::max(1.0F, dot(ray.velocity, inward)), -2.0F, 2.0F);
  const float miss = dot(ray.position - centre_of(port.cell), across) + tuning::slant_shift * slant;
  const float room = bore / 2 + tuning::rim_bonus - std::abs(miss);
  return std::clamp(0.5F + room / (2 * tuning::soft_edge), 0.0F, 1.0F) *
         (1 - tuning::slant_spill * std::abs(slant));
}

/// The jet has come to the line of the fall.
std::optional<std::array<Ray, 2>> meeting_with_a_fall(const Ray& jet, const Ray& fall) {
  const float drop = jet.position.y - fall.position.y;
  if (drop < 0 || fall.velocity.y < 0) return std::nullopt;
  const float speed = std::sqrt(fall.velocity.y * fall.velocity.y + 2 * tuning::gravity * drop);
  return std::array{jet, Ray{jet.position, {0, speed}}};
}

/// Pipes and rocks leave the corners of their cells clear.
bool strikes(const Tile& tile, Cell cell, const Ray& ray) {
  if (tile.fills_its_cell() || tile.use == Use::pool) return true;
  const Vec2 middle = moved(ray, departure_from(cell, ray).seconds / 2).position - centre_of(cell);
  if (dot(middle, middle) < tuning::solid_radius * tuning::solid_radius) return true;
  return std::ranges::any_of(puzzle::all_sides, [&](Side side) {
    const float reach = tile.is_wide(side) ? half_a_cell : tuning::solid_radius - 1;
    return tile.opens(side) && dot(middle, outward_of(side)) > 0 &&
           std::abs(cross(middle, outward_of(side))) < reach;
  });
}

}  // namespace

Landing fly(const Layout& layout, std::span<const Ends> pipework, Cell from, Ray ray, bool pilot,
            Grid<std::uint8_t>* trail) {
  Landing landing{.port = {from}};
  for (Cell& cell = landing.port.cell;; ++landing.cells) {
    const Departure departure = departure_from(cell, ray);
    ray = landing.ray = moved(ray, departure.seconds);
    landing.port = puzzle::mate_of({cell, departure.side});
    if (cell.col < 0 || cell.col >= layout.cols() || cell.row >= layout.rows()) return landing;
    if (cell.row < 0) continue;

    const Tile& tile = layout[cell];
    if (trail != nullptr) (*trail)[cell] |= bit_of(landing.port.side);
    if (pilot && tile.is_open_question()) {
      landing.fate = Fate::undecided;
      return landing;
    }
    if (tile.use == Use::air || tile.use == Use::undecided) continue;
    if (tile.opens(landing.port.side)) {
      landing.share = share_entering(landing.port, bore_at(tile, landing.port, pipework), ray);
    }
    if (landing.share > 0 || strikes(tile, cell, ray)) {
      landing.fate = landing.share > 0 ? Fate::caught : Fate::struck;
      return landing;
    }
  }
}

std::optional<std::array<Ray, 2>> meeting_of(const Ray& one, const Ray& other) {
  constexpr int samples = 16;
  const float apart = other.position.x - one.position.x;
  if (one.velocity.x == 0 && other.velocity.x != 0) return meeting_of(other, one);
  if (one.velocity.x * apart <= 0) return std::nullopt;
  if (other.velocity.x == 0) return meeting_with_a_fall(moved(one, apart / one.velocity.x), other);
  if (other.velocity.x * apart > 0) return std::nullopt;
  std::optional<std::array<Ray, 2>> nearest;
  float least_gap = tuning::colliding_gap;
  for (int i = 1; i < samples; ++i) {
    const float along = apart * static_cast<float>(i) / samples;
    const std::array there{moved(one, along / one.velocity.x),
                           moved(other, (along - apart) / other.velocity.x)};
    const float gap = std::abs(there[0].position.y - there[1].position.y);
    if (gap >= least_gap) continue;
    least_gap = gap;
    nearest = there;
  }
  return nearest;
}

}  // namespace aqueduct::solver
