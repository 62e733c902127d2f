#include <aqueduct/art/icons.hpp>
#include <aqueduct/play/sandbox.hpp>
#include <aqueduct/screens/menu.hpp>
#include <aqueduct/screens/way_of_choosing.hpp>

#include "sandbox/garden.hpp"

namespace aqueduct::game {
namespace {

/// How long a touch, a click or a switch pours.
constexpr Milliseconds shower_time{3000};

/// However short the player's dwell, leaving takes a look that no wandering eye would give.
constexpr float least_ms_to_leave = 3500;
constexpr float least_dwells_to_leave = 2;

constexpr float cloud_growing_seconds = 0.15F;
/// The cloud glides after the eyes, so that their jumps draw an unbroken ribbon of water.
constexpr float cloud_lag_seconds = 0.09F;

/// Water falls where the player looks.
class PourScreen final : public Screen {
 public:
  PourScreen(const Stage& stage, const profile::Store& store)
      : stage_(stage),
        store_(store),
        uses_keys_(stage.selection.gesture == ui::Gesture::key ||
                   stage.selection.gesture == ui::Gesture::scan) {}

  std::string name() const override { return "pour"; }
  /// What has been poured runs away.
  Traits traits() const override { return {.runs_at_rest = true, .place = garden_.landscape()}; }
  std::string summary() const override { return stage_.words("Look to pour"); }

  float rest_dwell_scale() const override {
    return std::max(least_dwells_to_leave,
                    least_ms_to_leave / static_cast<float>(store_.settings().dwell_ms));
  }

  std::optional<ui::Happening> interpret(const ui::Event& signal, const Senses& senses) override {
    if (const auto* pressed = std::get_if<ui::Pressed>(&signal)) {
      if (const auto spout = spout_at(pressed->point, senses)) shower_ = {*spout, shower_time};
    } else if (const auto* moved = std::get_if<ui::PointerMoved>(&signal)) {
      if (moved->point) shower_.left = {};
    } else if (std::holds_alternative<ui::Tick>(signal)) {
      if (senses.resting) shower_.left = {};
      looked_at_ = spout_at(senses.input.gaze_point(), senses);
    } else if (std::holds_alternative<ui::KeyPressed>(signal) && !uses_keys_) {
      const WayOfChoosing& way = way_of(store_.settings());
      if (!way.aims() || !way.has_switches()) return ui::KeysUsed{};
    }
    return {};
  }

  void hear(const ui::Happening& happening) override {
    uses_keys_ = uses_keys_ || std::holds_alternative<ui::KeysUsed>(happening);
  }

  void update(Milliseconds elapsed) override {
    const bool gentle = layout().style.reduced_motion;
    const float seconds = seconds_in(elapsed);
    std::optional<Vec2> spout = looked_at_;
    if (shower_.left > Milliseconds{}) spout = shower_.spout;
    shower_.left -= elapsed;

    if (spout) {
      cloud_ =
          cloud_grown_ > 0 ? mix(cloud_, *spout, seconds / (seconds + cloud_lag_seconds)) : *spout;
      spout = cloud_;
    }
    const float growth = gentle ? 1 : seconds / cloud_growing_seconds;
    cloud_grown_ = std::clamp(cloud_grown_ + (spout ? growth : -growth), 0.F, 1.F);
    stage_.requests.sound.chapter = static_cast<int>(garden_.landscape());
    garden_.advance(spout, elapsed, gentle, stage_.requests.sound);
  }

  Page page() const override {
    PourScreen& it = later(this);
    Vista vista{Vista::Plan::toy,
                back_button(stage_),
                {{.id = "scene",
                  .label = stage_.words("New scene"),
                  .picture = art::icon(art::Icon::next),
                  .action = [&it] { it.garden_ = Garden(++it.scene_); },
                  .dwell_scale = rest_dwell_scale()}}};
    vista.corner.dwell_scale = rest_dwell_scale();
    if (uses_keys_ || way_of(store_.settings()).scans()) {
      vista.main = {
          .id = "shower",
          .label = stage_.words("Pour"),
          .picture = art::icon(art::Icon::drop),
          .action = [&it] { it.shower_ = {it.garden_.spout_of_turn(it.turns_++), shower_time}; },
          .look = ui::Look::primary};
    }
    return vista;
  }

  void paint(const ui::Canvas& canvas) override {
    const ui::Layout& layout = this->layout();
    const art::BoardView view = garden_view();
    const art::Scenery scenery{garden_.landscape(), 1, layout.style.high_contrast};
    ui::DrawList& list = canvas.list;
    list.emplace_back(landscape_.get({layout.size, scenery}, [&](ui::DrawList& still) {
      art::draw_landscape(still, layout.window(), scenery);
      // Dimmed, so that the toys are what catches the eye.
      still.emplace_back(ui::Box{.rect = layout.window(), .fill = faded(ui::colors::ink, 0.3F)});
    }));
    const double seconds = garden_.stream().seconds();
    for (const art::Toy& toy : garden_.toys()) art::draw_toy_back(list, view, toy);
    art::draw_water(list, view, {}, garden_.stream().view());
    for (const art::Toy& toy : garden_.toys()) {
      art::draw_toy_front(list, view, toy);
      if (!layout.style.reduced_motion) art::draw_sparkles(list, view, toy, seconds);
    }
    art::draw_rain_cloud(list, view, cloud_, cloud_grown_);
  }

 private:
  struct Shower {
    Vec2 spout;
    Milliseconds left{};
  };

  /// As large as fits, and standing on the bottom of the window.
  art::BoardView garden_view() const {
    const Rect window = layout().window();
    const float scale = std::min(window.w / Garden::ground.w, window.h / Garden::ground.h);
    return {window.at(0.5F, 1) - Garden::ground.at(0.5F, 1) * scale, scale};
  }

  /// A button gives no water, so that there is no reason to keep looking at it.
  std::optional<Vec2> spout_at(std::optional<Vec2> pixel, const Senses& senses) const {
    if (!pixel || senses.resting || !layout().window().contains(*pixel) ||
        senses.input.has_target_at(*pixel))
      return {};
    const art::BoardView view = garden_view();
    return garden_.spout_for((*pixel - view.origin) / view.scale);
  }

  const Stage& stage_;
  const profile::Store& store_;
  bool uses_keys_;
  std::size_t scene_ = 0;
  std::size_t turns_ = 0;
  Garden garden_{scene_};
  Shower shower_;
  Vec2 cloud_;
  float cloud_grown_ = 0;
  std::optional<Vec2> looked_at_;  ///< Where the water comes from to land there.
  ui::StillCache<std::pair<Vec2, art::Scenery>> landscape_;
};

}  // namespace

ui::Control pour_button(const Stage& stage, const profile::Store& store) {
  return {.id = "pour",
          .label = stage.words("Look to pour"),
          .picture = art::icon(art::Icon::drop),
          .action = [&stage, &store] {
            stage.screens.push(std::make_shared<PourScreen>(stage, store));
          }};
}

}  // namespace aqueduct::game
