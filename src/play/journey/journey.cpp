#include <aqueduct/art/icons.hpp>
#include <aqueduct/art/route_map.hpp>
#include <aqueduct/play/level_card.hpp>
#include <aqueduct/play/outing.hpp>
#include <aqueduct/play/wording.hpp>
#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/screens/menu.hpp>

#include "journey/campaign_screens.hpp"
#include "talk/marks.hpp"

namespace aqueduct::game {
namespace {

Chapter chapter_at(const Journey& journey, puzzle::Landscape place) {
  return chapters(journey.words).at(static_cast<std::size_t>(place));
}

bool is_won(const Journey& journey, std::size_t index) {
  return journey.store.record(campaign_levels()[index].id).medals.won;
}

/// The level that the player was last at, or if they are done with it, the next one not yet won.
std::size_t level_to_continue(const Journey& journey) {
  const std::size_t count = campaign_levels().size();
  const std::size_t last =
      (std::ranges::find(campaign_levels(), journey.store.settings().last_level,
                         &puzzle::Level::id) -
       campaign_levels().begin()) %
      count;
  if (journey.store.is_half_built(campaign_levels()[last].id)) return last;
  for (std::size_t i = last; i < last + count; ++i) {
    if (!is_won(journey, i % count)) return i % count;
  }
  return last;
}

void tell(const Journey& journey, const Chapter& chapter, const std::string& text,
          std::function<void()> then) {
  open_menu(journey, Menu{.name = "story",
                          .form = Form::story,
                          .heading = chapter.name,
                          .text = text,
                          .choices = {{.id = "next",
                                       .label = journey.words("Next"),
                                       .picture = art::icon(art::Icon::next),
                                       .action = close_then(journey, std::move(then)),
                                       .look = ui::Look::primary,
                                       .role = ui::Role::onward}},
                          .landscape = chapter.place});
}

void go_on_from(const Journey& journey, std::size_t index) {
  const puzzle::Landscape place = campaign_levels()[index].landscape;
  const auto go_on = [&journey, next = index + 1] {
    next < campaign_levels().size() ? open_campaign_level(journey, next)
                                    : journey.routes.open_map();
  };
  if (index != levels_of(place).back()) {
    go_on();
    return;
  }
  journey.routes.open_title();
  const Chapter chapter = chapter_at(journey, place);
  tell(journey, chapter, chapter.closing, go_on);
}

Outing campaign_outing(const Journey& journey, std::size_t index) {
  const puzzle::Level& level = campaign_levels()[index];
  const puzzle::Landscape place = level.landscape;
  const std::vector<std::size_t> levels = levels_of(place);
  return {.level = level,
          .key = level.id,
          .place =
              [&journey, place, number = index - levels.front() + 1, count = levels.size()] {
                return journey.words("{} · {} of {}", chapter_at(journey, place).name, number,
                                     count);
              },
          .next = [&journey, index] { go_on_from(journey, index); },
          .leave =
              [&journey, place] {
                ui::Control button = map_button(journey);
                button.label = journey.words("Levels");
                button.action = [&journey, place] {
                  journey.routes.open_map();
                  open_chapter(journey, place);
                };
                return button;
              }};
}

}  // namespace

std::vector<std::size_t> levels_of(puzzle::Landscape place) {
  std::vector<std::size_t> levels;
  for (std::size_t i = 0; i < campaign_levels().size(); ++i) {
    if (campaign_levels()[i].landscape == place) levels.push_back(i);
  }
  return levels;
}

int wins_in(const Journey& journey, puzzle::Landscape place) {
  return static_cast<int>(
      std::ranges::count_if(levels_of(place), [&](std::size_t i) { return is_won(journey, i); }));
}

void open_tutorial(const Journey& journey) {
  journey.store.add_mark(mark::knows_of_leading);
  journey.routes.open_title();
  open_level(
      journey, journey.store,
      {.level = puzzle::tutorial(),
       .next =
           [&journey] {
             journey.store.add_mark(mark::had_the_lesson);
             open_campaign_level(journey, level_to_continue(journey));
           },
       .is_tutorial = true,
       .on_win = [&journey](const puzzle::Board&,
                            const puzzle::Run&) { journey.store.add_mark(mark::had_the_lesson); }});
}

void play_on(const Journey& journey) {
  if (resume_endless(journey)) return;
  const std::size_t index = level_to_continue(journey);
  const bool has_begun = journey.store.has_mark(mark::had_the_lesson) ||
                         journey.store.is_half_built(campaign_levels()[index].id);
  has_begun ? open_campaign_level(journey, index) : open_tutorial(journey);
}

void open_campaign_level(const Journey& journey, std::size_t index) {
  profile::Settings settings = journey.store.settings();
  settings.last_level = campaign_levels()[index].id;
  settings.last_endless.clear();
  journey.store.save(settings);
  journey.routes.open_title();
  const auto play = [&journey, index] {
    open_level(journey, journey.store, campaign_outing(journey, index));
  };
  const Chapter chapter = chapter_at(journey, campaign_levels()[index].landscape);
  const std::string mark = "opening-" + chapter.id;
  if (journey.store.has_mark(mark)) {
    play();
    return;
  }
  tell(journey, chapter, chapter.opening, [&journey, mark, play] {
    journey.store.add_mark(mark);
    play();
  });
}

void open_chapter(const Journey& journey, puzzle::Landscape place) {
  const Chapter chapter = chapter_at(journey, place);
  Menu page{.name = "chapter",
            .form = Form::page,
            .heading = chapter.name,
            .text = chapter.subtitle,
            .landscape = place};
  for (const std::size_t index : levels_of(place)) {
    const puzzle::Level& level = campaign_levels()[index];
    ui::Control card =
        level_card(journey.words, journey.store.settings(), level, journey.store.record(level.id));
    card.id = "level." + level.id;
    card.label = journey.words("{}. {}", page.choices.size() + 1, card.label);
    card.action = [&journey, index] { open_campaign_level(journey, index); };
    page.choices.push_back(std::move(card));
  }
  page.aside = {{.id = "story",
                 .label = journey.words("History"),
                 .picture = art::icon(art::Icon::book),
                 .action = [&journey, chapter] {
                   tell(journey, chapter, chapter.opening,
                        [&journey, chapter] { tell(journey, chapter, chapter.closing, [] {}); });
                 }}};
  open_menu(journey, std::move(page));
}

}  // namespace aqueduct::game
