#pragma once

#include <aqueduct/sound/sound.hpp>

namespace aqueduct::game {

inline constexpr int rising_notes = 5;

/// One of the notes that rise, counted from 0, round and round.
constexpr sound::Cue rising_note(int number) {
  return static_cast<sound::Cue>(static_cast<int>(sound::Cue::note_1) + number % rising_notes);
}

}  // namespace aqueduct::game
