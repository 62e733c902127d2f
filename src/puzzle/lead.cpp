#include <algorithm>
#include <cstdlib>

#include <aqueduct/puzzle/description.hpp>
#include <aqueduct/puzzle/lead.hpp>
#include <aqueduct/puzzle/terrain.hpp>
#include <aqueduct/puzzle/waterway.hpp>

#include "positions.hpp"

namespace aqueduct::puzzle {
namespace {

/// No piece has more positions over one cell.
constexpr int most_positions = 8;

int steps_towards(Side side, Cell from, Cell to) {
  const Cell unit = neighbour({}, side);
  return unit.col * (to.col - from.col) + unit.row * (to.row - from.row);
}

/// Empty if the cell lies behind the end.
std::vector<Port> ends_on_the_way(Port end, Cell to) {
  const Cell first = mate_of(end).cell;
  const int ahead = steps_towards(end.side, first, to);
  const int aside = steps_towards(turned(end.side, 1), first, to);
  if (ahead < 0 || first == to) return {};
  const Side across = turned(end.side, aside > 0 ? 1 : -1);
  std::vector<Port> ends{end};
  for (int step = 0; step < ahead + std::abs(aside); ++step)
    ends.push_back({mate_of(ends.back()).cell, step < ahead ? end.side : across});
  return ends;
}

bool takes_water(const Piece& piece, Port end) {
  const std::vector<Port> ports = ports_of(piece);
  if (description_of(piece.kind).is_one_way) return ports.front() == mate_of(end);
  return std::ranges::count(ports, mate_of(end)) > 0;
}

bool carries(const Piece& piece, Port from, Port to) {
  return (piece.mode == Mode::fixed || takes_water(piece, from)) &&
         std::ranges::count(ports_beyond(piece, mate_of(from)), to) > 0;
}

int joints_of(const Level& level, const Board& board, const Piece& piece) {
  return static_cast<int>(std::ranges::count_if(ports_of(piece), [&](Port port) {
    return is_joined(level, board, port) ||
           std::ranges::count(springs_of(level, board), mate_of(port)) > 0;
  }));
}

/// Where a tee could lie either way, its third end goes to a pipe sooner than into the air.
std::optional<Piece> turned_to_carry(const Level& level, const Board& board, Piece piece, Port from,
                                     Port to) {
  if (description_of(piece.kind).swings()) return {};
  const auto promise = [&](const Piece& each) {
    return std::pair(std::ranges::count_if(ports_of(each),
                                           [&](Port port) {
                                             return is_joined(level, board, port) ||
                                                    piece_at(board, mate_of(port).cell);
                                           }),
                     joints_of(level, board, each));
  };
  std::optional<Piece> best;
  for (piece.turn = 0; piece.turn < 4; ++piece.turn) {
    if (carries(piece, from, to) && (!best || promise(piece) > promise(*best))) best = piece;
  }
  return best;
}

bool carry(const Level& level, Board& board, Port from, Port to, std::span<const Cell> spared) {
  const std::optional<Piece> there = piece_at(board, to.cell);
  if (there && carries(*there, from, to)) return true;
  if (std::ranges::count(spared, to.cell) > 0) return false;
  if (there ? there->mode == Mode::fixed : !is_free(level, board, to.cell)) return false;

  Piece piece{from.side == to.side ? Kind::straight : Kind::elbow, to.cell, 0, Mode::placed};
  if (there && (there->mode != Mode::placed || !is_plain_pipe(there->kind))) piece = *there;
  const std::optional<Piece> laid = turned_to_carry(level, board, piece, from, to);
  if (!laid) return false;
  if (there) {
    std::ranges::replace(board.pieces, *there, *laid);
  } else {
    board.pieces.push_back(*laid);
  }
  return true;
}

}  // namespace

std::optional<Lead> lead(const Level& level, const Board& board, Port end, Cell to,
                         std::span<const Cell> spared) {
  std::vector<Port> ends = ends_on_the_way(end, to);
  if (ends.empty()) return {};
  const std::optional<Piece> goal = piece_at(board, to);
  const bool can_change = goal && goal->mode != Mode::fixed && is_pipe(goal->kind) &&
                          std::ranges::count(spared, to) == 0;
  const bool can_take_water = is_free(level, board, to) || is_water(terrain_at(level, to)) ||
                              is_joined(level, board, ends.back());
  if (!can_change && !can_take_water) return {};

  Lead led{board, std::move(ends)};
  for (std::size_t i = 1; i < led.ends.size(); ++i) {
    if (!carry(level, led.board, led.ends[i - 1], led.ends[i], spared)) return {};
  }
  for (const Kind kind : {Kind::straight, Kind::elbow}) {
    if (left_in_dock(level, led.board, kind) < 0) return {};
  }
  return led;
}

std::optional<Board> join_on(const Level& level, const Board& board, Port end, Kind kind) {
  if (!is_pipe(kind)) return {};
  if (description_of(kind).has_wide_inlet() && end.side != Side::south) return {};
  const Cell cell = mate_of(end).cell;
  std::optional<Board> placed = apply(level, board, Place{kind, cell});
  if (!placed || takes_water(placed->pieces.back(), end)) return placed;
  return turn_on(level, *placed, end, true);
}

std::optional<Board> turn_on(const Level& level, const Board& board, Port end, bool clockwise) {
  const Cell cell = mate_of(end).cell;
  const std::optional<Piece> before = piece_at(board, cell);
  std::optional<Board> next = board;
  for (int turns = 0; turns < most_positions; ++turns) {
    next = apply(level, *next, Turn{cell, clockwise});
    if (!next) break;
    const Piece piece = *piece_at(*next, cell);
    if (takes_water(piece, end) && !lies_like(piece, *before)) return next;
  }
  return {};
}

std::optional<Board> move_piece(const Level& level, const Board& board, Cell from, Cell to) {
  const std::optional<Board> without = apply(level, board, Remove{from});
  if (!without || !is_vacant(level, board, to)) return {};
  Piece kept = *piece_at(board, from);
  std::optional<Board> moved = apply(level, *without, Place{kept.kind, to});
  if (!moved) return {};
  kept.cell = {kept.cell.col + to.col - from.col, kept.cell.row + to.row - from.row};
  Piece& piece = moved->pieces.back();
  piece.shut = kept.shut;
  if (fits(level, *without, kept) &&
      joints_of(level, *without, kept) >= joints_of(level, *without, piece)) {
    piece = kept;
  }
  return moved;
}

bool is_plain_pipe(Kind kind) {
  return kind == Kind::straight || kind == Kind::elbow;
}

}  // namespace aqueduct::puzzle
