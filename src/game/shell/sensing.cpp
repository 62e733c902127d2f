#include <algorithm>

#include "shell.hpp"

// The shell's part in turning signals into happenings.
namespace aqueduct::game {
namespace {

/// A longer gap between frames is a sleep, a changed clock or a stall, and the game waits it out.
constexpr Milliseconds longest_tick{250};

}  // namespace

std::optional<std::string> Shell::sense(const ui::Event& signal) {
  tracker_notice_.sense(signal);
  if (padlock_takes(signal)) return {};
  if (std::holds_alternative<ui::SpeechEnded>(signal)) announcer_.hear_end();
  if (prompter_.takes(signal)) return {};
  if (presses_the_picture(signal)) return happen(ui::Played{ui::Played::Act::tap});
  const auto* tick = std::get_if<ui::Tick>(&signal);
  std::optional<std::string> selected =
      tick != nullptr ? pass_time(*tick) : let_screen_interpret(signal);
  if (!screen_) return selected;

  const std::optional<ui::Event> meaning = input_.interpret(signal);
  const std::optional<ui::Selection> selection = input_.handle(signal);
  if (const auto sample = input_.take_raw_sample(); sample && !resting_) screen_->see(*sample);
  if (selection) selected = happen(*selection);
  watch_the_scan();
  return meaning && !selected && screen_ ? sense(*meaning) : selected;
}

bool Shell::follow_picture(const ui::Event& event) {
  const bool is_of_a_picture = std::holds_alternative<ui::FrameDrawn>(event) ||
                               std::holds_alternative<ui::FrameShown>(event);
  if (is_of_a_picture) input_.handle(event);
  return is_of_a_picture;
}

std::optional<std::string> Shell::pass_time(const ui::Tick& tick) {
  const Milliseconds elapsed =
      std::clamp(tick.now - now_.value_or(tick.now), Milliseconds{}, longest_tick);
  now_ = tick.now;
  eyes_lost_ = tracker_notice_.has_lost_the_eyes(tick.now);
  if (held_ != tracker_notice_.holds_the_game()) happen(ui::GameHeld{!held_});
  let_screen_interpret(tick);
  return happen(ui::TimePassed{elapsed});
}

std::optional<std::string> Shell::let_screen_interpret(const ui::Event& signal) {
  const std::optional<ui::Happening> meant =
      screen_->interpret(signal, {input_, resting_, eyes_lost_});
  return meant ? happen(*meant) : std::nullopt;
}

bool Shell::presses_the_picture(const ui::Event& signal) const {
  const auto* activated = std::get_if<ui::Activated>(&signal);
  return activated != nullptr && activated->id == whole_picture_id && !resting_ &&
         screen_->traits().takes_switches;
}

void Shell::watch_the_scan() {
  is_scanned_ = is_scanned_ || input_.is_scanning();
  if (sleep_notice_.watch(!Lit(controls_, input_).areas.empty(), is_scanned_))
    announcer_.announce(SleepNotice::text(words_));
  if (screen_) prompter_.prompt(controls_, !setup().settings().set_up);
}

}  // namespace aqueduct::game
