#include "hints/next_step.hpp"

#include <algorithm>
#include <cstdlib>

#include <aqueduct/base/in_order.hpp>

#include "hints/idea.hpp"
#include "hints/pond_idea.hpp"
#include "model/forecast.hpp"
#include "pieces.hpp"
#include "ponds/pond_forecast.hpp"

namespace aqueduct::solver {
namespace {

using puzzle::Board;
using puzzle::Mode;

constexpr int effort_to_turn = 1;
constexpr int effort_to_flip = 1;
constexpr int effort_to_place = 2;
/// Losing a piece that the player chose weighs more than the selections that it takes.
constexpr int effort_to_bin = 3;

std::optional<Cell> shared_cell(const Piece& one, const Piece& other) {
  for (const Cell cell : puzzle::cells_of(one)) {
    if (puzzle::covers(other, cell)) return cell;
  }
  return std::nullopt;
}

/// The pieces of the first board that do not lie so on the second.
std::vector<Piece> unmatched(const Board& board, const Board& other) {
  std::vector<Piece> pieces = board.pieces;
  std::erase_if(pieces, [&](const Piece& piece) { return has_alike(other.pieces, piece); });
  return pieces;
}

bool turns_into(const Piece& stray, const Piece& wanted) {
  if (stray.kind != wanted.kind || stray.mode != wanted.mode) return false;
  return description_of(stray.kind).swings() ? shared_cell(stray, wanted).has_value()
                                             : stray.cell == wanted.cell;
}

std::vector<Cell> wet_cells(const puzzle::Level& level, const Board& board) {
  return Forecaster(level, Air::splashes).forecast(layout_of(level, board)).spread.wet;
}

std::vector<Piece> valves_to_flip(const Board& board, const Board& goal) {
  std::vector<Piece> valves = goal.pieces;
  std::erase_if(valves, [&](const Piece& wanted) {
    if (!can_flip(wanted.kind)) return true;
    const std::optional<Piece> have = puzzle::piece_at(board, wanted.cell);
    return wanted.shut == (have && have->shut);
  });
  return valves;
}

bool has_just_so(const Board& board, const Piece& wanted) {
  return std::ranges::any_of(board.pieces, [&](const Piece& piece) {
    return lies_like(piece, wanted) && piece.shut == wanted.shut;
  });
}

/// The goal's pieces along a stretch that the board lacks, or has otherwise.
std::vector<Piece> lacking_along(const Comparison& boards, const Stretch& stretch) {
  std::vector<Piece> lacking;
  for (const Cell cell : stretch.cells) {
    const std::optional<Piece> wanted = puzzle::piece_at(boards.goal, cell);
    if (wanted && !has_just_so(boards.board, *wanted) && !has_alike(lacking, *wanted))
      lacking.push_back(*wanted);
  }
  return lacking;
}

/// One of the level's own pipes, as it lies on another board. However it is turned, it covers the
/// cell that the level gives it.
Piece own_pipe_on(const puzzle::Level& level, const Piece& pipe, const Board& other) {
  const auto home = std::ranges::find_if(
      level.pipes, [&](const Piece& dealt) { return puzzle::covers(pipe, dealt.cell); });
  return *puzzle::piece_at(other, home->cell);
}

/// Bins the player's pieces that are not in the goal, for as long as `goes` says so.
template <typename Test>
void bin_strays(const Board& goal, Hint& hint, Test goes) {
  for (const Piece& stray : unmatched(hint.after, goal)) {
    if (stray.mode != Mode::placed || !goes(stray)) continue;
    std::erase(hint.after.pieces, stray);
    const auto is_turned = [&](const Piece& wanted) { return turns_into(stray, wanted); };
    if (std::ranges::none_of(hint.laid, is_turned)) hint.binned.push_back(stray);
  }
}

/// Puts down the hint's pieces. A pipe of the level's that has swung into their way joins them.
void lay_all(const Comparison& boards, Hint& hint) {
  std::vector<Piece>& pieces = hint.after.pieces;
  for (std::size_t i = 0; i < hint.laid.size(); ++i) {
    const Piece wanted = hint.laid[i];
    bin_strays(boards.goal, hint, [&](const Piece& stray) { return shared_cell(stray, wanted); });
    for (const Piece& pipe : unmatched(boards.board, boards.goal)) {
      if (pipe.mode == Mode::placed || !shared_cell(pipe, wanted)) continue;
      const Piece swung = own_pipe_on(boards.level, pipe, boards.goal);
      if (!has_alike(hint.laid, swung)) hint.laid.push_back(swung);
    }
    const Piece former =
        wanted.mode == Mode::placed ? wanted : own_pipe_on(boards.level, wanted, boards.board);
    const auto place =
        std::ranges::find_if(pieces, [&](const Piece& piece) { return lies_like(piece, former); });
    if (place == pieces.end()) {
      pieces.push_back(wanted);
    } else {
      *place = wanted;
    }
  }
}

/// Whether a piece is part of the player's own try at a stretch, or in the air at either end.
bool is_in_the_way(const Comparison& boards, const Stretch& stretch, const Piece& piece) {
  const auto lies_between = [&](std::optional<Cell> one, Cell other) {
    return one && std::ranges::any_of(puzzle::cells_of(piece), [&](Cell cell) {
             return (cell.col - one->col) * (cell.col - other.col) <= 0 &&
                    (cell.row - one->row) * (cell.row - other.row) <= 0;
           });
  };
  const auto is_a_try = [&](const Stretch& tried) {
    return !tried.lineage.empty() && tried.lineage == stretch.lineage &&
           std::ranges::count(tried.cells, piece.cell) > 0;
  };
  return lies_between(stretch.thrown_from, stretch.inlet.cell) ||
         lies_between(stretch.caught_in, stretch.outlet.cell) ||
         std::ranges::any_of(boards.now, is_a_try);
}

/// Pieces of the goal that the board lacks, and that are best laid together.
struct Step {
  std::vector<Piece> pieces;
  const Stretch* stretch = nullptr;  ///< None unless they are pipes.
};

/// Spades or dams that touch make one step, as a cut or a wall. Each thing that floats is its own.
void add_steps_without_pipes(const Comparison& boards, std::vector<Step>& steps) {
  std::vector<Piece> left = unmatched(boards.goal, boards.board);
  std::erase_if(left, [](const Piece& piece) { return is_pipe(piece.kind); });
  while (!left.empty()) {
    std::vector<Piece> step{left.front()};
    left.erase(left.begin());
    for (std::size_t i = 0; i < step.size() && !description_of(step[i].kind).body; ++i) {
      std::erase_if(left, [&, last = step[i]](const Piece& piece) {
        const int apart =
            std::abs(piece.cell.col - last.cell.col) + std::abs(piece.cell.row - last.cell.row);
        const bool joins = piece.kind == last.kind && apart == 1;
        if (joins) step.push_back(piece);
        return joins;
      });
    }
    steps.push_back({step});
  }
}

/// Upstream first. Among ponds, that is wherever the player's water already comes.
std::vector<Step> steps_left(const Comparison& boards) {
  std::vector<Step> steps;
  for (const Stretch& stretch : boards.wanted) {
    std::vector<Piece> lacking = lacking_along(boards, stretch);
    if (!lacking.empty()) steps.push_back({std::move(lacking), &stretch});
  }
  if (!can_pool(boards.level)) return steps;
  add_steps_without_pipes(boards, steps);
  const Grid<std::uint8_t> touched = PondForecaster(boards.level).forecast(boards.board).touched;
  put_in_order(steps, [&](const Step& step) {
    return std::ranges::none_of(step.pieces, [&](auto& piece) { return touched[piece.cell] != 0; });
  });
  return steps;
}

Hint hint_of(const Comparison& boards, const Step& step) {
  const Board& goal = boards.goal;
  Hint hint{.advice = Advice::build, .laid = step.pieces, .after = boards.board};
  lay_all(boards, hint);
  bin_strays(goal, hint, [&](const Piece& stray) {
    return step.stretch != nullptr && is_in_the_way(boards, *step.stretch, stray);
  });
  const std::size_t in_the_way = hint.binned.size();
  bin_strays(goal, hint, [&](const Piece& stray) {
    return puzzle::left_in_dock(boards.level, hint.after, stray.kind) < 0;
  });
  hint.idea = step.stretch != nullptr
                  ? idea_of(boards, *step.stretch, step.pieces, hint.binned.size() > in_the_way)
                  : pond_idea_of(boards, step.pieces).value_or(Idea::lead_on);
  // What is left over after the last stretch is not worth a hint of its own.
  const bool is_last = unmatched(goal, hint.after).empty();
  bin_strays(goal, hint, [&](const Piece& /*stray*/) { return is_last; });
  return hint;
}

}  // namespace

int effort_between(const Board& board, const Board& goal) {
  std::vector<Piece> strays = unmatched(board, goal);
  int effort = effort_to_flip * static_cast<int>(valves_to_flip(board, goal).size());
  for (const Piece& wanted : unmatched(goal, board)) {
    const auto stray =
        std::ranges::find_if(strays, [&](const Piece& one) { return turns_into(one, wanted); });
    effort +=
        stray != strays.end() || wanted.mode != Mode::placed ? effort_to_turn : effort_to_place;
    if (stray != strays.end()) strays.erase(stray);
  }
  return effort +
         effort_to_bin * static_cast<int>(std::ranges::count(strays, Mode::placed, &Piece::mode));
}

Hint next_step(const puzzle::Level& level, const Board& board, const Board& goal,
               const std::vector<puzzle::TimedFlip>& flips) {
  const Comparison boards{level, board, goal, flips};
  if (const std::vector<Step> steps = steps_left(boards); !steps.empty())
    return hint_of(boards, steps.front());
  Hint hint{.advice = Advice::build, .idea = Idea::not_needed, .after = board};
  bin_strays(goal, hint, [](const Piece& /*stray*/) { return true; });
  if (!std::ranges::all_of(hint.binned, puzzle::is_pipe, &Piece::kind))
    hint.idea = Idea::leave_alone;
  if (!hint.binned.empty()) return hint;
  return {.advice = Advice::open_water, .flips = flips, .after = board};
}

Board overlaid(const puzzle::Level& level, const Board& board, const Board& goal) {
  const std::vector<Cell> wet = wet_cells(level, goal);
  Board both = goal;
  for (const Piece& stray : unmatched(board, goal)) {
    if (stray.mode == Mode::placed) {
      both.pieces.push_back(stray);
      if (!puzzle::is_legal(level, both)) both.pieces.pop_back();
    } else if (!description_of(stray.kind).swings() && std::ranges::count(wet, stray.cell) == 0) {
      *std::ranges::find(both.pieces, stray.cell, &Piece::cell) = stray;
    }
  }
  return both;
}

}  // namespace aqueduct::solver
