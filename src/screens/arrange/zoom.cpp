#include "arrange/zoom.hpp"

#include <algorithm>

namespace aqueduct::game {
namespace {

/// In tiles. A small board grows, but not until its pipes look clumsy.
constexpr float largest_cell = 1.45F;

/// Leaves room round a quartered board for a tank's rim.
constexpr float quartered_share = 0.965F;

int parts_in(int cells, int side) {
  return (cells + side - 1) / side;
}

/// A table of equal squares, for big targets.
struct Squares {
  Region first;
  int across = 1;
  int down = 1;
  /// The cells that each is drawn with.
  int part_cols = first.side;
  int part_rows = first.side;
};

int least_side_of(const ui::Tiling& tiling) {
  return std::min(tiling.big_cols - 2, tiling.big_rows);
}

/// What fits between the usual buttons, a tile to a cell.
puzzle::Cell cells_between_buttons(const Desk& desk, const ui::Tiling& tiling) {
  return {std::min(desk.cols, tiling.cols - 2), std::min(desk.rows, tiling.rows - 1)};
}

Squares squares_of(const Desk& desk, const ui::Tiling& tiling, std::span<const Region> zoom) {
  // Between the columns of buttons, and under the top row.
  const int most_across = tiling.big_cols - 2;
  const int most_down = tiling.big_rows - 1;
  const int least_side = least_side_of(tiling);
  if (zoom.empty()) {
    int side = least_side;
    while (parts_in(desk.cols, side) > most_across || parts_in(desk.rows, side) > most_down)
      side *= 2;
    Squares whole{{{}, side}, parts_in(desk.cols, side), parts_in(desk.rows, side)};
    // Even shares let a board be drawn larger. The last region slides back over the cells that it
    // takes from its neighbour, so it still leads to all that is drawn in it.
    whole.part_rows = parts_in(desk.rows, whole.down);
    if (side == least_side) whole.part_cols = parts_in(desk.cols, whole.across);
    return whole;
  }
  const auto [corner, whole_side] = zoom.back();
  if (whole_side == least_side) {
    // A region at the edge slides back onto the board, and shows its neighbours' cells too.
    const int across = std::min(desk.cols, least_side);
    const int down = std::min(desk.rows, least_side);
    return {{{std::min(corner.col, desk.cols - across), std::min(corner.row, desk.rows - down)}, 1},
            across,
            down};
  }
  const int side = whole_side / 2;
  const int top = corner.row + side >= desk.rows ? std::max(0, corner.row - side) : corner.row;
  return {{{corner.col, top}, side},
          parts_in(std::min(whole_side, desk.cols - corner.col), side),
          parts_in(std::min(whole_side, desk.rows - top), side)};
}

Cut cut_in_squares(const Desk& desk, const Grid& grid, std::span<const Region> zoom) {
  const ui::Tiling& tiling = grid.tiling();
  const Squares shown = squares_of(desk, tiling, zoom);
  const auto [corner, side] = shown.first;
  const int top = side == 1 ? 0 : 1;
  const int left = is_spread_out(desk, !zoom.empty()) ? 0 : 1;
  const Rect room = grid.block(left, top, tiling.big_cols - 1 - left, tiling.big_rows - top);
  const Vec2 block = grid.block(0, 0).size();
  Rect all = block_of_cells(corner, shown.part_cols * shown.across, shown.part_rows * shown.down);
  // Regions that slide back share a row, so the line between them may run through it.
  if (zoom.empty()) all.h = block_of_cells({}, 1, desk.rows).h;
  const float scale =
      std::min({room.w / all.w, room.h / all.h, std::min(block.x, block.y) / puzzle::cell_size});
  Cut cut{{room.centre() - all.centre() * scale, scale}};

  const Vec2 each{std::max(all.w * scale / static_cast<float>(shown.across), block.x),
                  std::max(all.h * scale / static_cast<float>(shown.down), block.y)};
  // A last region that is partly empty gives up what it can, to bring the board to the middle.
  const float empty = (all.right() - block_of_cells({}, desk.cols, 1).w) * scale;
  const float shift = zoom.empty() ? std::min(empty / 2, each.x - block.x) : 0;
  cut.view.origin.x += shift;
  for (int row = 0; row < shown.down; ++row) {
    for (int col = 0; col < shown.across; ++col) {
      const Region region{{corner.col + col * side, corner.row + row * side}, side};
      const puzzle::Cell first{corner.col + col * shown.part_cols,
                               corner.row + row * shown.part_rows};
      const Vec2 offset{each.x * static_cast<float>(2 * col + 1 - shown.across),
                        each.y * static_cast<float>(2 * row + 1 - shown.down)};
      Rect area = Rect::around(room.centre() + offset / 2, each);
      area.x += shift;
      if (col == shown.across - 1) area.w -= shift;
      cut.parts.push_back({region.corner, side == 1 ? std::nullopt : std::optional(region),
                           block_of_cells(first, std::min(shown.part_cols, desk.cols - first.col),
                                          std::min(shown.part_rows, desk.rows - first.row)),
                           area});
    }
  }
  return cut;
}

Cut cut_in_cells(art::BoardView view, puzzle::Cell corner, int cols, int rows) {
  Cut cut{view};
  for (int i = 0; i < cols * rows; ++i) {
    const puzzle::Cell cell{corner.col + i % cols, corner.row + i / cols};
    cut.parts.push_back({cell, std::nullopt, area_of(cell), view.pixels(area_of(cell))});
  }
  return cut;
}

Cut cut_for_usual_targets(const Desk& desk, const Grid& grid, std::span<const Region> zoom) {
  const float tile = grid.layout.tile();
  const Rect button = grid.slot(0, 0);
  const Rect room{button.w, button.h, grid.layout.size.x - 2 * button.w,
                  grid.layout.size.y - button.h};
  const Rect board = block_of_cells({}, desk.cols, desk.rows);
  const auto view_of = [&](Rect cells, float scale) {
    return art::BoardView{room.centre() - cells.centre() * scale, scale};
  };
  const float to_fit =
      std::min({room.w / board.w, room.h / board.h, largest_cell * tile / puzzle::cell_size});
  if (!desk.keeps_cells_large)
    return cut_in_cells(view_of(board, to_fit), {}, desk.cols, desk.rows);

  // It is more than a quarter, so they overlap.
  const auto [cols, rows] = cells_between_buttons(desk, grid.tiling());
  if (!zoom.empty()) {
    const puzzle::Cell corner = zoom.back().corner;
    return cut_in_cells(view_of(block_of_cells(corner, cols, rows), tile / puzzle::cell_size),
                        corner, cols, rows);
  }
  Cut cut{.view = view_of(board, quartered_share * to_fit), .is_quartered = true};
  for (const int down : {0, 1}) {
    for (const int across : {0, 1}) {
      const puzzle::Cell first{across * desk.cols / 2, down * desk.rows / 2};
      const Region close{{across * (desk.cols - cols), down * (desk.rows - rows)}, cols};
      const Rect cells = block_of_cells(first, desk.cols / 2, desk.rows / 2);
      cut.parts.push_back({first, close, cells, cut.view.pixels(cells)});
    }
  }
  return cut;
}

}  // namespace

Cut cut_board(const Desk& desk, const Grid& grid, std::span<const Region> zoom) {
  return grid.big ? cut_in_squares(desk, grid, zoom) : cut_for_usual_targets(desk, grid, zoom);
}

std::optional<Region> region_round(const Desk& desk, const Grid& grid, puzzle::Cell cell) {
  if (!grid.big && !desk.keeps_cells_large) return {};
  const int side = least_side_of(grid.tiling());
  const auto [cols, rows] =
      grid.big ? puzzle::Cell{side, side} : cells_between_buttons(desk, grid.tiling());
  return Region{{std::max(0, std::min(cell.col - cols / 2, desk.cols - cols)),
                 std::max(0, std::min(cell.row - rows / 2, desk.rows - rows))},
                cols};
}

bool is_spread_out(const Desk& desk, bool is_zoomed) {
  return desk.puts_board_first && !is_zoomed;
}

Rect block_of_cells(puzzle::Cell corner, int cols, int rows) {
  const Rect first = area_of(corner);
  return {first.x, first.y, first.w * static_cast<float>(cols), first.h * static_cast<float>(rows)};
}

}  // namespace aqueduct::game
