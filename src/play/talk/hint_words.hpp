#pragma once

#include <string>

#include <aqueduct/solver/hinter.hpp>
#include <aqueduct/ui/words.hpp>

namespace aqueduct::game {

struct HintWords {
  std::string idea;    ///< Names no place, and leaves the player something to work out.
  std::string reason;  ///< Why the step that is on show works.
};

HintWords words_for(const ui::Words& words, solver::Idea idea);

}  // namespace aqueduct::game
