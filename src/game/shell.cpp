#include "shell.hpp"

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>

#include <aqueduct/art/icons.hpp>
#include <aqueduct/art/landscape.hpp>
#include <aqueduct/base/invariant.hpp>
#include <aqueduct/base/overloaded.hpp>
#include <aqueduct/puzzle/level_file.hpp>
#include <aqueduct/screens/menu.hpp>
#include <aqueduct/screens/way_of_choosing.hpp>

#include "lock.hpp"
#include "shell/browser_notes.hpp"
#include "shell/file_notices.hpp"

namespace aqueduct::game {
namespace {

/// A control is told from the others by its id, and a player who cannot see it hears its name.
void validate(const ui::Controls& controls) {
  std::set<std::string_view> ids;
  for (const ui::Control& control : controls) {
    const bool id_is_unique = ids.insert(control.id).second;
    AQUEDUCT_INVARIANT(id_is_unique);
    AQUEDUCT_INVARIANT(!spoken_name(control).empty());
    AQUEDUCT_INVARIANT(!control.enabled || control.action);
  }
}

float share_of(int percent) {
  return static_cast<float>(percent) / 100;
}

}  // namespace

Shell::Shell(profile::Store store, ui::Words words, Host host)
    : store_(std::move(store)),
      host_(std::move(host)),
      words_(
          [this, watcher = std::move(words)](std::string_view english) {
            return watcher(setup().language().translate(english));
          },
          [this] { return std::string_view(setup().language().tag); }) {
  places_.open_first_screen();
  offer_to_carry_over(places_.setup);
  refresh();
}

std::optional<std::string> Shell::happen(const ui::Happening& happening) {
  if (!screen_) return {};
  if (recorder) recorder(happening);
  if (!std::holds_alternative<ui::TimePassed>(happening)) {
    outliner_.note_happening();
    scene_.forget();
  }
  if (const auto* selection = std::get_if<ui::Selection>(&happening)) {
    const bool accepted = act(*selection);
    refresh();
    prompter_.end_selection(controls_);
    return accepted ? std::optional(selection->id) : std::nullopt;
  }
  if (const auto* passed = std::get_if<ui::TimePassed>(&happening)) {
    flash_.left -= passed->elapsed;
    if (!(resting_ || held_) || screen_->traits().runs_at_rest)
      places_.screens.update(passed->elapsed);
    if (!held_) turns_.pass(places_, screen_->traits(), passed->elapsed);
    refresh(passed->elapsed);
    const bool is_prompted = announcer_.is_by_ear() && input_.is_scanning();
    // A screen reader names what its own focus is on.
    const bool is_named = is_prompted || (is_assisted() && input_.cursor());
    announcer_.update(is_named ? std::nullopt : input_.focus(), controls_, passed->elapsed);
    return {};
  }
  if (!lock_takes(happening)) {
    screen_->hear(happening);
    apply(happening);
  }
  refresh();
  return {};
}

bool Shell::act(const ui::Selection& selection) {
  const auto control = std::ranges::find(controls_, selection.id, &ui::Control::id);
  if (control == controls_.end() || !control->enabled) return false;
  selection_ = selection;
  // Whoever goes on by hand needs the buttons that it covers.
  camera_notice_is_seen_ = selection.gesture == ui::Gesture::click;
  prompter_.begin_selection(*control);
  is_scanned_ = false;
  if (control->accepts && !control->accepts(selection)) {
    if (control->refuse) control->refuse();
    return false;
  }
  flash_ = {control->area, flash_time};
  const std::size_t cues = requests_.sound.cues.size();
  places_.timekeeper.note(*control);
  control->action();
  if (requests_.sound.cues.size() == cues) places_.stage.sound(sound::Cue::select);
  return true;
}

void Shell::apply(const ui::Happening& happening) {
  std::visit(
      Overloaded{
          [&](const ui::Resized& resized) {
            layout_.size = resized.size;
            input_.resize(resized.size);
          },
          [&](const ui::Rescaled& rescaled) { layout_.pixel_ratio = rescaled.pixel_ratio; },
          [&](const ui::FullScreenToggled&) { toggle_full_screen(); },
          [&](const ui::TrackerChanged& changed) { tracker_notice_.hear(changed); },
          [&](const ui::CameraChanged& changed) {
            places_.setup.camera = changed.state;
            tracker_notice_.hear_of_camera(changed.state > ui::CameraChanged::State::on);
          },
          [&](const ui::TrackerFound& found) {
            places_.setup.found_tracker = profile::tracker_named(found.name);
          },
          [&](const ui::LevelOpened& opened) {
            open(puzzle::read_back(opened.file), opened.at_once);
          },
          [&](const ui::LevelRefused& refused) { open(tl::unexpected(refused.error), false); },
          [&](const ui::ProgressOpened& file) {
            import_and_tell(places_.setup, file.bytes, file.name);
          },
          [&](const ui::RequestRefused&) { open_refusal(places_.stage); },
          [&](const ui::SaveFailed&) { chatter_.notify(failed_save_text(words_)); },
          [&](const ui::FileNoticed& noticed) {
            tell_of({static_cast<profile::Notice::Kind>(noticed.kind), noticed.error});
          },
          [&](const ui::DateChanged& changed) { places_.journey.today = changed.date(); },
          [&](const ui::GameHeld& change) { held_ = change.held; },
          [](const auto& /*the screen's own affair*/) {},
      },
      happening);
}

void Shell::open(const Result<puzzle::Level>& level, bool at_once) {
  if (level) {
    places_.open_loose_level(*level, at_once);
  } else {
    open_message(places_.stage, words_("That level cannot be opened"),
                 error_text(words_, level.error()));
  }
}

void Shell::toggle_full_screen() {
  profile::Settings saved = store_.settings();
  saved.full_screen = !setup().settings().full_screen;
  if (auto& on_trial = places_.setup.on_trial) on_trial->full_screen = saved.full_screen;
  store_.save(saved);
}

void Shell::refresh(Milliseconds elapsed) {
  keep_in_bounds(places_);
  if (!places_.screens.top() && !host_.can_close) {
    requests_.close = true;
    open_farewell(places_.stage);
  }
  const bool is_new = screen_ != places_.screens.top();
  if (is_new) scene_.forget();
  controls_.clear();
  screen_ = places_.screens.top();
  if (!screen_) return;

  const profile::Settings& settings = setup().settings();
  const Traits traits = screen_->traits();
  const bool big = settings.big_targets || traits.big_targets || traits.for_any_player;
  const bool shared = traits.for_any_player && setup().for_anyone;
  layout_.style = {settings.high_contrast || settings.plain_look, settings.reduced_motion,
                   layout_.text_scale_for(share_of(settings.text_percent))};
  if (settings.plain_look) layout_.style.accent = color_of(settings.accent);
  controls_ = places_.screens.lay_out({layout_, big ? TargetSize::big : TargetSize::usual, words_,
                                       rest_button(), withheld_choices(places_)});
  take_care(traits, elapsed);
  layout_.style.button = art::button_color(places_.screens.place());
  layout_.style.is_watching = traits.is_watched;
  for (ui::Control& control : controls_) {
    control.enabled = control.enabled && (!resting_ || control.role == ui::Role::rest);
    control.always_dwells = control.always_dwells || (traits.for_any_player && !shared);
  }

  ui::InputSettings ways_in = setup().input_settings(traits.for_any_player);
  ways_in.contacts.fingertip = layout_.fingertip();
  announce_screen(traits, ways_in.by_ear, is_new);
  follow_face(traits);
  talk(elapsed);
  if (checks_invariants()) validate(controls_);
  if (traits.takes_switches && !resting_) {
    ways_in.contacts.rule.repeat = {};
    if (ways_in.chooser->scans()) ways_in.chooser = &way_of(profile::Choosing::click);
  }
  input_.set_controls(controls_, ways_in, is_new);
  is_scanned_ = ways_in.chooser->scans() || (is_scanned_ && !is_new);
  if (settings.plain_look)
    spotlight_.update(*screen_, controls_, chatter_, !Lit(controls_, input_).areas.empty(),
                      elapsed);
}

void Shell::announce_screen(const Traits& traits, bool is_by_ear, bool is_new) {
  const bool begins_by_ear = is_by_ear && !announcer_.is_by_ear() && !is_new;
  using enum Announcer::Manner;
  announcer_.set_manner(is_by_ear ? by_ear : setup().settings().read_aloud ? aloud : silent);
  if (is_new) announcer_.forget_waiting();
  if (begins_by_ear) announcer_.announce(words_("Scanning by ear is on."));
  if (is_new || begins_by_ear || (traits.speaks_up && summary_ != screen_->summary())) {
    announcer_.announce(summary_ = screen_->summary());
    outliner_.note_summary(summary_, is_new);
  }
}

void Shell::note_files() {
  std::set<profile::Notice::Kind> told;
  for (const profile::Notice& notice : store_.take_notices()) {
    if (told.insert(notice.kind).second)
      happen(ui::FileNoticed{static_cast<int>(notice.kind), notice.error});
  }
}

void Shell::tell_of(const profile::Notice& notice) {
  if (const auto heading = heading_of(words_, notice)) {
    open_message(places_.stage, *heading, text_of(words_, notice));
  } else {
    chatter_.notify(text_of(words_, notice));
  }
}

/// Shows the bubbles, and turns off whatever lies under one, unless it is to be heard.
void Shell::talk(Milliseconds elapsed) {
  const bool by_ear = announcer_.is_by_ear();
  for (const std::string& text : std::exchange(requests_.news, {})) announcer_.report(text);
  for (const std::string& text : chatter_.update(*screen_, controls_, elapsed)) {
    places_.stage.sound(sound::Cue::bubble);
    announcer_.announce(text, chatter_.by_ear(text));
    if (by_ear) input_.rewind_scan();
  }
  std::vector<Rect> shields;
  for (const Said& said : chatter_.said()) {
    shields.push_back(said.area);
    for (ui::Control& control : controls_)
      control.enabled =
          control.enabled && (by_ear || is_assisted() || !control.area.overlaps(said.area));
  }
  prompter_.put_first(controls_, by_ear ? chatter_.request(controls_) : std::nullopt);
  if (!by_ear) outliner_.point_out(requests_.captions);
  input_.set_shields(std::move(shields));
}

ui::Control Shell::rest_button() {
  const auto toggle = [this] {
    resting_ = !resting_;
    if (!resting_) screen_->wake();
  };
  return {.id = "rest",
          .label = resting_ ? words_("Wake up") : words_("Rest eyes"),
          .picture = art::icon(resting_ ? art::Icon::eye_open : art::Icon::eye_shut),
          .action = toggle,
          .look = resting_ ? ui::Look::primary : ui::Look::button,
          .role = ui::Role::rest,
          .dwell_scale = resting_ ? ui::deliberate_dwell : screen_->rest_dwell_scale()};
}

Requests Shell::take_requests() {
  if (std::exchange(scan_steps_, input_.scan_steps()) != input_.scan_steps())
    places_.stage.sound(sound::Cue::scan_step);
  Requests requests = std::exchange(requests_, {});
  requests.camera = wants_camera();
  sound::Soundscape& heard = requests.sound;
  requests_.sound.chapter = heard.chapter;
  if (const auto focus = input_.focus()) heard.dwell = input_.attention(*focus).dwell;
  const profile::Settings& settings = setup().settings();
  heard.cue_volume = share_of(settings.cue_percent);
  heard.water_volume = share_of(settings.water_percent);
  heard.music_volume = share_of(settings.music_percent);
  return requests;
}

}  // namespace aqueduct::game
