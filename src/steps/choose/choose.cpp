#include "choose/choose.hpp"

#include <array>
#include <span>

#include <aqueduct/art/garden_art.hpp>
#include <aqueduct/ui/still_cache.hpp>

#include "choose/choice_screen.hpp"
#include "choose/treat_row.hpp"

namespace aqueduct::game {
namespace {

/// After so many choices another thing arrives, once the last has had its turn.
constexpr int choices_to_a_new_treat = 4;

struct TreatWords {
  std::string id;
  std::string name;
  std::string result;
};

TreatWords words_for_treat(const ui::Words& words, art::Treat::Kind kind) {
  using enum art::Treat::Kind;
  switch (kind) {
    case sunflower: return {"sunflower", words("Sunflower"), words("The sunflower opens wide.")};
    case cactus: return {"cactus", words("Cactus"), words("The cactus bursts into flower.")};
    case orange_tree: return {"oranges", words("Orange tree"), words("The oranges ripen.")};
    case tulips: return {"tulips", words("Tulips"), words("The tulips change colour.")};
    case duck: return {"duck", words("Duck"), words("The duck floats up and flaps.")};
    case frog: return {"frog", words("Frog"), words("The frog jumps for joy.")};
    case boat: return {"boat", words("Boat"), words("The boat sets sail.")};
    case pupfish: return {"pupfish", words("Pupfish"), words("The pupfish leaps.")};
    case chimes: return {"chimes", words("Chimes"), words("Water runs down the chimes.")};
    case drum: return {"drum", words("Drum"), words("Water beats the drum.")};
    case wheel: return {"wheel", words("Music wheel"), words("The wheel spins a tune.")};
    case bell: break;
  }
  return {"bell", words("Bell"), words("Water rings the bell.")};
}

struct TreatSet {
  std::string id;
  std::string label;
  std::string invitation;
  art::Treat::Kind first{};
  puzzle::Landscape landscape{};
  int mood = 0;
};

class TreatScreen final : public ChoiceScreen {
 public:
  TreatScreen(const Journey& journey, const TreatSet& set)
      : ChoiceScreen(journey, set.id), set_(set), row_(set.first) {
    say(set.invitation);
  }

  Page page() const override {
    ui::Controls things;
    for (std::size_t i = 0; i < row_.treats().size(); ++i) {
      const TreatWords called = words_for(i);
      things.push_back({.id = "thing." + called.id,
                        .label = called.name,
                        .action = [&it = later(this), i] { it.choose(i); },
                        .area = row_.area_of(i)});
    }
    return picture_page(row_.picture(), std::move(things));
  }

  std::optional<ui::Happening> interpret(const ui::Event& /*signal*/,
                                         const Senses& senses) override {
    offered_ = senses.input.is_scanning() ? senses.input.focus() : std::nullopt;
    return {};
  }

  void update(Milliseconds elapsed) override {
    sound::Soundscape& sound = journey().requests.sound;
    sound.chapter = sound::first_step_mood + set_.mood;
    seconds_ += seconds_in(elapsed);
    if (const auto woken = row_.advance(elapsed, layout().style.reduced_motion, sound))
      say(words_for(*woken).result);
    if (!row_.favourite() && choices_ >= choices_to_a_new_treat) add_treat();
  }

  void paint(const ui::Canvas& canvas) override {
    const ui::Style& style = layout().style;
    const art::BoardView& view = arrangement().board;
    ui::DrawList& list = canvas.list;
    list.emplace_back(backdrop_.get({layout().size, view, style.high_contrast, style.accent},
                                    [&](ui::DrawList& still) { paint_backdrop(still); }));
    const std::vector<art::Treat>& treats = row_.treats();
    for (std::size_t i = 0; i < treats.size(); ++i) {
      if (style.accent && accent_of(i) == style.accent)
        art::draw_treat_outline(list, view, as_shown(i));
      art::draw_treat_back(list, view, as_shown(i), accent_of(i));
    }
    art::draw_water(list, view, {}, row_.stream().view());
    art::draw_treat_taps(list, view, with_taps_on_show(), row_.picture().centre().x);
    for (std::size_t i = 0; i < treats.size(); ++i)
      art::draw_treat_front(list, view, as_shown(i), accent_of(i));
    if (const auto favourite = row_.favourite(); favourite && is_plant(set_.first)) {
      const float grown = style.reduced_motion ? std::ceil(row_.pouring()) : row_.pouring();
      art::draw_rain_cloud(list, view, spout_of(treats[*favourite]), grown);
    }
    if (style.reduced_motion || style.accent) return;
    for (const art::Treat& treat : treats) art::draw_treat_joy(list, view, treat);
  }

