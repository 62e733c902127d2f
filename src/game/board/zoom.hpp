#pragma once

#include <vector>

#include <aqueduct/art/board_art.hpp>
#include <aqueduct/ui/layout.hpp>

namespace aqueduct::game {

/// In the board's units.
Rect block_of_cells(puzzle::Cell corner, int cols, int rows);

/// A square of cells. It may hang over the board's edge.
struct Region {
  puzzle::Cell corner;
  int side = 1;

  bool contains(puzzle::Cell cell) const {
    return cell.col >= corner.col && cell.col < corner.col + side && cell.row >= corner.row &&
           cell.row < corner.row + side;
  }
};

/// With big targets, a cell is reached by choosing ever smaller regions of the board.
class Zoom {
 public:
  struct Part {
    Region region;  ///< A single cell, at the last step.
    Rect cells;     ///< Those that are drawn in it, in the board's units.
    Rect area;
  };

  /// Goes back to the whole board if the size has changed.
  void fit(int cols, int rows);

  bool is_in() const { return !path_.empty(); }
  void enter(Region region) { path_.push_back(region); }
  void leave() { path_.clear(); }

  /// What can be chosen now, each at least a block of the layout.
  std::vector<Part> parts(const ui::Layout& layout) const;
  art::BoardView view(const ui::Layout& layout) const;

 private:
  struct Grid {
    Region first;
    int across = 1;
    int down = 1;
    /// The cells that each part is drawn with.
    int part_cols = first.side;
    int part_rows = first.side;

    Vec2 part_size() const;
    Vec2 size() const;
  };

  Grid grid() const;
  Rect room(const ui::Layout& layout) const;

  int cols_ = 1;
  int rows_ = 1;
  std::vector<Region> path_;
};

}  // namespace aqueduct::game
