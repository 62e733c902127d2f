#include <algorithm>
#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

#include <aqueduct/puzzle/scene.hpp>
#include <aqueduct/puzzle/standard_order.hpp>
#include <aqueduct/puzzle/way.hpp>

#include "machinery.hpp"
#include "survey/way_of.hpp"

namespace aqueduct::puzzle {
namespace {

/// What a step costs with no water in it, in particles.
constexpr std::size_t work_of_a_step = 50;
/// The way is whole once nothing has changed for this many spells.
constexpr std::size_t spells_to_be_sure = 2;
/// While the board takes up more particles than this in that time, something is still filling.
constexpr std::size_t steady_gain = 12;

/// A drop keeps the liquid that the way had there before. A new one takes the nearest particle's.
void tell_liquids(Way& way, const Way& before, const water::Particles& particles) {
  constexpr float same_place = 2.5F;
  for (Way::Point& drop : way.drops) {
    const auto earlier = std::ranges::find_if(before.drops, [&](const Way::Point& other) {
      return distance(other.place, drop.place) < same_place;
    });
    if (earlier != before.drops.end()) {
      drop.liquid = earlier->liquid;
      continue;
    }
    float least = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < particles.liquids.size(); ++i) {
      const float away = distance({particles.x[i], particles.y[i]}, drop.place);
      if (away < least) drop.liquid = particles.liquids[i];
      least = std::min(least, away);
    }
  }
}

}  // namespace

struct Forecast::State {
  State(const Level& level, const Board& board)
      : fluid(scene_of(in_standard_order(level), board), water::Settling::in_slices),
        machinery(board),
        survey(level, board),
        steps_left(static_cast<int>(level.seconds * water::steps_per_second)),
        sources(level.sources.size()),
        has_a_log(std::ranges::count(board.pieces, Kind::log, &Piece::kind) > 0) {}

  struct Spell {
    std::size_t particles = 0;
    std::size_t drops = 0;
  };

  /// A log may drift for long before it plugs a pipe, and sends a tank's water another way.
  bool may_yet_be_plugged() const {
    for (std::size_t source = 0; has_a_log && source < sources; ++source) {
      if (fluid.supply(source) > 0) return true;
    }
    return false;
  }

  bool has_settled() const {
    if (spells.size() <= spells_to_be_sure || machinery.is_busy()) return false;
    // A pool that rises may yet spill over, or lift a float. One that only sinks shows nothing new.
    if (survey.runoff().is_rising() || may_yet_be_plugged()) return false;
    const Spell& before = spells[spells.size() - 1 - spells_to_be_sure];
    return std::cmp_greater_equal(survey.quiet_spells(), spells_to_be_sure) &&
           spells.back().particles <= before.particles + steady_gain &&
           spells.back().drops <= before.drops + 1;
  }

  void end_spell() {
    const Way before = std::exchange(way, way_of(survey, machinery.parts()));
    tell_liquids(way, before, fluid.particles());
    spells.push_back({fluid.particles().size(), way.drops.size()});
    whole = steps_left <= 0 || has_settled();
    if (!whole) way.stops.clear();
  }

  water::Fluid fluid;
  Machinery machinery;
  FlowSurvey survey;
  int steps_left;
  std::size_t sources;
  bool has_a_log;
  std::vector<Spell> spells;
  Way way;
  bool whole = false;
};

Forecast::Forecast(const Level& level, const Board& board)
    : state_(std::make_unique<State>(level, board)) {}
Forecast::Forecast(Forecast&& other) noexcept = default;
Forecast& Forecast::operator=(Forecast&& other) noexcept = default;
Forecast::~Forecast() = default;

void Forecast::advance(std::size_t slice) {
  State& state = *state_;
  if (state.fluid.is_settling()) {
    state.fluid.settle_further();
    return;
  }
  for (std::size_t work = 0; work < slice && !state.whole;) {
    state.machinery.step(state.fluid);
    --state.steps_left;
    work += work_of_a_step + state.fluid.particles().size();
    if (state.survey.watch(state.fluid.particles())) state.end_spell();
  }
}

bool Forecast::is_whole() const {
  return state_->whole;
}

const Way& Forecast::way() const {
  return state_->way;
}

}  // namespace aqueduct::puzzle
