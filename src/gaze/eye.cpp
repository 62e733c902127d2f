#include "eye.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "tuning.hpp"

namespace aqueduct::gaze {
namespace {

Vec2 follow(Vec2 average, const Look& look, Milliseconds time_constant) {
  return mix(average, look.raw, static_cast<float>(1 - std::exp(-look.span / time_constant)));
}

}  // namespace

std::optional<Look> Eye::read(std::optional<Vec2> point, const SampleClock::Tick& tick,
                              float smoothing, float diagonal) {
  if (tick.fresh && point && std::isfinite(length(*point))) {
    return see(*point, tick.step, smoothing, diagonal);
  }
  missed_ += tick.step;
  return std::nullopt;
}

bool Eye::is_patchy() const {
  return flickers_ > tuning::patchy_flickers;
}

Look Eye::see(Vec2 point, Milliseconds step, float smoothing, float diagonal) {
  if (!last_) {
    last_ = Look{point, point};
    quick_ = slow_ = point;
  }
  const Milliseconds missed = std::exchange(missed_, {});
  const Vec2 move = point - last_->raw;
  const bool blinked = missed >= tuning::shortest_blink;

  Look look{.raw = point, .gap = missed + step, .after_blink = blinked && !is_patchy()};
  look.span =
      look.gap <= tuning::longest_credit ? look.gap : std::min(step, tuning::longest_credit);
  look.held = is_patchy() && look.gap <= tuning::longest_blink ? look.gap : look.span;
  flickers_ *= std::exp(-look.gap / tuning::flicker_memory);
  if (missed > Milliseconds{} && look.gap <= tuning::longest_flicker) ++flickers_;

  measure_jitter(move, look.span, diagonal);
  look.reach = diagonal * std::max(tuning::least_move, tuning::move_in_jitters * jitter_);
  look.smooth = smoothed(look, smoothing);
  look.sweep = find_sweep(look, diagonal);

  if (blinked) opening_ = tuning::lids_opening;
  const bool moving = length(move) > look.reach || opening_ > Milliseconds{};
  look.settled = std::min(look.held, tuning::glance) * (moving ? tuning::moving_share : 1);
  opening_ -= std::min(opening_, look.span);
  last_ = look;
  return look;
}

/// Uses the change between two moves, so that a smooth sweep is not taken for jitter. For random
/// jitter that change is the square root of 3 times a move.
void Eye::measure_jitter(Vec2 move, Milliseconds span, float diagonal) {
  const float wobble =
      distance(move, std::exchange(last_move_, move)) / std::numbers::sqrt3_v<float>;
  const auto pace = static_cast<float>(span / tuning::jitter_memory);
  jitter_ = std::clamp(jitter_ * std::exp(wobble > jitter_ * diagonal ? pace : -pace),
                       tuning::least_jitter, tuning::most_jitter);
}

Vec2 Eye::find_sweep(const Look& look, float diagonal) {
  // The smoothed point is held back from a lone spike, and the averages are too.
  if (strayed_) return {};
  quick_ = follow(quick_, look, tuning::quick_average);
  slow_ = follow(slow_, look, tuning::slow_average);
  const Vec2 sweep = quick_ - slow_;
  // Once the eyes have arrived from afar, the slow average must not go on reporting it.
  if (length(sweep) > look.reach) quick_ = slow_ = look.raw;
  return length(sweep) > tuning::least_sweep * diagonal ? sweep : Vec2{};
}

/// Averages jitter, ignores one stray sample, and goes straight to the second.
Vec2 Eye::smoothed(const Look& look, float smoothing) {
  const bool strays = distance(look.raw, last_->smooth) > look.reach;
  const bool confirmed = strays && strayed_;
  strayed_ = strays && !confirmed && smoothing > 0;
  if (strayed_) return last_->smooth;
  if (confirmed || smoothing <= 0) return look.raw;
  return follow(last_->smooth, look, tuning::most_smoothing * smoothing);
}

}  // namespace aqueduct::gaze
