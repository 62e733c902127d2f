#pragma once

#include <array>
#include <compare>

#include <aqueduct/base/rect.hpp>

/// Lengths here are the water's d, from the board's top left corner, with y pointing down.
namespace aqueduct::puzzle {

inline constexpr float cell_size = 16;

struct Cell {
  int col = 0;
  int row = 0;

  auto operator<=>(const Cell&) const = default;
};

/// In clockwise order.
enum class Side { north, east, south, west };

inline constexpr std::array all_sides{Side::north, Side::east, Side::south, Side::west};

constexpr Side turned(Side side, int quarters) {
  return static_cast<Side>((static_cast<int>(side) + quarters % 4 + 4) % 4);
}

constexpr Side opposite(Side side) {
  return turned(side, 2);
}

constexpr Cell neighbour(Cell cell, Side side) {
  switch (side) {
    case Side::north: return {cell.col, cell.row - 1};
    case Side::east: return {cell.col + 1, cell.row};
    case Side::south: return {cell.col, cell.row + 1};
    case Side::west: return {cell.col - 1, cell.row};
  }
  return cell;
}

/// A unit vector.
constexpr Vec2 outward_of(Side side) {
  const Cell step = neighbour({}, side);
  return {static_cast<float>(step.col), static_cast<float>(step.row)};
}

constexpr Rect area_of(Cell cell) {
  return {static_cast<float>(cell.col) * cell_size, static_cast<float>(cell.row) * cell_size,
          cell_size, cell_size};
}

}  // namespace aqueduct::puzzle
