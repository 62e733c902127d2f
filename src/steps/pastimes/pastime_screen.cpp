#include <algorithm>
#include <utility>

#include <aqueduct/art/icons.hpp>
#include <aqueduct/profile/lock.hpp>
#include <aqueduct/screens/accent.hpp>
#include <aqueduct/screens/arrows.hpp>
#include <aqueduct/screens/menu.hpp>
#include <aqueduct/screens/way_of_choosing.hpp>

#include "pastimes/pastime.hpp"
#include "pastimes/play_watcher.hpp"
#include "pastimes/way_out.hpp"

namespace aqueduct::game::pastimes {
namespace {

/// However short the player's dwell, leaving takes a look that no wandering eye would give.
constexpr float least_ms_to_leave = 3500;
constexpr float least_dwells_to_leave = 2;

constexpr float seconds_of_a_look = 2;
constexpr float ripple_seconds = 0.7F;

bool listens(const profile::Settings& settings) {
  return settings.read_aloud || settings.scan_by_ear;
}

/// For how long the way out is lit. Whoever has two switches may have them for want of timing.
float seconds_to_answer(const profile::Settings& settings) {
  const float least = way_of(settings).scan_is_timed() ? 2 : 3;
  const float to_listen = listens(settings) ? 1.5F : 0;
  return (std::max(least, static_cast<float>(settings.scan_ms) / 1000) + to_listen) *
         patience_of(settings);
}

/// What is round every activity of the lowest rungs: its buttons, its speech and its way out.
class PastimeScreen final : public Screen {
 public:
  PastimeScreen(const Journey& journey, Billing billing)
      : journey_(journey),
        billing_(std::move(billing)),
        pastime_(billing_.make(settings())),
        uses_keys_(journey.selection.gesture == ui::Gesture::key),
        uses_switch_(way_of(settings()).scans() || journey.selection.gesture == ui::Gesture::scan),
        by_presses_(uses_switch_ || !way_of(settings()).aims()) {
    introduce();
  }

  std::string name() const override { return billing_.id; }
  std::string summary() const override { return speech_; }

  Traits traits() const override {
    // What has been poured runs away during a rest.
    return {.runs_at_rest = true,
            .speaks_up = true,
            .place = pastime_->place(),
            .activity = billing_.id,
            .can_go_bare = true,
            .takes_switches = true};
  }

  float rest_dwell_scale() const override {
    return std::max(least_dwells_to_leave,
                    least_ms_to_leave / static_cast<float>(settings().dwell_ms));
  }

  std::optional<ui::Happening> interpret(const ui::Event& signal, const Senses& senses) override {
    const PlayWatcher::Setting setting{*pastime_, view(), layout().window(),
                                       way_of(settings()).aims(), way_of(settings()).scans()};
    if (const auto played = watcher_.interpret(signal, senses, setting)) return *played;
    if (std::holds_alternative<ui::KeyPressed>(signal) && !uses_keys_ && !senses.resting)
      return ui::KeysUsed{};
    return {};
  }

  void hear(const ui::Happening& happening) override {
    uses_keys_ = uses_keys_ || std::holds_alternative<ui::KeysUsed>(happening);
    const auto* played = std::get_if<ui::Played>(&happening);
    if (played == nullptr) return;
    using enum ui::Played::Act;
    if (played->act == press || played->act == tap) journey_.routes.count(Counted::choice);
    switch (played->act) {
      case look:
        looked_at_ = true;
        to_next_look_ = 0;
        introducing_ = {};
        by_presses_ = way_of(settings()).scans();
        break;
      case look_away: looked_at_ = false; break;
      case press: press_switch(); break;
      case release: held_ = false; break;
      case tap: act(); break;
      case rest: resting_ = true; break;
    }
  }

  void wake() override {
    resting_ = false;
    way_out_.start_over();
    introduce();
  }

  void update_beneath(Milliseconds /*elapsed*/) override { wake(); }

  void update(Milliseconds elapsed) override {
    // The shell has read it, and will read the same words again if they come again.
    speech_.clear();
    seconds_ += seconds_in(elapsed);
    since_press_ += seconds_in(elapsed);
    journey_.requests.sound.chapter = sound::first_step_mood + static_cast<int>(billing_.sign);
    count_looks(seconds_in(elapsed));
    introducing_ -= elapsed;
    if (introducing_ <= Milliseconds{}) pastime_->advance(moment(), elapsed);
    if (!has_way_out()) return;
    const auto call = way_out_.advance(seconds_in(elapsed) / seconds_to_answer(settings()), held_);
    // Two voices would be confused, so the activity's waits for the next invitation.
    if (way_out_.is_lit() || way_out_.presses_made() > 0) {
      if (!speech_.empty() && !pastime_->awaits_a_press()) news_held_back_ = speech_;
      speech_.clear();
    }
    if (call == WayOut::Call::to_play) {
      journey_.sound(sound::Cue::bubble);
      const std::string news = std::exchange(news_held_back_, {});
      if (speech_.empty())
        speech_ = pastime_->awaits_a_press() ? journey_.words("Press now.") : news;
      if (speech_.empty()) speech_ = billing_.by_press;
    } else if (call == WayOut::Call::to_leave) {
      journey_.sound(sound::Cue::scan_step);
      speech_ = journey_.words("To leave, press now: {} of {}.", way_out_.presses_made() + 1,
                               WayOut::presses);
    }
  }

