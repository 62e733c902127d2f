#include "effort_valves.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <limits>

#include <aqueduct/puzzle/watched_run.hpp>

namespace aqueduct::bench {
namespace {

using Moves = std::vector<ValveMove>;
using Kind = ValveMove::Kind;

constexpr int most_runs_tried = 60;

/// The run as the game has it, with the moves that have been made.
class DryRun {
 public:
  explicit DryRun(const puzzle::Level& level) : water_(level, solved_board(level).value()) {}

  const puzzle::WatchedRun& water() const { return water_; }
  const Moves& moves() const { return moves_; }

  /// Until it stops, if that is sooner.
  void flow_until(double second = std::numeric_limits<double>::infinity()) {
    while (!water_.is_stopped() && water_.seconds() < second) water_.step();
  }

  void make(ValveMove move) {
    move.after = Milliseconds(1000 * (water_.seconds() - last_move_at_));
    move.is_at_a_juncture = water_.juncture() != nullptr;
    last_move_at_ = water_.seconds();
    moves_.push_back(move);
    switch (move.kind) {
      case Kind::flip: water_.flip(move.valve); break;
      case Kind::go_on: water_.go_on(); break;
      case Kind::step: water_.run_for_a_second(); break;
      case Kind::pause: water_.pause(); break;
    }
  }

 private:
  puzzle::WatchedRun water_;
  Moves moves_;
  double last_move_at_ = 0;
};

/// Breadth first. A run cannot be copied, so each try starts afresh.
std::optional<Moves> answer_the_junctures(const puzzle::Level& level) {
  std::deque<Moves> waiting(1);
  for (int tries = 0; tries < most_runs_tried && !waiting.empty(); ++tries, waiting.pop_front()) {
    DryRun dry(level);
    dry.flow_until();
    for (const ValveMove& move : waiting.front()) {
      dry.make(move);
      dry.flow_until();
    }
    if (dry.water().run().outcome() == puzzle::Outcome::won) return dry.moves();
    const puzzle::Juncture* juncture = dry.water().juncture();
    if (juncture == nullptr) continue;
    for (const puzzle::Cell valve : juncture->valves)
      waiting.emplace_back(dry.moves()).push_back({Kind::flip, valve});
    waiting.emplace_back(dry.moves()).push_back({Kind::go_on});
  }
  return {};
}

/// Leaves the water held as near to that second as it can be. A scan offers Pause for only so long,
/// so one switch pauses within a second or so, and steps through the rest.
void hold_at(DryRun& dry, double second, Way way) {
  const double least = seconds_in(reaction_time);
  const puzzle::WatchedRun& water = dry.water();
  while (!water.run().outcome()) {
    const double left = second - water.seconds();
    const puzzle::Juncture* juncture = water.juncture();
    const bool stands = juncture != nullptr && juncture->why == puzzle::Juncture::Why::standstill;
    if (water.is_held() && (left < least / 2 || stands)) return;
    const double steps = way == Way::one_switch ? std::max(0.0, std::floor(left - least)) : 0;
    const double spell = std::max(left - steps, least);
    if (water.is_held() && std::abs(spell - 1) < 0.05) {
      dry.make({Kind::step});
      dry.flow_until();
      continue;
    }
    if (water.is_held()) dry.make({Kind::go_on});
    dry.flow_until(water.seconds() + spell);
    if (!water.is_stopped()) dry.make({Kind::pause});
  }
}

std::optional<Moves> keep_to_the_stored_times(const puzzle::Level& level, Way way) {
  DryRun dry(level);
  for (const puzzle::TimedFlip& stored : level.flips) {
    hold_at(dry, stored.seconds, way);
    if (!dry.water().run().outcome()) dry.make({Kind::flip, stored.cell});
  }
  // The stored solution wants no more than that, wherever else the water would wait.
  for (dry.flow_until(); !dry.water().run().outcome(); dry.flow_until()) dry.make({Kind::go_on});
  if (dry.water().run().outcome() != puzzle::Outcome::won) return {};
  return dry.moves();
}

}  // namespace

std::optional<std::vector<ValveMove>> plan_valves(const puzzle::Level& level, Way way) {
  const puzzle::Board board = solved_board(level).value();
  if (std::ranges::none_of(board.pieces, puzzle::can_flip, &puzzle::Piece::kind)) return Moves{};
  if (auto moves = answer_the_junctures(level)) return moves;
  return keep_to_the_stored_times(level, way);
}

}  // namespace aqueduct::bench
