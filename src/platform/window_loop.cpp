#include <ctime>
#include <utility>

#include <SDL.h>

#include <aqueduct/game/loop.hpp>
#include <aqueduct/platform/display.hpp>
#include <aqueduct/platform/speaker.hpp>
#include <aqueduct/platform/tracker_feed.hpp>
#include <aqueduct/platform/voice.hpp>
#include <aqueduct/platform/window_loop.hpp>
#include <aqueduct/puzzle/level_file.hpp>
#include <aqueduct/screens/language.hpp>

#include "event_times.hpp"
#include "sdl_input.hpp"

namespace aqueduct::platform {
namespace {

/// Paces the loop where the display does not.
constexpr Milliseconds shortest_frame{15};

/// A screen that has been still for a while is looked at less often, to spare the battery.
constexpr Milliseconds still_frame{66};
constexpr Milliseconds time_to_count_as_still{1000};

/// A frame that takes longer is working on something unseen, such as a hint.
constexpr Milliseconds idle_work{3};

ui::DateChanged local_date() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
#ifdef _WIN32
  localtime_s(&local, &now);
#else
  localtime_r(&now, &local);
#endif
  return {local.tm_year + 1900, static_cast<unsigned>(local.tm_mon + 1),
          static_cast<unsigned>(local.tm_mday)};
}

class Window final : game::Devices {
 public:
  Window(game::Game& game, Display& display)
      : game_(game), display_(display), input_(display), trackers_(display) {}

  /// False once the game is over.
  bool frame() {
    has_just_drawn_ = false;
    loop_.resize(display_.size_in_pixels(), display_.pixel_ratio());
    loop_.set_date(local_date());
    std::vector<game::Arrival> arrivals;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_QUIT) return false;
      dispatch(event, arrivals);
    }
    for (const ui::Event& event : trackers_.poll(game_.settings())) {
      if (const auto* gazed = std::get_if<ui::Gazed>(&event)) {
        arrivals.push_back({event, gazed->time});
      } else {
        loop_.send(event);
      }
    }
    const Milliseconds now = trackers::steady_now();
    loop_.receive(std::move(arrivals), now);
    if (std::exchange(found_, trackers_.found()) != trackers_.found())
      loop_.send(ui::TrackerFound{std::string(found_ ? name_of(*found_) : "")});
    if ((SDL_GetWindowFlags(display_.window()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0) {
      // With no frames, no time passes in the game.
      loop_.pause();
      speaker_.play({});
    } else {
      has_just_drawn_ = loop_.frame(now).was_drawn;
    }
    return !game_.has_quit();
  }

  bool has_just_drawn() const { return has_just_drawn_; }

 private:
  bool has_screen() const override { return true; }
  void show(const ui::DrawList& drawings, ui::WaterDetail detail) override {
    display_.show(drawings, detail);
  }
  void play(const sound::Soundscape& soundscape) override { speaker_.play(soundscape); }
  void say(const std::string& text, const std::string& language) override {
    voice_.say(text, language);
  }
  bool is_speaking() const override { return voice_.is_speaking(); }
  void recentre() override { trackers_.recentre(); }
  void copy(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }
  std::optional<std::string> paste() override { return clipboard().text; }

  void set_full_screen(bool on) override {
    // Borderless, since an exclusive mode would hide a tracker's toolbar.
    SDL_SetWindowFullscreen(display_.window(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  }

  void dispatch(const SDL_Event& event, std::vector<game::Arrival>& arrivals) {
    if (event.type == SDL_DROPFILE) {
      loop_.send(
          game::opening(puzzle::load_level(reinterpret_cast<const char8_t*>(event.drop.file))));
      SDL_free(event.drop.file);
    }
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_EXPOSED)
      loop_.show_again();
    const std::optional<Milliseconds> age = times_.age_of(event);
    for (const ui::Event& input : input_.translate(event))
      arrivals.push_back(
          {input, age ? std::optional(trackers::steady_now() - *age) : std::nullopt});
  }

  game::Game& game_;
  game::Loop loop_{game_, *this};
  Display& display_;
  SdlInput input_;
  EventTimes times_;
  TrackerFeed trackers_;
  std::optional<profile::Tracker> found_;
  Speaker speaker_;
  Voice voice_;
  bool has_just_drawn_ = false;
};

}  // namespace

std::vector<std::string> system_languages() {
  std::vector<std::string> tags;
  SDL_Locale* const locales = SDL_GetPreferredLocales();
  for (const SDL_Locale* each = locales; each != nullptr && each->language != nullptr; ++each)
    tags.emplace_back(each->language);
  SDL_free(locales);
  return tags;
}

Result<void> play_in_window(game::Game& game) {
  // An on-screen keyboard or a tracker's toolbar often has the focus, and input must still count.
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  const game::Language& language = game::language_for(game.language(), {});
  Result<Display> display =
      Display::open(ui::Words([&](std::string_view text) { return language.translate(text); }));
  if (!display) {
    // Started by its icon, the game has nowhere to print.
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Aqueduct", display.error().cause.c_str(),
                             nullptr);
    return tl::unexpected(display.error());
  }

  Window window(game, *display);
  Milliseconds last_busy = trackers::steady_now();
  for (Milliseconds start = trackers::steady_now(); window.frame();
       start = trackers::steady_now()) {
    const Milliseconds work = trackers::steady_now() - start;
    if (window.has_just_drawn() || work > idle_work) last_busy = start;
    const Milliseconds spare =
        (start - last_busy > time_to_count_as_still ? still_frame : shortest_frame) - work;
    if (spare.count() >= 1) SDL_Delay(static_cast<Uint32>(spare.count()));
  }
  return {};
}

}  // namespace aqueduct::platform
