#pragma once

#include <optional>
#include <vector>

#include <aqueduct/base/time.hpp>
#include <aqueduct/puzzle/run.hpp>

#include "board/board_painter.hpp"
#include "board/step_clock.hpp"

namespace aqueduct::game {

enum class Pace { normal, faster, skip };

/// Plays a run against the frame clock. The pace never changes the result.
class Playback {
 public:
  Playback(const puzzle::Level& level, const puzzle::Board& board);

  void advance(Milliseconds elapsed, Pace pace);
  void flip_valve(puzzle::Cell cell) { run_.flip_valve(cell); }

  const puzzle::Run& run() const { return run_; }
  Trace trace() const;

 private:
  void step();

  puzzle::Run run_;
  StepClock clock_;
  int steps_taken_ = 0;
  int patches_across_;
  std::vector<int> wettings_;  ///< How often each patch of the board was seen wet.
};

}  // namespace aqueduct::game
