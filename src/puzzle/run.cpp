#include <algorithm>
#include <cmath>
#include <utility>

#include <aqueduct/base/random.hpp>
#include <aqueduct/puzzle/run.hpp>
#include <aqueduct/puzzle/scene.hpp>
#include <aqueduct/puzzle/standard_order.hpp>

#include "ledger.hpp"
#include "machinery.hpp"
#include "progress.hpp"
#include "spill_finder.hpp"

namespace aqueduct::puzzle {
namespace {

constexpr int steps_per_sample = water::steps_per_second / Progress::samples_per_second;
/// Progress of fewer particles a second than this is a drip: a thirtieth of an open valve.
constexpr double drip_rate = 8;
/// A won run ends after a second of no more than a trickle, which level pipes keep up for long.
constexpr double trickle_rate = 20;
constexpr double seconds_to_call_a_win = 1;
/// The least time for which a run must only drip before it is called stuck.
constexpr double seconds_to_call_stuck = 1.5;
/// The longest that is waited for a drip, when a few particles would win.
constexpr double longest_wait = 12;
/// Drips are uneven: a clinging puddle can let go of this many particles at once.
constexpr int largest_drip = 10;

/// A pond that runs out more slowly than this, in particles a second, is near its end.
constexpr double ebb_rate = 70;
/// A pupfish that stays within this of one place is going nowhere.
constexpr float fish_wriggle = 3;
constexpr int samples_to_call_stranded = 2 * Progress::samples_per_second;

/// By less than anyone could see, but enough that every splash falls differently.
void nudge(water::Scene& scene, int variant) {
  Random random(static_cast<std::uint64_t>(variant));
  for (water::Emitter& emitter : scene.emitters) {
    emitter.centre += Vec2{random.between(-0.2F, 0.2F), random.between(-0.2F, 0.2F)};
    emitter.velocity = emitter.velocity * random.between(0.99F, 1.01F);
  }
  for (water::Float& body : scene.floats) body.centre.x += random.between(-0.2F, 0.2F);
  const float swell = random.between(0.0F, 0.3F);
  for (water::Pond& pond : scene.ponds) {
    Rect& area = pond.area;
    if (area.h < cell_size) area = {area.x, area.y - swell, area.w, area.h + swell};
  }
}

/// Where each of the listed things is among the ordered ones.
template <typename Thing>
std::vector<std::size_t> places_among(const std::vector<Thing>& ordered,
                                      const std::vector<Thing>& listed) {
  std::vector<std::size_t> places;
  places.reserve(listed.size());
  for (const Thing& thing : listed) {
    places.push_back(static_cast<std::size_t>(std::ranges::find(ordered, thing.cell, &Thing::cell) -
                                              ordered.begin()));
  }
  return places;
}

}  // namespace

struct Run::State {
  State(const Level& level, const Board& board, const water::Scene& scene, const RunSetup& setup)
      : fluid(scene, setup.settling),
        machinery(board),
        ledger(level, machinery.afloat(), fluid),
        fish_places(machinery.afloat().size()),
        progress(level),
        spill_finder(level, board, scene.bounds),
        time_limit(level.seconds),
        has_terrain(!level.terrain.empty()),
        attended(setup.attended),
        planned(setup.flips) {
    std::ranges::sort(planned, {},
                      [](TimedFlip flip) { return std::pair(flip.seconds, flip.cell); });
    supplies.reserve(scene.emitters.size());
    for (const water::Emitter& emitter : scene.emitters) supplies.push_back(emitter.supply);
  }

  double seconds() const { return static_cast<double>(steps) / water::steps_per_second; }

  void watch_fish() {
    ++samples_since_fish_moved;
    const std::vector<Piece>& floating = machinery.afloat();
    for (std::size_t i = 0; i < floating.size(); ++i) {
      const Vec2 place = fluid.floats()[i].centre;
      if (floating[i].kind != Kind::pupfish || distance(place, fish_places[i]) < fish_wriggle)
        continue;
      fish_places[i] = place;
      samples_since_fish_moved = 0;
    }
  }

