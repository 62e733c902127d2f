#include <algorithm>
#include <set>
#include <utility>

#include <aqueduct/puzzle/juncture.hpp>

#include "survey/way_of.hpp"

namespace aqueduct::puzzle {
namespace {

/// A player who has just worked a valve has made up their mind about it.
constexpr double seconds_decided = 2;
/// Water stands still when fewer particles than this come or go in a second.
constexpr int standing_trickle = 20;

bool is_valve(const Network::Conduit& conduit) {
  return conduit.piece && can_flip(conduit.piece->kind);
}

bool was_just_worked(const Run& run, Cell valve) {
  return std::ranges::any_of(run.flips(), [&](const TimedFlip& flip) {
    return flip.cell == valve && run.seconds() - flip.seconds < seconds_decided;
  });
}

}  // namespace

Lookout::Lookout(const Level& level)
    : sources_(level.sources.size()), reservoirs_(level.reservoirs) {}

std::optional<Juncture> Lookout::watch(const Run& run, const FlowSurvey& survey) {
  const Network& network = survey.network();
  if (run.needs_met() || run.outcome() || std::ranges::none_of(network.conduits, is_valve))
    return {};
  const Events before = std::exchange(events_, events_in(run, network));
  Juncture juncture;
  if (events_.shares_met > before.shares_met) {
    juncture.why = Juncture::Why::share_met;
  } else if (events_.tanks_dry > before.tanks_dry && std::cmp_less(events_.tanks_dry, sources_)) {
    juncture.why = Juncture::Why::tank_dry;
  } else if (events_.gates_open > before.gates_open) {
    juncture.why = Juncture::Why::gate_opened;
  } else if (const auto valve = valve_that_passed_a_share(run, survey)) {
    return Juncture{Juncture::Why::share_near, {*valve}};
  } else if (comes_to_a_stand(run, survey)) {
    juncture.why = Juncture::Why::standstill;
  } else {
    return {};
  }
  for (std::size_t i = 0; i < network.conduits.size(); ++i) {
    if (is_valve(network.conduits[i]) && could_help(run, survey, i, juncture.why))
      juncture.valves.push_back(network.conduits[i].cell);
  }
  if (juncture.valves.empty()) return {};
  std::ranges::sort(juncture.valves);
  return juncture;
}

Lookout::Events Lookout::events_in(const Run& run, const Network& network) const {
  Events events;
  for (std::size_t i = 0; i < sources_; ++i) events.tanks_dry += run.tank_level(i) == 0 ? 1 : 0;
  for (std::size_t i = 0; i < reservoirs_.size(); ++i)
    events.shares_met += run.percent_in(i) >= reservoirs_[i].need ? 1 : 0;
  events.gates_open =
      static_cast<int>(std::ranges::count_if(network.conduits, [&](const Network::Conduit& each) {
        return !each.outline.doors.empty() && !is_valve(each) && !is_shut(each, run.moving_parts());
      }));
  return events;
}

/// Once for each reservoir that has a valve to itself.
std::optional<Cell> Lookout::valve_that_passed_a_share(const Run& run, const FlowSurvey& survey) {
  const Tally tally = run.tally();
  const double percent = 100.0 / tally.total;
  const double spilled = tally.spilled * percent;
  double spare = 100 - spilled;
  std::vector<std::size_t> short_ones;
  for (std::size_t i = 0; i < reservoirs_.size(); ++i) {
    spare -= std::max<double>(reservoirs_[i].need, run.percent_in(i));
    if (run.percent_in(i) < reservoirs_[i].need) short_ones.push_back(i);
  }
  // Half of what is spare may go each way, which leaves the most room for error.
  const double affordable = spare / 2;
  if (short_ones.size() < 2 || tally.on_the_way * percent < affordable) return {};

  const std::vector<Network::Conduit>& conduits = survey.network().conduits;
  for (std::size_t valve = 0; valve < conduits.size(); ++valve) {
    const Network::Conduit& here = conduits[valve];
    if (!is_valve(here) || is_shut(here, run.moving_parts())) continue;
    const std::set<std::size_t> fed = survey.beyond(valve);
    const auto is_fed = [&](std::size_t reservoir) { return fed.contains(sources_ + reservoir); };
    if (std::ranges::count_if(short_ones, is_fed) != 1) continue;
    const std::size_t reservoir = *std::ranges::find_if(short_ones, is_fed);
    const double passed = percent * std::max(survey.outflow_by_now(here.ends.front()),
                                             survey.outflow_by_now(here.ends.back())) -
                          spilled;
    if (passed >= reservoirs_[reservoir].need + affordable && foretold_.insert(reservoir).second)
      return here.cell;
  }
  return {};
}

/// Once, until another valve has been worked.
bool Lookout::comes_to_a_stand(const Run& run, const FlowSurvey& survey) {
  if (run.seconds() < last_tallied_at_ + 1) return false;
  last_tallied_at_ = run.seconds();
  const Tally now = run.tally();
  const Tally before = std::exchange(last_tally_, now);
  const int moved = (before.tank - now.tank) + (now.delivered - before.delivered) +
                    (now.spilled - before.spilled);
  const auto is_winding = [](const MovingPart& part) { return part.speed != 0 && part.wound < 1; };
  const std::vector<TimedFlip>& flips = run.flips();
  if (before.total == 0 || moved >= standing_trickle || survey.quiet_spells() < 2 ||
      std::ranges::any_of(run.moving_parts(), is_winding) ||
      (!flips.empty() && was_just_worked(run, flips.back().cell)))
    return false;
  return std::exchange(stood_after_flips_, flips.size()) != flips.size();
}

bool Lookout::could_help(const Run& run, const FlowSurvey& survey, std::size_t valve,
                         Juncture::Why why) const {
  const Network::Conduit& here = survey.network().conduits[valve];
  const bool is_wet =
      std::ranges::any_of(here.ends, [&](std::size_t end) { return survey.enters(end); });
  if (!is_wet || was_just_worked(run, here.cell)) return false;

  bool feeds_a_full_one = false;
  bool feeds_a_short_one = false;
  bool misses_a_short_one = false;
  const std::set<std::size_t> fed = survey.beyond(valve);
  for (std::size_t i = 0; i < reservoirs_.size(); ++i) {
    const bool is_full = run.percent_in(i) >= reservoirs_[i].need;
    if (fed.contains(sources_ + i)) {
      (is_full ? feeds_a_full_one : feeds_a_short_one) = true;
    } else if (!is_full) {
      misses_a_short_one = true;
    }
  }
  if (is_shut(here, run.moving_parts())) return feeds_a_short_one || !feeds_a_full_one;
  const bool flows =
      std::ranges::any_of(here.ends, [&](std::size_t end) { return survey.is_flowing(end); });
  return flows && why != Juncture::Why::standstill && misses_a_short_one &&
         (!feeds_a_short_one || (feeds_a_full_one && why == Juncture::Why::share_met));
}

}  // namespace aqueduct::puzzle