  Page page() const override {
    PastimeScreen& it = later(this);
    Vista vista{Vista::Plan::toy, slow(back_button(journey_))};
    if (pastime_->has_scenes()) {
      vista.choices.push_back(slow({.id = "scene",
                                    .label = journey_.words("New scene"),
                                    .picture = arrow_onward(journey_.words),
                                    .action = [&it] { it.pastime_->next_scene(); }}));
    }
    if (uses_keys_ || (pastime_->has_scenes() && way_of(settings()).scans())) {
      vista.main = {.id = "shower",
                    .label = journey_.words("Pour"),
                    .picture = art::icon(art::Icon::drop),
                    .action = [&it] { it.act(); },
                    .look = ui::Look::primary};
    }
    return vista;
  }

  void paint(const ui::Canvas& canvas) override {
    const ui::Layout& layout = this->layout();
    const puzzle::Landscape place = pastime_->place();
    Rect scene = layout.window();
    if (layout.is_upright()) scene.h = view().pixels(pastime_->frame()).bottom();
    canvas.list.emplace_back(backdrop_.get({layout, place}, [&](ui::DrawList& still) {
      pictures::draw_backdrop(still, scene, place, pastime_->is_night(), layout.style);
    }));
    const Easel easel{canvas.list, view(), layout.style, seconds_};
    pastime_->paint(easel);
    if (layout.is_upright()) {
      pictures::draw_foreground(canvas.list, {0, scene.h, scene.w, layout.size.y - scene.h},
                                pastime_->is_night(), layout.style);
    }
    pictures::draw_ripple(easel, pastime_->heart(), since_press_ / ripple_seconds);
    if (has_way_out()) way_out_.paint(canvas, layout);
  }

 private:
  const profile::Settings& settings() const { return journey_.store.settings(); }
  bool has_way_out() const { return uses_switch_ && !resting_ && !is_locked(settings()); }

  art::BoardView view() const { return view_of_picture(layout(), pastime_->frame()); }

  /// The switch of one who looks and presses is for the picture, so their eyes work the buttons.
  ui::Control slow(ui::Control button) const {
    button.dwell_scale = rest_dwell_scale();
    button.always_dwells = way_of(settings()).aims();
    return button;
  }

  Moment moment() {
    return {.words = journey_.words,
            .sound = journey_.requests.sound,
            .speech = speech_,
            .looked_at = looked_at_ && !resting_,
            .held = held_,
            .by_presses = by_presses_ && !resting_,
            .gentle = settings().reduced_motion,
            .patience = patience_of(settings())};
  }

  /// Steady attention must not count for less than eyes that come and go.
  void count_looks(float seconds) {
    to_next_look_ -= seconds;
    if (!looked_at_ || resting_ || to_next_look_ > 0) return;
    to_next_look_ = seconds_of_a_look;
    journey_.routes.count(Counted::choice);
  }

  void introduce() {
    speech_ = billing_.name + '\n' + (by_presses_ ? billing_.by_press : billing_.by_look);
    if (has_way_out()) speech_ += '\n' + journey_.words("To leave, keep still and listen.");
    // A call to press would cut it short. The player's own acts may.
    if (listens(settings()) && seconds_ == 0)
      introducing_ = usual_time_a_letter * static_cast<double>(speech_.size());
  }

  void act() {
    since_press_ = 0;
    news_held_back_.clear();
    introducing_ = {};
    by_presses_ = true;
    pastime_->press(moment());
  }

  void press_switch() {
    held_ = uses_switch_ = true;
    // A tremor's second press acts too, but must not bar the way out.
    const bool is_a_repeat = 1000 * since_press_ < static_cast<float>(settings().repeat_ms) &&
                             way_out_.presses_made() > 0;
    act();
    if (!has_way_out() || is_a_repeat) return;
    if (way_out_.press()) {
      journey_.screens.pop();
    } else if (way_out_.presses_made() > 0) {
      speech_ = journey_.words("Keep still.");
    }
  }

  const Journey& journey_;
  Billing billing_;
  std::unique_ptr<Pastime> pastime_;
  PlayWatcher watcher_;
  WayOut way_out_;
  bool uses_keys_;
  bool uses_switch_;
  bool by_presses_;
  bool looked_at_ = false;
  bool held_ = false;
  bool resting_ = false;
  double seconds_ = 0;
  float since_press_ = ripple_seconds;
  float to_next_look_ = 0;
  std::string speech_;
  std::string news_held_back_;
  Milliseconds introducing_{};
  ui::StillCache<std::pair<ui::Layout, puzzle::Landscape>> backdrop_;
};

}  // namespace

ui::Control button_for(const Journey& journey, const Billing& billing) {
  return {.id = billing.id,
          .label = billing.name,
          .picture = pictures::picture_of(billing.sign),
          .action = [&journey, billing] {
            journey.screens.push(std::make_shared<PastimeScreen>(journey, billing));
          }};
}

std::vector<Activity> lowest_rungs(const Journey& journey) {
  std::vector<Activity> all;
  for (const auto bill : {pour, fountains, bursts, arches, sunflower, whale, bowl, boat, cloud}) {
    const Billing billing = bill(journey.words);
    all.push_back({billing.rung, button_for(journey, billing)});
  }
  return all;
}

}  // namespace aqueduct::game::pastimes
