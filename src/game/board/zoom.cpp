#include "board/zoom.hpp"

#include <algorithm>

namespace aqueduct::game {
namespace {

/// The middle of the screen has room for this many blocks across.
constexpr int smallest_side = 3;

int parts_in(int cells, int side) {
  return (cells + side - 1) / side;
}

}  // namespace

Rect block_of_cells(puzzle::Cell corner, int cols, int rows) {
  const Rect first = area_of(corner);
  return {first.x, first.y, first.w * static_cast<float>(cols), first.h * static_cast<float>(rows)};
}

void Zoom::fit(int cols, int rows) {
  if (cols != cols_ || rows != rows_) leave();
  cols_ = cols;
  rows_ = rows;
}

Vec2 Zoom::Grid::part_size() const {
  return Vec2{static_cast<float>(part_cols), static_cast<float>(part_rows)} * puzzle::cell_size;
}

Vec2 Zoom::Grid::size() const {
  return {part_size().x * static_cast<float>(across), part_size().y * static_cast<float>(down)};
}

Zoom::Grid Zoom::grid() const {
  if (!is_in()) {
    int side = smallest_side;
    while (parts_in(cols_, side) > 3 || parts_in(rows_, side) > 2) side *= 2;
    Grid whole{{{}, side}, parts_in(cols_, side), parts_in(rows_, side)};
    if (side == smallest_side) {
      // Even shares let a small board be drawn larger. The last region slides back over the cells
      // that it takes from its neighbour, so it still leads to all that is drawn in it.
      whole.part_cols = parts_in(cols_, whole.across);
      whole.part_rows = parts_in(rows_, whole.down);
    }
    return whole;
  }
  const Region whole = path_.back();
  if (whole.side == smallest_side) {
    // A region at the edge slides back onto the board, and shows its neighbours' cells too.
    const int across = std::min(cols_, smallest_side);
    const int down = std::min(rows_, smallest_side);
    return {
        {{std::min(whole.corner.col, cols_ - across), std::min(whole.corner.row, rows_ - down)}, 1},
        across,
        down};
  }
  const int side = whole.side / 2;
  return {{whole.corner, side},
          parts_in(std::min(whole.side, cols_ - whole.corner.col), side),
          parts_in(std::min(whole.side, rows_ - whole.corner.row), side)};
}

Rect Zoom::room(const ui::Layout& layout) const {
  return grid().first.side == 1 ? layout.block(1, 0, 3, 3) : layout.block(1, 1, 3, 2);
}

std::vector<Zoom::Part> Zoom::parts(const ui::Layout& layout) const {
  const Grid shown = grid();
  const auto [corner, side] = shown.first;
  const Vec2 drawn = shown.part_size() * view(layout).scale;
  const Vec2 each{std::max(drawn.x, layout.block(0, 0).w), std::max(drawn.y, layout.block(0, 0).h)};
  std::vector<Part> parts;
  for (int row = 0; row < shown.down; ++row) {
    for (int col = 0; col < shown.across; ++col) {
      const puzzle::Cell first{corner.col + col * shown.part_cols,
                               corner.row + row * shown.part_rows};
      const Vec2 offset{each.x * static_cast<float>(2 * col + 1 - shown.across),
                        each.y * static_cast<float>(2 * row + 1 - shown.down)};
      parts.push_back({{{corner.col + col * side, corner.row + row * side}, side},
                       block_of_cells(first, std::min(shown.part_cols, cols_ - first.col),
                                      std::min(shown.part_rows, rows_ - first.row)),
                       Rect::around(room(layout).centre() + offset / 2, each)});
    }
  }
  return parts;
}

art::BoardView Zoom::view(const ui::Layout& layout) const {
  const Grid shown = grid();
  const Rect block = layout.block(0, 0);
  const Rect area = room(layout);
  const float scale = std::min({area.w / shown.size().x, area.h / shown.size().y,
                                std::min(block.w, block.h) / puzzle::cell_size});
  return {area.centre() - (area_of(shown.first.corner).corner() + shown.size() / 2) * scale, scale};
}

}  // namespace aqueduct::game
