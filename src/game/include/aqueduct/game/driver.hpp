#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <aqueduct/game/loop.hpp>

namespace aqueduct::game {

/// Plays a game on a virtual clock of 60 frames a second, for `aqueduct drive` and for tests.
class Driver final : Devices {
 public:
  Driver(Game& game, Vec2 size);

  /// A tracker reports the point, or that it has lost the eyes, once a frame.
  void gaze(std::optional<Vec2> point, Milliseconds time);

  /// The pointer goes there, and stays until it is moved again or a tracker reports.
  void pointer(Vec2 point, Milliseconds time);

  /// Like a touch, it leaves no pointer behind to dwell.
  void click(Vec2 point);

  /// A finger lands on the first point, slides straight to each of the others, and lifts.
  void drag(const std::vector<Vec2>& points);

  /// Closes a contact for that long. A press with no time since the last is a script's, which has
  /// left the time out, and no bounce.
  void press(const std::string& contact, Milliseconds time = {});

  void wait(Milliseconds time);
  /// As when a computer wakes from sleep, or its clock is set.
  void jump_clock(Milliseconds by) { now_ += by; }

  void send(const ui::Event& event);

  /// The ids selected since this was last called.
  std::vector<std::string> take_selected();

  /// The texts that the voice has begun since this was last called.
  std::vector<std::string> take_spoken();

  /// The rate of the voice that stands in for a real one.
  Milliseconds time_a_letter = usual_time_a_letter;
  std::string clipboard;
  std::function<void(const Requests&)> on_frame;

 private:
  void say(const std::string& text, const std::string& language) override;
  bool is_speaking() const override { return now_ < speaks_until_; }
  void copy(const std::string& text) override { clipboard = text; }
  std::optional<std::string> paste() override { return clipboard; }

  /// Moves the clock on by a frame, or by what is left. False once nothing is.
  bool next_frame(Milliseconds& left);

  Game& game_;
  Loop loop_{game_, *this};
  Milliseconds now_{};
  std::optional<Milliseconds> last_release_;
  Vec2 click_point_;
  std::vector<std::string> selected_;
  std::vector<std::string> spoken_;
  Milliseconds speaks_until_{};
};

}  // namespace aqueduct::game
