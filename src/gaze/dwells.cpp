#include "dwells.hpp"

#include <algorithm>
#include <cmath>

#include <aqueduct/base/invariant.hpp>

#include "shapes.hpp"
#include "tuning.hpp"

namespace aqueduct::gaze {
namespace {

/// A sum of many sample times may fall a rounding error short of the whole.
constexpr Milliseconds rounding{0.001};

bool sweeps_within(const Shape& shape, Vec2 sweep) {
  return sweep != Vec2{} &&
         off_centre(shape, centre_of(shape) + sweep) > tuning::least_sweep_in_target;
}

}  // namespace

void Dwells::Dwell::stay(const Shape& shape, const Look& look, float pace) {
  if (away == Milliseconds{}) unbroken += look.held;
  seen += pace * (away <= tuning::longest_credit ? look.held : look.span);
  waited += pace * look.gap;
  in_view = look.gap > tuning::longest_flicker ? Milliseconds{} : in_view + look.gap;
  away = {};
  take_aim(look.raw, look.span);
  const bool sweeps = seen > tuning::landing && sweeps_within(shape, look.sweep);
  doubt += sweeps ? look.span / tuning::doubtful_sweep : -look.span / tuning::doubt_memory;
  doubt = std::clamp(doubt, 0.0, 1.0);
}

/// Only just outside, the tracker may be what has moved, and the wait goes on. Further off it runs
/// backwards, so that looks to and fro do not add up.
void Dwells::Dwell::stray(const Look& look, bool nearby) {
  unbroken = {};
  away += look.span;
  doubt = std::min(1.0, doubt + look.settled / tuning::doubtful_slip);
  waited = nearby ? waited + look.gap : std::max(Milliseconds{}, waited - look.settled);
  if (nearby) take_aim(look.smooth, look.settled);
}

void Dwells::Dwell::take_aim(Vec2 point, Milliseconds span) {
  if (span <= Milliseconds{}) return;
  aim = mix(aim, point,
            static_cast<float>(span / std::max(span, std::min(seen, tuning::aim_memory))));
}

Milliseconds Dwells::Dwell::time_left(const Shape& shape, Milliseconds needed) const {
  const double out = std::clamp(
      (off_centre(shape, aim) - tuning::middle) / (tuning::rim - tuning::middle), 0.0, 1.0);
  const double wait =
      std::lerp(std::lerp(1.0, tuning::rim_wait, out),
                std::lerp(tuning::doubtful_wait, tuning::doubtful_rim_wait, out), doubt);
  return std::max({needed - seen, needed * wait - waited,
                   std::min(needed, tuning::last_look) - in_view, Milliseconds{}});
}

void Dwells::Dwell::lose(double share) {
  const double kept = progress > share ? 1 - share / progress : 0;
  progress -= share;
  seen *= kept;
  waited *= kept;
}

bool Dwells::gather(const Target& target, const Look& look, const TargetMap& targets,
                    Milliseconds dwell_time) {
  const auto dwell = std::ranges::find(dwells_, target.id, &Dwell::id);
  if (dwell == dwells_.end()) {
    if (dwells_.size() == tuning::most_remembered) {
      dwells_.erase(std::ranges::min_element(dwells_, {}, &Dwell::progress));
    }
    dwells_.push_back({target.id, look.raw});
    AQUEDUCT_INVARIANT(dwells_.size() <= tuning::most_remembered);
    return false;
  }

  const Milliseconds needed = dwell_time * target.dwell_scale;
  const Milliseconds seen_before = dwell->seen;
  dwell->stay(target.shape, look,
              std::lerp(1.0F, tuning::far_edge_pace, targets.past_edge(look.raw)));
  const Milliseconds gain = dwell->seen - seen_before;
  if (gain <= Milliseconds{}) return false;
  const Milliseconds left = dwell->time_left(target.shape, needed);
  dwell->progress = std::lerp(dwell->progress, 1.0, gain / (gain + left));
  AQUEDUCT_INVARIANT(0 <= dwell->progress && dwell->progress <= 1);

  dwell->locked_on |= dwell->unbroken >= std::min(tuning::lock_on, needed - rounding);
  if (dwell->locked_on) return left <= rounding;
  dwell->progress = std::min(dwell->progress, tuning::lock_on / needed);
  return false;
}

void Dwells::drain(const Target* kept, const Look& look, const TargetMap& targets,
                   Milliseconds dwell_time) {
  for (Dwell& dwell : dwells_) {
    if (kept != nullptr && dwell.id == kept->id) continue;
    AQUEDUCT_INVARIANT(targets.find(dwell.id) != nullptr);
    const Shape& shape = targets.find(dwell.id)->shape;
    dwell.stray(look, targets.distance_beyond(shape, look.smooth) < look.reach);
    if (dwell.away > tuning::keep_progress) dwell.lose(tuning::drain_rate * look.held / dwell_time);
  }
  drop_empty();
}

void Dwells::fade(double share) {
  for (Dwell& dwell : dwells_) dwell.lose(share);
  drop_empty();
}

void Dwells::keep_only(const TargetMap& targets) {
  std::erase_if(dwells_, [&](const Dwell& dwell) { return !targets.is_enabled(dwell.id); });
}

float Dwells::progress(const std::string& id) const {
  const auto dwell = std::ranges::find(dwells_, id, &Dwell::id);
  return dwell == dwells_.end() ? 0 : static_cast<float>(dwell->progress);
}

void Dwells::drop_empty() {
  std::erase_if(dwells_, [](const Dwell& dwell) { return dwell.progress < 0; });
}

}  // namespace aqueduct::gaze
