#include "effort_bench.hpp"

#include <array>
#include <cstdio>

#include <fmt/format.h>

#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/puzzle/level_file.hpp>

#include "effort.hpp"

namespace aqueduct::bench {
namespace {

struct NamedWay {
  Way way;
  std::string_view word;
  std::string_view name;
};

constexpr std::array named_ways{NamedWay{Way::usual, "usual", "usual targets"},
                                NamedWay{Way::big, "big", "big targets"},
                                NamedWay{Way::one_switch, "one-switch", "one switch, 1.5 s scan"}};

int print_script(const std::string& file, Way way) {
  const Result<puzzle::Level> level = puzzle::load_level(file);
  if (!level) {
    fmt::print(stderr, "{}\n", level.error().message());
    return 2;
  }
  const Result<Effort> effort = win_with_least_effort(*level, way);
  if (!effort) {
    fmt::print(stderr, "{}: {}\n", file, effort.error().cause);
    return 1;
  }
  fmt::print("{}\n", fmt::join(effort->script, "\n"));
  return 0;
}

bool print_row(const NamedWay& named, bool lists_levels) {
  Effort all;
  bool won_all = true;
  for (const puzzle::Level& level : puzzle::campaign()) {
    const Result<Effort> effort = win_with_least_effort(level, named.way);
    if (!effort) {
      fmt::print(stderr, "{}, {}: {}\n", level.id, named.name, effort.error().cause);
      won_all = false;
      continue;
    }
    if (lists_levels) {
      fmt::print("{}: {} pieces, {} presses, {:.0f} s: {}\n", level.id, effort->pieces,
                 effort->presses, effort->seconds, fmt::join(effort->selected, " "));
    }
    all.pieces += effort->pieces;
    all.presses += effort->presses;
    all.seconds += effort->seconds;
  }
  const double presses = static_cast<double>(all.presses) / all.pieces;
  if (named.way == Way::one_switch) {
    fmt::print("| {} | {:.2f} presses and {:.1f} s |\n", named.name, presses,
               all.seconds / all.pieces);
  } else {
    fmt::print("| {} | {:.2f} selections |\n", named.name, presses);
  }
  return won_all;
}

}  // namespace

int run_effort(const EffortRequest& request) {
  if (request.level.empty()) fmt::print("| Way of playing | For each piece |\n| --- | --- |\n");
  bool won_all = true;
  for (const NamedWay& named : named_ways) {
    if (!request.way.empty() && request.way != named.word) continue;
    if (!request.level.empty()) return print_script(request.level, named.way);
    won_all = print_row(named, request.lists_levels) && won_all;
  }
  return won_all ? 0 : 1;
}

}  // namespace aqueduct::bench
