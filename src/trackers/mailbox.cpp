#include "mailbox.hpp"

#include <utility>

#include "tuning.hpp"

namespace aqueduct::trackers {

Mailbox::Mailbox(Timing timing)
    : timing_(std::move(timing)), heard_at_(timing_.clock()), collected_at_(heard_at_) {}

Report Mailbox::collect() {
  const std::lock_guard lock(mutex_);
  // Silence is judged here, since the worker may be stuck in a maker's library.
  if (!resting_ && since(heard_at_) > timing_.silence) state_ = if_silent_;
  Report report{{}, state_, screen_};
  for (const gaze::Sample& sample : samples_) {
    if (since(sample.time) <= timing_.stale) report.samples.push_back(sample);
  }
  samples_.clear();
  is_collected_seldom_ = since(collected_at_) > tuning::idle_pace;
  collected_at_ = timing_.clock();
  return report;
}

void Mailbox::set_head(HeadSettings settings) {
  const std::lock_guard lock(mutex_);
  head_.set(settings);
}

void Mailbox::recentre() {
  const std::lock_guard lock(mutex_);
  head_.recentre();
}

bool Mailbox::close(Milliseconds patience) {
  std::unique_lock lock(mutex_);
  closed_ = true;
  changed_.notify_all();
  return changed_.wait_for(lock, patience, [this] { return finished_; });
}

void Mailbox::expect(State if_silent) {
  const std::lock_guard lock(mutex_);
  if_silent_ = std::move(if_silent);
  heard_at_ = timing_.clock();
  resting_ = false;
}

void Mailbox::post(std::optional<Vec2> point) {
  const std::lock_guard lock(mutex_);
  if (point && !Rect{0, 0, 1, 1}.grown(tuning::farthest_gaze).contains(*point)) point.reset();
  keep({timing_.clock(), point});
}

void Mailbox::post_pose(const Pose& pose) {
  const std::lock_guard lock(mutex_);
  if (const auto sample = head_.feed(pose, timing_.clock())) keep(*sample);
}

void Mailbox::post_screen(std::optional<Rect> screen) {
  const std::lock_guard lock(mutex_);
  screen_ = screen;
}

void Mailbox::post_trouble(State state) {
  const std::lock_guard lock(mutex_);
  state_ = std::move(state);
  resting_ = true;
}

bool Mailbox::overdue() {
  const std::lock_guard lock(mutex_);
  return since(heard_at_) > timing_.give_up;
}

bool Mailbox::next_turn() {
  std::unique_lock lock(mutex_);
  const bool idle = is_collected_seldom_ || since(heard_at_) > timing_.silence;
  lock.unlock();
  return rest(idle ? tuning::idle_pace : tuning::busy_pace);
}

bool Mailbox::rest(Milliseconds span) {
  std::unique_lock lock(mutex_);
  return !changed_.wait_for(lock, span, [this] { return closed_; });
}

void Mailbox::finish() {
  const std::lock_guard lock(mutex_);
  finished_ = true;
  changed_.notify_all();
}

// A clock that has jumped either way makes everything before the jump old.
Milliseconds Mailbox::since(Milliseconds moment) const {
  return std::chrono::abs(timing_.clock() - moment);
}

void Mailbox::keep(gaze::Sample sample) {
  if (samples_.size() == Tracker::most_samples) samples_.pop_front();
  samples_.push_back(sample);
  heard_at_ = sample.time;
  state_ = {};
}

}  // namespace aqueduct::trackers
