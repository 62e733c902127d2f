#pragma once

#include <functional>
#include <memory>
#include <optional>

#include <aqueduct/game/game.hpp>
#include <aqueduct/screens/accent.hpp>
#include <aqueduct/ui/plain_look.hpp>

#include "lock.hpp"
#include "places.hpp"
#include "shell/announcer.hpp"
#include "shell/camera_feed.hpp"
#include "shell/chatter.hpp"
#include "shell/kept_scene.hpp"
#include "shell/outliner.hpp"
#include "shell/padlock.hpp"
#include "shell/prompter.hpp"
#include "shell/rest_reminder.hpp"
#include "shell/scan_light.hpp"
#include "shell/spotlight.hpp"
#include "shell/tracker_notice.hpp"

namespace aqueduct::game {

/// What is round every screen: the ways in, the rest, the bubbles and the speech.
class Shell {
 public:
  Shell(profile::Store store, ui::Words words, Host host);

  /// Turns a device's signal into happenings, and acts on those. Returns what was selected.
  std::optional<std::string> sense_with_camera(const ui::Event& signal);

  /// False unless the event tells how far a picture has got, which concerns only the ways in.
  bool follow_picture(const ui::Event& event);

  /// Nothing else changes the game. Returns what was selected.
  std::optional<std::string> happen(const ui::Happening& happening);

  /// Makes happenings of what the store has met with, which a replay's own would not.
  void note_files();

  ui::DrawList draw(int frames_a_scene);
  Requests take_requests();
  Outline outline() const { return outliner_.outline(*screen_, resting_); }
  std::size_t outline_stamp() const { return outliner_.stamp(); }

  /// Null once the player has quit.
  const Screen* screen() const { return screen_.get(); }
  const ui::Controls& controls() const { return controls_; }
  const ui::Input& input() const { return input_; }
  const Chatter& chatter() const { return chatter_; }
  const Setup& setup() const { return places_.setup; }

  std::function<void(const ui::Happening&)> recorder;

 private:
  static constexpr Milliseconds flash_time{300};

  struct Flash {
    Rect area;
    Milliseconds left{};
  };

  std::optional<std::string> sense(const ui::Event& signal);
  std::optional<std::string> pass_time(const ui::Tick& tick);
  std::optional<std::string> let_screen_interpret(const ui::Event& signal);
  bool presses_the_picture(const ui::Event& signal) const;
  void watch_the_scan();
  bool act(const ui::Selection& selection);
  void apply(const ui::Happening& happening);
  void open(const Result<puzzle::Level>& level, bool at_once);
  void toggle_full_screen();
  void refresh(Milliseconds elapsed = {});
  void announce_screen(const Traits& traits, bool is_by_ear, bool is_new);
  void tell_of(const profile::Notice& notice);
  void talk(Milliseconds elapsed);
  bool is_assisted() const { return selection_.gesture == ui::Gesture::assistive; }
  ui::Control rest_button();
  void paint_sleep_notice(const ui::Canvas& canvas) const;

  void follow_face(const Traits& traits);
  bool wants_camera() const;

  bool shows_padlock() const;
  /// Whether a carer's lock has dealt with it, so that nothing else may.
  bool padlock_takes(const ui::Event& signal);
  bool lock_takes(const ui::Happening& happening);
  void take_care(const Traits& traits, Milliseconds elapsed);

  profile::Store store_;
  Host host_;
  ui::Words words_;
  Requests requests_;
  ui::Selection selection_;
  Places places_{words_, requests_, selection_, store_, host_};

  ui::Layout layout_;
  std::shared_ptr<const ui::Font> font_ = host_.font ? host_.font : std::make_shared<ui::Font>();
  ui::Input input_{layout_.window()};
  std::shared_ptr<Screen> screen_;  ///< The one that `controls_` came from and act on.
  ui::Controls controls_;
  std::optional<Milliseconds> now_;
  std::string summary_;  ///< As it was last read aloud.
  Flash flash_;
  int scan_steps_ = 0;
  bool is_scanned_ = false;  ///< The player always scans, or has begun to on this screen.
  bool resting_ = false;
  bool held_ = false;
  bool eyes_lost_ = false;
  TrackerNotice tracker_notice_;
  CameraFeed camera_;
  std::string camera_notice_;
  bool camera_notice_is_seen_ = false;
  SleepNotice sleep_notice_;
  ui::PlainLook plain_look_{accent_colors};
  KeptScene scene_;
  Spotlight spotlight_;
  Padlock padlock_;
  Turns turns_;
  RestReminder reminder_;
  Announcer announcer_{requests_.speech, requests_.captions};
  Prompter prompter_{words_, announcer_, input_};
  Chatter chatter_{layout_, *font_};
  Outliner outliner_{words_, controls_, input_, chatter_};
};

}  // namespace aqueduct::game
