#pragma once

#include <optional>
#include <span>
#include <vector>

#include <aqueduct/puzzle/board.hpp>

/// Moves that go on from an end of the pipe. None looks at the solution, or searches for a way.
namespace aqueduct::puzzle {

struct Lead {
  Board board;
  /// The end that it started from, and the end of each cell of the run.
  std::vector<Port> ends;
};

/// Brings an end to a cell, by a straight run or one with a single corner, which first carries on
/// the way it is heading. The cell itself gets no piece. Free cells take straights and elbows from
/// the dock, and loose pieces are turned. Nothing if the run is blocked, would change one of the
/// `spared` cells, or costs more than the dock holds.
std::optional<Lead> lead(const Level& level, const Board& board, Port end, Cell to,
                         std::span<const Cell> spared = {});

/// Puts a piece from the dock on an end, so that it takes the water. A wide mouth goes only under
/// one.
std::optional<Board> join_on(const Level& level, const Board& board, Port end, Kind kind);

/// Turns the piece that an end leads into, to its next other position that takes the water.
std::optional<Board> turn_on(const Level& level, const Board& board, Port end, bool clockwise);

/// Takes a placed piece to another cell. It lies as it did, unless turning gives it more joints.
std::optional<Board> move_piece(const Level& level, const Board& board, Cell from, Cell to);

/// Whether leading lays this kind.
bool is_plain_pipe(Kind kind);

}  // namespace aqueduct::puzzle
