#include "visits.hpp"

#include <algorithm>

#include "tuning.hpp"

namespace aqueduct::gaze {

bool Visits::Visit::is_to(const Target& other) const {
  if (other.id == id || other.shape == shape) return true;
  const auto* was = std::get_if<Rect>(&shape);
  const auto* is = std::get_if<Rect>(&other.shape);
  if (was == nullptr || is == nullptr) return false;
  const Vec2 shared = was->nearest_to(is->at(1, 1)) - was->nearest_to(is->corner());
  return shared.x * shared.y > tuning::same_place * std::max(was->w * was->h, is->w * is->h);
}

void Visits::spend(const Target& target) {
  std::erase_if(visits_, [&](const Visit& visit) { return visit.is_to(target); });
  if (visits_.size() == tuning::most_remembered) visits_.erase(visits_.begin());
  visits_.push_back({target.id, target.shape});
}

void Visits::begin_screen() {
  rest_.reset();
  for (Visit& visit : visits_) visit.id.reset();
}

void Visits::rest_at(const Look& look) {
  const bool stray = distance(look.raw, look.smooth) > look.reach;
  rest_ = Rest{stray ? look.raw : look.smooth, look.smooth};
}

void Visits::follow(const Look& look, const Target* under, const TargetMap& targets) {
  // What the tracker reported just before a blink was the lids closing.
  const auto away_after = [&](Milliseconds away, double share) {
    return (look.after_blink ? Milliseconds{} : away) + look.settled * share;
  };

  if (rest_) {
    // However bad the jitter, it must not hide a move to the next target.
    const float leeway = std::clamp(look.reach, tuning::least_glance * targets.diagonal(),
                                    tuning::smallest_target * targets.diagonal());
    const bool moved =
        std::min(distance(look.raw, rest_->raw), distance(look.raw, rest_->smooth)) > leeway;
    rest_->away = moved ? away_after(rest_->away, 1) : Milliseconds{};
    if (rest_->away >= tuning::glance) rest_.reset();
  }

  for (Visit& visit : visits_) {
    if (resting() || (under != nullptr && visit.is_to(*under))) {
      visit.away = {};
      continue;
    }
    const bool just_off = targets.distance_beyond(visit.shape, look.raw) < look.reach;
    visit.away = away_after(visit.away, just_off ? tuning::glance / tuning::slow_departure : 1);
  }
  std::erase_if(visits_, [](const Visit& visit) { return visit.away >= tuning::glance; });
}

bool Visits::spent(const Target& target) const {
  return std::ranges::any_of(visits_, [&](const Visit& visit) { return visit.is_to(target); });
}

}  // namespace aqueduct::gaze
