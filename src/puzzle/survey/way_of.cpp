#include "survey/way_of.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <aqueduct/puzzle/description.hpp>

#include "survey/runnels.hpp"

namespace aqueduct::puzzle {
namespace {

using WayPoints = std::vector<Way::Point>;

constexpr float drop_spacing = cell_size / 4;
/// From the middle of a level pipe, this reaches a trickle along its floor.
constexpr float wet_reach = 3.3F;
/// In particles times seconds. A surge that falls back at once stays for less.
constexpr float least_wet_stay = 2;
/// A mouth that takes less of a jet is shown to splash. Some of the rest is still in the air.
constexpr float least_share_caught = 0.7F;

/// With half a space at each end, so that the spacing is kept across a joint.
WayPoints drops_along(const std::vector<Vec2>& line) {
  float whole = 0;
  for (std::size_t i = 1; i < line.size(); ++i) whole += distance(line[i - 1], line[i]);
  const float space = whole / std::max(1.F, std::round(whole / drop_spacing));
  WayPoints drops;
  float ahead = space / 2;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const float length = distance(line[i - 1], line[i]);
    const Vec2 heading = normalized(line[i] - line[i - 1]);
    while (ahead < length) {
      drops.push_back({line[i - 1] + heading * ahead, heading});
      ahead += space;
    }
    ahead -= length;
  }
  return drops;
}

/// From an inlet towards another end, for as far as the water got.
WayPoints drops_between(const FlowSurvey& survey, std::size_t from, std::size_t to, bool shut) {
  WayPoints drops = drops_along(survey.network().route(from, to));
  if (shut) drops.resize(drops.size() / 2);
  if (survey.leaves(to)) return drops;
  const auto is_wet = [&](const Way::Point& drop) {
    return survey.map().near(drop.place, wet_reach).stay >= least_wet_stay;
  };
  // Falling water passes too quickly to wet much, so the last wet place is what counts.
  while (!drops.empty() && !is_wet(drops.back())) drops.pop_back();
  return drops;
}

/// Where branches part or meet, one line of drops serves both.
void add_drops(Way& way, const WayPoints& drops) {
  for (const Way::Point& drop : drops) {
    const auto crowds = [&](const Way::Point& other) {
      return distance(other.place, drop.place) < 0.65F * drop_spacing;
    };
    if (std::ranges::none_of(way.drops, crowds)) way.drops.push_back(drop);
  }
}

void add_jet(Way& way, const FlowSurvey& survey, std::size_t end, const Jet& jet) {
  const Network& network = survey.network();
  add_drops(way, drops_along(jet.line));
  const Mouth& mouth = network.ends[end].mouth;
  std::vector<Vec2> line(jet.line.begin() + 1, jet.line.end());
  if (jet.landing == Jet::Landing::caught) {
    const Mouth& catcher = network.ends[jet.catcher].mouth;
    line.push_back(catcher.centre - catcher.outward);
    if (-survey.outflow(jet.catcher) < least_share_caught * survey.outflow(end))
      way.splashes.push_back({jet.line.back(), -catcher.outward});
  } else if (jet.landing != Jet::Landing::pond) {
    const Vec2 heading =
        line.empty() ? mouth.outward : normalized(line.back() - jet.line.end()[-2]);
    way.splashes.push_back({jet.line.back(), heading});
  }
  const Cell from = cell_under(mouth.centre - mouth.outward);
  Way::Leap& leap = way.leaps.emplace_back();
  for (const Vec2 point : line) {
    const Cell cell = cell_under(point);
    if (network.area.contains(point) && cell != from && std::ranges::count(leap.cells, cell) == 0)
      leap.cells.push_back(cell);
  }
}

void add_pipe(Way& way, const FlowSurvey& survey, const Network::Conduit& pipe, bool shut) {
  const bool runs_through =
      std::ranges::any_of(pipe.ends, [&](std::size_t end) { return survey.leaves(end); });
  for (const std::size_t from : pipe.ends) {
    for (const std::size_t to : pipe.ends) {
      // A stream wets the mouth of a branch that it passes by.
      if (runs_through && !survey.leaves(to)) continue;
      if (from != to && survey.enters(from) && (!survey.enters(to) || pipe.ends.size() == 2))
        add_drops(way, drops_between(survey, from, to, shut || survey.enters(to)));
    }
  }
}

void add_runoff(Way& way, const FlowSurvey& survey) {
  for (const std::vector<Vec2>& line : runnels_of(survey)) add_drops(way, drops_along(line));
  for (const Way::Point& edge : runs_off_at(survey)) {
    const auto crowds = [&](const Way::Point& other) {
      return distance(other.place, edge.place) < cell_size;
    };
    if (std::ranges::none_of(way.splashes, crowds)) way.splashes.push_back(edge);
  }
  std::ranges::copy(pools_of(survey), std::back_inserter(way.stops));
}

}  // namespace

bool is_shut(const Network::Conduit& conduit, std::span<const MovingPart> parts) {
  const auto part = std::ranges::find(parts, conduit.cell, &MovingPart::cell);
  return !conduit.outline.doors.empty() && part != parts.end() && !part->open;
}

Way::Point stop_in(const FlowSurvey& survey, std::size_t conduit,
                   std::span<const MovingPart> parts) {
  const Network& network = survey.network();
  const Network::Conduit& here = network.conduits[conduit];
  const std::size_t inlet =
      std::ranges::min(here.ends, {}, [&](std::size_t end) { return !survey.enters(end); });
  const Mouth& mouth = network.ends[inlet].mouth;
  if (here.role == Network::Role::source) return {mouth.centre, mouth.outward};
  const std::size_t other = inlet == here.ends.front() ? here.ends.back() : here.ends.front();
  const WayPoints drops = drops_between(survey, inlet, other, is_shut(here, parts));
  if (drops.empty()) return {mouth.centre, -mouth.outward};
  return {drops.back().place + drops.back().heading * (drop_spacing / 2), drops.back().heading};
}

Way way_of(const FlowSurvey& survey, std::span<const MovingPart> parts) {
  const Network& network = survey.network();
  Way way;
  for (std::size_t i = 0; i < network.conduits.size(); ++i) {
    const Network::Conduit& conduit = network.conduits[i];
    if (conduit.role == Network::Role::reservoir && survey.enters(conduit.ends.front()))
      way.reservoirs.push_back(conduit.cell);
    add_pipe(way, survey, conduit, is_shut(conduit, parts));
    if (survey.is_stalled(i)) way.stops.push_back(stop_in(survey, i, parts));
  }
  for (std::size_t end = 0; end < network.ends.size(); ++end) {
    if (const Jet* jet = survey.jet_from(end)) add_jet(way, survey, end, *jet);
  }
  add_runoff(way, survey);
  return way;
}

}  // namespace aqueduct::puzzle
