#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include <aqueduct/trackers/tracker.hpp>

namespace aqueduct::trackers {

/// All that the game's thread and a worker share. It is never locked during a call to a tracker.
class Mailbox {
 public:
  explicit Mailbox(Timing timing);

  // For the game.

  Report collect();
  void set_head(HeadSettings settings);
  void recentre();
  /// Asks the worker to stop, and waits at most that long. False if it has not finished.
  bool close(Milliseconds patience);

  // For the worker.

  const Timing& timing() const { return timing_; }
  /// Begins an attempt, saying what silence will mean.
  void expect(State if_silent);
  void post(std::optional<Vec2> point);
  void post_pose(const Pose& pose);
  void post_screen(std::optional<Rect> screen);
  void post_trouble(State state);
  /// True once this attempt has been silent for too long.
  bool overdue();
  /// Waits until it is time to read the tracker again. False once the worker is to stop.
  bool next_turn();
  /// False once the worker is to stop.
  bool rest(Milliseconds span);
  void finish();

 private:
  Milliseconds since(Milliseconds moment) const;
  void keep(gaze::Sample sample);

  const Timing timing_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<gaze::Sample> samples_;
  HeadPointer head_;
  std::optional<Rect> screen_;
  State state_{Trouble::starting};
  State if_silent_{Trouble::silent};
  Milliseconds heard_at_;  ///< The last sample, or the start of the attempt.
  Milliseconds collected_at_;
  bool is_collected_seldom_ = false;
  bool resting_ = false;  ///< Between attempts, when silence is no news.
  bool closed_ = false;
  bool finished_ = false;
};

}  // namespace aqueduct::trackers
