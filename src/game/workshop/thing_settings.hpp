#pragma once

#include "board/desk.hpp"
#include "workshop/workpiece.hpp"

namespace aqueduct::game {

/// The button for whatever can be set on the thing in a cell: water, quota, or how a pipe starts.
ui::Control set_up_button(Context& context, Workpiece& work, std::optional<puzzle::Cell> cell);

/// The legs that can be added to the pipework that starts in a cell, and the tools for its last.
DeskControls shaping_controls(Context& context, Workpiece& work, puzzle::Cell start);

}  // namespace aqueduct::game
