#include "footprint.hpp"

namespace aqueduct::render {
namespace {

/// Smaller tiles save pixels but cost triangles.
constexpr int tile_side = 16;

int tiles_to_cover(int pixels) {
  return (pixels + tile_side - 1) / tile_side;
}

}  // namespace

Footprint::Footprint(Pixels window)
    : window_(window), used_({0, 0, tiles_to_cover(window.w), tiles_to_cover(window.h)}) {}

Pixels Footprint::tiles_under(Rect area) const {
  const Pixels part = pixels_under(area, window_);
  if (part.empty()) return {};
  const int column = part.x / tile_side;
  const int row = part.y / tile_side;
  return {column, row, tiles_to_cover(part.right()) - column, tiles_to_cover(part.bottom()) - row};
}

void Footprint::add(Rect area) {
  const Pixels under = tiles_under(area);
  for (int row = under.y; row < under.bottom(); ++row) {
    for (int column = under.x; column < under.right(); ++column) add_tile(column, row);
  }
}

Footprint::Share Footprint::share_of(Rect area) const {
  const Pixels under = tiles_under(area);
  int held = 0;
  for (int row = under.y; row < under.bottom(); ++row) {
    for (int column = under.x; column < under.right(); ++column) held += used_.at(column, row);
  }
  if (held == 0) return Share::none;
  return held == under.w * under.h ? Share::all : Share::some;
}

std::vector<Pixels> Footprint::blocks() const {
  std::vector<Pixels> blocks;
  for (int row = 0; row < tiles().h; ++row) {
    for (int column = 0; column < tiles().w; ++column) {
      const int first = column;
      while (column < tiles().w && has_tile(column, row)) ++column;
      if (column == first) continue;
      const Pixels run{first * tile_side, row * tile_side, (column - first) * tile_side, tile_side};
      const Pixels strip = pixels_under(run.rect(), window_);
      const auto above = std::ranges::find_if(blocks, [&](Pixels block) {
        return block.bottom() == strip.y && block.x == strip.x && block.w == strip.w;
      });
      if (above == blocks.end()) {
        blocks.push_back(strip);
      } else {
        above->h += strip.h;
      }
    }
  }
  return blocks;
}

}  // namespace aqueduct::render
