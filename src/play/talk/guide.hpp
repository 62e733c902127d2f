#pragma once

#include <string>

#include <aqueduct/play/workbench.hpp>

/// What to select next, for a player who may have done anything.
namespace aqueduct::game {

/// The target that brings the board a step nearer to the wanted one. Empty once it is there. It
/// leads no more than `reach` cells each way.
std::string step_towards(const Workbench& bench, const puzzle::Board& wanted, int reach = 1);

/// The target itself if it would work now, or else one that makes it work.
std::string step_to_enable(const Workbench& bench, const std::string& id);

}  // namespace aqueduct::game
