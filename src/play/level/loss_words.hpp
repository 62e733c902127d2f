#pragma once

#include <string>

#include <aqueduct/puzzle/loss.hpp>
#include <aqueduct/ui/words.hpp>

namespace aqueduct::game {

struct Reason {
  std::string heading;  ///< Short enough to stand on the board.
  std::string advice;
};

Reason reason_for(const ui::Words& words, puzzle::Cause cause);

/// Which reservoir fell furthest short, and by how much.
std::string shortfall_text(const ui::Words& words, const puzzle::Level& level,
                           const puzzle::Loss& loss);

}  // namespace aqueduct::game
