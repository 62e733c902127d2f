#pragma once

#include <vector>

#include <aqueduct/ui/control.hpp>
#include <aqueduct/ui/words.hpp>

#include "things.hpp"

/// What the editor's dock offers.
namespace aqueduct::game {

/// Ground leads to the other paints, so it is on the first of any pages. They all are, once one has
/// been taken.
std::vector<Part> all_parts(bool paints_first);

/// A button's id, label and picture.
ui::Control face_of_part(const ui::Words& words, Part part);

}  // namespace aqueduct::game
