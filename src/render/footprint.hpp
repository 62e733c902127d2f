#pragma once

#include <vector>

#include "pixels.hpp"

namespace aqueduct::render {

/// A part of the window, in coarse tiles. Software OpenGL pays for every pixel of a quad, even a
/// clear one.
class Footprint {
 public:
  /// Empty.
  explicit Footprint(Pixels window);
  Footprint() = default;

  /// The columns and rows of the window's tiles.
  Pixels tiles() const { return used_.area; }
  /// Those that an area touches.
  Pixels tiles_under(Rect area) const;

  bool has_tile(int column, int row) const { return used_.at(column, row) != 0; }
  void add_tile(int column, int row) { used_.at(column, row) = 1; }
  void add(Rect area);

  /// How much it holds of the part of an area that is in the window.
  enum class Share { none, some, all };
  Share share_of(Rect area) const;

  /// Rectangles that make it up, and do not overlap.
  std::vector<Pixels> blocks() const;

 private:
  Pixels window_;
  Grid<char> used_;
};

}  // namespace aqueduct::render
