#pragma once

#include <optional>

#include <aqueduct/base/time.hpp>
#include <aqueduct/base/vec2.hpp>

#include "sample_clock.hpp"

namespace aqueduct::gaze {

/// What one sample says about the eyes.
struct Look {
  Vec2 raw;
  Vec2 smooth;
  Vec2 sweep;              ///< The movement that the eyes are making, or zero if they hold still.
  Milliseconds gap{};      ///< Since the eyes were last seen.
  Milliseconds held{};     ///< The part of the gap that counts as looking, if they have not left.
  Milliseconds span{};     ///< The time that the sample vouches for by itself.
  Milliseconds settled{};  ///< That time, less the part that a blink might explain.
  float reach = 0;         ///< How far from their mark resting eyes are reported.
  bool after_blink = false;
};

/// Tells the eyes' movements from the tracker's jitter, which it measures as it goes.
class Eye {
 public:
  /// Empty for a sample that is lost, stale or not finite.
  std::optional<Look> read(std::optional<Vec2> point, const SampleClock::Tick& tick,
                           float smoothing, float diagonal);

  /// True while the tracker keeps losing the eyes, more often and more briefly than people blink.
  bool is_patchy() const;

 private:
  Look see(Vec2 point, Milliseconds step, float smoothing, float diagonal);
  void measure_jitter(Vec2 move, Milliseconds span, float diagonal);
  Vec2 find_sweep(const Look& look, float diagonal);
  Vec2 smoothed(const Look& look, float smoothing);

  std::optional<Look> last_;
  Vec2 last_move_;
  Vec2 quick_;
  Vec2 slow_;
  float jitter_ = 0;      ///< The median random step between samples, as a share of the diagonal.
  bool strayed_ = false;  ///< The last sample was too far away to be jitter.
  double flickers_ = 0;   ///< A fading count of brief losses.
  Milliseconds missed_{};
  Milliseconds opening_{};
};

}  // namespace aqueduct::gaze