  /// True if the water only drips, and too slowly to make up the shortfall even if the drip never
  /// slackened. The nearer the miss, the longer it has to be watched to know that.
  bool is_stuck() const {
    const double longest = std::min(longest_wait, progress.seconds_watched());
    for (int doublings = 0; seconds_to_call_stuck * (1 << doublings) <= longest; ++doublings) {
      const double span = seconds_to_call_stuck * (1 << doublings);
      const int made = progress.made_in(span);
      if (made > drip_rate * span) return false;
      if (made == 0 && span == longest_wait) return true;
      if ((made + 1) / span * (time_limit - seconds()) + largest_drip < ledger.shortfall())
        return true;
    }
    return false;
  }

  /// True if all that still moves is the last of a pond, and that is too little. What a pond has
  /// yet to give is about half of what its present rate would have given since the start.
  bool is_ebbing_away() const {
    if (!has_terrain || seconds() < 2 * seconds_to_call_stuck) return false;
    // The last of a pond may yet lift a float, and so let out another.
    if (ledger.tally().tank > 0 || machinery.has_shut_gate()) return false;
    const double rate = progress.made_in(seconds_to_call_stuck) / seconds_to_call_stuck;
    return rate < ebb_rate && (rate + drip_rate) * seconds() + largest_drip < ledger.shortfall();
  }

  /// True if a door is about to move, or did so too lately for the water to have answered.
  bool is_expecting() const { return next_flip < planned.size() || machinery.is_busy(); }

  bool may_be_let_through() const {
    return is_expecting() || (attended && machinery.has_shut_valve());
  }

  bool has_dwindled() const {
    return progress.made_in(seconds_to_call_a_win) <= trickle_rate * seconds_to_call_a_win;
  }

  /// Once there is water enough.
  std::optional<Outcome> judge_fish(bool sampled) const {
    const bool have_stopped = sampled && samples_since_fish_moved >= samples_to_call_stranded &&
                              has_dwindled() && !may_be_let_through();
    return have_stopped || seconds() >= time_limit ? std::optional(Outcome::stranded)
                                                   : std::nullopt;
  }

  std::optional<Outcome> judge(bool sampled) const {
    if (const std::optional<Outcome> loss = ledger.certain_loss()) return loss;
    const bool time_is_up = seconds() >= time_limit;
    if (ledger.shortfall() == 0) {
      if (ledger.fish_missing() > 0) return judge_fish(sampled);
      const Tally now = ledger.tally();
      const bool is_gone = now.tank + now.on_the_way == 0;
      if (is_gone || time_is_up || (sampled && has_dwindled() && !is_expecting()))
        return Outcome::won;
      return std::nullopt;
    }
    if (time_is_up) return Outcome::out_of_time;
    if (sampled && !may_be_let_through() && (is_stuck() || is_ebbing_away())) return Outcome::stuck;
    return std::nullopt;
  }

