#include "pastimes/pacing.hpp"

#include <utility>

#include "notes.hpp"

namespace aqueduct::game::pastimes {

void Moment::note(int number) const {
  sound.cues.push_back(rising_note(number));
}

void Moment::celebrate(std::string news) const {
  sound.cues.push_back(sound::Cue::won);
  speech = std::move(news);
}

bool Beat::is_due(const Moment& moment, float seconds, float period) {
  left_ = moment.looked_at ? left_ - seconds : 0;
  if (!moment.looked_at || left_ > 0) return false;
  left_ = period * moment.patience;
  return true;
}

bool Cheer::advance(float seconds) {
  const bool was_on = is_on();
  left_ = std::max(left_ - seconds, 0.F);
  return was_on && !is_on();
}

void Rounds::add(const Moment& moment, const std::string& news) {
  since_act_ = 0;
  ++acts_;
  moment.note(cheer_.is_on() ? acts_ : built_);
  if (cheer_.is_on()) return;
  if (++built_ < parts_) {
    moment.speech = moment.words("{} of {}", built_, parts_);
  } else {
    cheer_.begin();
    moment.celebrate(news);
  }
}

bool Rounds::advance(float seconds) {
  constexpr float parts_a_second = 3;
  since_act_ += seconds;
  shown_ = towards(shown_, static_cast<float>(built_), parts_a_second * seconds);
  if (!cheer_.advance(seconds)) return false;
  built_ = 0;
  ++round_;
  return true;
}

void Wait::advance(const Moment& moment, float seconds, float length) {
  if (is_over()) return;
  share_ += seconds / (length * moment.patience);
  if (is_over()) call_for_a_press(moment);
}

void call_for_a_press(const Moment& moment) {
  if (!moment.by_presses) return;
  moment.sound.cues.push_back(sound::Cue::need_met);
  moment.speech = moment.words("Press now.");
}

void answer_early_press(const Moment& moment) {
  moment.sound.cues.push_back(sound::Cue::bubble);
  moment.speech = moment.words("Wait for the chime.");
}

}  // namespace aqueduct::game::pastimes
