#include "play/playback.hpp"

#include <algorithm>

namespace aqueduct::game {
namespace {

constexpr double faster_speed = 3;

/// The water keeps time down to 20 frames a second.
constexpr int most_run_steps_a_frame = 3;
/// Particle steps in one frame of skipping: about as long as drawing the frame takes.
constexpr std::size_t skip_work = 80'000;
constexpr std::size_t most_skip_steps = 120;

constexpr float patch_size = 2;  ///< The trace's grain, in d.
constexpr int patches_a_cell = static_cast<int>(puzzle::cell_size / patch_size);
constexpr int steps_between_looks = 4;
constexpr int least_wettings = 12;  ///< Stray drops leave no trace.

}  // namespace

Playback::Playback(const puzzle::Level& level, const puzzle::Board& board)
    : run_(level, board),
      clock_(most_run_steps_a_frame),
      patches_across_(level.cols * patches_a_cell),
      wettings_(static_cast<std::size_t>(patches_across_) * level.rows * patches_a_cell) {}

void Playback::advance(Milliseconds elapsed, Pace pace) {
  if (pace == Pace::skip) {
    for (std::size_t work = 0; work < skip_work && !run_.outcome(); step()) {
      work += std::max(run_.particles().size(), skip_work / most_skip_steps);
    }
    return;
  }
  const double speed = pace == Pace::faster ? faster_speed : 1;
  for (int steps = clock_.steps_for(elapsed, speed); steps > 0 && !run_.outcome(); --steps) step();
}

void Playback::step() {
  run_.step();
  if (++steps_taken_ % steps_between_looks != 0) return;
  const water::Particles particles = run_.particles();
  for (std::size_t i = 0; i < particles.size(); ++i) {
    if (particles.x[i] < 0 || particles.y[i] < 0) continue;
    const auto col = static_cast<int>(particles.x[i] / patch_size);
    const auto patch =
        static_cast<std::size_t>(particles.y[i] / patch_size) * patches_across_ + col;
    if (col < patches_across_ && patch < wettings_.size()) ++wettings_[patch];
  }
}

Trace Playback::trace() const {
  Trace trace{.first_spill = run_.first_spill()};
  for (int patch = 0; patch < std::ssize(wettings_); ++patch) {
    if (wettings_[patch] < least_wettings) continue;
    const int row = patch / patches_across_;
    const Vec2 corner{static_cast<float>(patch % patches_across_), static_cast<float>(row)};
    trace.wetted.push_back((corner + Vec2{0.5F, 0.5F}) * patch_size);
  }
  return trace;
}

}  // namespace aqueduct::game
