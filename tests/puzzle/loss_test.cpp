#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <ranges>
#include <set>
#include <string>

#include <gmock/gmock.h>

#include <aqueduct/base/random.hpp>
#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/puzzle/loss.hpp>
#include <aqueduct/puzzle/terrain.hpp>

#include "support.hpp"

namespace aqueduct::puzzle {
namespace {

struct LostRun {
  LostRun(const Level& level, const Board& board, const std::vector<TimedFlip>& flips = {})
      : run(level, board, RunSetup{.flips = flips}) {
    FlowSurvey survey(level, board);
    while (!run.outcome()) {
      run.step();
      survey.watch(run.particles());
    }
    if (!run.needs_met()) loss = loss_of(level, run, survey);
  }

  int particles_near(Vec2 place) const {
    const water::Particles now = run.particles();
    int count = 0;
    for (std::size_t i = 0; i < now.size(); ++i)
      count += distance({now.x[i], now.y[i]}, place) < 7 ? 1 : 0;
    return count;
  }

  Run run;
  std::optional<Loss> loss;
};

void expect_loss(Level level, Cause cause, Cell cell, const std::vector<TimedFlip>& flips = {}) {
  level.seconds = std::min(level.seconds, 15.0);
  const std::optional<Loss> loss = LostRun(level, dealt_board(level), flips).loss;
  ASSERT_TRUE(loss) << "cause " << static_cast<int>(cause);
  EXPECT_EQ(loss->cause, cause);
  EXPECT_EQ(loss->cell, cell) << "cause " << static_cast<int>(cause);
}

Level solved_level(const std::string& id) {
  Level level = campaign_level(id);
  level.pipes = solved_board(level)->pieces;
  return level;
}

TEST(Loss, NamesWhereTheWaterStalled) {
  expect_loss(sketch({"v..", "L=W"}), Cause::valve_left_shut, {1, 1});
  expect_loss(sketch({"v..", "LgW"}), Cause::gate_never_opened, {1, 1});
  expect_loss(sketch({".rW", "v|.", "LJ."}), Cause::climb, {1, 1});
  expect_loss(sketch({"v..", "L-N"}), Cause::dead_end, {1, 1});
  expect_loss(sketch({"v.", "bW", ".."}, 2, 90), Cause::pooled, {0, 1});
  Level hurried = sketch({"v..", "L}W"}, 9, 90);
  hurried.seconds = 4;
  expect_loss(hurried, Cause::too_slow, {1, 1});
}

TEST(Loss, NamesWhereTheWaterSpilled) {
  expect_loss(sketch({"v.N", "|..", "..."}), Cause::open_end, {0, 1});
  expect_loss(sketch({"v..", "-..", "..N"}), Cause::bad_joint, {0, 0});
  expect_loss(sketch({"v.....", "L.....", "......", ".....N"}), Cause::jet_short, {0, 1});
  expect_loss(sketch({"v.....", "L.....", "......", ".N...."}), Cause::jet_long, {0, 1});
  expect_loss(sketch({".v.", "...", ".S.", "..."}), Cause::struck_reservoir, {1, 0});
  expect_loss(sketch({">...<", ".....", ".....", "S...."}), Cause::jets_met, {2, 1});
}

TEST(Loss, NamesWhereAShareWentElsewhere) {
  Level forked = sketch({".v.", "ETW"}, 4);
  forked.reservoirs[0].need = 10;
  forked.reservoirs[1].need = 80;
  expect_loss(forked, Cause::uneven_fork, {1, 1});
  expect_loss(sketch({"v..", "|..", "...", "N.N"}), Cause::wrong_reservoir, {0, 1});
}

TEST(Loss, TellsAValveThatWasShutTooSoonFromOneThatWasLeftOpen) {
  const Level level = solved_level("half-time");
  expect_loss(level, Cause::valve_shut_early, {5, 2}, {{{5, 2}, 1}});
  expect_loss(level, Cause::valve_left_open, {5, 2});
  expect_loss(level, Cause::valve_left_open, {5, 2}, {{{5, 2}, 7}});
}

TEST(Loss, DoesNotBlameAValveThatStopsALeak) {
  Level level = solved_level("stop-the-leak");
  std::erase_if(level.pipes, [](const Piece& piece) { return piece.cell == Cell{3, 1}; });
  const std::optional<Loss> loss = LostRun(level, dealt_board(level)).loss;
  ASSERT_TRUE(loss);
  EXPECT_EQ(loss->cell, (Cell{2, 1}));
}

TEST(Loss, LeavesOutAReservoirThatWasFillingWell) {
  Level level = sketch({"..v..", "E-T..", ".....", "....S"}, 8, 80);
  const std::optional<Loss> loss = LostRun(level, dealt_board(level)).loss;
  ASSERT_TRUE(loss);
  ASSERT_EQ(loss->shortfalls.size(), 1U);
  EXPECT_EQ(loss->shortfalls.front().reservoir, (Cell{4, 3}));
  EXPECT_EQ(loss->shortfalls.front().held, 0);
  EXPECT_EQ(loss->shortfalls.front().need, 40);
}

/// A solution with one piece taken out, turned or flipped.
struct Breakage {
  Breakage(const Level& level, Random& random) : board(*solved_board(level)) {
    for (std::optional<Board> broken; !broken;) {
      piece = board.pieces[random.below(static_cast<int>(board.pieces.size()))];
      const std::array<Move, 3> moves{Remove{piece.cell}, Turn{piece.cell}, Flip{piece.cell}};
      broken = apply(level, board, moves.at(random.below(3)));
      if (broken) board = *broken;
    }
  }

