#include <algorithm>
#include <charconv>
#include <optional>
#include <vector>

#include <aqueduct/art/icons.hpp>
#include <aqueduct/play/outing.hpp>
#include <aqueduct/screens/menu.hpp>
#include <aqueduct/solver/generator.hpp>

#include "journey/campaign_screens.hpp"

namespace aqueduct::game {
namespace {

using solver::LevelKind;
using solver::Recipe;

/// Only a sentence is on screen meanwhile, so most of the frame can go to the work.
constexpr solver::Work work_while_waiting = 4 * solver::work_per_frame;

std::string key_of(const Recipe& recipe) {
  return fmt::format("endless-{}-{}-{}", recipe.kind == LevelKind::dock ? "dock" : "turn",
                     recipe.difficulty, recipe.seed);
}

std::optional<Recipe> recipe_with(const std::string& key) {
  Recipe recipe;
  std::from_chars(key.data() + (key.rfind('-') + 1), key.data() + key.size(), recipe.seed);
  for (const LevelKind kind : {LevelKind::dock, LevelKind::turn}) {
    recipe.kind = kind;
    for (recipe.difficulty = solver::easiest; recipe.difficulty <= solver::hardest;
         ++recipe.difficulty) {
      if (key_of(recipe) == key) return recipe;
    }
  }
  return std::nullopt;
}

/// Skipped, or won and not built on since.
bool is_done(const Journey& journey, const std::string& key) {
  return journey.store.has_mark(key) ||
         (journey.store.record(key).medals.won && !journey.store.is_half_built(key));
}

/// Each kind and difficulty counts up from 1.
Recipe first_undone(const Journey& journey, Recipe recipe) {
  recipe.seed = 1;
  while (is_done(journey, key_of(recipe))) ++recipe.seed;
  return recipe;
}

std::string difficulty_name(const ui::Words& words, int difficulty) {
  const std::array names{words("Trickle"), words("Brook"), words("Creek"), words("River"),
                         words("Torrent")};
  return names.at(difficulty - solver::easiest);
}

std::string title_of(const ui::Words& words, const Recipe& recipe) {
  return words("{} {}", difficulty_name(words, recipe.difficulty), recipe.seed);
}

void open_endless_level(const Journey& journey, Recipe recipe);

Outing endless_outing(const Journey& journey, const Recipe& recipe, puzzle::Level level) {
  const auto title = [&journey, recipe] { return title_of(journey.words, recipe); };
  level.title = title();
  return {.level = std::move(level),
          .key = key_of(recipe),
          .place = [&journey] { return journey.words("Endless"); },
          .next =
              [&journey, recipe] {
                journey.store.add_mark(key_of(recipe));
                // Boards would pile up without end, so a level that is opened again is dealt
                // afresh.
                journey.store.drop_draft(key_of(recipe));
                journey.routes.open_title();
                open_endless_level(journey, recipe);
              },
          .leave =
              [&journey] {
                ui::Control button = endless_button(journey);
                button.action = [&journey, open = button.action] {
                  journey.routes.open_title();
                  open();
                };
                return button;
              },
          .title = title};
}

class MakingScreen final : public MenuScreen {
 public:
  MakingScreen(const Journey& journey, const Recipe& recipe)
      : MenuScreen(journey,
                   [&journey] {
                     return Menu{.name = "making",
                                 .form = Form::page,
                                 .heading = journey.words("Digging a new level…")};
                   }),
        journey_(journey),
        recipe_(recipe),
        generator_(recipe) {}

  void update(Milliseconds /*elapsed*/) override {
    generator_.advance(work_while_waiting);
    if (!generator_.level()) return;
    profile::Settings settings = journey_.store.settings();
    settings.last_endless = key_of(recipe_);
    journey_.store.save(settings);
    journey_.routes.open_title();
    open_level(journey_, journey_.store, endless_outing(journey_, recipe_, *generator_.level()));
  }

