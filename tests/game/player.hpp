#pragma once

#include <array>
#include <string>
#include <vector>

#include <aqueduct/game/driver.hpp>
#include <aqueduct/ui/contacts.hpp>

namespace aqueduct::test {

enum class Means { click, pointer, gaze, gaze_and_switch, one_switch, two_switches, keys };

inline constexpr std::array all_means{
    Means::click,      Means::pointer,      Means::gaze, Means::gaze_and_switch,
    Means::one_switch, Means::two_switches, Means::keys};

puzzle::Level level_from(std::string_view xml);

/// A player who has been through the set-up and the tutorial.
profile::Store returning_player(Means means = Means::click, bool big_targets = false,
                                profile::Store store = {});

/// Plays the game through its events alone, as a person would.
class Player {
 public:
  explicit Player(Means way = Means::click, bool big_targets = false, Vec2 size = {1920, 1080});
  Player(Means way, profile::Store store, ui::Words words = {}, Vec2 size = {1920, 1080},
         game::Host host = {});

  /// Fails the test unless exactly that target is selected. One that is in a region, a tray or on
  /// another page is first looked for.
  void select(const std::string& id);
  void select_all(const std::vector<std::string>& ids);

  /// Goes about selecting a target that is on show, and returns what was selected.
  std::vector<std::string> attempt(const std::string& id);

  void open(const Result<puzzle::Level>& level) { driver.send(game::opening(level)); }
  void wait(double milliseconds) { driver.wait(Milliseconds{milliseconds}); }
  void press(ui::Key key) { driver.press(ui::contact_of(key)); }

  /// Waits until the run has ended.
  void watch();
  /// Waits while an endless level is being made.
  void await_the_level();
  void win(const puzzle::Level& level);

  /// Starts the game afresh on another platform.
  void move_to(game::Host host, profile::Store store = returning_player(), ui::Words words = {});

  bool has(const std::string& id) const;
  game::Target target(const std::string& id) const;
  /// The targets that a scan or the arrow keys have lit.
  std::vector<std::string> lit() const;

  /// Every line of text on the screen, each ended by a newline.
  std::string text();
  /// The water on the screen, if there is any.
  ui::Water water();

  Means means;
  int selections = 0;
  game::Game game;
  game::Driver driver;

 private:
  void select_shown(const std::string& id);
  void bring_into_view(const std::string& id);
  void zoom_to(puzzle::Cell cell);
  void turn_pages_to(const std::string& id);
  void step_towards(const std::string& id);
};

}  // namespace aqueduct::test