  Board board;
  Piece piece;  ///< As it was.
};

std::vector<Port> all_ports(const Level& level, const Board& board) {
  std::vector<Port> ports;
  ports.reserve(level.sources.size() + level.reservoirs.size());
  for (const Source& source : level.sources) ports.push_back({source.cell, source.facing});
  for (const Reservoir& tank : level.reservoirs) ports.push_back({tank.cell, tank.facing});
  for (const Pipework& pipe : level.pipework)
    std::ranges::copy(pipe.ports(), std::back_inserter(ports));
  for (const Piece& piece : board.pieces)
    std::ranges::copy(ports_of(piece), std::back_inserter(ports));
  return ports;
}

/// The port that lies at a place, if it is joined to nothing.
std::optional<Port> open_port_at(const std::vector<Port>& ports, Vec2 place) {
  const auto port = std::ranges::find_if(ports, [&](Port each) {
    const Vec2 middle =
        mix(area_of(each.cell).centre(), area_of(mate_of(each).cell).centre(), 0.5F);
    return distance(middle, place) < 1 && std::ranges::count(ports, mate_of(each)) == 0;
  });
  return port == ports.end() ? std::nullopt : std::optional(*port);
}

/// The causes that only ground, brine and what floats can give. Nothing for any other.
std::optional<bool> is_borne_out_on_land(const Level& level, const Board& board,
                                         const LostRun& lost) {
  const Loss& loss = *lost.loss;
  const WaterView water = lost.run.view();
  const auto floats_there = [&](Kind kind, bool is_present) {
    return std::ranges::any_of(water.floats, [&](const Afloat& it) {
      return it.kind == kind && it.body.centre == loss.place &&
             (it.body.fate == water::Fate::present) == is_present;
    });
  };
  const bool lies_there = lost.particles_near(loss.place) > 5 && !is_solid(level, board, loss.cell);
  const bool has_shut_gate = std::ranges::any_of(water.moving_parts, [&](const MovingPart& part) {
    return piece_at(board, part.cell)->kind == Kind::gate && !part.open;
  });
  const auto is_spoiled_though_it_wants = [&](water::Liquid liquid) {
    const auto it = std::ranges::find(level.reservoirs, loss.cell, &Reservoir::cell);
    return it->wants == liquid &&
           water.percent_tainted(it - level.reservoirs.begin()) > percent_that_spoils;
  };
  switch (loss.cause) {
    case Cause::pond_kept:
    case Cause::never_rose: return lies_there;
    case Cause::pond_left: return lies_there && water.delivered() + water.spilled > 0;
    case Cause::pooled: return level.terrain.empty() ? std::nullopt : std::optional(lies_there);
    case Cause::ran_off: return water.spilled > 0 && !is_solid(level, board, loss.cell);
    case Cause::log_plugged: return floats_there(Kind::log, true) && lies_there;
    case Cause::float_never_lifted: return floats_there(Kind::buoy, true) && has_shut_gate;
    case Cause::gate_has_no_float:
      return has_shut_gate && left_in_dock(level, board, Kind::buoy) > 0;
    case Cause::spoiled_by_brine: return is_spoiled_though_it_wants(water::Liquid::fresh);
    case Cause::spoiled_by_fresh: return is_spoiled_though_it_wants(water::Liquid::brine);
    case Cause::pupfish_left: return floats_there(Kind::pupfish, true);
    case Cause::pupfish_astray: return floats_there(Kind::pupfish, false);
    default: return {};
  }
}

/// Checks what a cause claims against the board and the run alone, with no survey.
bool is_borne_out(const Level& level, const Board& board, const LostRun& lost) {
  if (const auto verdict = is_borne_out_on_land(level, board, lost)) return *verdict;
  const Loss& loss = *lost.loss;
  const std::optional<Piece> piece = piece_at(board, loss.cell);
  const auto is = [&](Kind kind) { return piece && piece->kind == kind; };
  const auto holds_water_back = [&] {
    return !std::ranges::find(lost.run.moving_parts(), loss.cell, &MovingPart::cell)->open &&
           lost.particles_near(loss.place) > 5;
  };
  const std::optional<Port> open = open_port_at(all_ports(level, board), loss.place);
  const bool is_open_end = open || (!piece && !is_free(level, board, loss.cell));
  const Tally tally = lost.run.tally();
  bool one_has_too_much = false;
  for (std::size_t i = 0; i < level.reservoirs.size(); ++i)
    one_has_too_much = one_has_too_much || lost.run.percent_in(i) > level.reservoirs[i].need;
  switch (loss.cause) {
    case Cause::valve_left_shut:
    case Cause::valve_shut_early: return is(Kind::valve) && holds_water_back();
    case Cause::gate_never_opened: return is(Kind::gate) && holds_water_back();
    case Cause::dead_end: return open && !is_free(level, board, mate_of(*open).cell);
    case Cause::climb:
    case Cause::pooled: return tally.on_the_way > 50 && !is_free(level, board, loss.cell);
    case Cause::too_slow: return lost.run.outcome() == Outcome::out_of_time;
    case Cause::bad_joint:
      return is_open_end && (!open || !is_free(level, board, mate_of(*open).cell));
    case Cause::valve_left_open: return is(Kind::valve) && (one_has_too_much || tally.spilled > 0);
    case Cause::uneven_fork: return is(Kind::tee) && one_has_too_much;
    case Cause::wrong_reservoir: return one_has_too_much;
    case Cause::jets_met:
    case Cause::overflow: return tally.spilled > 0;
    default: return is_open_end && tally.spilled > 0;
  }
}

TEST(Loss, DoesNotBlameAFunnelThatWasOnlySplashed) {
  Level level = campaign_level("no-leaks");
  std::erase_if(*level.solution, [](const Piece& piece) { return piece.cell == Cell{4, 1}; });
  const Board board = *solved_board(level);
  const LostRun lost(level, board, {});
  EXPECT_TRUE(is_borne_out(level, board, lost)) << static_cast<int>(lost.loss->cause);
}

TEST(Loss, OfABrokenSolutionHasACauseThatTheRunBearsOutAndMostlyLiesAtTheBreak) {
  Random random(14);
  int lost_runs = 0;
  int in_a_pipe = 0;
  int at_the_break = 0;
  std::set<Cause> causes;
  for (const Level& level : campaign()) {
    for (int tries = sweep_size(level.terrain.empty() ? 2 : 1, 12); tries > 0; --tries) {
      const Breakage broken(level, random);
      const LostRun lost(level, broken.board, level.flips);
      if (!lost.loss) continue;
      ++lost_runs;
      causes.insert(lost.loss->cause);
      EXPECT_TRUE(is_borne_out(level, broken.board, lost))
          << level.id << " without " << broken.piece << ": cause "
          << static_cast<int>(lost.loss->cause) << " at " << lost.loss->place.x << ", "
          << lost.loss->place.y;
      for (const auto [reservoir, held, need] : lost.loss->shortfalls | std::views::take(1))
        EXPECT_LT(held, need) << level.id;

      // A piece that caught a jet leaves the blame with the end that throws it, which is far off.
      const std::vector<Port> ports = all_ports(level, *solved_board(level));
      const auto is_joined = [&](Port port) {
        return std::ranges::count(ports, mate_of(port)) > 0;
      };
      if (!is_pipe(broken.piece.kind) || !std::ranges::all_of(ports_of(broken.piece), is_joined))
        continue;
      ++in_a_pipe;
      const auto is_beside = [&](Cell cell) {
        return area_of(cell).grown(1).contains(lost.loss->place);
      };
      at_the_break += std::ranges::any_of(cells_of(broken.piece), is_beside) ? 1 : 0;
    }
  }
  EXPECT_GT(lost_runs, 80);
  EXPECT_GE(causes.size(), 8U);
  EXPECT_GE(at_the_break, 0.8 * in_a_pipe);
}

}  // namespace
}  // namespace aqueduct::puzzle
