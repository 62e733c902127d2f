#include "looking_bench.hpp"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <stdexcept>

#include <fmt/core.h>

#include <aqueduct/base/random.hpp>
#include <aqueduct/game/driver.hpp>
#include <aqueduct/puzzle/campaign.hpp>

#include "gaze_csv.hpp"

namespace aqueduct::bench {
namespace {

constexpr Vec2 window{1920, 1080};
constexpr Milliseconds frame{1000.0 / 60};

/// Where the eyes are in each frame.
using Track = std::vector<std::optional<Vec2>>;

struct Lull {
  std::string_view name;
  std::vector<std::string>
      selections;  ///< That lead to it. "lay" is any cell that the tip reaches.
};

const std::array lulls{Lull{"after Just look", {"build", "lay", "look"}},
                       Lull{"after Undo", {"build", "lay", "undo"}}, Lull{"after Hint", {"hint"}},
                       Lull{"after a run", {"build", "water", "water"}},
                       Lull{"after Build", {"build"}}};

bool is_a_change(sound::Cue cue) {
  using enum sound::Cue;
  return cue == place || cue == turn || cue == remove || cue == undo;
}

profile::Store gaze_player(bool big_targets) {
  profile::Store store;
  store.save({.set_up = true, .big_targets = big_targets});
  return store;
}

/// A player who has come to a lull by their eyes alone.
class Onlooker {
 public:
  Onlooker(puzzle::Level level, bool big_targets, const Lull& lull)
      : game_(gaze_player(big_targets)) {
    level.lines.clear();
    driver_.send(game::opening(level, true));
    for (const std::string& id : lull.selections) id == "lay" ? lay() : select(id);
    driver_.on_frame = [this](const game::Requests& requests) {
      changes += static_cast<int>(std::ranges::count_if(requests.sound.cues, is_a_change));
    };
  }

  void watch(const Track& track) {
    for (const std::optional<Vec2>& point : track) driver_.gaze(point, frame);
  }

  bool is_at_the_board() const { return game_.screen() == "play"; }

  /// Rests for 1 to 3 s on one place of the board after another, for a minute.
  Track study(Random& random) const {
    std::vector<Rect> places;
    for (const game::Target& target : game_.targets()) {
      if (target.role == ui::Role::cell || target.role == ui::Role::region)
        places.push_back(target.area);
    }
    Track track;
    while (track.size() < frames_a_minute) {
      const Rect place = places.at(random.below(static_cast<int>(places.size())));
      track.insert(track.end(), 60 + random.below(121), place.centre());
    }
    return track;
  }

  static constexpr std::size_t frames_a_minute = 3600;
  int changes = 0;

 private:
  void select(const std::string& id) {
    const std::vector<game::Target> targets = game_.targets();
    const auto target = std::ranges::find(targets, id, &game::Target::id);
    if (target == targets.end()) {
      // Leading stops by itself at the end of the pipe.
      if (id == "look") return;
      if (id == "tools") throw std::runtime_error("a lull cannot be reached");
      select("tools");
      select(id);
      return;
    }
    driver_.gaze(-window, Milliseconds{600});
    for (int frames = 0; frames < 300 && driver_.take_selected().empty(); ++frames)
      driver_.gaze(target->area.centre(), frame);
  }

  void lay() {
    for (const game::Target& target : game_.targets()) {
      if (!game_.name_of(target.id).starts_with("lead to")) continue;
      select(target.id);
      return;
    }
  }

  game::Game game_;
  game::Driver driver_{game_, window};
};

Result<Track> read_track(const std::string& file, Vec2 screen) {
  std::ifstream input(file, std::ios::binary);
  if (!input) return failure("it cannot be opened");
  Track track;
  std::optional<Milliseconds> start;
  const auto take = [&](const gaze::Sample& sample) {
    start = start.value_or(sample.time);
    std::optional<Vec2> point = sample.point;
    if (point) point = Vec2{point->x * window.x / screen.x, point->y * window.y / screen.y};
    track.resize(1 + static_cast<std::size_t>((sample.time - *start) / frame), point);
  };
  return cli::read_gaze_csv(input, take).map([&] { return track; });
}

struct Rate {
  int changes = 0;
  std::size_t frames = 0;

  void add(Onlooker& onlooker, const Track& track) {
    onlooker.watch(track);
    changes += std::exchange(onlooker.changes, 0);
    frames += track.size();
  }

  std::string text() const {
    const double minutes = static_cast<double>(frames) / Onlooker::frames_a_minute;
    return frames == 0
               ? ""
               : fmt::format("{:.2f} ({} in {:.0f} min)", changes / minutes, changes, minutes);
  }
};

void print_row(const Lull& lull, bool big_targets, const std::vector<Track>& recordings) {
  Rate viewing;
  Rate studying;
  Random random(1);
  for (const puzzle::Level& level : puzzle::campaign()) {
    // One to lay, one to turn, and one with a valve and other pieces.
    if (level.id != "round-the-boulder" && level.id != "crooked-ditch" &&
        level.id != "stop-the-leak")
      continue;
    std::optional<Onlooker> onlooker(std::in_place, level, big_targets, lull);
    studying.add(*onlooker, onlooker->study(random));
    onlooker.reset();
    for (const Track& track : recordings) {
      if (!onlooker || !onlooker->is_at_the_board()) onlooker.emplace(level, big_targets, lull);
      viewing.add(*onlooker, track);
    }
  }
  fmt::print("| {}, {} targets | {} | {} |\n", lull.name, big_targets ? "big" : "usual",
             studying.text(), viewing.text());
}

}  // namespace

int run_looking(const LookingRequest& request) {
  std::vector<Track> recordings;
  for (const std::string& file : request.recordings) {
    Result<Track> track = read_track(file, {request.screen[0], request.screen[1]});
    if (!track) {
      track.error().file = file;
      fmt::print(stderr, "{}\n", track.error().message());
      return 2;
    }
    recordings.push_back(std::move(*track));
  }
  fmt::print("| Changes a minute | Cell after cell | Recordings |\n| --- | --- | --- |\n");
  for (const Lull& lull : lulls) {
    for (const bool big_targets : {false, true}) print_row(lull, big_targets, recordings);
  }
  return 0;
}

}  // namespace aqueduct::bench
