#include "choose/treat_row.hpp"

#include <array>
#include <string_view>

#include "notes.hpp"

namespace aqueduct::game {
namespace {

constexpr puzzle::Cell treat_ground{10, 6};
constexpr Vec2 middle_of_the_row{80, 93};
constexpr float treat_pour_seconds = 3.6F;
constexpr float treat_waking_seconds = 0.7F;
constexpr float treat_dozing_seconds = 2.2F;
constexpr float treat_growing_seconds = 2.5F;
constexpr float treat_beat_seconds = 0.23F;
/// A stream holds many more than this, and a neighbour's splashes fewer.
constexpr float drops_that_wake = 45;

/// For two, three and four: how far apart they stand, and the height of the picture.
constexpr std::array<Vec2, 3> treat_spacings{{{54, 72}, {46, 87}, {40, 96}}};

/// A beat a letter, by kind: one of the five notes, a low or a high knock, or a rest.
constexpr std::array<std::string_view, 12> treat_tunes{
    "1.2.3.4.5..5",   "1.1.4..1.1.5",     "3.5.3.2.1.35",     "123.234.345",
    "22..22..4.2",    "L.1..L.3..L.5",    "1..3..5.4.3..5",   "135..135..531",
    "54321.5432.531", "L.HHL.H.L.HHL.LL", "1234512345123455", "5...1...5...1...3"};

sound::Cue cue_of_letter(char letter) {
  if (letter == 'L') return sound::Cue::place;
  if (letter == 'H') return sound::Cue::turn;
  return rising_note(letter - '1');
}

art::Treat treat_after(const art::Treat& treat) {
  return {.kind = static_cast<art::Treat::Kind>(static_cast<int>(treat.kind) + 1)};
}

/// Gives each its place, and makes water that knows of them.
puzzle::Stream stream_round(std::vector<art::Treat>& treats) {
  const float pitch = treat_spacings.at(treats.size() - TreatRow::fewest).x;
  float x = -pitch * static_cast<float>(treats.size() - 1) / 2;
  std::vector<water::Wall> walls;
  for (art::Treat& treat : treats) {
    treat.foot = middle_of_the_row + Vec2{x, 0};
    x += pitch;
    for (const puzzle::Polygon& wall : walls_of(treat)) walls.push_back({wall});
  }
  return {{.cols = treat_ground.col, .rows = treat_ground.row}, {}, std::move(walls)};
}

float drops_within(Rect area, const water::Particles& particles) {
  float drops = 0;
  for (std::size_t i = 0; i < particles.size(); ++i)
    drops += area.contains({particles.x[i], particles.y[i]}) ? 1.F : 0.F;
  return drops;
}

}  // namespace

TreatRow::TreatRow(art::Treat::Kind first)
    : treats_{{.kind = first}, treat_after({.kind = first})},
      tunes_(most),
      water_(stream_round(treats_)) {}

void TreatRow::add_one() {
  treats_.push_back(treat_after(treats_.back()));
  water_ = LiveWater(stream_round(treats_));
}

Rect TreatRow::picture() const {
  const float height = treat_spacings.at(treats_.size() - fewest).y;
  const float width = height * 5 / 3;
  return {middle_of_the_row.x - width / 2, puzzle::area_of(treat_ground).y - height, width, height};
}

/// The top third is left to the buttons.
Rect TreatRow::area_of(std::size_t index) const {
  const float width = treat_spacings.at(treats_.size() - fewest).x - 2;
  const float height = 0.66F * picture().h;
  return {treats_.at(index).foot.x - width / 2, picture().bottom() - height, width, height};
}

void TreatRow::water(std::size_t index) {
  if (favourite_ != index) pouring_ = 0;
  favourite_ = index;
  seconds_to_pour_ = treat_pour_seconds;
  for (Tune& tune : tunes_) tune.is_owed = false;
  tunes_.at(index).is_owed = true;
}

std::optional<std::size_t> TreatRow::advance(Milliseconds elapsed, bool gentle,
                                             sound::Soundscape& sound) {
  const bool pours = favourite_ && seconds_to_pour_ > 0;
  water_->pour_at(pours ? std::optional(spout_of(treats_[*favourite_])) : std::nullopt);
  const bool is_dry = !pours && stream().particles().size() == 0;
  const float seconds = is_dry ? seconds_in(elapsed) : water_.advance(elapsed, Pace::normal);
  water_.listen(elapsed, sound);
  // Nothing is spilled here: water that runs away has done its work.
  sound.spilling = 0;
  seconds_to_pour_ = std::max(0.F, seconds_to_pour_ - seconds);
  pouring_ = std::clamp(pouring_ + (pours ? 6.F : -3.F) * seconds, 0.F, 1.F);

  std::optional<std::size_t> woken;
  for (std::size_t i = 0; i < treats_.size(); ++i) {
    if (answer_water(i, seconds)) woken = i;
    treats_[i].seconds += treats_[i].lively * seconds * (gentle ? 0.25F : 1);
    play_tune(i, seconds, sound);
  }
  if (favourite_ && pours && is_afloat(treats_[*favourite_].kind)) {
    sound.pouring = sound.flow;
    sound.fullness = treats_[*favourite_].level;
  }
  if (favourite_ && !pours && treats_[*favourite_].lively == 0) favourite_.reset();
  return woken;
}

bool TreatRow::answer_water(std::size_t index, float seconds) {
  art::Treat& treat = treats_[index];
  Tune& tune = tunes_[index];
  bool is_wet = false;
  if (is_afloat(treat.kind)) {
    const Rect tank = art::treat_tank.moved(treat.foot);
    const float full = drops_within(tank, stream().particles()) / (tank.w * tank.h);
    treat.level = std::min(1.F, treat.level + (full - treat.level) * std::min(1.F, 6 * seconds));
    if (full == 0 && treat.level < 0.005F) treat.level = 0;
    is_wet = treat.level > 0.45F;
  } else {
    const Rect body = Rect{-14, -42, 28, 34}.moved(treat.foot);
    is_wet = favourite_ == index && drops_within(body, stream().particles()) > drops_that_wake;
    if (is_wet) treat.level = std::min(1.F, treat.level + seconds / treat_growing_seconds);
  }
  const float change = is_wet ? 1 / treat_waking_seconds : -1 / treat_dozing_seconds;
  treat.lively = std::clamp(treat.lively + change * seconds, 0.F, 1.F);
  if (!tune.is_owed || !is_wet) return false;
  tune = {.seconds = 0.F};
  ++treat.visits;
  return true;
}

void TreatRow::play_tune(std::size_t index, float seconds, sound::Soundscape& sound) {
  std::optional<float>& played = tunes_[index].seconds;
  if (!played) return;
  const std::string_view tune = treat_tunes.at(static_cast<std::size_t>(treats_[index].kind));
  const auto beat = static_cast<std::size_t>(std::ceil(*played / treat_beat_seconds));
  *played += seconds;
  if (beat >= tune.size() || favourite_ != index) {
    played.reset();
  } else if (static_cast<float>(beat) < *played / treat_beat_seconds && tune[beat] != '.') {
    sound.cues.push_back(cue_of_letter(tune[beat]));
  }
}

}  // namespace aqueduct::game