  water::Fluid fluid;
  Machinery machinery;
  Ledger ledger;
  std::vector<Vec2> fish_places;  ///< For each float, where it last came to.
  int samples_since_fish_moved = 0;
  Progress progress;
  SpillFinder spill_finder;
  double time_limit;
  bool has_terrain;
  bool attended;
  std::vector<TimedFlip> planned;
  std::size_t next_flip = 0;
  std::vector<TimedFlip> flips;
  std::vector<std::size_t> emitter_of;  ///< For each source, in the order that the caller knows.
  std::vector<std::size_t> drain_of;    ///< Likewise for each reservoir.
  std::vector<int> supplies;
  int steps = 0;
  std::uint64_t earlier_hashes = 0;
  std::optional<Outcome> outcome;
};

Run::Run(const Level& level, const Board& board, const RunSetup& setup) {
  const Level ordered = in_standard_order(level);
  water::Scene scene = scene_of(ordered, board);
  scene.simd = setup.simd;
  if (setup.variant != 0) nudge(scene, setup.variant);
  state_ = std::make_unique<State>(ordered, board, scene, setup);
  state_->emitter_of = places_among(ordered.sources, level.sources);
  state_->drain_of = places_among(ordered.reservoirs, level.reservoirs);
}

Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

void Run::step() {
  State& state = *state_;
  if (state.outcome) return;
  if (is_settling()) {
    state.fluid.settle_further();
    return;
  }
  for (; state.next_flip < state.planned.size(); ++state.next_flip) {
    const TimedFlip& flip = state.planned[state.next_flip];
    if (std::lround(flip.seconds * water::steps_per_second) > state.steps) break;
    flip_valve(flip.cell);
  }
  state.machinery.step(state.fluid);
  state.spill_finder.watch(state.fluid);
  const bool sampled = ++state.steps % steps_per_sample == 0;
  if (sampled) {
    state.progress.sample(particles(), tally().delivered + tally().spilled);
    state.watch_fish();
    state.earlier_hashes = hash();
  }
  state.outcome = state.judge(sampled);
}

bool Run::is_settling() const {
  return state_->fluid.is_settling();
}

bool Run::flip_valve(Cell cell) {
  if (state_->outcome || !state_->machinery.flip_valve(cell)) return false;
  // Hundredths are finer than steps, and read well in a file.
  state_->flips.push_back({cell, std::round(seconds() * 100) / 100});
  return true;
}

const std::vector<TimedFlip>& Run::flips() const {
  return state_->flips;
}

std::span<const MovingPart> Run::moving_parts() const {
  return state_->machinery.parts();
}

std::optional<Outcome> Run::outcome() const {
  return state_->outcome;
}

bool Run::needs_met() const {
  return state_->ledger.shortfall() == 0 && state_->ledger.fish_missing() == 0 &&
         outcome() != Outcome::spoiled;
}

double Run::seconds() const {
  return state_->seconds();
}

Tally Run::tally(std::optional<water::Liquid> liquid) const {
  return state_->ledger.tally(liquid);
}

float Run::tank_level(std::size_t source) const {
  const std::size_t emitter = state_->emitter_of.at(source);
  return static_cast<float>(state_->fluid.supply(emitter)) /
         static_cast<float>(std::max(1, state_->supplies.at(emitter)));
}

double Run::percent_in(std::size_t reservoir) const {
  return 100.0 * state_->ledger.received(state_->drain_of.at(reservoir)) /
         std::max(1, state_->ledger.total());
}

std::optional<Vec2> Run::spill_place() const {
  return state_->spill_finder.spill_place();
}

water::Particles Run::particles() const {
  return state_->fluid.particles();
}

WaterView Run::view() const {
  WaterView view{.particles = particles(),
                 .moving_parts = moving_parts(),
                 .seconds = seconds(),
                 .seconds_open = seconds(),
                 .spilled = tally().spilled,
                 .total = state_->ledger.total(),
                 .needs_met = needs_met(),
                 .over = outcome().has_value(),
                 .floats = afloat_in(state_->fluid, state_->machinery.afloat())};
  for (std::size_t i = 0; i < state_->emitter_of.size(); ++i) view.levels.push_back(tank_level(i));
  for (const std::size_t drain : state_->drain_of) {
    view.received.push_back(state_->ledger.received(drain));
    view.tainted.push_back(state_->ledger.tainted(drain));
    view.fish.push_back(state_->ledger.fish_in(drain));
  }
  return view;
}

std::uint64_t Run::hash() const {
  return Random(state_->earlier_hashes).next() ^ state_->fluid.hash();
}

Run run_to_end(const Level& level, const Board& board, RunSetup setup) {
  setup.attended = false;
  Run run(level, board, setup);
  while (!run.outcome()) run.step();
  return run;
}

Medals medals_for(const Level& level, const Board& board, const Run& run) {
  if (run.outcome() != Outcome::won) return {};
  const WaterView water = run.view();
  const MedalGoals& goals = level.medals;
  return {.won = true,
          .water = goals.water && water.delivered() >= particles_in(*goals.water, water.total),
          .pieces = goals.pieces && pieces_placed(board) <= *goals.pieces};
}

}  // namespace aqueduct::puzzle
