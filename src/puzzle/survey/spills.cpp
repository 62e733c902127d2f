#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <set>
#include <vector>

#include "survey/inquest.hpp"

// Why water that left the board got away.
namespace aqueduct::puzzle {
namespace {

/// A jet that comes down this near to an opening was meant for it.
constexpr float near_miss = 2.5F * cell_size;
/// Of the water that has left the tanks.
constexpr float least_leak = 0.1F;

/// How far a jet passed beyond the nearest opening that faces the sky and lacks water. Negative if
/// it fell short.
std::optional<float> miss_of(const Inquest& inquest, std::size_t from, const Jet& jet) {
  const Network& network = inquest.network;
  const Mouth& spout = network.ends[from].mouth;
  std::optional<float> least;
  for (const Network::End& target : network.ends) {
    const Vec2 aim = target.mouth.centre - spout.centre;
    const bool is_wanted =
        inquest.short_ones.contains(target.conduit) || inquest.leads_to_a_short_one(target.conduit);
    if (target.mate || target.mouth.outward.y > -0.5F || target.mouth.bore <= standard_bore ||
        aim.y <= 0 || aim.x * spout.outward.x <= 0 || !is_wanted)
      continue;
    const Vec2 level = std::ranges::min(
        jet.line, {}, [&](Vec2 point) { return std::abs(point.y - target.mouth.centre.y); });
    const float beyond = (level.x - target.mouth.centre.x) * (aim.x > 0 ? 1.F : -1.F);
    if (distance(level, target.mouth.centre) < near_miss &&
        std::abs(beyond) < std::abs(least.value_or(near_miss)))
      least = beyond;
  }
  return least;
}

/// The pipe or tank in the cell that an open end faces.
bool faces_a_conduit(const Network& network, std::size_t end) {
  const Cell ahead = cell_before(network.ends[end].mouth);
  return std::ranges::any_of(network.conduits, [&](const Network::Conduit& other) {
    return other.piece ? covers(*other.piece, ahead)
                       : other.role != Network::Role::pipe && other.cell == ahead;
  });
}

/// Water that backs out of an inlet has usually been stopped further on.
Inquest::Finding overflow_at(const Inquest& inquest, std::size_t end) {
  const std::size_t conduit = inquest.network.ends[end].conduit;
  std::set<std::size_t> onward = inquest.survey.beyond(conduit);
  onward.insert(conduit);
  for (const std::size_t i : onward) {
    if (!inquest.is_stalled(i)) continue;
    Inquest::Finding stall = inquest.stall_in(i);
    if (stall.cause == Cause::pooled) stall.cause = Cause::climb;
    return stall;
  }
  return inquest.at_end(end, Cause::overflow);
}

Inquest::Finding spill_from(const Inquest& inquest, std::size_t end) {
  const Network& network = inquest.network;
  const Network::Conduit& pipe = network.conduit_of(end);
  const std::optional<std::size_t> mate = network.ends[end].mate;
  if (!inquest.survey.leaves(end)) return overflow_at(inquest, end);
  if (mate) return overflow_at(inquest, *mate);
  const Jet* jet = inquest.survey.jet_from(end);
  if (jet != nullptr && jet->landing == Jet::Landing::caught) {
    const Inquest::Finding further = overflow_at(inquest, jet->catcher);
    return further.cause == Cause::overflow ? inquest.at_end(end, Cause::jet_splashed) : further;
  }
  if (faces_a_conduit(network, end)) return inquest.at_end(end, Cause::bad_joint);
  if (const auto miss = jet != nullptr ? miss_of(inquest, end, *jet) : std::nullopt)
    return inquest.at_end(end, *miss < 0 ? Cause::jet_short : Cause::jet_long);
  if (pipe.piece && can_flip(pipe.piece->kind))
    return inquest.in_middle_of(network.ends[end].conduit, Cause::valve_left_open);
  return inquest.at_end(end, Cause::open_end);
}

/// The open end whose jet passes nearest to a place, or else the one that lost the most.
std::size_t end_behind(const Inquest& inquest, std::optional<Vec2> place) {
  const std::vector<Network::End>& ends = inquest.network.ends;
  std::vector<float> scores;
  for (std::size_t end = 0; end < ends.size(); ++end) {
    const Jet* jet = inquest.survey.jet_from(end);
    float score = ends[end].mate ? 0 : inquest.survey.outflow(end);
    if (place) {
      score = -distance(ends[end].mouth.centre, *place);
      for (std::size_t i = 0; jet != nullptr && i < jet->line.size(); ++i)
        score = std::max(score, -1 - distance(jet->line[i], *place));
    }
    scores.push_back(score);
  }
  return static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
}

}  // namespace

std::optional<Inquest::Finding> Inquest::leak() const {
  const Tally tally = run.tally();
  float most = least_leak * static_cast<float>(tally.total - tally.tank);
  // Ground may have caught what a joint let out.
  if (survey.runoff().has_ground() && static_cast<float>(run.tally(wanted).spilled) < most)
    return {};
  std::optional<Finding> finding;
  for (std::size_t end = 0; end < network.ends.size(); ++end) {
    const Jet* jet = survey.jet_from(end);
    if (jet == nullptr || jet->landing == Jet::Landing::caught || survey.outflow(end) < most ||
        !faces_a_conduit(network, end))
      continue;
    most = survey.outflow(end);
    finding = at_end(end, Cause::bad_joint);
  }
  return finding;
}

Inquest::Finding Inquest::spilled() const {
  const std::optional<Vec2> place = run.spill_place();
  const std::size_t end = end_behind(*this, place);
  if (!place || distance(network.ends[end].mouth.centre, *place) < 0.1F)
    return spill_from(*this, end);

  // It went astray in the air: against a reservoir, or against another stream.
  const auto struck = std::ranges::find_if(network.conduits, [&](const Network::Conduit& each) {
    return each.role == Network::Role::reservoir && area_of(each.cell).grown(2.1F).contains(*place);
  });
  if (struck == network.conduits.end()) return {Cause::jets_met, *place, cell_under(*place)};
  Finding thrown = spill_from(*this, end);
  if (thrown.cause == Cause::open_end) thrown.cause = Cause::struck_reservoir;
  return thrown;
}

}  // namespace aqueduct::puzzle
