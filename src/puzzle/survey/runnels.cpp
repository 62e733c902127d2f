#include "survey/runnels.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <tuple>

#include <aqueduct/puzzle/scene.hpp>

namespace aqueduct::puzzle {
namespace {

/// Takes in a sheet of water from floor to surface, or the whole width of a fall.
constexpr float runnel_reach = 4;
/// The share of the way to the stream's middle that each stride of 1 d makes up.
constexpr float runnel_centring = 0.3F;
/// Slower than this on the whole, in d a second, the water is lying there.
constexpr float least_runnel_speed = 6;
constexpr int most_runnel_strides = 24;
/// A cell that has gained less than this many particles is only damp.
constexpr int least_gain = 40;

/// The middle of the water that has gone out over a side.
Way::Point crossing_of(const FlowMap& map, Port side) {
  const Vec2 outward = outward_of(side.side);
  const Vec2 middle = middle_of(side);
  Vec2 places;
  Vec2 velocities;
  float all = 0;
  for (const float along : {-6.F, -4.F, -2.F, 0.F, 2.F, 4.F, 6.F}) {
    const Vec2 place = middle + perpendicular(outward) * along;
    const FlowMap::Sample water = map.near(place, runnel_reach / 2);
    const float flow = water.stay * dot(water.velocity, outward);
    if (flow <= 0) continue;
    all += flow;
    places = places + place * flow;
    velocities = velocities + water.velocity * flow;
  }
  return all > 0 ? Way::Point{places / all, normalized(velocities)} : Way::Point{middle, outward};
}

/// From where it enters a cell to where it leaves, slows or meets a wall.
std::vector<Vec2> runnel_from(const FlowSurvey& survey, Port side) {
  const Rect cell = area_of(mate_of(side).cell).grown(0.5F);
  std::vector<Vec2> line{crossing_of(survey.map(), side).place};
  while (std::ssize(line) < most_runnel_strides) {
    const FlowMap::Sample water = survey.map().near(line.back(), runnel_reach);
    if (length(water.velocity) < least_runnel_speed) break;
    const Vec2 heading = normalized(water.velocity);
    const Vec2 across = perpendicular(heading);
    const Vec2 next = line.back() + heading +
                      across * (runnel_centring * dot(water.centre - line.back(), across));
    if (!cell.contains(next) || survey.network().solid_at(next) != nullptr) break;
    line.push_back(next);
  }
  return line;
}

/// An eddy goes round a corner of four cells, and gets nowhere.
bool is_eddy(const Runoff& runoff, Port side) {
  return std::ranges::any_of(std::array{-1, 1}, [&](int turn) {
    Port at = side;
    for (int legs = 0; legs < 3; ++legs) {
      at = {mate_of(at).cell, turned(at.side, turn)};
      if (runoff.crossed(at) < runoff.crossed(side) - Runoff::least_stream) return false;
      if (runoff.crossed(at) <= 0) return false;
    }
    return true;
  });
}

std::vector<Port> sides_crossed(const Runoff& runoff) {
  std::vector<Port> sides;
  for (const Cell cell : runoff.open_cells()) {
    for (const Side side : all_sides) {
      if (runoff.crossed({cell, side}) >= Runoff::least_stream && !is_eddy(runoff, {cell, side}))
        sides.push_back({cell, side});
    }
  }
  // Where two lines lie too close to show both, the greater stream is drawn.
  std::ranges::sort(sides, {},
                    [&](Port it) { return std::tuple(-runoff.crossed(it), it.cell, it.side); });
  return sides;
}

}  // namespace

std::vector<std::vector<Vec2>> runnels_of(const FlowSurvey& survey) {
  const Runoff& runoff = survey.runoff();
  std::vector<std::vector<Vec2>> lines;
  for (const Port& side : sides_crossed(runoff)) {
    const Cell into = mate_of(side).cell;
    if (runoff.is_open(into) && !runoff.is_pond(into)) lines.push_back(runnel_from(survey, side));
  }
  return lines;
}

std::vector<Way::Point> runs_off_at(const FlowSurvey& survey) {
  std::vector<Way::Point> places;
  for (const Port& side : sides_crossed(survey.runoff())) {
    if (!survey.runoff().is_open(mate_of(side).cell))
      places.push_back(crossing_of(survey.map(), side));
  }
  return places;
}

std::vector<Way::Point> pools_of(const FlowSurvey& survey) {
  const Runoff& runoff = survey.runoff();
  const auto gain = [&](Cell cell) { return runoff.held(cell) - runoff.held_at_first(cell); };
  std::vector<Way::Point> surfaces;
  std::set<Cell> seen;
  for (const Cell cell : runoff.open_cells()) {
    if (gain(cell) < least_gain || seen.contains(cell)) continue;
    const std::set<Cell> pool = runoff.pool_at(cell);
    seen.insert(pool.begin(), pool.end());
    if (!has_outflow(survey, pool))
      surfaces.push_back({surface_over(runoff, std::ranges::max(pool, {}, gain)), {0, -1}});
  }
  return surfaces;
}

bool has_outflow(const FlowSurvey& survey, const std::set<Cell>& pool) {
  // What went over a lip did so in the cells above, which it has since left dry.
  const auto is_in_or_over = [&](Cell cell) {
    return pool.contains(cell) || pool.contains(neighbour(cell, Side::south));
  };
  const Network& network = survey.network();
  for (std::size_t i = 0; i < network.ends.size(); ++i) {
    const Network::End& end = network.ends[i];
    if (!end.mate && is_in_or_over(cell_before(end.mouth)) && survey.enters(i) &&
        !survey.is_stalled(end.conduit))
      return true;
  }
  return std::ranges::any_of(sides_crossed(survey.runoff()), [&](Port side) {
    return is_in_or_over(side.cell) && !is_in_or_over(mate_of(side).cell) &&
           side.side != Side::north;
  });
}

Vec2 surface_over(const Runoff& runoff, Cell cell) {
  const auto depth_in = [&](Cell at) {
    return cell_size * std::min(1.F, static_cast<float>(runoff.held(at)) / particles_per_cellful);
  };
  while (depth_in(cell) > 0.8F * cell_size && depth_in(neighbour(cell, Side::north)) > 1)
    cell = neighbour(cell, Side::north);
  return area_of(cell).at(0.5F, 1) - Vec2{0, depth_in(cell)};
}

}  // namespace aqueduct::puzzle