 private:
  puzzle::Landscape landscape() const override { return set_.landscape; }

  TreatWords words_for(std::size_t index) const {
    return words_for_treat(journey().words, row_.treats().at(index).kind);
  }

  void choose(std::size_t index) {
    say({});
    // A player who never pauses still gets more to choose from.
    if (++choices_ > 2 * choices_to_a_new_treat) add_treat();
    row_.water(index);
    journey().sound(sound::Cue::valve_open);
  }

  void add_treat() {
    choices_ = 0;
    if (row_.treats().size() == TreatRow::most) return;
    row_.add_one();
    journey().sound(sound::Cue::need_met);
    say(journey().words("Something new: {}", words_for(row_.treats().size() - 1).name));
  }

  /// Plants have a cloud instead. The plain look shows only the tap that is in use.
  std::span<const art::Treat> with_taps_on_show() const {
    if (is_plant(set_.first)) return {};
    const std::span<const art::Treat> all = row_.treats();
    if (!layout().style.accent) return all;
    const std::optional<std::size_t> favourite = row_.favourite();
    return favourite ? all.subspan(*favourite, 1) : all.first(0);
  }

  /// In the plain look, all but the one on offer, or else the chosen one, stand back.
  std::optional<ui::Color> accent_of(std::size_t index) const {
    const std::optional<ui::Color> accent = layout().style.accent;
    if (!accent) return {};
    if (offered_ ? offered_ == "thing." + words_for(index).id
                 : row_.favourite().value_or(index) == index)
      return accent;
    return ui::rgb(0x606060);
  }

  /// In the plain look, those that wait rock gently in turn, to draw the eye.
  art::Treat as_shown(std::size_t index) const {
    art::Treat treat = row_.treats()[index];
    const ui::Style& style = layout().style;
    if (style.accent && !style.reduced_motion && !row_.favourite())
      treat.foot.y -= 1 + direction(100 * seconds_ + 120 * static_cast<double>(index)).y;
    return treat;
  }

  void paint_backdrop(ui::DrawList& list) const {
    const ui::Style& style = layout().style;
    const Rect window = layout().window();
    if (style.accent) {
      list.emplace_back(ui::Box{.rect = window, .fill = ui::rgb(0)});
      return;
    }
    art::draw_landscape(list, window, {set_.landscape, 1, style.high_contrast});
    // Dimmed, so that the things are what catches the eye.
    list.emplace_back(ui::Box{.rect = window, .fill = faded(ui::colors::ink, 0.35F)});
    const float floor = arrangement().board.pixels(row_.treats().front().foot).y;
    list.emplace_back(
        ui::Box{.rect = {0, floor, window.w, window.h - floor}, .fill = ui::colors::slate});
  }

  TreatSet set_;
  TreatRow row_;
  int choices_ = 0;  ///< Since the last thing arrived.
  double seconds_ = 0;
  std::optional<std::string> offered_;  ///< By a scan. It is only shown.
  ui::StillCache<std::tuple<Vec2, art::BoardView, bool, std::optional<ui::Color>>> backdrop_;
};

}  // namespace

std::vector<Activity> choose_activities(const Journey& journey) {
  using Kind = art::Treat::Kind;
  using puzzle::Landscape;
  const ui::Words& words = journey.words;
  const std::array<TreatSet, 3> sets{
      {{"step.grow", words("Make it grow"), words("Choose a plant to water."), Kind::sunflower,
        Landscape::valley, 9},
       {"step.afloat", words("Make it float"), words("Choose a tank to fill."), Kind::duck,
        Landscape::haiwee, 10},
       {"step.band", words("Water band"), words("Choose an instrument for the water to play."),
        Kind::chimes, Landscape::mono, 11}}};
  std::vector<Activity> all;
  all.reserve(sets.size());
  for (const TreatSet& set : sets) {
    const auto open = [&journey, set] {
      journey.screens.push(std::make_shared<TreatScreen>(journey, set));
    };
    all.push_back({4,
                   {.id = set.id,
                    .label = set.label,
                    .picture = art::treat_picture(is_plant(set.first) ? Kind::cactus : set.first),
                    .action = open}});
  }
  return all;
}

}  // namespace aqueduct::game
