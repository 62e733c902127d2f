#include "pastimes/pacing.hpp"
#include "pastimes/waterworks.hpp"

namespace aqueduct::game::pastimes {
namespace {

constexpr int bowl_stoppers = 1;

water::Scene bowl_scene() {
  water::Scene scene = open_air(72);
  for (const puzzle::Polygon& piece : pictures::Bowl::glass()) scene.walls.push_back({piece});
  for (const puzzle::Polygon& piece : pictures::Bowl::stoppers())
    scene.walls.push_back({.outline = piece, .group = bowl_stoppers});
  // The stoppers' holes are too small for the fish, and too high to leave them dry.
  for (const float x : {55.F, 64.F, 73.F})
    scene.floats.push_back({.centre = {x, 59}, .radius = 3.4F, .density = 0.8F});
  scene.ponds = {{{46, 60, 36, 8}}};
  return scene;
}

/// A held look fills the bowl and lifts its fish. So does a press after each wait. When it is
/// full, it waters the flowers.
class Bowl final : public Pastime {
 public:
  puzzle::Landscape place() const override { return puzzle::Landscape::jawbone; }
  std::optional<Rect> thing() const override { return Rect{38, 14, 52, 56}; }

  void press(const Moment& moment) override {
    if (cheer_.is_on()) {
      moment.note(cheer_.beat());
    } else if (wait_.is_over()) {
      moment.sound.cues.push_back(sound::Cue::valve_open);
      wait_.restart();
      left_ = seconds_a_press;
    } else {
      answer_early_press(moment);
    }
  }

  bool awaits_a_press() const override { return wait_.is_over(); }

  void advance(const Moment& moment, Milliseconds elapsed) override {
    const bool pours = !cheer_.is_on() && (moment.looked_at || left_ > 0);
    water_->jets.clear();
    if (pours) water_->jets = {{pictures::Bowl::tap, {0, 40}, 5}};
    const float seconds = flow(water_, moment, elapsed);
    left_ -= seconds;
    shows_sign_ = moment.by_presses && !pours && !cheer_.is_on();
    if (!pours && !cheer_.is_on()) wait_.advance(moment, seconds, 3);
    if (cheer_.advance(seconds)) water_->fluid.set_open(bowl_stoppers, false);
    bloom_ = towards(bloom_, cheer_.is_on() ? 1 : 0, seconds / (cheer_.is_on() ? 2.F : 6.F));
    if (pours) listen_to_it_fill(moment);
  }

  void paint(const Easel& easel) const override {
    pictures::draw_meadow(easel, cheer_.is_on());
    pictures::draw_bowl_back(easel);
    paint_water(easel, water_);
    pictures::draw_bowl(easel, water_->fluid.floats(), !cheer_.is_on());
    int tone = 0;
    for (const float x : {20.F, 31.F, 100.F, 111.F}) {
      if (!easel.is_plain()) pictures::draw_bloom(easel, x, 5.5F, tone++, bloom_);
    }
    if (shows_sign_) pictures::draw_press_sign(easel, {64, 36}, wait_.share());
    pictures::draw_cheer(easel, {64, 36}, 28, cheer_.share());
  }

 private:
  static constexpr float seconds_a_press = 2.3F;
  static constexpr float drops_when_full = 1400;

  void listen_to_it_fill(const Moment& moment) {
    const float full = static_cast<float>(water_->drops_in({40, 28, 48, 42})) / drops_when_full;
    moment.sound.pouring = 0.8F;
    moment.sound.fullness = std::min(full, 1.F);
    const int step = static_cast<int>(6 * full) - 1;
    if (step > notes_) moment.note(notes_++);
    if (full < 1) return;
    left_ = 0;
    notes_ = 0;
    wait_.restart();
    cheer_.begin();
    water_->fluid.set_open(bowl_stoppers, true);
    moment.celebrate(moment.words("The bowl is full, and the flowers drink!"));
  }

  Water water_{Waterworks(bowl_scene())};
  Wait wait_;
  Cheer cheer_;
  int notes_ = 0;
  float left_ = 0;
  float bloom_ = 0;
  bool shows_sign_ = false;
};

}  // namespace

Billing bowl(const ui::Words& words) {
  return {"step.bowl",
          3,
          pictures::Sign::bowl,
          words("Fish bowl"),
          words("Keep looking at the bowl to fill it."),
          words("Wait for the chime, then press to fill the bowl."),
          make<Bowl>};
}

}  // namespace aqueduct::game::pastimes
