#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include <aqueduct/gaze/accuracy_check.hpp>

#include "statistics.hpp"
#include "tuning.hpp"

namespace aqueduct::gaze {
namespace {

using Readings = std::vector<Reading>;

Vec2 miss_of(const Reading& reading) {
  return reading.dot - reading.gaze;
}

/// Drops readings whose error is far from the others': the eyes were somewhere else.
Readings without_wild_ones(Readings readings, float diagonal) {
  const Vec2 usual{median(readings, [](const Reading& r) { return miss_of(r).x; }),
                   median(readings, [](const Reading& r) { return miss_of(r).y; })};
  const auto oddness = [&](const Reading& r) { return distance(miss_of(r), usual); };
  const float limit =
      std::max(tuning::wild_in_medians * median(readings, oddness), tuning::least_move * diagonal);
  std::erase_if(readings, [&](const Reading& r) { return oddness(r) > limit; });
  return readings;
}

/// Shrinks an estimate to nothing as it sinks into its own noise.
float trusted(float estimate, float variance) {
  const float square = estimate * estimate;
  return square > variance ? estimate * (1 - variance / square) : 0;
}

struct AxisFit {
  float shift = 0;  ///< In pixels.
  float stretch = 0;
};

/// A least-squares line through the misses on one axis.
AxisFit fit_axis(const Readings& readings, float Vec2::* axis, Rect screen) {
  const auto count = static_cast<float>(readings.size());
  float mean_place = 0;
  float mean_miss = 0;
  for (const Reading& reading : readings) {
    mean_place += (reading.gaze - screen.centre()).*axis / count;
    mean_miss += miss_of(reading).*axis / count;
  }

  float places = 0;
  float misses = 0;
  float together = 0;
  for (const Reading& reading : readings) {
    const float place = (reading.gaze - screen.centre()).*axis - mean_place;
    const float miss = miss_of(reading).*axis - mean_miss;
    places += place * place;
    misses += miss * miss;
    together += place * miss;
  }

  const bool sloped = count > 2 && places > 0;
  const float slope = sloped ? together / places : 0;
  const float noise = std::max(0.0F, misses - slope * together) / std::max(1.0F, count - 2);
  const float doubt = tuning::stretch_doubt * noise;
  const float stretch = sloped ? std::clamp(trusted(slope, doubt / places), -tuning::most_stretch,
                                            tuning::most_stretch)
                               : 0;
  return {trusted(mean_miss - stretch * mean_place, noise / count), stretch};
}

Correction fit_correction(const Readings& readings, Rect screen) {
  const Readings tame = without_wild_ones(readings, length(screen.size()));
  const AxisFit x = fit_axis(tame, &Vec2::x, screen);
  const AxisFit y = fit_axis(tame, &Vec2::y, screen);
  return {{x.shift / screen.w, y.shift / screen.h}, {x.stretch, y.stretch}};
}

/// Each reading, corrected by a fit to all the others: the error to expect away from the dots.
Readings held_out(const Readings& readings, Rect screen) {
  Readings corrected = readings;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    Readings others = readings;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
    corrected[i].gaze = fit_correction(others, screen).apply(readings[i].gaze, screen);
  }
  return corrected;
}

float error_of(const Reading& reading) {
  return length(miss_of(reading));
}

/// Twice the offset and two jitters, after Feit and others (CHI 2017).
float least_target_for(const Readings& readings, float diagonal) {
  const float offset = quantile(readings, tuning::dots_to_cover, error_of);
  const float jitter = median(readings, std::mem_fn(&Reading::jitter));
  return std::max(2 * (offset + 2 * jitter), tuning::smallest_target * diagonal);
}

Readings finite_ones(std::span<const Reading> readings) {
  Readings usable(readings.begin(), readings.end());
  std::erase_if(usable, [](const Reading& r) { return !std::isfinite(error_of(r) + r.jitter); });
  return usable;
}

Readings after_correction(Readings readings, const Correction& correction, Rect screen) {
  for (Reading& reading : readings) reading.gaze = correction.apply(reading.gaze, screen);
  return readings;
}

Accuracy left_alone(const Readings& readings, Rect screen) {
  const float error = median(readings, error_of);
  return {.error_before = error,
          .error_after = error,
          .least_target = least_target_for(readings, length(screen.size())),
          .dots_read = static_cast<int>(readings.size())};
}

}  // namespace

Vec2 Correction::apply(Vec2 fraction) const {
  return apply(fraction, {0, 0, 1, 1});
}

Vec2 Correction::apply(Vec2 point, Rect screen) const {
  const Vec2 out = point - screen.centre();
  return point +
         Vec2{shift.x * screen.w + stretch.x * out.x, shift.y * screen.h + stretch.y * out.y};
}

std::optional<Accuracy> fit_accuracy(std::span<const Reading> readings, Rect screen) {
  const Readings usable = finite_ones(readings);
  if (usable.size() < tuning::fewest_readings) return std::nullopt;

  const float diagonal = length(screen.size());
  const Correction fitted = fit_correction(usable, screen);
  const auto moved = [&](const Reading& r) {
    return distance(fitted.apply(r.gaze, screen), r.gaze);
  };
  Accuracy accuracy = left_alone(usable, screen);
  const float after = median(after_correction(usable, fitted, screen), error_of);
  if (after < accuracy.error_before &&
      median(usable, moved) > tuning::least_correction * diagonal) {
    accuracy.correction = fitted;
    accuracy.error_after = after;
    accuracy.least_target = least_target_for(held_out(usable, screen), diagonal);
  }
  return accuracy;
}

std::optional<Accuracy> confirm_accuracy(std::span<const Reading> readings,
                                         std::span<const Reading> fresh, Rect screen) {
  std::optional<Accuracy> accuracy = fit_accuracy(readings, screen);
  if (!accuracy || accuracy->correction == Correction{}) return accuracy;
  const Readings judges = finite_ones(fresh);
  if (judges.size() < tuning::fewest_readings) return std::nullopt;

  Readings all = finite_ones(readings);
  all.insert(all.end(), judges.begin(), judges.end());
  const auto is_helped = [&](const Reading& r) {
    return distance(accuracy->correction.apply(r.gaze, screen), r.dot) < error_of(r);
  };
  const float before = median(judges, error_of);
  const float after = median(after_correction(judges, accuracy->correction, screen), error_of);
  if (!std::ranges::all_of(judges, is_helped) && after >= tuning::plainly_mended * before) {
    return left_alone(all, screen);
  }
  accuracy->error_before = before;
  accuracy->error_after = after;
  accuracy->dots_read = static_cast<int>(all.size());
  return accuracy;
}

}  // namespace aqueduct::gaze
