#include <array>
#include <cmath>

#include "pastimes/pacing.hpp"
#include "pastimes/waterworks.hpp"

namespace aqueduct::game::pastimes {
namespace {

constexpr float boat_start = 16;

/// Its spring and its weir are out of the picture. A boat that is listed anew starts anew.
water::Scene river_scene(int voyage) {
  constexpr float bed = pictures::river_bed;
  const auto wall = [](Rect area) { return water::Wall{puzzle::corners_of(area)}; };
  return {.bounds = {-30, 20, 190, 56},
          .gravity = {0, easy_gravity},
          .capacity = 3500,
          .walls = {wall({-30, bed, 184, 4}), wall({-30, 30, 4, 41}), wall({150, bed - 4, 4, 5})},
          .emitters = {{{-22, 54}, {0, 20}, 6, water::Emitter::endless}},
          .ponds = {{{-26, bed - 10, 176, 10}}},
          .floats = {{.centre = {boat_start, bed - 12 - 0.1F * static_cast<float>(voyage % 2)},
                      .radius = 2.5F,
                      .length = 14,
                      .density = 0.45F}}};
}

/// The river runs while the boat is followed, and the boat lights the lanterns that it passes.
/// For a press it sails to the next lantern, and waits there.
class Boat final : public Pastime {
 public:
  puzzle::Landscape place() const override { return puzzle::Landscape::river; }
  std::optional<Rect> thing() const override { return Rect{hull().centre.x - 14, 32, 28, 36}; }

  void press(const Moment& moment) override {
    if (cheer_.is_on()) {
      moment.note(cheer_.beat());
    } else if (wait_.is_over()) {
      moment.sound.cues.push_back(sound::Cue::valve_open);
      wait_.restart();
      is_sent_ = true;
    } else {
      answer_early_press(moment);
    }
  }

  bool awaits_a_press() const override { return wait_.is_over(); }

  void advance(const Moment& moment, Milliseconds elapsed) override {
    const bool sails = moment.looked_at || is_sent_ || cheer_.is_on();
    if (sails) flow(water_, moment, elapsed);
    shows_sign_ = moment.by_presses && !sails;
    if (!sails) wait_.advance(moment, seconds_in(elapsed), 2);
    if (cheer_.advance(seconds_in(elapsed))) {
      lit_ = 0;
      water_->fluid.rebuild(river_scene(++voyage_));
    }
    if (cheer_.is_on() || hull().centre.x < lanterns.at(lit_)) return;
    is_sent_ = false;
    wait_.restart();
    moment.note(lit_++);
    moment.speech = moment.words("{} of {}", lit_, lanterns.size());
    if (lit_ < std::ssize(lanterns)) return;
    cheer_.begin();
    moment.celebrate(moment.words("All the lanterns are lit!"));
  }

  void paint(const Easel& easel) const override {
    pictures::draw_rainbow(easel, {64, 60}, 50, cheer_.swell());
    pictures::draw_lanterns(easel, lanterns, lit_);
    paint_water(easel, water_);
    if (hull().fate == water::Fate::present) pictures::draw_boat(easel, hull(), voyage_);
    pictures::draw_river_banks(easel);
    if (shows_sign_) pictures::draw_press_sign(easel, {hull().centre.x + 19, 46}, wait_.share());
    pictures::draw_cheer(easel, {64, 32}, 28, cheer_.share());
  }

 private:
  static constexpr std::array lanterns{40.F, 62.F, 84.F, 106.F};

  const water::FloatState& hull() const { return water_->fluid.floats().front(); }

  Water water_{Waterworks(river_scene(0))};
  Wait wait_;
  Cheer cheer_;
  int voyage_ = 0;
  int lit_ = 0;
  bool is_sent_ = false;
  bool shows_sign_ = false;
};

}  // namespace

Billing boat(const ui::Words& words) {
  return {"step.boat",
          3,
          pictures::Sign::boat,
          words("Boat"),
          words("Follow the boat, and it sails."),
          words("Wait for the chime, then press to sail on."),
          make<Boat>};
}

}  // namespace aqueduct::game::pastimes
