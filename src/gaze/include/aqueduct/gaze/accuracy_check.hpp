#pragma once

#include <memory>
#include <optional>
#include <span>

#include <aqueduct/gaze/selector.hpp>

namespace aqueduct::gaze {

/// Undoes a tracker's steady error. It is in fractions of the screen, so it suits any size of
/// window. The default changes nothing.
struct Correction {
  Vec2 shift;    ///< Added to every point.
  Vec2 stretch;  ///< On each axis, this share of the way from the screen's centre is added too.

  /// For a point in fractions of the screen, from 0 to 1.
  Vec2 apply(Vec2 fraction) const;

  /// For a point in pixels.
  Vec2 apply(Vec2 point, Rect screen) const;

  bool operator==(const Correction&) const = default;
};

/// Where the tracker put the eyes while they were on a dot. In pixels.
struct Reading {
  Vec2 dot;
  Vec2 gaze;
  float jitter = 0;  ///< The typical distance of one sample from `gaze`.
};

/// Lengths are in pixels, and errors are medians over the dots.
struct Accuracy {
  Correction correction;
  float error_before = 0;
  float error_after = 0;   ///< Never more than before.
  float least_target = 0;  ///< The side of the smallest target that will be easy to select.
  int dots_read = 0;
};

/// Fits a correction, or none where none would help. Empty with fewer than three finite readings.
std::optional<Accuracy> fit_accuracy(std::span<const Reading> readings, Rect screen);

/// The same, but the correction stands only if it also helps `fresh`: readings of other dots, which
/// it is not fitted to. The errors are then theirs. Empty too if they are needed and too few.
std::optional<Accuracy> confirm_accuracy(std::span<const Reading> readings,
                                         std::span<const Reading> fresh, Rect screen);

/// Shows dots one at a time and reads where the eyes rest. It needs no selection, so it works
/// however wrong the tracker is, and it ends even with no tracker at all. If the dots suggest a
/// correction, four more follow to confirm it.
class AccuracyCheck {
 public:
  enum class Dots { five, nine };

  explicit AccuracyCheck(Rect screen, Dots dots = Dots::five);
  AccuracyCheck(AccuracyCheck&& other) noexcept;
  AccuracyCheck& operator=(AccuracyCheck&& other) noexcept;
  ~AccuracyCheck();

  /// Takes samples as the tracker gives them, with no correction applied.
  void feed(const Sample& sample);

  /// Tells the time between samples, so that a silent tracker's dots are skipped.
  void advance(Milliseconds now);

  /// Where to draw the dot, in pixels. Empty once the check has ended.
  std::optional<Vec2> dot() const;

  /// From 0; equal to dot_count once the check has ended.
  int dot_index() const;

  /// Grows once, if there is a correction to confirm.
  int dot_count() const;

  /// The dot's progress, from 0 to 1.
  float progress() const;

  /// Empty until the check has ended, and then too if fewer than three dots of a round were read.
  std::optional<Accuracy> result() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace aqueduct::gaze
