#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include <aqueduct/art/icons.hpp>
#include <aqueduct/play/allowance.hpp>
#include <aqueduct/play/daily.hpp>
#include <aqueduct/play/outing.hpp>
#include <aqueduct/screens/menu.hpp>
#include <aqueduct/solver/generator.hpp>

#include "journey/campaign_screens.hpp"

namespace aqueduct::game {
namespace {

using solver::LevelKind;
using solver::Recipe;

/// Only a sentence is on screen meanwhile, so most of the frame can go to the work.
constexpr solver::Work most_work_while_waiting = 4 * solver::work_per_frame;

constexpr std::string_view daily_prefix = "daily-";

/// A kind of level, as Endless offers it.
struct Offer {
  LevelKind kind;
  std::string (*name)(const ui::Words& words);
  ui::Picture (*picture)();
};

constexpr std::array<Offer, solver::all_level_kinds.size()> endless_offers{{
    {LevelKind::dock, [](const ui::Words& words) { return words("Lay pipes"); },
     [] { return art::icon(puzzle::Kind::elbow); }},
    {LevelKind::turn, [](const ui::Words& words) { return words("Turn pipes"); },
     [] { return art::icon(art::Icon::turn_right); }},
    {LevelKind::jets, [](const ui::Words& words) { return words("Jets"); },
     [] { return art::icon(puzzle::Kind::nozzle); }},
    {LevelKind::shares, [](const ui::Words& words) { return words("Shares"); },
     [] { return art::icon(puzzle::Kind::tee); }},
    {LevelKind::ponds, [](const ui::Words& words) { return words("Ponds"); },
     [] { return art::icon(art::Icon::waves); }},
}};

const Offer& offer_of(LevelKind kind) {
  return *std::ranges::find(endless_offers, kind, &Offer::kind);
}

std::string key_of(const Recipe& recipe) {
  return fmt::format("endless-{}-{}-{}", name_of(recipe.kind), recipe.difficulty, recipe.seed);
}

std::string key_of(std::chrono::year_month_day date) {
  return std::string(daily_prefix) + as_text(date);
}

std::optional<Recipe> recipe_with(const std::string& key) {
  Recipe recipe;
  std::from_chars(key.data() + (key.rfind('-') + 1), key.data() + key.size(), recipe.seed);
  for (const LevelKind kind : solver::all_level_kinds) {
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

ui::Control way_back_to_endless(const Journey& journey) {
  ui::Control button = endless_button(journey);
  button.action = [&journey, open = button.action] {
    journey.routes.open_title();
    open();
  };
  return button;
}

/// Makes the level, and then opens the outing with it.
class MakingScreen final : public MenuScreen {
 public:
  MakingScreen(const Journey& journey, const Recipe& recipe, Outing outing)
      : MenuScreen(journey,
                   [&journey] {
                     return Menu{.name = "making",
                                 .form = Form::page,
                                 .heading = journey.words("Digging a new level…")};
                   }),
        journey_(journey),
        outing_(std::move(outing)),
        generator_(recipe) {}

  /// The level is opened in a frame of its own, since that is as much work as a slice.
  void update(Milliseconds elapsed) override {
    if (generator_.level()) {
      open();
    } else {
      generator_.advance(allowance_.after(elapsed));
    }
  }

 private:
  void open() {
    profile::Settings settings = journey_.store.settings();
    settings.last_endless = outing_.key;
    journey_.store.save(settings);
    outing_.level = *generator_.level();
    outing_.level.title = outing_.title();
    outing_.leave = [&journey = journey_] { return way_back_to_endless(journey); };
    journey_.routes.open_title();
    open_level(journey_, journey_.store, outing_);
  }

  const Journey& journey_;
  Outing outing_;
  solver::Generator generator_;
  Allowance<solver::Work> allowance_{solver::work_per_frame, most_work_while_waiting};
};

void open_recipe(const Journey& journey, const Recipe& recipe) {
  const auto next = [&journey, recipe] {
    journey.store.add_mark(key_of(recipe));
    // Boards would pile up without end, so a level that is opened again is dealt afresh.
    journey.store.drop_draft(key_of(recipe));
    journey.routes.open_title();
    open_endless_level(journey, recipe);
  };
  journey.screens.push(std::make_shared<MakingScreen>(
      journey, recipe,
      Outing{.key = key_of(recipe),
             .place = [&journey] { return journey.words("Endless"); },
             .next = next,
             .title = [&journey, recipe] { return title_of(journey.words, recipe); },
             .activity = activity::endless}));
}

void open_endless_level(const Journey& journey, Recipe recipe) {
  open_recipe(journey, first_undone(journey, recipe));
}

void open_day(const Journey& journey, std::chrono::year_month_day date) {
  journey.screens.push(std::make_shared<MakingScreen>(
      journey, recipe_of_day(date),
      Outing{.key = key_of(date),
             .place = [date] { return as_text(date); },
             .title = [&journey] { return journey.words("Puzzle of the day"); },
             .activity = activity::endless}));
}

ui::Control day_button(const Journey& journey, std::chrono::year_month_day date) {
  const bool is_won = journey.store.record(key_of(date)).medals.won;
  const std::string detail = is_won ? journey.words("Level won") : journey.words("Not yet won");
  return {
      .id = "daily",
      .label = journey.words("Today"),
      .detail = detail,
      .picture = is_won ? art::medal(art::Medal::won, true) : art::icon(art::Icon::sun),
      .action = [&journey, date] { open_day(journey, date); },
      .name = [&journey, detail] { return journey.words("Puzzle of the day") + ", " + detail; }};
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

/// The series that was played last comes first, and then the others from the longest.
std::vector<Recipe> every_played(const Journey& journey) {
  const std::optional<Recipe> last = recipe_with(journey.store.settings().last_endless);
  std::multimap<std::pair<bool, std::size_t>, std::vector<Recipe>, std::greater<>> ranked;
  for (const LevelKind kind : solver::all_level_kinds) {
    for (int difficulty = solver::easiest; difficulty <= solver::hardest; ++difficulty) {
      const std::vector<Recipe> played =
          played_of(journey, {.difficulty = difficulty, .kind = kind});
      const bool is_last = last && last->kind == kind && last->difficulty == difficulty;
      ranked.emplace(std::pair(is_last, played.size()), played);
    }
  }
  std::vector<Recipe> all;
  for (const auto& [rank, played] : ranked) all.insert(all.end(), played.begin(), played.end());
  return all;
}

ui::Control again_button(const Journey& journey, const Recipe& recipe) {
  const profile::Record record = journey.store.record(key_of(recipe));
  return {.id = "again." + key_of(recipe),
          .label = title_of(journey.words, recipe),
          .detail = record.medals.won
                        ? journey.words("{}% saved", static_cast<int>(record.most_water))
                        : journey.words("Not yet won"),
          .picture = offer_of(recipe.kind).picture(),
          .action = [&journey, recipe] { open_recipe(journey, recipe); }};
}

void open_played(const Journey& journey, const std::vector<Recipe>& played) {
  Menu page{.name = "endless-played",
            .form = Form::page,
            .heading = journey.words("Play again"),
            .landscape = puzzle::Landscape::jawbone};
  for (const Recipe& recipe : played) page.choices.push_back(again_button(journey, recipe));
  open_menu(journey, std::move(page));
}

/// The next level of a kind and difficulty, and how many of those before it are won.
ui::Control series_button(const Journey& journey, const Recipe& series) {
  const Offer& offer = offer_of(series.kind);
  const auto wins = std::ranges::count_if(played_of(journey, series), [&](const Recipe& each) {
    return journey.store.record(key_of(each)).medals.won;
  });
  const std::string kind = offer.name(journey.words);
  return {.id = fmt::format("endless.{}.{}", name_of(offer.kind), series.difficulty),
          .label = difficulty_name(journey.words, series.difficulty),
          .detail = wins > 0 ? journey.words("{} · won: {}", kind, wins) : kind,
          .picture = offer.picture(),
          .action = [&journey, series] { open_endless_level(journey, series); },
          .badge = std::to_string(series.difficulty)};
}

Menu endless_page(const Journey& journey) {
  const ui::Words& words = journey.words;
  Menu page{.name = "endless",
            .form = Form::page,
            .heading = words("Endless"),
            .text = words("Five kinds of level, each from easy to hard."),
            .landscape = puzzle::Landscape::jawbone};
  const std::vector<Recipe> all_played = every_played(journey);
  const std::optional<Recipe> last = recipe_with(journey.store.settings().last_endless);
  const LevelKind likeliest = last.value_or(all_played.empty() ? Recipe{} : all_played[0]).kind;
  for (const Offer& offer : endless_offers) {
    ChoiceRow& row = page.rows.emplace_back();
    row.tab = {.id = fmt::format("kind.{}", name_of(offer.kind)),
               .label = offer.name(words),
               .picture = offer.picture(),
               .on = offer.kind == likeliest};
    for (int difficulty = solver::easiest; difficulty <= solver::hardest; ++difficulty) {
      row.choices.push_back(series_button(journey, {.difficulty = difficulty, .kind = offer.kind}));
    }
  }
  if (all_played.empty()) return page;
  page.aside = {{.id = "played",
                 .label = words("Play again"),
                 .picture = art::icon(art::Icon::undo),
                 .action = [&journey, all_played] { open_played(journey, all_played); }}};
  return page;
}

void open_endless_page(const Journey& journey) {
  // The day may change while the page is open.
  open_menu(journey, [&journey, lasting = endless_page(journey)] {
    Menu page = lasting;
    if (journey.today) page.aside.insert(page.aside.begin(), day_button(journey, *journey.today));
    return page;
  });
}

}  // namespace

bool resume_endless(const Journey& journey) {
  const std::string key = journey.store.settings().last_endless;
  if (key.empty() || !journey.store.is_half_built(key)) return false;
  const auto date =
      key.starts_with(daily_prefix) ? date_in(key.substr(daily_prefix.size())) : std::nullopt;
  const std::optional<Recipe> recipe = recipe_with(key);
  if (date) open_day(journey, *date);
  if (recipe) open_recipe(journey, *recipe);
  return date || recipe;
}

ui::Control endless_button(const Journey& journey) {
  return {.id = "endless",
          .label = journey.words("Endless"),
          .picture = art::icon(art::Icon::endless),
          .action = [&journey] { open_endless_page(journey); }};
}

}  // namespace aqueduct::game
