#include "accuracy_bench.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "gaze_profiles.hpp"

namespace aqueduct::bench {
namespace {

using Dots = gaze::AccuracyCheck::Dots;
using Readings = std::vector<gaze::Reading>;

/// Everyone read each target twice. A run takes one reading of each, and has the others to spare.
struct Sitting {
  Readings taken;
  Readings spare;
};

std::vector<Sitting> sittings_of(const std::filesystem::path& folder, Half half) {
  std::vector<Sitting> sittings;
  bool is_tuned_on = false;
  for (const auto& [name, readings] : read_offsets(folder)) {
    is_tuned_on = !is_tuned_on;
    if (is_tuned_on != (half == Half::tuned_on)) continue;
    Sitting sitting;
    for (const gaze::Reading& reading : readings) {
      const bool again = std::ranges::count(sitting.taken, reading.dot, &gaze::Reading::dot) > 0;
      (again ? sitting.spare : sitting.taken).push_back(reading);
    }
    if (sitting.spare.size() < 20) continue;  // Too few to show the dots and judge the outcome.
    sittings.push_back(sitting);
    sittings.push_back({sitting.spare, sitting.taken});
  }
  return sittings;
}

/// As if the player had slid down in their chair since calibrating.
Sitting knocked_askew(Sitting sitting) {
  for (Readings* readings : {&sitting.taken, &sitting.spare}) {
    for (gaze::Reading& reading : *readings) reading.gaze += {90, 120};
  }
  return sitting;
}

Vec2 miss_after(const gaze::Correction& correction, const gaze::Reading& reading) {
  return correction.apply(reading.gaze, gaze_screen) - reading.dot;
}

bool hits_its_tile(Vec2 miss) {
  return std::abs(miss.x) < gaze_screen.w / 20 && std::abs(miss.y) < gaze_screen.h / 12;
}

float middle_of(std::vector<float> values) {
  std::ranges::sort(values);
  return values.empty() ? 0 : (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

/// What corrections do to readings that they were not made from.
class Verdict {
 public:
  void judge(const gaze::Correction& correction, const Readings& readings) {
    std::vector<float> before;
    std::vector<float> after;
    for (const gaze::Reading& reading : readings) {
      before.push_back(length(miss_after({}, reading)));
      after.push_back(length(miss_after(correction, reading)));
      hits_before_ += hits_its_tile(miss_after({}, reading)) ? 1 : 0;
      hits_after_ += hits_its_tile(miss_after(correction, reading)) ? 1 : 0;
    }
    const float change = middle_of(after) - middle_of(before);
    ++(change < 0 ? better_ : (change > 0 ? worse_ : unchanged_));
    worst_ = std::max(worst_, change);
    before_.insert(before_.end(), before.begin(), before.end());
    after_.insert(after_.end(), after.begin(), after.end());
  }

  void print(const char* name) const {
    const double one = 100.0 / static_cast<double>(before_.size());
    std::printf("  %-24s %6.1f to %4.1f %6.1f to %4.1f %8d / %2d / %2d %14.1f\n", name,
                middle_of(before_), middle_of(after_), one * hits_before_, one * hits_after_,
                better_, unchanged_, worse_, worst_);
  }

 private:
  std::vector<float> before_;
  std::vector<float> after_;
  int hits_before_ = 0;
  int hits_after_ = 0;
  int better_ = 0;
  int unchanged_ = 0;
  int worse_ = 0;
  float worst_ = 0;
};

/// Each dot is looked at with the error of the nearest target that has not stood in for another.
void take_check(Sitting sitting, Dots dots, Verdict& fitted, Verdict& confirmed) {
  gaze::AccuracyCheck check(gaze_screen, dots);
  const auto first_round = static_cast<std::size_t>(check.dot_count());
  Readings shown;
  Milliseconds now{};
  while (const auto dot = check.dot()) {
    const gaze::Reading nearest = std::ranges::min(
        sitting.taken, {}, [&](const gaze::Reading& r) { return distance(r.dot, *dot); });
    for (Readings* readings : {&sitting.taken, &sitting.spare}) {
      std::erase_if(*readings, [&](const gaze::Reading& r) { return r.dot == nearest.dot; });
    }
    shown.push_back({*dot, *dot + miss_after({}, nearest)});
    while (check.dot() == dot) check.feed({now += Milliseconds(20), shown.back().gaze});
  }
  shown.resize(first_round);
  Readings others = sitting.taken;
  others.insert(others.end(), sitting.spare.begin(), sitting.spare.end());
  fitted.judge(fit_accuracy(shown, gaze_screen).value_or(gaze::Accuracy{}).correction, others);
  confirmed.judge(check.result().value_or(gaze::Accuracy{}).correction, others);
}

/// Each selection that is kept moves the shift a little towards its tile's centre, where the player
/// is taken to have looked.
gaze::Correction learned_from(const Readings& selections, float least_pixels, bool undoes) {
  constexpr int rounds = 5;
  constexpr float pace = 0.02F;
  gaze::Correction learned;
  for (int round = 0; round < rounds; ++round) {
    for (const gaze::Reading& selection : selections) {
      const Vec2 miss = miss_after(learned, selection);
      if (undoes && !hits_its_tile(miss)) continue;
      learned.shift -= Vec2{std::remainder(miss.x / gaze_screen.w, 1.0F / 10),
                            std::remainder(miss.y / gaze_screen.h, 1.0F / 6)} *
                       pace;
    }
  }
  const Vec2 pixels{learned.shift.x * gaze_screen.w, learned.shift.y * gaze_screen.h};
  return length(pixels) < least_pixels ? gaze::Correction{} : learned;
}

}  // namespace

void score_corrections(const std::filesystem::path& folder) {
  for (const Half half : {Half::tuned_on, Half::held_out}) {
    const std::vector<Sitting> sittings = sittings_of(folder, half);
    std::printf("%-26s median px     in the tile %%  better/same/worse  most worse, px\n",
                half == Half::tuned_on ? "Corrections, tuned on" : "Corrections, held out");
    for (const Dots dots : {Dots::five, Dots::nine}) {
      Verdict fitted;
      Verdict confirmed;
      for (const Sitting& sitting : sittings) take_check(sitting, dots, fitted, confirmed);
      fitted.print(dots == Dots::five ? "five dots, fit alone" : "nine dots, fit alone");
      confirmed.print(dots == Dots::five ? "five dots, confirmed" : "nine dots, confirmed");
    }
    Verdict fitted;
    Verdict confirmed;
    for (const Sitting& sitting : sittings) {
      take_check(knocked_askew(sitting), Dots::five, fitted, confirmed);
    }
    fitted.print("five, askew, fit alone");
    confirmed.print("five, askew, confirmed");
    const auto learn = [&](const char* name, float least_pixels, bool undoes, bool askew) {
      Verdict learned;
      for (const Sitting& sitting : sittings) {
        const auto [taken, spare] = askew ? knocked_askew(sitting) : sitting;
        learned.judge(learned_from(taken, least_pixels, undoes), spare);
      }
      learned.print(name);
    };
    learn("learned", 0, true, false);
    learn("learned, if over 30 px", 30, true, false);
    learn("  and nothing undone", 30, false, false);
    learn("  and askew as well", 30, false, true);
  }
}

}  // namespace aqueduct::bench
