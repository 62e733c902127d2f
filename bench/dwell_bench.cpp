#include "dwell_bench.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <functional>
#include <utility>

#include <aqueduct/base/random.hpp>

#include "gaze_profiles.hpp"

namespace aqueduct::bench {
namespace {

constexpr int tile_columns = 10;
constexpr int tile_rows = 6;
constexpr int tile_count = tile_columns * tile_rows;
constexpr Vec2 tile_size{gaze_screen.w / tile_columns, gaze_screen.h / tile_rows};
constexpr Milliseconds nominal_dwell{1000};

Rect tile_area(int tile) {
  const int row = tile / tile_columns;
  return {static_cast<float>(tile % tile_columns) * tile_size.x,
          static_cast<float>(row) * tile_size.y, tile_size.x, tile_size.y};
}

std::optional<int> tile_under(Vec2 point) {
  if (!gaze_screen.contains(point)) return {};
  return static_cast<int>(point.x / tile_size.x) +
         tile_columns * static_cast<int>(point.y / tile_size.y);
}

/// Takes samples, and gives the tile that each selects, if any.
using DwellRule = std::function<std::optional<int>(const gaze::Sample&)>;

/// Once it has locked on, progress is kept for a while after leaving. Lost samples are skipped, so
/// a gap of up to 1.5 s counts as looking.
struct SimpleRule {
  Milliseconds lock_on{};
  Milliseconds keep{};
  std::map<int, std::pair<Milliseconds, Milliseconds>> gathered_and_left;
  std::optional<int> last;
  std::optional<int> spent;
  Milliseconds last_time{};

  std::optional<int> operator()(const gaze::Sample& sample) {
    if (!sample.point) return {};
    const std::optional<int> tile = tile_under(*sample.point);
    const std::optional<int> before = std::exchange(last, tile);
    const Milliseconds step = sample.time - std::exchange(last_time, sample.time);
    if (before) gathered_and_left[*before].second = sample.time;
    if (tile != spent) spent.reset();
    if (!tile || spent) return {};

    auto& [gathered, left] = gathered_and_left[*tile];
    if (tile == before) {
      gathered = step < Milliseconds(1500) ? gathered + step : Milliseconds{};
    } else if (gathered < lock_on || sample.time - left > keep) {
      gathered = {};
    }
    if (gathered < nominal_dwell) return {};
    gathered_and_left.clear();
    return spent = tile;
  }
};

DwellRule games_rule() {
  const auto selector =
      std::make_shared<gaze::Selector>(gaze_screen, gaze::Settings{nominal_dwell});
  std::vector<gaze::Target> targets;
  targets.reserve(tile_count);
  for (int tile = 0; tile < tile_count; ++tile) {
    targets.push_back({std::to_string(tile), tile_area(tile)});
  }
  selector->set_targets(std::move(targets));
  return [selector](const gaze::Sample& sample) {
    const auto id = selector->feed(sample);
    return id ? std::optional(std::stoi(*id)) : std::nullopt;
  };
}

struct Chosen {
  int tile = 0;
  Milliseconds after{};
};

/// Plays the trace about a place, and moves the clock past it.
std::vector<Chosen> play_trace(const DwellRule& rule, const Trace& trace, Vec2 place,
                               Milliseconds& clock) {
  std::vector<Chosen> chosen;
  for (auto [time, point] : trace) {
    if (point) *point += place;
    if (const auto tile = rule({clock + time, point})) chosen.push_back({*tile, time});
  }
  clock += trace.back().time + trace[1].time;
  return chosen;
}

struct DwellScore {
  double right = 0;  ///< Per cent of stares whose first selection is their tile.
  double wrong = 0;  ///< Per cent of stares that select any other.
  Milliseconds median{};
  double idle = 0;  ///< Selections a minute of viewing.
};

DwellScore score_rule(const DwellRule& rule, const GazeProfile& profile) {
  Random random(3);
  DwellScore score;
  Milliseconds clock{};
  std::vector<Milliseconds> times;
  const double one_stare = 100.0 / static_cast<double>(profile.stares.size());
  int tile = 0;
  for (const Trace& stare : profile.stares) {
    const Rect neighbours = tile_area(tile).grown(tile_size.x);
    while (neighbours.contains(tile_area(tile).centre())) tile = random.below(tile_count);
    const auto chosen = play_trace(rule, stare, tile_area(tile).centre(), clock);
    if (!chosen.empty() && chosen.front().tile == tile) times.push_back(chosen.front().after);
    if (std::ranges::any_of(chosen, [&](Chosen one) { return one.tile != tile; })) {
      score.wrong += one_stare;
    }
  }
  std::ranges::sort(times);
  score.right = one_stare * static_cast<double>(times.size());
  if (!times.empty()) score.median = times[times.size() / 2];

  Milliseconds viewed{};
  for (const Trace& view : profile.views) {
    clock += Milliseconds(2000);
    viewed += view.back().time;
    const Vec2 shift{random.between(-0.5F, 0.5F) * tile_size.x,
                     random.between(-0.5F, 0.5F) * tile_size.y};
    score.idle +=
        static_cast<double>(play_trace(rule, view, gaze_screen.centre() + shift, clock).size());
  }
  score.idle /= viewed / std::chrono::minutes(1);
  return score;
}

std::array<std::pair<const char*, DwellRule>, 4> fresh_rules() {
  return {{{"reset on leaving", SimpleRule{}},
           {"50 ms grace", SimpleRule{Milliseconds(50), Milliseconds(50)}},
           {"lock on, keep 750 ms", SimpleRule{Milliseconds(250), Milliseconds(750)}},
           {"Aqueduct", games_rule()}}};
}

}  // namespace

void score_dwell(const std::filesystem::path& folder) {
  for (const Half half : {Half::tuned_on, Half::held_out}) {
    const std::vector<GazeProfile> profiles = gaze_profiles(folder, half);
    std::printf("%-38s right %%  wrong %%  median ms  idle a minute\n",
                half == Half::tuned_on ? "Dwell, tuned on" : "Dwell, held out");
    for (const GazeProfile& profile : profiles) {
      for (const auto& [name, rule] : fresh_rules()) {
        const DwellScore score = score_rule(rule, profile);
        std::printf("  %-15s %-20s %7.1f %8.1f %10.0f %14.2f\n", profile.name.c_str(), name,
                    score.right, score.wrong, score.median.count(), score.idle);
      }
    }
  }
}

}  // namespace aqueduct::bench
