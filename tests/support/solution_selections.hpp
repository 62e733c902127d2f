#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/core.h>

#include <aqueduct/puzzle/lead.hpp>

namespace aqueduct::test {

inline std::string cell_id(puzzle::Cell cell) {
  return fmt::format("cell.{}.{}", cell.col, cell.row);
}

/// The targets that a player selects to lay a level's stored solution.
inline std::vector<std::string> solution_selections(const puzzle::Level& level) {
  std::vector<std::string> ids;
  puzzle::Board board = dealt_board(level);
  std::optional<puzzle::Kind> in_hand;
  for (const puzzle::Piece& wanted : level.solution.value()) {
    if (!piece_at(board, wanted.cell)) {
      if (in_hand != wanted.kind) ids.push_back(fmt::format("dock.{}", name_of(wanted.kind)));
      in_hand = wanted.kind;
      board = puzzle::apply(level, board, puzzle::Place{wanted.kind, wanted.cell}).value();
    }
    ids.push_back(cell_id(wanted.cell));

    const auto done = [&](const puzzle::Board& b) {
      return lies_like(*piece_at(b, wanted.cell), wanted);
    };
    for (int turns = 0; turns < 8 && !done(board); ++turns) {
      const auto left = puzzle::apply(level, board, puzzle::Turn{wanted.cell, false}).value();
      ids.emplace_back(done(left) ? "turn-left" : "turn-right");
      board = done(left) ? left : puzzle::apply(level, board, puzzle::Turn{wanted.cell}).value();
    }
    // A fixed valve cannot be selected, so the first choice has already flipped it.
    const puzzle::Piece laid = piece_at(board, wanted.cell).value();
    if (laid.shut != wanted.shut && laid.mode != puzzle::Mode::fixed)
      ids.push_back(cell_id(wanted.cell));
  }
  return ids;
}

}  // namespace aqueduct::test
