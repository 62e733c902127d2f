#include "shell/announcer.hpp"

#include <algorithm>
#include <utility>

namespace aqueduct::game {
namespace {

/// A voice that reports its ends is given time to start, and to speak at a third of the usual rate.
constexpr Milliseconds longest_start{2000};
constexpr Milliseconds longest_letter{200};

/// More would be old news by their turn.
constexpr std::size_t most_waiting = 8;

/// Eyes that only cross a target have left it by then.
constexpr Milliseconds glance{250};

}  // namespace

void Announcer::set_manner(Manner manner) {
  manner_ = manner;
  if (!is_by_ear()) waiting_.clear();
}

void Announcer::announce(const std::string& text, const std::string& for_a_listener) {
  if (text.empty()) return;
  const std::string& caption = for_a_listener.empty() ? text : for_a_listener;
  captions_.push_back({caption, manner_ != Manner::silent && caption == text});
  if (manner_ == Manner::silent) return;
  if (!is_by_ear()) {
    begin(speech_.empty() ? text : speech_ + '\n' + text, false);
  } else if (std::ranges::count(waiting_, text) == 0) {
    if (waiting_.size() == most_waiting) waiting_.pop_front();
    waiting_.push_back(text);
    go_on();
  }
}

void Announcer::report(const std::string& text) {
  if (is_by_ear()) {
    announce(text);
  } else if (!text.empty()) {
    captions_.push_back({text});
  }
}

void Announcer::name(const std::string& text) {
  begin(text, true);
}

void Announcer::skip() {
  left_ = {};
  go_on();
}

void Announcer::hear_end() {
  voice_reports_ = true;
  // A text that the voice has not been given yet is not the one that has ended.
  if (speech_.empty()) skip();
}

void Announcer::begin(std::string text, bool is_a_name) {
  speech_ = std::move(text);
  is_a_name_ = is_a_name;
  // Bytes serve for letters: an Arabic one, of two, or a Japanese one, of three, is slower to say.
  const auto letters = static_cast<double>(speech_.size());
  left_ = voice_reports_ ? longest_start + longest_letter * letters : usual_time_a_letter * letters;
}

void Announcer::go_on() {
  if (waiting_.empty() || (left_ > Milliseconds{} && !is_a_name_)) return;
  begin(std::move(waiting_.front()), false);
  waiting_.pop_front();
}

void Announcer::update(std::optional<std::string> focus, const ui::Controls& controls,
                       Milliseconds elapsed) {
  if (left_ > Milliseconds{} && left_ <= elapsed) voice_reports_ = false;
  left_ -= elapsed;
  go_on();

  focus_time_ += elapsed;
  if (focus != focus_) {
    focus_ = std::move(focus);
    focus_time_ = {};
    focus_read_ = false;
  }
  if (!focus_ || focus_read_ || focus_time_ < glance || is_announcing()) return;
  focus_read_ = true;
  const auto control = std::ranges::find(controls, *focus_, &ui::Control::id);
  if (control != controls.end() && manner_ != Manner::silent) name(spoken_name(*control));
}

}  // namespace aqueduct::game
