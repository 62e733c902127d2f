#include <aqueduct/art/route_map.hpp>
#include <aqueduct/play/wording.hpp>
#include <aqueduct/screens/menu.hpp>

#include "journey/campaign_screens.hpp"

namespace aqueduct::game {
namespace {

std::string medal_total(const Journey& journey) {
  int earned = 0;
  int all = 0;
  const auto count = [&](bool is_offered, bool is_earned) {
    all += is_offered || is_earned ? 1 : 0;
    earned += is_earned ? 1 : 0;
  };
  for (const puzzle::Level& level : campaign_levels()) {
    const puzzle::Medals medals = journey.store.record(level.id).medals;
    count(true, medals.won);
    count(level.medals.water.has_value(), medals.water);
    count(level.medals.pieces.has_value(), medals.pieces);
  }
  return journey.words("{} of {} medals", earned, all);
}

/// The aqueduct from end to end, with a stop for each chapter.
class MapScreen final : public Screen {
 public:
  explicit MapScreen(const Journey& journey) : stage_(journey), medals_(medal_total(journey)) {
    for (const Chapter& chapter : chapters(journey.words)) {
      const std::size_t count = levels_of(chapter.place).size();
      const int wins = wins_in(journey, chapter.place);
      // The water gets no farther than the first chapter that is not won.
      if (flowed_ >= static_cast<float>(stops_.size()))
        flowed_ += static_cast<float>(wins) / static_cast<float>(count);
      stops_.push_back(
          {.id = "chapter." + chapter.id,
           .label = chapter.name,
           .detail = journey.words("{} of {} won", wins, count),
           .picture = ui::kept_still(art::chapter_picture(chapter.place)),
           .action = [&journey, place = chapter.place] { open_chapter(journey, place); },
           .look = ui::Look::card});
    }
  }

  std::string name() const override { return "map"; }
  std::string summary() const override { return stage_.words("The Los Angeles Aqueduct"); }
  Page page() const override { return Vista{Vista::Plan::route, back_button(stage_), stops_}; }

  void paint(const ui::Canvas& canvas) override {
    std::vector<Vec2> centres;
    centres.reserve(stops_.size());
    for (const Rect& stop : arrangement().stops) centres.push_back(stop.centre());
    canvas.list.emplace_back(backdrop_.get({layout(), centres}, [&](ui::DrawList& list) {
      art::draw_route_map(list, layout().window(), centres, flowed_, layout().style.high_contrast);
    }));
    const float tile = layout().tile();
    const Rect heading =
        Rect::around({layout().size.x / 2, 0.36F * tile}, {6.4F * tile, 0.5F * tile});
    canvas.line(summary(), heading, {0.42F * tile, ui::Weight::bold});
    canvas.line(stage_.words("233 miles, by gravity alone") + " · " + medals_,
                {heading.x, heading.bottom(), heading.w, 0.3F * tile}, {.size = 0.2F * tile});
  }

 private:
  const Stage& stage_;
  std::string medals_;
  ui::Controls stops_;
  float flowed_ = 0;  ///< In chapters.
  ui::StillCache<std::pair<ui::Layout, std::vector<Vec2>>> backdrop_;
};

}  // namespace

void open_map_screen(const Journey& journey) {
  journey.screens.push(std::make_shared<MapScreen>(journey));
}

}  // namespace aqueduct::game
