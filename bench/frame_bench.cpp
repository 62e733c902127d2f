#include "frame_bench.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>

#include <fmt/core.h>

#include <aqueduct/art/board_art.hpp>
#include <aqueduct/art/landscape.hpp>
#include <aqueduct/puzzle/campaign.hpp>

#include "../tests/support/solution_selections.hpp"
#include "cpu_time.hpp"
#include "frame_sitting.hpp"
#include "frame_steps.hpp"

namespace aqueduct::bench {
namespace {

constexpr std::size_t frames_to_sample = 120;
/// The land has turned green by then.
constexpr int frames_of_a_win = 100;

struct LevelCosts {
  Costs placing, opening, ending, winning;
  /// By level, so that the light ones cannot hide a heavy one.
  std::map<std::string, Costs> running;
};

void play_level(Studio& studio, const puzzle::Level& level, LevelCosts& costs) {
  Sitting sitting(studio);
  sitting.driver.send(game::opening(level));
  sitting.frame();
  for (const std::string& id : test::solution_selections(level)) {
    const double cost = sitting.select(id);
    if (id.starts_with("cell.")) costs.placing.push_back(cost);
  }
  costs.opening.push_back(sitting.select("water"));
  Costs& running = costs.running[level.id];
  while (sitting.game.screen() == "play") {
    const double cost = sitting.frame();
    (sitting.game.screen() == "play" ? running : costs.ending).push_back(cost);
    if (running.size() == 2 * frames_to_sample) sitting.shoot(level.id);
  }
  for (int frame = 0; frame < frames_of_a_win; ++frame) costs.winning.push_back(sitting.frame());
  sitting.shoot(level.id + "-won");
}

void print_level_costs(std::string_view which, const LevelCosts& costs) {
  if (costs.running.empty()) return;
  fmt::print("{}\n", which);
  Costs all;
  for (const auto& [id, frames] : costs.running)
    all.insert(all.end(), frames.begin(), frames.end());
  print_costs("water running", all);
  const auto& [id, frames] = *std::ranges::max_element(
      costs.running, {}, [](const auto& level) { return percentile(level.second, 95); });
  print_costs("  the heaviest level", frames);
  fmt::print("  which is {}\n", id);
  print_costs("placing a piece", costs.placing);
  print_costs("opening the valve", costs.opening);
  print_costs("ending the run", costs.ending);
  print_costs("the land turning green", costs.winning);
}

void print_campaign_costs(Studio& studio) {
  const FrameRequest& request = studio.request;
  const std::vector<puzzle::Level> levels = puzzle::campaign();
  LevelCosts on_pipes;
  LevelCosts on_ground;
  for (std::size_t i = 0; i < levels.size(); i += static_cast<std::size_t>(request.every)) {
    if (request.only.empty() || request.only == levels[i].id)
      play_level(studio, levels[i], levels[i].terrain.empty() ? on_pipes : on_ground);
  }
  print_level_costs("levels of pipes", on_pipes);
  print_level_costs("levels with ground", on_ground);
}

void print_greening_costs(Studio& studio) {
  Costs costs;
  const std::vector<puzzle::Level> levels = puzzle::campaign();
  for (int place = 0; place < static_cast<int>(puzzle::landscape_count); ++place) {
    const puzzle::Level level = *std::ranges::find(levels, static_cast<puzzle::Landscape>(place),
                                                   &puzzle::Level::landscape);
    const float scale = whole_window.h / (puzzle::cell_size * static_cast<float>(level.rows + 1));
    const art::BoardView view{Vec2{1, 1} * (puzzle::cell_size * scale), scale};
    for (int step = 0; step <= 6; ++step) {
      auto list = std::make_shared<ui::DrawList>();
      const double cost = cpu_milliseconds([&] {
        const art::Scenery scenery{level.landscape, static_cast<float>(step) / 6};
        art::draw_landscape(*list, whole_window, scenery);
        art::draw_terrain(*list, view, whole_window, level, scenery);
        studio.show({ui::Still{list}});
      });
      if (step > 0) costs.push_back(cost);
      if (step == 6) studio.shoot({ui::Still{list}}, fmt::format("green-{}", place));
    }
  }
  print_costs("greening the land", costs);
}

void print_frames(const std::string& what, Sitting& sitting) {
  // The last one was drawn long ago.
  sitting.frame();
  Costs costs(frames_to_sample);
  std::ranges::generate(costs, [&] { return sitting.frame(); });
  print_costs(what, costs);
  sitting.shoot(what);
}

void print_sandbox_costs(Studio& studio) {
  Sitting sitting(studio);
  sitting.select("sandbox");
  sitting.driver.wait(Milliseconds{5000});
  print_frames("sandbox flowing", sitting);
  sitting.select("plug");
  sitting.driver.wait(Milliseconds{35'000});
  print_frames("sandbox full", sitting);
  Costs costs(frames_to_sample);
  std::ranges::generate(costs,
                        [&] { return cpu_milliseconds([&] { sitting.driver.wait(frame_time); }); });
  print_costs("  without drawing", costs);
  sitting.select("dock.straight");
  sitting.select("region.0.4");
  print_frames("sandbox close up", sitting);
  costs.clear();
  for (int row = 3; row < 8; ++row) costs.push_back(sitting.select(fmt::format("cell.0.{}", row)));
  print_costs("  placing a piece", costs);
  for (const ui::Drawing& drawing : sitting.game.draw()) {
    if (const auto* water = std::get_if<ui::Water>(&drawing))
      fmt::print("  with {} particles\n", water->drops.size());
  }
}

void print_riverbank_costs(Studio& studio) {
  Sitting sitting(studio);
  for (const char* id : {"sandbox", "riverbank", "dock.spade"}) sitting.select(id);
  sitting.driver.wait(Milliseconds{3000});
  print_frames("riverbank", sitting);
  Costs costs;
  for (const char* cell : {"cell.3.1", "cell.3.2", "cell.6.2", "cell.5.3", "cell.4.3"})
    costs.push_back(sitting.select(cell));
  print_costs("  digging a cell", costs);
}

void print_pour_costs(Studio& studio) {
  Sitting sitting(studio);
  sitting.select("pour");
  sitting.driver.pointer(whole_window.at(0.33F, 0.2F), Milliseconds{4000});
  print_frames("look to pour", sitting);
}

struct Group {
  const char* name;
  void (*print)(Studio&);
};

constexpr std::array groups{
    Group{"campaign", print_campaign_costs}, Group{"greening", print_greening_costs},
    Group{"sandbox", print_sandbox_costs},   Group{"riverbank", print_riverbank_costs},
    Group{"pour", print_pour_costs},         Group{"steps", print_first_steps_costs}};

/// So that the driver has built its shaders.
void warm_up(Studio& studio) {
  Sitting sitting(studio);
  for (const char* id : {"first-steps", "step.bursts"}) sitting.select(id);
  sitting.click(whole_window.centre());
  for (const char* id : {"back", "back", "sandbox", "plug", "riverbank", "water"})
    sitting.select(id);
}

}  // namespace

std::vector<std::string> frame_groups() {
  std::vector<std::string> names;
  names.reserve(groups.size());
  for (const Group& group : groups) names.emplace_back(group.name);
  return names;
}

bool run_frame_benchmarks(const FrameRequest& request) {
  Result<platform::Photographer> photographer = platform::Photographer::open();
  if (!photographer) {
    fmt::print(stderr, "{}\n", photographer.error().message());
    return false;
  }
  Studio studio{std::move(*photographer), request};
  warm_up(studio);
  print_heading();
  for (const Group& group : groups) {
    if (request.groups.empty() || std::ranges::count(request.groups, group.name) > 0)
      group.print(studio);
  }
  return true;
}

}  // namespace aqueduct::bench
