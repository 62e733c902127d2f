#include "search/choices.hpp"

#include <algorithm>
#include <limits>

#include <aqueduct/base/in_order.hpp>
#include <aqueduct/puzzle/terrain.hpp>

#include "pieces.hpp"

namespace aqueduct::solver {
namespace {

using puzzle::Board;
using puzzle::Mode;

/// Keeping is not quite free, so that the shorter of two untouched routes comes first.
constexpr float cost_to_keep = 0.05F;
constexpr float cost_to_turn = 0.6F;
constexpr float cost_to_bin = 0.8F;
constexpr float cost_to_place = 1;
/// For a piece that mostly does what a straight does, so that straights are tried first.
constexpr float cost_of_being_special = 0.3F;

Board fixed_part(const puzzle::Level& level) {
  Board board = puzzle::dealt_board(level);
  std::erase_if(board.pieces, [](const Piece& piece) { return piece.mode != Mode::fixed; });
  return board;
}

}  // namespace

bool Choice::opens(Port port) const {
  return piece && std::ranges::any_of(tiles, [&](const PlacedTile& placed) {
           const bool is_inner =
               tiles.size() == 2 &&
               std::ranges::count(tiles, puzzle::mate_of(port).cell, &PlacedTile::cell) > 0;
           return placed.cell == port.cell && placed.tile.opens(port.side) && !is_inner;
         });
}

bool Sketch::allows(const Choice& choice) const {
  if (choice.is_used && allowance == 0) return false;
  if (choice.piece && choice.piece->mode == Mode::placed &&
      dock[static_cast<std::size_t>(choice.piece->kind)] == 0) {
    return false;
  }
  return std::ranges::all_of(choice.tiles, [&](const PlacedTile& placed) {
    return layout[placed.cell].is_open_question();
  });
}

void Sketch::make(const Choice& choice) {
  lay(layout, choice.tiles);
  made.push_back(&choice);
  if (choice.is_used) --allowance;
  if (choice.piece && choice.piece->mode == Mode::placed) {
    --dock[static_cast<std::size_t>(choice.piece->kind)];
  }
}

int Sketch::pieces_left() const {
  int left = 0;
  for (const int count : dock) left += count;
  return std::min(left, allowance);
}

Choices::Choices(const puzzle::Level& level, const Brief& brief)
    : level_(&level),
      start_(brief.start.value_or(puzzle::dealt_board(level))),
      blank_{.layout = layout_of(level, fixed_part(level), Use::undecided),
             .allowance = brief.most_pieces.value_or(std::numeric_limits<int>::max())},
      reserved_(level),
      choices_(level) {
  for (const auto& [kind, count] : level.dock) blank_.dock[static_cast<std::size_t>(kind)] += count;
  const Layout land = layout_of(level, {}, Use::air);
  open_the_terrain();
  for (const Piece& pipe : level.pipes) {
    if (pipe.mode == Mode::fixed) continue;
    if (level.terrain.contains(pipe.cell)) blank_.layout[pipe.cell] = {.use = Use::unturned};
    reserved_[pipe.cell] = 1;
    if (!description_of(pipe.kind).swings()) reserved_[puzzle::cells_of(pipe).back()] = 1;
  }
  for (const Piece& pipe : level.pipes) {
    if (pipe.mode != Mode::fixed) offer_turns(pipe);
  }
  for (const Cell cell : cells_in(level)) {
    if (!blank_.layout[cell].is_open_question()) continue;
    const bool is_taken = puzzle::piece_at(start_, cell).has_value();
    if (is_taken || reserved_[cell] != 0) blank_.layout[cell].use = Use::unturned;
    if (reserved_[cell] != 0) continue;
    choices_[cell].push_back({.tiles = {{cell, land[cell]}},
                              .cost = is_taken ? cost_to_bin : cost_to_keep,
                              .is_kept = !is_taken});
    offer_the_dock(cell);
  }
  for (const Cell cell : cells_in(level)) put_in_order(choices_[cell], &Choice::cost);
}

/// Those cells of it that the dock has something for.
void Choices::open_the_terrain() {
  const puzzle::Level& level = *level_;
  for (const auto& [cell, terrain] : level.terrain) {
    const auto may_go_there = [&, at = cell, in = terrain](puzzle::DockSlot slot) {
      return puzzle::suits({slot.kind, at, 0, Mode::placed}, in);
    };
    if (std::ranges::any_of(level.dock, may_go_there) &&
        puzzle::is_vacant(level, fixed_part(level), cell)) {
      blank_.layout[cell] = {.use = Use::unturned};
    }
  }
}

void Choices::offer_the_dock(Cell cell) {
  for (const auto& [kind, count] : level_->dock) {
    for (int turn = 0; count > 0 && turn < puzzle::distinct_turns(kind); ++turn) {
      offer({kind, cell, turn, Mode::placed}, cell);
    }
  }
}

void Choices::offer_turns(const Piece& pipe) {
  const puzzle::Description& kind = description_of(pipe.kind);
  for (int turn = 0; turn < kind.turns; ++turn) {
    Piece turned = pipe;
    turned.turn = turn;
    offer(turned, pipe.cell);
    if (!kind.swings()) continue;
    // Either half may lie in its own cell.
    turned.cell = puzzle::neighbour(pipe.cell, puzzle::turned(opposite(*kind.second_cell), turn));
    offer(turned, pipe.cell);
  }
}

void Choices::offer(const Piece& piece, Cell own_cell) {
  Choice choice{piece, tiles_of(piece), cost_of(piece)};
  for (const auto& [cell, tile] : choice.tiles) {
    if (!blank_.layout.has(cell) || !blank_.layout[cell].is_open_question()) return;
    if (!puzzle::suits(piece, puzzle::terrain_at(*level_, cell))) return;
    const bool is_own =
        cell == own_cell || (!description_of(piece.kind).swings() && piece.mode != Mode::placed);
    if (reserved_[cell] != 0 && !is_own) return;
  }
  const auto kept = std::ranges::find_if(start_.pieces, [&](const Piece& old) {
    return old.mode == piece.mode && lies_like(old, piece);
  });
  choice.is_kept = kept != start_.pieces.end();
  if (choice.is_kept) {
    choice.piece = *kept;
    choice.cost = cost_to_keep;
  }
  choice.is_used =
      has_dock(*level_) ? piece.mode == Mode::placed : !has_alike(level_->pipes, piece);
  for (const PlacedTile& placed : choice.tiles) choices_[placed.cell].push_back(choice);
}

float Choices::cost_of(const Piece& piece) const {
  if (piece.mode == Mode::turnable) return cost_to_turn;
  float cost =
      cost_to_place + (description_of(piece.kind).model.is_tried_first ? 0 : cost_of_being_special);
  for (const Cell cell : puzzle::cells_of(piece)) {
    const std::optional<Piece> old = puzzle::piece_at(start_, cell);
    if (old && old->kind == piece.kind && old->mode == Mode::placed) return cost_to_turn;
    if (old) cost += cost_to_bin;
  }
  return cost;
}

std::optional<Board> Choices::finish(Sketch sketch) const {
  for (const Piece& pipe : level_->pipes) {
    if (!sketch.layout[pipe.cell].is_open_question()) continue;
    const auto fits = [&](const Choice& choice) { return sketch.allows(choice); };
    const auto found = std::ranges::find_if(at(pipe.cell), fits);
    if (found == at(pipe.cell).end()) return std::nullopt;
    sketch.make(*found);
  }
  for (const Piece& piece : start_.pieces) {
    for (const Choice& choice : at(piece.cell)) {
      if (choice.is_kept && sketch.allows(choice)) sketch.make(choice);
    }
  }
  return board_of(sketch);
}

Board Choices::board_of(const Sketch& sketch) const {
  Board board = fixed_part(*level_);
  for (const Choice* choice : sketch.made) {
    if (choice->piece) board.pieces.push_back(*choice->piece);
  }
  return board;
}

std::optional<std::vector<Board>> Choices::every_board(std::size_t most) const {
  std::vector<Sketch> sketches{blank_};
  for (const Cell cell : cells_in(*level_)) {
    std::vector<Sketch> longer;
    for (const Sketch& sketch : sketches) {
      if (!sketch.layout[cell].is_open_question()) longer.push_back(sketch);
      for (const Choice& choice : at(cell)) {
        if (sketch.allows(choice)) longer.emplace_back(sketch).make(choice);
      }
      if (longer.size() > most) return std::nullopt;
    }
    sketches = std::move(longer);
  }
  std::vector<Board> boards;
  boards.reserve(sketches.size());
  for (const Sketch& sketch : sketches) boards.push_back(board_of(sketch));
  return boards;
}

}  // namespace aqueduct::solver
