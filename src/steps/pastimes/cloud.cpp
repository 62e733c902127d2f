#include <array>
#include <cmath>

#include "pastimes/pacing.hpp"
#include "pastimes/waterworks.hpp"

namespace aqueduct::game::pastimes {
namespace {

/// A cloud drifts from one thirsty flower to the next, and stops over each for a while. It rains
/// while it is followed, or for a press while it has stopped. A flower that is missed comes again.
class Cloud final : public Pastime {
 public:
  puzzle::Landscape place() const override { return puzzle::Landscape::cascades; }
  std::optional<Rect> thing() const override { return Rect::around(centre(), {32, 22}); }

  void press(const Moment& moment) override {
    if (cheer_.is_on()) {
      moment.note(cheer_.beat());
    } else if (has_stopped()) {
      moment.sound.cues.push_back(sound::Cue::valve_open);
      left_ = seconds_a_press;
    } else {
      answer_early_press(moment);
      left_ = seconds_of_drizzle;
    }
  }

  bool awaits_a_press() const override {
    return has_stopped() && left_ <= 0 && stopped_for_ < seconds_stopped / 2;
  }

  void advance(const Moment& moment, Milliseconds elapsed) override {
    const bool rains = moment.looked_at || left_ > 0 || cheer_.is_on();
    water_->jets.clear();
    for (const float across : {-7.F, 0.F, 7.F}) {
      if (rains) water_->jets.push_back({centre() + Vec2{across, 4}, {0, 30}, 3});
    }
    const float seconds = flow(water_, moment, elapsed);
    left_ -= seconds;
    if (cheer_.advance(seconds)) open_ = {};
    if (!cheer_.is_on()) drift(moment, seconds, rains);
    shows_sign_ = moment.by_presses && !rains;
  }

  void paint(const Easel& easel) const override {
    pictures::draw_rainbow(easel, {64, 68}, 54, cheer_.swell());
    pictures::draw_meadow(easel, cheer_.is_on());
    paint_water(easel, water_);
    for (std::size_t i = 0; i < beds.size(); ++i) {
      if (!easel.is_plain() || i == next_ || cheer_.is_on())
        pictures::draw_bloom(easel, beds.at(i), 8, static_cast<int>(i), open_.at(i));
    }
    pictures::draw_big_cloud(easel, centre(), !water_->jets.empty());
    if (shows_sign_) {
      const float to_go = std::abs(beds.at(next_) - x_) / std::abs(beds.at(next_) - set_out_);
      pictures::draw_press_sign(easel, {x_, 47}, 1 - to_go);
    }
    pictures::draw_cheer(easel, {64, 32}, 28, cheer_.share());
  }

 private:
  static constexpr std::array beds{34.F, 64.F, 94.F};
  static constexpr float seconds_a_press = 3;
  static constexpr float seconds_of_drizzle = 0.2F;
  static constexpr float seconds_to_open = 1.8F;
  static constexpr float seconds_stopped = 8;

  Vec2 centre() const { return {x_, 32}; }
  bool has_stopped() const { return x_ == beds.at(next_); }

  void drift(const Moment& moment, float seconds, bool rains) {
    if (!has_stopped()) {
      const float bed = beds.at(next_);
      const float step = (moment.gentle ? 6.F : 9.F) * seconds / moment.patience;
      x_ = std::abs(bed - x_) <= step ? bed : towards(x_, bed, step);
      if (has_stopped()) call_for_a_press(moment);
      return;
    }
    if (!rains) stopped_for_ += seconds;
    float& open = open_.at(next_);
    if (water_->drops_in(Rect::around({x_, 62}, {20, 16})) > 8)
      open = std::min(open + seconds / seconds_to_open, 1.F);
    if (open == 1) {
      count_the_flowers(moment);
    } else if (stopped_for_ < seconds_stopped * moment.patience) {
      return;
    }
    move_on();
    if (has_stopped()) call_for_a_press(moment);
  }

  void count_the_flowers(const Moment& moment) {
    const auto count = std::ranges::count(open_, 1.F);
    moment.note(2 * static_cast<int>(count) - 2);
    moment.speech = moment.words("{} of {}", count, beds.size());
    if (count < std::ssize(beds)) return;
    cheer_.begin();
    moment.celebrate(moment.words("All the flowers are open!"));
  }

  /// It stays if the only thirsty flower is the one beneath it.
  void move_on() {
    stopped_for_ = 0;
    left_ = 0;
    const std::size_t from = next_;
    do {
      next_ = (next_ + 1) % beds.size();
    } while (open_.at(next_) == 1 && !cheer_.is_on());
    if (next_ != from) set_out_ = x_;
  }

  Water water_{Waterworks(open_air(70))};
  Cheer cheer_;
  std::array<float, beds.size()> open_{};
  std::size_t next_ = 0;
  float x_ = 64;
  float set_out_ = x_;
  float stopped_for_ = 0;
  float left_ = 0;
  bool shows_sign_ = false;
};

}  // namespace

Billing cloud(const ui::Words& words) {
  return {"step.cloud",
          3,
          pictures::Sign::cloud,
          words("Rain cloud"),
          words("Follow the cloud, and it waters the flowers."),
          words("Wait for the chime, then press to water a flower."),
          make<Cloud>};
}

}  // namespace aqueduct::game::pastimes
