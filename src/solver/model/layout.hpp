#pragma once

#include <cstdint>
#include <vector>

#include <aqueduct/puzzle/board.hpp>
#include <aqueduct/puzzle/description.hpp>

namespace aqueduct::solver {

using puzzle::Cell;
using puzzle::Door;
using puzzle::Kind;
using puzzle::Piece;
using puzzle::Port;
using puzzle::Side;

enum class Use : std::uint8_t {
  air,
  pool,       ///< Deep in water.
  undecided,  ///< Empty, unless the search builds here.
  unturned,   ///< Holds a piece that the search may yet change.
  rock,
  box,  ///< Land, a source, or a cell of a piece that has no port there.
  reservoir,
  pipe,
  pipework,
};

constexpr std::uint8_t bit_of(Side side) {
  return static_cast<std::uint8_t>(1U << static_cast<unsigned>(side));
}

/// One cell, as the model sees it.
struct Tile {
  Use use = Use::air;
  std::uint8_t ports = 0;      ///< A bit for each open side.
  std::uint8_t wide = 0;       ///< The same, for those that are as wide as the cell.
  std::uint8_t index = 0;      ///< Which reservoir or pipework, a piece's link, or a surface's y.
  std::uint8_t inlet = 0;      ///< The bit of a piece's first port.
  Kind kind = Kind::straight;  ///< What is no piece passes for one that does nothing to water.
  // The model asks these of every cell, so they are copied from the description.
  Door door = Door::none;
  bool has_underpass = false;
  bool is_buried = false;  ///< A culvert.

  bool opens(Side side) const { return (ports & bit_of(side)) != 0; }
  bool is_wide(Side side) const { return (wide & bit_of(side)) != 0; }
  bool is_open_space() const { return use == Use::air || use == Use::pool; }
  bool is_open_question() const { return use == Use::undecided || use == Use::unturned; }
  const puzzle::Description& description() const { return puzzle::description_of(kind); }
  const puzzle::ModelRule& rule() const { return description().model; }
  bool fills_its_cell() const {
    return use == Use::box || use == Use::reservoir || is_buried || rule().fills_its_cell;
  }
};

struct PlacedTile {
  Cell cell;
  Tile tile;
};

std::vector<PlacedTile> tiles_of(const Piece& piece);

/// A value for each cell of a level.
template <typename T>
class Grid {
 public:
  explicit Grid(const puzzle::Level& level, const T& value = {})
      : cols_(level.cols),
        rows_(level.rows),
        values_(static_cast<std::size_t>(level.cols) * level.rows, value) {}

  bool has(Cell cell) const {
    return cell.col >= 0 && cell.col < cols_ && cell.row >= 0 && cell.row < rows_;
  }
  T& operator[](Cell cell) { return values_[cell.row * cols_ + cell.col]; }
  const T& operator[](Cell cell) const { return values_[cell.row * cols_ + cell.col]; }
  void fill(const T& value) { values_.assign(values_.size(), value); }
  int cols() const { return cols_; }
  int rows() const { return rows_; }

 private:
  int cols_;
  int rows_;
  std::vector<T> values_;
};

/// A board that may be only partly decided.
using Layout = Grid<Tile>;

/// All of a level's water, in cellfuls.
float water_in(const puzzle::Level& level);

/// Row by row.
std::vector<Cell> cells_in(const puzzle::Level& level);

/// Every cell that holds nothing, not even terrain, is `empty`.
Layout layout_of(const puzzle::Level& level, const puzzle::Board& board, Use empty = Use::air);

void lay(Layout& layout, const std::vector<PlacedTile>& tiles);

constexpr bool is_level(Side side) {
  return side == Side::east || side == Side::west;
}

constexpr Vec2 centre_of(Cell cell) {
  return {(static_cast<float>(cell.col) + 0.5F) * puzzle::cell_size,
          (static_cast<float>(cell.row) + 0.5F) * puzzle::cell_size};
}

}  // namespace aqueduct::solver
