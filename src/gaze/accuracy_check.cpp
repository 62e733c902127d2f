#include <algorithm>
#include <array>
#include <vector>

#include <aqueduct/gaze/accuracy_check.hpp>

#include "eye.hpp"
#include "sample_clock.hpp"
#include "statistics.hpp"
#include "tuning.hpp"

namespace aqueduct::gaze {
namespace {

/// From the centre, in steps of `dot_spread`. The first five are the short check.
constexpr std::array<Vec2, 9> dot_places{
    {{0, 0}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, 0}, {0, 1}}};

/// One on each side, between the places that a correction is fitted to.
constexpr std::array<Vec2, 4> fresh_places{{{0.5F, -1}, {1, 0.5F}, {-0.5F, 1}, {-1, -0.5F}}};

}  // namespace

/// The samples of one unbroken look.
class Stare {
 public:
  void add(const Look& look) {
    if (!points_.empty() && distance(look.raw, mean_) > tuning::stare_in_reaches * look.reach) {
      away_ += look.settled;
      if (away_ >= tuning::glance) *this = {};
      return;
    }
    away_ = {};
    time_ += look.span;
    if (time_ < tuning::reading_interval * static_cast<double>(points_.size())) return;
    points_.push_back(look.raw);
    mean_ = mix(mean_, look.raw, 1 / static_cast<float>(points_.size()));
  }

  Milliseconds time() const { return time_; }

  Reading reading_of(Vec2 dot) const {
    const Vec2 gaze{median(points_, [](Vec2 point) { return point.x; }),
                    median(points_, [](Vec2 point) { return point.y; })};
    return {dot, gaze, median(points_, [&](Vec2 point) { return distance(point, gaze); })};
  }

 private:
  std::vector<Vec2> points_;
  Vec2 mean_;
  Milliseconds time_{};
  Milliseconds away_{};
};

struct AccuracyCheck::State {
  Rect screen;
  std::vector<Vec2> places;
  std::size_t index = 0;
  Milliseconds shown{};
  SampleClock clock;
  Eye eye;
  Stare stare;
  std::vector<Reading> readings;
  std::optional<std::size_t> first_fresh;  ///< Among the readings, once confirming has begun.
  std::optional<Accuracy> result;

  bool ended() const { return index == places.size(); }

  Vec2 dot() const {
    const Vec2 out = places[index] * tuning::dot_spread;
    return screen.at(0.5F + out.x, 0.5F + out.y);
  }

  /// Slow eyes, or a pointer that has stuck, are still where they were for the last dot.
  bool has_followed(Vec2 point) const {
    if (readings.empty()) return true;
    const Reading& last = readings.back();
    return distance(point, last.gaze) > tuning::least_follow * distance(dot(), last.dot);
  }

  void pass(Milliseconds elapsed) {
    shown += elapsed;
    if (!ended() && shown >= tuning::dot_timeout) next_dot();
  }

  void next_dot() {
    if (stare.time() >= tuning::least_reading_time) readings.push_back(stare.reading_of(dot()));
    stare = {};
    shown = {};
    ++index;
    if (ended()) end_round();
  }

  void end_round() {
    const std::span all(readings);
    if (first_fresh) {
      result = confirm_accuracy(all.first(*first_fresh), all.subspan(*first_fresh), screen);
    } else if (const auto fit = fit_accuracy(all, screen); fit && fit->correction != Correction{}) {
      first_fresh = all.size();
      places.insert(places.end(), fresh_places.begin(), fresh_places.end());
    } else {
      result = fit;
    }
  }
};

AccuracyCheck::AccuracyCheck(Rect screen, Dots dots)
    : state_(std::make_unique<State>(State{
          screen,
          {dot_places.begin(), dots == Dots::five ? dot_places.begin() + 5 : dot_places.end()}})) {}
AccuracyCheck::AccuracyCheck(AccuracyCheck&& other) noexcept = default;
AccuracyCheck& AccuracyCheck::operator=(AccuracyCheck&& other) noexcept = default;
AccuracyCheck::~AccuracyCheck() = default;

void AccuracyCheck::feed(const Sample& sample) {
  State& state = *state_;
  const SampleClock::Tick tick = state.clock.sample_at(sample.time);
  state.pass(tick.elapsed);
  const auto look = state.eye.read(sample.point, tick, 0, length(state.screen.size()));
  if (!look || state.ended() || state.shown < tuning::dot_settling ||
      !state.has_followed(look->raw)) {
    return;
  }
  state.stare.add(*look);
  if (state.stare.time() >= tuning::reading_time) state.next_dot();
}

void AccuracyCheck::advance(Milliseconds now) {
  state_->pass(state_->clock.advance_to(now).elapsed);
}

std::optional<Vec2> AccuracyCheck::dot() const {
  return state_->ended() ? std::nullopt : std::optional(state_->dot());
}

int AccuracyCheck::dot_index() const {
  return static_cast<int>(state_->index);
}

int AccuracyCheck::dot_count() const {
  return static_cast<int>(state_->places.size());
}

float AccuracyCheck::progress() const {
  return static_cast<float>(state_->stare.time() / tuning::reading_time);
}

std::optional<Accuracy> AccuracyCheck::result() const {
  return state_->result;
}

}  // namespace aqueduct::gaze