 private:
  const Journey& journey_;
  Recipe recipe_;
  solver::Generator generator_;
};

void open_endless_level(const Journey& journey, Recipe recipe) {
  journey.screens.push(std::make_shared<MakingScreen>(journey, first_undone(journey, recipe)));
}

/// Those of a series that have been won or skipped, the latest first.
std::vector<Recipe> played_of(const Journey& journey, Recipe series) {
  std::vector<Recipe> played;
  for (series.seed = 1;
       journey.store.has_mark(key_of(series)) || journey.store.record(key_of(series)).medals.won;
       ++series.seed) {
    played.push_back(series);
  }
  std::ranges::reverse(played);
  return played;
}

ui::Picture picture_of(LevelKind kind) {
  return kind == LevelKind::dock ? art::icon(puzzle::Kind::elbow)
                                 : art::icon(art::Icon::turn_right);
}

ui::Control again_button(const Journey& journey, const Recipe& recipe) {
  const profile::Record record = journey.store.record(key_of(recipe));
  return {.id = "again." + key_of(recipe),
          .label = title_of(journey.words, recipe),
          .detail = record.medals.won
                        ? journey.words("{}% saved", static_cast<int>(record.most_water))
                        : journey.words("Not yet won"),
          .picture = picture_of(recipe.kind),
          .action = [&journey, recipe] {
            journey.screens.push(std::make_shared<MakingScreen>(journey, recipe));
          }};
}

void open_played(const Journey& journey, const std::vector<Recipe>& played) {
  Menu page{.name = "endless-played",
            .form = Form::page,
            .heading = journey.words("Play again"),
            .landscape = puzzle::Landscape::jawbone};
  for (const Recipe& recipe : played) page.choices.push_back(again_button(journey, recipe));
  open_menu(journey, std::move(page));
}

Menu endless_page(const Journey& journey) {
  const ui::Words& words = journey.words;
  Menu page{.name = "endless",
            .form = Form::page,
            .heading = words("Endless"),
            .text = words("Lay pipes, or turn them. Each row runs from easy to hard."),
            .landscape = puzzle::Landscape::jawbone};
  std::vector<Recipe> all_played;
  for (const LevelKind kind : {LevelKind::dock, LevelKind::turn}) {
    const bool dock = kind == LevelKind::dock;
    for (int difficulty = solver::easiest; difficulty <= solver::hardest; ++difficulty) {
      const Recipe recipe{.difficulty = difficulty, .kind = kind};
      const std::vector<Recipe> played = played_of(journey, recipe);
      all_played.insert(all_played.end(), played.begin(), played.end());
      const auto wins = std::ranges::count_if(played, [&](const Recipe& each) {
        return journey.store.record(key_of(each)).medals.won;
      });
      std::string detail = dock ? words("lay pipes") : words("turn pipes");
      if (wins > 0) detail = words("{} · won: {}", detail, wins);
      page.choices.push_back(
          {.id = fmt::format("endless.{}.{}", dock ? "dock" : "turn", difficulty),
           .label = difficulty_name(words, difficulty),
           .detail = std::move(detail),
           .picture = picture_of(kind),
           .action = [&journey, recipe] { open_endless_level(journey, recipe); },
           .badge = std::to_string(difficulty)});
    }
  }
  if (all_played.empty()) return page;
  page.aside = {{.id = "played",
                 .label = words("Play again"),
                 .picture = art::icon(art::Icon::undo),
                 .action = [&journey, all_played] { open_played(journey, all_played); }}};
  return page;
}

}  // namespace

bool resume_endless(const Journey& journey) {
  const std::string& key = journey.store.settings().last_endless;
  const std::optional<Recipe> recipe = recipe_with(key);
  if (!recipe || !journey.store.is_half_built(key)) return false;
  journey.screens.push(std::make_shared<MakingScreen>(journey, *recipe));
  return true;
}

ui::Control endless_button(const Journey& journey) {
  return {.id = "endless",
          .label = journey.words("Endless"),
          .picture = art::icon(art::Icon::endless),
          .action = [&journey] { open_menu(journey, endless_page(journey)); }};
}

}  // namespace aqueduct::game
