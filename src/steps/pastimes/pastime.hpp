#pragma once

#include <memory>
#include <optional>
#include <string>

#include <aqueduct/art/pastime_art.hpp>
#include <aqueduct/steps/activities.hpp>

/// The activities of rungs 1 to 3, in which there is nothing to choose. A look or a press acts.
namespace aqueduct::game::pastimes {

namespace pictures = art::pastimes;
using pictures::Easel;

/// How the player is playing just now, and the means to answer them by ear.
struct Moment {
  const ui::Words& words;
  sound::Soundscape& sound;
  std::string& speech;
  bool looked_at = false;   ///< The eyes, the pointer or a finger are on the thing that answers.
  bool held = false;        ///< A switch is down.
  bool by_presses = false;  ///< The player's last act was a press or a tap, or their first will be.
  bool gentle = false;      ///< They have asked for less motion.
  float patience = 1;       ///< Every wait for the player is so many times as long.

  /// One of five that rise, round and round.
  void note(int number) const;
  void celebrate(std::string news) const;
};

class Pastime {
 public:
  virtual ~Pastime() = default;

  /// What the picture covers. It is made as large as fits, and stands on the bottom of the window.
  virtual Rect frame() const { return pictures::frame; }
  virtual puzzle::Landscape place() const = 0;
  virtual bool is_night() const { return false; }

  /// The thing that answers a look. With none, the whole window does.
  virtual std::optional<Rect> thing() const { return {}; }
  /// Where a press is answered with a ring.
  virtual Vec2 heart() const { return thing().value_or(frame()).centre(); }

  /// Of a switch, or a tap anywhere.
  virtual void press(const Moment& moment) = 0;
  /// Whether it has called for a press, and there is still time to be told so and to answer.
  virtual bool awaits_a_press() const { return false; }

  virtual void advance(const Moment& moment, Milliseconds elapsed) = 0;
  virtual void paint(const Easel& easel) const = 0;

  /// For water that follows the player about. It is no happening, so nothing else may hang on it.
  virtual void aim(std::optional<Vec2> /*point*/, bool /*is_tap*/) {}
  /// For one that has several scenes, and so a button for the next.
  virtual bool has_scenes() const { return false; }
  virtual void next_scene() {}
};

struct Billing {
  std::string id;
  int rung = 1;
  pictures::Sign sign{};  ///< It picks the music too.
  std::string name;
  std::string by_look;  ///< What to do, to be read aloud.
  std::string by_press;
  std::unique_ptr<Pastime> (*make)(const profile::Settings& settings) = nullptr;
};

Billing pour(const ui::Words& words);
Billing fountains(const ui::Words& words);
Billing bursts(const ui::Words& words);
Billing arches(const ui::Words& words);
Billing sunflower(const ui::Words& words);
Billing whale(const ui::Words& words);
Billing bowl(const ui::Words& words);
Billing boat(const ui::Words& words);
Billing cloud(const ui::Words& words);

template <typename Kind>
std::unique_ptr<Pastime> make(const profile::Settings& /*settings*/) {
  return std::make_unique<Kind>();
}

ui::Control button_for(const Journey& journey, const Billing& billing);
std::vector<Activity> lowest_rungs(const Journey& journey);

}  // namespace aqueduct::game::pastimes
