#include "way_bench.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include <fmt/core.h>

#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/puzzle/way.hpp>

#include "cpu_time.hpp"

namespace aqueduct::bench {
namespace {

constexpr double frame_milliseconds = 1000.0 / 60;
constexpr double way_budget_milliseconds = 300;

/// A way is drawn once it has all but a drop or two, and reaches every reservoir that it will.
bool is_as_good_as(const puzzle::Way& early, const puzzle::Way& whole) {
  return early.drops.size() + 2 >= whole.drops.size() && early.reservoirs == whole.reservoirs;
}

/// In milliseconds. The first three are the game's time at 60 frames a second.
struct WayTimes {
  void add(const puzzle::Level& level, const puzzle::Board& board) {
    std::optional<puzzle::Forecast> forecast;
    std::vector<puzzle::Way> ways;
    while (!forecast || !forecast->is_whole()) {
      slices.push_back(cpu_milliseconds([&] {
        if (forecast) {
          forecast->advance();
        } else {
          forecast.emplace(level, board);
        }
      }));
      ways.push_back(forecast->way());
    }
    const auto time_until = [&](auto is_ready) {
      const auto frames = std::ranges::find_if(ways, is_ready) - ways.begin() + 1;
      return static_cast<double>(frames) * frame_milliseconds;
    };
    begun.push_back(time_until(
        [&](const puzzle::Way& way) { return !way.drops.empty() || way == ways.back(); }));
    drawn.push_back(
        time_until([&](const puzzle::Way& way) { return is_as_good_as(way, ways.back()); }));
    whole.push_back(static_cast<double>(ways.size()) * frame_milliseconds);
  }

  void print(const char* name) {
    fmt::print("| {} | {} |", name, whole.size());
    for (std::vector<double>* times : {&begun, &drawn, &whole, &slices}) {
      std::ranges::sort(*times);
      fmt::print(" {0:.{2}f}, {1:.{2}f} |", (*times)[times->size() / 2], times->back(),
                 times == &slices ? 1 : 0);
    }
    fmt::print(" {} |\n", late());
  }

  long late() const {
    return std::ranges::count_if(drawn, [](double ms) { return ms > way_budget_milliseconds + 1; });
  }

  std::vector<double> begun, drawn, whole, slices;
};

}  // namespace

void run_way_benchmarks() {
  WayTimes dealt;
  WayTimes part_built;
  WayTimes solved;
  for (puzzle::Level level : puzzle::campaign()) {
    dealt.add(level, puzzle::dealt_board(level));
    solved.add(level, *puzzle::solved_board(level));
    while (level.solution->size() > 1) {
      level.solution->pop_back();
      if (const auto board = puzzle::solved_board(level)) part_built.add(level, *board);
    }
  }
  fmt::print(
      "\n| The way: median and worst ms | boards | begun | drawn | known to be whole | "
      "processor time a frame | drawn after 300 ms |\n| --- | --- | --- | --- | --- | --- | --- "
      "|\n");
  dealt.print("Dealt");
  part_built.print("Part built");
  solved.print("Solved");
}

}  // namespace aqueduct::bench
