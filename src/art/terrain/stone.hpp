#pragma once

#include <aqueduct/puzzle/level.hpp>

#include "land/plants.hpp"

namespace aqueduct::art {

/// What a chapter's ground is made of, and what grows on it.
struct Stone {
  ui::Color lit, face, shade;
  ui::Color haze;  ///< Of the air, which what stands further back fades into.
  ui::Color seam;  ///< The paler beds, laid over the face.
  float dip = 0;   ///< The slope of the beds.
  float fold = 0;  ///< How far they rise and fall, in d.
  ui::Color dry_turf, green_turf;
  ui::Color blossom;  ///< None, where nothing is celebrated.
  DrawPlant tree = nullptr;
  float tree_height = 0;
};

Stone stone_of(puzzle::Landscape place);

}  // namespace aqueduct::art
